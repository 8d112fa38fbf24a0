import fc from "fast-check";
import { expect, test } from "vitest";
import { goodnessOfFit } from "../../../src/engine/stats/fit.js";
import { type OddsOptions, odds } from "../../../src/index.js";
import { combinations } from "../../support/naive.js";
import { type Drawn, type NaiveCard, questionsAbout } from "../../support/questions.js";
import { scaled } from "../../support/runs.js";

const SUITS = ["p", "q", "r"];
const PILES = ["north", "east", "south"];

const gameDecks = fc
  .record({
    suits: fc.integer({ min: 1, max: 3 }),
    copies: fc.array(fc.constantFrom(1, 1, 2), { minLength: 2, maxLength: 4 }),
    jokers: fc.constantFrom(0, 0, 1),
    aceLow: fc.boolean(),
  })
  .map(({ suits, copies, jokers, aceLow }) => {
    const ranks = [2, 3, 5, 6].slice(0, copies.length);
    const cards: NaiveCard[] = ranks.flatMap((rank, place) =>
      SUITS.slice(0, suits).flatMap((suit) => Array(copies[place]).fill({ name: suit + rank, rank, suit, place })),
    );
    const deck = { suits: SUITS.slice(0, suits), ranks, copies, jokers, aceLow };
    const options: OddsOptions = { game: { deck, handSize: 1, rules: [{ name: "Any", pattern: "a" }] } };
    return { options, isAceLow: aceLow, cards: [...cards, ...Array(jokers).fill({ name: "joker" })] as NaiveCard[] };
  });

const listDecks = fc
  .array(
    fc.tuple(
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom(-1, 0, 1, 2, 4, undefined),
      fc.constantFrom(...SUITS, undefined),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((others) => {
    const rows = [[1, 1, "p"] as const, ...others].map(([count, rank, suit], index) => ({
      name: `Card ${index}`,
      count,
      rank,
      suit,
    }));
    const deck = `name,count,rank,suit\n${rows.map(({ name, count, rank, suit }) => [name, count, rank, suit].join()).join("\n")}`;
    const cards = rows.flatMap((row): NaiveCard[] => Array(row.count).fill({ ...row, place: row.rank }));
    return { options: { deck } as OddsOptions, isAceLow: false, cards };
  });

const cases = fc
  .record({
    deck: fc.oneof(gameDecks, listDecks).filter(({ cards }) => cards.length >= 3 && cards.length <= 10),
    sizes: fc.array(fc.constantFrom(1, 2, 2, 3, 4, 0), { minLength: 1, maxLength: 3 }),
    replace: fc.constantFrom(false, false, true),
    spanned: fc.integer({ min: 0, max: 4 }),
    held: fc.constantFrom(0, 0, 1),
    dead: fc.constantFrom(0, 0, 1),
  })
  .filter(({ deck, sizes, replace, dead }) => {
    const all = sizes.reduce((a, b) => a + b);
    return sizes[0] > 0 && (replace ? all <= 3 : all <= 5 && all + dead <= deck.cards.length);
  })
  .chain((setting) => {
    const { question, condition } = questionsAbout(setting.deck, PILES.slice(0, setting.sizes.length));
    return fc.record({ setting: fc.constant(setting), question, given: fc.option(condition, { freq: 2 }) });
  });

type Case = typeof cases extends fc.Arbitrary<infer Made> ? Made : never;

function optionsOf({ setting: { deck, sizes, replace, spanned, held, dead }, given }: Case): OddsOptions {
  const names = deck.cards.map(({ name }) => name);
  const draw = sizes.map(
    (size, pile) => `${PILES[pile]}=${pile === spanned ? `${pile === 0 ? held : 0}..` : ""}${size}`,
  );
  return {
    ...deck.options,
    draw,
    replace,
    hold: names.slice(0, held),
    dead: names.slice(names.length - dead),
    given: given?.text,
    threads: 1,
  };
}

/** By value, the deals that give it. `draw` is the size of the pile that has a span. */
function walk({ setting: { deck, sizes, replace, spanned, held, dead }, question, given }: Case, draw: number) {
  const counts = new Map<unknown, number>();
  const sequences = (places: number[], length: number): number[][] =>
    length === 0 ? [[]] : sequences(places, length - 1).flatMap((start) => places.map((place) => [...start, place]));
  const dealOn = (pile: number, left: number[], cards: Drawn) => {
    if (pile === sizes.length) {
      const value = question.of(cards);
      if (!given || given.of(cards)) counts.set(value, (counts.get(value) ?? 0) + 1);
      return;
    }
    const size = (pile === spanned ? draw : sizes[pile]) - (pile === 0 ? held : 0);
    for (const drawn of replace ? sequences(left, size) : combinations(left, size)) {
      const rest = replace ? left : left.filter((place) => !drawn.includes(place));
      dealOn(pile + 1, rest, [...cards, ...drawn.map((place) => ({ ...deck.cards[place], pile }))]);
    }
  };
  const pool = [...deck.cards.keys()].slice(replace ? 0 : held, deck.cards.length - dead);
  dealOn(
    0,
    pool,
    deck.cards.slice(0, held).map((card) => ({ ...card, pile: 0 })),
  );
  return counts;
}

test("on random decks, piles and questions, the counter equals a walk over all deals", async () => {
  let answered = 0;
  const property = fc.asyncProperty(cases, async (made) => {
    const result = await odds(made.question.text, optionsOf(made)).catch((error: Error) => error);
    if (result instanceof Error) {
      expect(result.message).toContain("never holds");
      expect(walk(made, made.setting.sizes[made.setting.spanned]).size).toBe(0);
      return;
    }
    answered++;
    expect(result.method).toBe("exact");
    for (const { draw, total, rows } of result.answers) {
      const counts = walk(made, draw);
      const expected = made.question.isCondition ? new Map([[true, counts.get(1) ?? 0]]) : counts;
      expect(new Map(rows.map(({ value, count }) => [value, Number(count)] as const))).toEqual(expected);
      expect(Number(total)).toBe([...counts.values()].reduce((a, b) => a + b, 0));
    }
  });
  await fc.assert(property, { seed: 12, numRuns: scaled(700) });
  expect(answered).toBeGreaterThan(scaled(500));
});

test("on the same, the sampler's counts fit", async () => {
  const pValues: number[] = [];
  const property = fc.asyncProperty(cases, fc.nat(), async (made, seed) => {
    const result = await odds(made.question.text, { ...optionsOf(made), hands: 2500, seed, exact: false }).catch(
      (error: Error) => error,
    );
    if (result instanceof Error) {
      expect(result.message).toContain("held in none");
      return;
    }
    const { draw, total, rows } = result.answers.at(-1)!;
    const counts = walk(made, draw);
    const all = [...counts.values()].reduce((a, b) => a + b, 0);
    const seen = new Map<unknown, number>(rows.map(({ value, count }) => [value === true ? 1 : value, Number(count)]));
    if (made.question.isCondition) seen.set(0, Number(total) - seen.get(1)!);
    for (const [value, count] of seen) expect(count === 0 || counts.has(value)).toBe(true);
    const fit = goodnessOfFit(
      Array.from(counts, ([value, count]) => ({
        observed: seen.get(value) ?? 0,
        expected: (Number(total) * count) / all,
      })),
    );
    if (fit) pValues.push(fit.p_value);
  });
  await fc.assert(property, { seed: 13, numRuns: scaled(200) });
  expect(pValues.length).toBeGreaterThan(scaled(60));
  expect(Math.min(...pValues)).toBeGreaterThan(0.01 / pValues.length);
});
