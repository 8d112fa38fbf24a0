import { sum } from "../../basics/combinatorics.js";
import type { Pile } from "../../model/deal.js";
import { faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { lowGameOf } from "../../model/low-game.js";
import type { Rule } from "../../model/rule.js";
import type { GameTask, Task } from "../evaluators/evaluator.js";
import { seatRow } from "../evaluators/showdown.js";
import type { DrawGroup } from "../sample/stream.js";
import { multisetCount } from "../scorer/multisets.js";
import { readsOf } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { addCount, addTally, type Tally } from "../tally.js";
import * as layout from "./assembly/layout.js";
import { Entries } from "./entries.js";
import { seatRecord, writeGenerators, writeOdometer, writePool, writeTerms } from "./set-up.js";
import { instantiate } from "./wasm.js";

// The low word of a strength holds the rule and the score's lowest bits.
const RULE_SPAN = 2 ** layout.RULE_BITS;
const SCORE_SPAN = 2 ** 32 / RULE_SPAN;

/** Deals and evaluates in one go, with the results of the plain code. Each call takes fewer than 2^31 deals. */
export interface Kernel {
  /** Tallies the first deals that generators in this state give. */
  sample(state: Int32Array, groups: readonly DrawGroup[], deals: number): void;
  /** Tallies deals in the order of their numbers. `first` is the first one, as `placesOfDeal` gives it. */
  visit(first: readonly Int32Array[], deals: number): void;
  /** What was tallied since the last call. */
  take(): Tally;
}

/** Whether the kernel can stand in for the task's evaluator, within the limits of assembly/layout.ts. */
export function fitsKernel(task: Task, method: "visit" | "sample"): boolean {
  if (task.reads !== "hand" && task.reads !== "showdown") return false;
  const { game, deal } = task;
  const { seats, handDraws } = seatingOf(task);
  const faces = faceCount(game.deck);
  // A strength puts Nothing below every rule, and a showdown puts it at 0.
  const isSimple = task.reads === "hand" ? seats.length === 1 : lowestPoints(game) >= 0 && !lowGameOf(game);
  return (
    isSimple &&
    game.rules.every(({ bound }) => bound < 2 ** 53 + lowestPoints(game)) &&
    readsOf(game) === "faces" &&
    deal.pool.length <= (method === "visit" ? layout.SMALL_POOL : layout.MAX_POOL) &&
    deal.draws <= layout.MAX_DRAWS &&
    seats.length <= layout.MAX_SEATS &&
    faces <= layout.MAX_FACES &&
    handDraws <= layout.MAX_HAND_DRAWS &&
    multisetCount(faces, handDraws) <= layout.MAX_MULTISETS
  );
}

/** No rule scores less. */
function lowestPoints({ deck, rules }: Game): number {
  const top = deck.values[deck.rankCount - 1];
  const lowest = ({ formula, bound, constant, letters, kickerWeights }: Rule): number =>
    formula
      ? -bound
      : constant + top * sum([...letters.map(({ weight }) => weight), ...kickerWeights].filter((weight) => weight < 0));
  return Math.min(...rules.map(lowest));
}

/** A lone hand is a table with one seat and no board. `handDraws` is the most cards that any one hand draws. */
function seatingOf({ reads, deal }: GameTask): { board: Pile; seats: Pile[]; handDraws: number } {
  const [board, ...seats] = reads === "hand" ? [{ known: [], firstDraw: 0, draws: 0 }, ...deal.piles] : deal.piles;
  return { board, seats, handDraws: board.draws + Math.max(...seats.map(({ draws }) => draws)) };
}

/** The kernel, set up for a task; undefined past its limits, or where this machine cannot run it. */
export function kernelFor(task: Task, method: "visit" | "sample"): Kernel | undefined {
  if (task.reads === "questions" || task.deal.draws === 0 || !fitsKernel(task, method)) return undefined;
  const { game, deal } = task;
  const { board, seats, handDraws } = seatingOf(task);
  const isShowdown = task.reads === "showdown";
  const tables = tablesOf(game);
  const entries = new Entries(tables);
  const records = seats.map((seat) => seatRecord(tables, entries, [...seat.known, ...board.known], seat));
  const rows = seatRow(game, seats.length, 0);
  const counters = isShowdown ? rows * (seats.length + 1) : entries.count;
  const countBytes = 8 * Math.ceil(counters / 2);

  const lowest = Math.min(0, lowestPoints(game));
  const setStrength = (entry: number, score: number, rule: number): void => {
    strengths[2 * entry] = (score % SCORE_SPAN) * RULE_SPAN + (RULE_SPAN - 1 - rule);
    strengths[2 * entry + 1] = Math.floor(score / SCORE_SPAN);
  };
  const exports = instantiate(countBytes + 8 * entries.count, (entry) => {
    const outcome = entries.outcomeOf(entry);
    setStrength(entry, Math.max(0, tables.points[outcome] - lowest), tables.rules[outcome]);
  });
  if (!exports) return undefined;
  const memory = exports.memory.buffer;
  const counts = new Uint32Array(memory, layout.COUNTS, counters);
  const strengths = new Uint32Array(memory, layout.COUNTS + countBytes, 2 * entries.count);
  for (const { start, suited } of entries.stretches) if (!suited) setStrength(start - 1, 0, 0);
  records.forEach((record, seat) => new Int32Array(memory, layout.SEATS + seat * layout.SEAT_BYTES).set(record));
  const isLarge = multisetCount(faceCount(game.deck), handDraws) > layout.FEW_MULTISETS;
  writeTerms(memory, tables, isLarge);
  const isGrid = writePool(memory, game.deck, deal.pool);
  exports.configure(deal.pool.length, deal.draws, isGrid, isLarge, strengths.byteOffset);

  const tally: Tally = [];
  let uncollected = 0;
  const collect = (): void => {
    if (isShowdown) {
      counts.forEach((count, at) => count > 0 && addCount(tally, at % rows, Math.floor(at / rows), count));
      counts.fill(0);
    } else addTally(tally, entries.takeCounts(counts));
    uncollected = 0;
  };
  const run = (deals: number, isRandom: boolean): void => {
    // The counters have 32 bits.
    if (uncollected + deals >= 2 ** 32) collect();
    uncollected += deals;
    exports.setRandom(isRandom);
    if (isShowdown) exports.tallyShowdowns(deals, seats.length, board.draws, game.rules.length + 1);
    else exports.tallyHands(deals);
  };
  return {
    sample(state, groups, deals) {
      writeGenerators(memory, state, groups);
      run(deals, true);
    },
    visit(first, deals) {
      writeOdometer(memory, deal.pool.length, first);
      run(deals, false);
    },
    take() {
      collect();
      return tally.splice(0);
    },
  };
}
