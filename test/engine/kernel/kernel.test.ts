import fc from "fast-check";
import { expect, test } from "vitest";
import { fitsKernel, kernelFor } from "../../../src/engine/kernel/kernel.js";
import { kernelDealer } from "../../../src/engine/kernel/kernel-dealer.js";
import { dealerFor } from "../../../src/engine/plan/sample-jobs.js";
import { PlainDealer } from "../../../src/engine/sample/plain-dealer.js";
import { plainSampler } from "../../../src/engine/sample/sampler.js";
import { batchesOf } from "../../../src/engine/sample/source.js";
import { BATCH, blockSize } from "../../../src/engine/sample/stream.js";
import { entriesOf, type Tally } from "../../../src/engine/tally.js";
import { handTask, type Task } from "../../../src/engine/task.js";
import { plainVisitor, positionOf } from "../../../src/engine/visit/visitor.js";
import { parseShowdown, type Showdown, type ShowdownCards } from "../../../src/features/equity/showdown.js";
import { loadGame, loadSituation } from "../../../src/formats/game-file/load-game.js";
import { BUILT_IN_GAMES } from "../../../src/model/built-in.js";
import { dealCount } from "../../../src/model/deal.js";
import type { Situation } from "../../../src/model/situation.js";
import { richGames, smallShowdowns, smallSituations } from "../../support/games.js";
import { rangedTables, showdownAt } from "../../support/ranges.js";
import { scaled } from "../../support/runs.js";

const showdownTask = (deal: Showdown): Task => ({ reads: "showdown", game: deal.game, deal });
const tasks = (maxHand: number) =>
  fc
    .oneof(
      smallSituations(100, maxHand).map(handTask),
      smallShowdowns(100, 7).map(showdownTask),
      smallSituations(100, maxHand, richGames).map(handTask),
    )
    .filter((task) => task.deal.draws > 0 && fitsKernel(task, "sample"));

function expectSameDeals(task: Task, lengths: number[]) {
  const samplers = [
    kernelFor(task, "sample"),
    plainSampler(task, dealerFor({ seed: "", rng: undefined, size: 1 }, task)),
  ];
  expect(samplers[0]).toBeDefined();
  for (const deals of lengths) {
    const [fast, plain] = samplers.map((sampler) => {
      sampler!.addBlock(`key ${deals}`, deals);
      return JSON.stringify(entriesOf(sampler!.take()));
    });
    expect(fast, `${deals} deals`).toBe(plain);
  }
}

const expectSameHands = (situation: Situation, lengths: number[]) => expectSameDeals(handTask(situation), lengths);

test("the kernel deals the plain dealer's hands, for lengths around the edges of batches and blocks", () => {
  const around = (edge: number, width: number) => Array.from({ length: 2 * width + 1 }, (_, i) => edge - width + i);
  const lengths = [
    1,
    2,
    ...around(16, 1),
    ...around(BATCH, 12),
    ...around(2 * BATCH, 16),
    blockSize(5) - 1,
    blockSize(5),
  ];
  expectSameHands(loadSituation({}), lengths);
});

// Their rules read more of a hand than the kernel's tables can tell apart.
const OFF_KERNEL = ["cribbage", "gin"];

test.each([...BUILT_IN_GAMES.keys()].filter((game) => !OFF_KERNEL.includes(game)))(
  "%s runs on the kernel, with known cards too",
  (game) => {
    const [a, b, c] = game === "boj2621" ? ["R7", "R8", "G9"] : ["7s", "8s", "Ac"];
    for (const known of [{}, { hold: [a, b] }, { hold: c }, { dead: c }, { hold: a, dead: [b, c] }]) {
      expectSameHands(loadSituation({ game, set: ["redraw=0"], ...known }), [20_000]);
    }
  },
);

test.each([
  { set: ["deck.suits=8", "deck.ranks=16"] },
  { set: ["deck.ranks=16"], handSize: 6 },
  { game: "poker", set: ["deck.copies=2", "deck.jokers=8", "deck.wild=2"] },
  { game: "holdem", handSize: 9, hold: "As Ks" },
  { game: "poker", set: ["deck.copies=6"] },
  { game: "poker", set: ["deck.copies=3", "deck.jokers=2"], hold: "As", dead: "As Kh" },
  { game: "holdem", set: ["deck.copies=8"] },
  { game: "holdem", handSize: 8 },
  { set: ["redraw=4"], dead: "R5" },
  { game: "omaha", hold: "As Ks 2s 2h Qs" },
  { game: "omaha", set: ["deck.jokers=2", "deck.copies=3", "use={own: 3, board: 2}"] },
  {
    game: {
      deck: { suits: 8, ranks: 16 },
      handSize: 3,
      rules: [
        {
          name: "More scores than 16 bits hold",
          pattern: "a",
          score:
            "sum(rank, A or B or C) + 50 * sum(rank, A or D or E) + 2500 * sum(rank, B or D or F) + 125000 * sum(rank, G)",
        },
      ],
    },
  },
  { game: "holdem", set: ["deck.jokers=1"] },
])("the kernel holds at its limits: %j", (options) =>
  expectSameHands(loadSituation(options), ["game" in options && typeof options.game === "object" ? 120_000 : 30_000]),
);

test.each([{ game: "holdem", handSize: 9 }, { set: ["deck.ranks=16", "deck.jokers=1"] }])(
  "past its limits it stands aside: %j",
  (options) => expect(kernelFor(handTask(loadSituation(options)), "sample")).toBeUndefined(),
);

test("the kernel samples what the plain code does, in hands and showdowns of random games", () => {
  fc.assert(
    fc.property(tasks(9), (task) => expectSameDeals(task, [1200])),
    { seed: 4, numRuns: scaled(350) },
  );
});

test("the kernel samples what the plain code does, at hold'em tables of any size", () => {
  const holdem = (hands: string[], known: ShowdownCards) =>
    showdownTask(parseShowdown(loadGame({ game: "holdem" }), hands, known));
  for (const opponents of [2, 9, 23]) expectSameDeals(holdem([], { opponents }), [3000]);
  expectSameDeals(holdem(["AsAh", "Ks"], { opponents: 1, board: "2s" }), [20_000]);
});

test("the kernel picks the plain dealer's hands from ranges", () => {
  const holdem = (hands: string[], known: ShowdownCards = {}) =>
    showdownTask(parseShowdown(loadGame({ game: "holdem" }), hands, known));
  expectSameDeals(holdem(["77+,A9s+", "22+,ATs+:0.123457,KQ"]), [1, 511, 20_000]);
  expectSameDeals(holdem(["AsAh", "TT+", "TT+", "random", "TT+,AK:0.5", "where hearts"], { board: "2h" }), [5000]);
  expectSameDeals(holdem(["TT+", "AK"], { board: "Ah Kd 2c 3c 4c" }), [5000]);
  const tasks = rangedTables(true).map((table) => showdownTask(showdownAt(table)));
  fc.assert(
    fc.property(
      tasks.filter((task) => fitsKernel(task, "sample")),
      (task) => expectSameDeals(task, [1100]),
    ),
    { seed: 8, numRuns: scaled(30) },
  );
});

test("the kernel and the plain code visit the same deals in any stretch", () => {
  const countable = tasks(7)
    .filter(({ deal }) => dealCount(deal) < 2 ** 53)
    .filter((task) => fitsKernel(task, "visit"));
  fc.assert(
    fc.property(countable, fc.maxSafeNat(), fc.nat(2000), (task, start, length) => {
      const total = Number(dealCount(task.deal));
      const [fast, plain] = [kernelFor(task, "visit")!, plainVisitor(task)].map((visitor) => {
        visitor.visit(positionOf(task.deal, start % total), Math.min(total - (start % total), length + 1));
        return entriesOf(visitor.take() as Tally);
      });
      expect(fast).toEqual(plain);
    }),
    { seed: 7, numRuns: scaled(250) },
  );
});

test.each([
  [1, 1],
  [52, 8],
  [60, 60],
  [128, 3],
  [128, 128],
])("without scoring, it deals the plain dealer's cards: %i, draw %i", (poolSize, draws) => {
  const [fast, plain] = [kernelDealer(poolSize, draws)!, new PlainDealer(poolSize, draws)].map((dealer) =>
    Array.from(batchesOf(dealer, "key", 1500), (deals) => dealer.places.subarray(0, deals * draws).join()),
  );
  expect(fast).toEqual(plain);
});
