// The mulligans against hypergeometric sums, for 24 lands in 60 cards and a hand that is kept with 3 or 4 of them.

import { expect, test } from "vitest";
import { type OddsOptions, odds } from "../../../src/index.js";
import { Fraction } from "../../support/steps/fraction.js";
import { fractionsOf } from "./support.js";

type Outcome = { lands: number; mulligans: number; chance: Fraction };

const deck = { deck: "24 Land", deckSize: 60, keep: "3 <= Land <= 4" };
const choose = (n: number, k: number): bigint => (k === 0 ? 1n : (choose(n - 1, k - 1) * BigInt(n)) / BigInt(k));
const hands = (size: number, lands = 24, cards = 60) =>
  Array.from({ length: size + 1 }, (_, drawn) => ({
    lands: drawn,
    chance: new Fraction(choose(lands, drawn) * choose(cards - lands, size - drawn), choose(cards, size)),
  }));
const isKept = ({ lands }) => lands === 3 || lands === 4;
const chanceOf = (outcomes: { chance: Fraction }[]) => Fraction.sum(outcomes.map(({ chance }) => chance));

/** The hands that are kept, before any card goes to the bottom. */
function keptHands(most: number, sizeAfter: (mulligans: number) => number): Outcome[] {
  let reached = new Fraction(1);
  return Array.from({ length: most + 1 }, (_, mulligans) => {
    const kept = hands(sizeAfter(mulligans))
      .filter((hand) => isKept(hand) || mulligans === most)
      .map(({ lands, chance }) => ({ lands, mulligans, chance: chance.times(reached) }));
    reached = reached.minus(chanceOf(kept));
    return kept;
  }).flat();
}

/** `landsLeft` has a hand's lands, and how many of its seven cards go to the bottom. */
const bottomed = (free: number, landsLeft: (lands: number, gone: number) => number) =>
  keptHands(7 + free, () => 7).map((hand) => ({
    ...hand,
    lands: landsLeft(hand.lands, Math.max(0, hand.mulligans - free)),
  }));

const HEARTHSTONE = hands(7).flatMap(({ lands, chance }) =>
  hands(7 - lands, 24 - lands, 53).map((more) => ({
    lands: lands + more.lands,
    mulligans: Number(lands < 7),
    chance: chance.times(more.chance),
  })),
);

test.each<[OddsOptions, Outcome[]]>([
  [{ mulligan: "london" }, bottomed(0, (lands, gone) => Math.min(lands, 7 - gone))],
  [{ mulligan: "london", bottom: "Land" }, bottomed(0, (lands, gone) => Math.max(0, lands - gone))],
  [{ mulligan: "commander" }, bottomed(1, (lands, gone) => Math.min(lands, 7 - gone))],
  [{ mulligan: "paris" }, keptHands(7, (mulligans) => 7 - mulligans)],
  [{ mulligan: "paris", draw: 5 }, keptHands(5, (mulligans) => 5 - mulligans)],
  [{ mulligan: "paris", keep: "3 <= Land <= 4 or mulligans = 2" }, keptHands(2, (mulligans) => 7 - mulligans)],
  [{ mulligan: "hearthstone", keep: "Land" }, HEARTHSTONE],
])("%j", async (options, outcomes) => {
  const valueOf = ({ lands, mulligans }: Outcome) => 10 * mulligans + lands;
  const expected = Object.fromEntries(
    outcomes
      .map(valueOf)
      .map((value) => [value, String(chanceOf(outcomes.filter((outcome) => valueOf(outcome) === value)))]),
  );
  expect(await fractionsOf("10 * mulligans + Land", { ...deck, ...options })).toEqual(expected);
});

test("Pokémon's is the opening hand on the condition that it is kept, after a geometric number of tries", async () => {
  const options = { ...deck, mulligan: "pokemon" } as const;
  const kept = hands(7).filter(isKept);
  const failed = new Fraction(1).minus(chanceOf(kept));
  expect(await fractionsOf("Land = 3", options)).toBe(String(kept[0].chance.over(chanceOf(kept))));
  expect(await fractionsOf("mulligans >= 2", options)).toBe(String(failed.times(failed)));
});

test("each size of a span has its own mulligans", async () => {
  const options = { ...deck, mulligan: "london" } as const;
  const { answers } = await odds("Land >= 3", { ...options, draw: "5..7" });
  const apart = await Promise.all([5, 6, 7].map((draw) => fractionsOf("Land >= 3", { ...options, draw })));
  expect(answers.map(({ rows }) => rows[0].fraction)).toEqual(apart);
});

test.each(["london", "commander", "paris", "pokemon", "hearthstone"] as const)(
  "the steps that %s stands for give its answer",
  async (mulligan) => {
    const { steps, answers } = await odds("Land", {
      ...deck,
      mulligan,
      ...(mulligan === "hearthstone" && { keep: "Land" }),
    });
    const spelled = await odds("Land", { deck: "24 Land", deckSize: 60, draw: 7, steps: steps!.lines.join("\n") });
    expect(spelled.answers).toEqual(answers);
  },
);

test("the answer says which cards go to the bottom", async () => {
  const { steps } = await odds("Land", { ...deck, mulligan: "london" });
  expect(steps!.mulligan).toMatch(/^London mulligan: keep a hand with 3 ≤ Land ≤ 4\..*first .* not Land/);
});
