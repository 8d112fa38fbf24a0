import fc from "fast-check";
import { expect, test } from "vitest";
import { kernelFor } from "../../../src/engine/kernel/kernel.js";
import { dealPlays } from "../../../src/engine/plan/dealt-hands.js";
import { exactHands } from "../../../src/engine/plan/hands.js";
import { dealerFor } from "../../../src/engine/plan/sample-jobs.js";
import { plainSampler } from "../../../src/engine/sample/sampler.js";
import { sourceOf } from "../../../src/engine/sample/source.js";
import { blockKey, FIRST_RUN } from "../../../src/engine/sample/stream.js";
import { addCount, entriesOf } from "../../../src/engine/tally.js";
import { handTask } from "../../../src/engine/task.js";
import { hold } from "../../../src/features/hold/hold.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { cardNames } from "../../../src/model/cards.js";
import { parseSituation, type Situation } from "../../../src/model/situation.js";
import { richGames, smallGames } from "../../support/games.js";
import { combinations, naiveScorer } from "../../support/naive.js";
import { scaled } from "../../support/runs.js";

const situations = fc
  .tuple(
    fc.oneof(smallGames(12, 4), richGames(12, 4)),
    fc.integer({ min: 1, max: 4 }),
    fc.option(fc.nat(), { freq: 2 }),
  )
  .map(([spec, redraw, dead]) => ({ game: loadGame({ game: { ...spec, redraw } }), dead }))
  .filter(({ game }) => !game.ranked && game.piles.length === 1 && game.deck.cards.length > game.handSize + 1)
  .map(({ game, dead }) => {
    const { cards, names } = game.deck;
    return parseSituation(game, { dead: dead === null ? [] : names[cards[dead % cards.length]] });
  });

/** For a hand of places in the pool, every hold with every draw, the best first. */
function naivePlayer({ game, pool, redraw = 0 }: Situation) {
  const { outcome } = naiveScorer(game.definition);
  const places = [...pool.keys()];
  const outcomes = new Map(
    Array.from(combinations(places, game.handSize), (hand) => [hand.join(), outcome(hand.map((place) => pool[place]))]),
  );
  return (hand: number[]) => {
    const rest = places.filter((place) => !hand.includes(place));
    const holds = Array.from({ length: redraw + 1 }, (_, discards) =>
      Array.from(combinations(hand, hand.length - discards), (kept) => {
        const finals = Array.from(
          combinations(rest, discards),
          (drawn) => outcomes.get([...kept, ...drawn].sort((a, b) => a - b).join())!,
        );
        const [sum, squares] = [1, 2].map((power) =>
          finals.reduce((all, { score }) => all + Math.round(100 * score) ** power, 0),
        );
        return { kept, finals, sum, squares };
      }),
    ).flat();
    // The sort is stable, and the list already has the most cards and then the lowest places first.
    return holds.sort(
      (a, b) =>
        b.sum * a.finals.length - a.sum * b.finals.length || a.squares * b.finals.length - b.squares * a.finals.length,
    );
  };
}

test("on random small games, the whole table is that of a search over every deal, hold and draw", async () => {
  await fc.assert(
    fc.asyncProperty(situations, async (situation) => {
      const play = naivePlayer(situation);
      const plays = Array.from(combinations([...situation.pool.keys()], situation.game.handSize), play);
      let weight = 1;
      while (plays[0].some(({ finals }) => weight % finals.length > 0)) weight++;
      const tally = [];
      for (const [{ finals }] of plays)
        for (const { rule, score } of finals) addCount(tally, rule, score, weight / finals.length);
      expect(entriesOf(await exactHands(situation))).toEqual(entriesOf(tally));
    }),
    { seed: 15, numRuns: scaled(90) },
  );
});

test("on the same, a simulation keeps what that search keeps, and tallies what it deals", () => {
  fc.assert(
    fc.property(situations, (situation) => {
      const { game, pool } = situation;
      const [play, { outcome }, source] = [
        naivePlayer(situation),
        naiveScorer(game.definition),
        sourceOf({ seed: 1 }, 60),
      ];
      const tally = [];
      for (const { dealt, kept, final } of [...dealPlays(situation, source)].flat()) {
        const sorted = dealt.toSorted((a, b) => pool.indexOf(a) - pool.indexOf(b));
        const [best] = play(sorted.map((card, at) => pool.indexOf(card) + at - sorted.indexOf(card)));
        expect(kept.toSorted((a, b) => pool.indexOf(a) - pool.indexOf(b))).toEqual(
          best.kept.map((place) => pool[place]),
        );
        addCount(tally, outcome(final).rule, outcome(final).score, 1);
      }
      const task = handTask(situation);
      for (const sampler of [kernelFor(task, "sample")!, plainSampler(task, dealerFor(source, task))]) {
        sampler.addBlock(blockKey(source.seed, FIRST_RUN, 0), source.size);
        expect(entriesOf(sampler.take())).toEqual(entriesOf(tally));
      }
    }),
    { seed: 17, numRuns: scaled(40) },
  );
});

test("on the same, hold lists what that search finds, in whatever order the cards are typed", async () => {
  const hands = situations.chain((situation) => {
    const size = situation.game.handSize;
    return fc.tuple(
      fc.constant(situation),
      fc.shuffledSubarray([...situation.pool.keys()], { minLength: size, maxLength: size }),
    );
  });
  await fc.assert(
    fc.asyncProperty(hands, async ([situation, typed]) => {
      const { game, pool, dead } = situation;
      const sorted = (names: string[]) => names.filter(Boolean).sort().join(" ");
      const naive = naivePlayer(situation)(typed.toSorted((a, b) => a - b)).map(({ kept, finals, sum }) => {
        const names = cardNames(
          game.deck,
          kept.map((place) => pool[place]),
        );
        return [sorted(names), [sum / (100 * finals.length) || 0, finals.length]] as const;
      });
      const { holds } = await hold({ game, hand: typed.map((place) => pool[place]), dead });
      expect(new Map(holds.map((row) => [sorted(row.hold.split(" ")), [row.mean, row.total]]))).toEqual(new Map(naive));
      expect(sorted(holds[0].hold.split(" "))).toBe(naive[0][0]);
    }),
    { seed: 16, numRuns: scaled(80) },
  );
});
