import { sum } from "../../basics/combinatorics.js";
import type { Pile } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { lowGameOf } from "../../model/low-game.js";
import type { Rule } from "../../model/rule.js";
import { seatRow } from "../evaluators/showdown.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import { NO_MATCH, type Outcome } from "../scorer/outcomes.js";
import { readsOf } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { addCount, type Tally, tallyOfCounters } from "../tally.js";
import type { GameTask } from "../task.js";
import * as layout from "./assembly/layout.js";
import { Entries } from "./entries.js";
import type { KernelMethod, KernelScorer, LoadedScorer } from "./kernel-scorer.js";
import { enterPatternMatches } from "./pattern-matches.js";
import {
  canPickRanges,
  fitsMultisets,
  rangeBytes,
  seatRecord,
  writeRanges,
  writeSeats,
  writeSegments,
} from "./set-up.js";
import { instantiate } from "./wasm.js";

// The low word of a strength holds the rule and the score's lowest bits.
const { RULE_SPAN } = layout;
const SCORE_SPAN = 2 ** 32 / RULE_SPAN;

/**
 * For games that read faces. Its table has a strength for each entry. A lone hand has a counter for each entry, and a
 * showdown those of assembly/settle.ts.
 */
export const FACE_SCORER: KernelScorer = {
  takes(task, method) {
    const { game } = task;
    const { seats, handDraws } = boardAndSeats(task);
    // A strength puts Nothing below every rule, and a showdown puts it at 0.
    const isSimple = task.reads === "hand" ? seats.length === 1 : lowestPoints(game) >= 0 && !lowGameOf(game);
    return (
      (task.reads === "hand" || task.reads === "showdown") &&
      isSimple &&
      (method === "visit" || canPickRanges(task.deal)) &&
      readsOf(game) === "faces" &&
      game.rules.every(({ bound }) => bound < 2 ** 53 + lowestPoints(game)) &&
      seats.length <= layout.MAX_SEATS &&
      fitsMultisets(game.deck, handDraws)
    );
  },
  load,
};

function load(task: GameTask, method: KernelMethod): LoadedScorer | undefined {
  const { game, deal } = task;
  const { board, seats, handDraws } = boardAndSeats(task);
  const isShowdown = task.reads === "showdown";
  const tables = tablesOf(game);
  const entries = new Entries(tables.multisets, game.deck);
  const records = seats.map((seat) => seatRecord(entries, tables.suitedSize, [seat, board]));
  const rules = seatRow(game, 1, 0);
  const counters = isShowdown ? showdownCounters(seats.length, rules) : entries.end;
  const countBytes = 8 * Math.ceil(counters / 2);
  const table = layout.COUNTS + countBytes;
  const bySet = table + 8 * entries.end;
  const segments = bySet + 16 * tables.multisets.count;
  const end = segments + layout.SEGMENT_BYTES * entries.segments.length;

  const lowest = Math.min(0, lowestPoints(game));
  const setStrength = (address: number, score: number, rule: number): void => {
    words[address / 4] = (score % SCORE_SPAN) * RULE_SPAN + (RULE_SPAN - 1 - rule);
    words[address / 4 + 1] = Math.floor(score / SCORE_SPAN);
  };
  const exports = instantiate(end - layout.COUNTS + (method === "sample" ? rangeBytes(deal) : 0), (slot) => {
    const outcome = slot & 1 ? tables.suited(slot >> 1) : tables.unsuited(slot >> 1);
    setStrength(bySet + 8 * slot, Math.max(0, tables.points[outcome] - lowest), tables.rules[outcome]);
  });
  if (!exports) return undefined;
  const memory = exports.memory.buffer;
  const [words, counts] = [new Uint32Array(memory), new Uint32Array(memory, layout.COUNTS, counters)];
  for (const blank of entries.blanks) setStrength(table + 8 * blank, 0, 0);
  writeSeats(exports, entries, deal, records, handDraws, table);
  exports.configureStrengths(writeSegments(memory, entries, segments), bySet, tables.mostRead);
  enterPatternMatches(exports, game, Math.min(tables.mostRead, game.handSize), lowest);
  if (method === "sample") writeRanges(memory, deal, end);

  const outcomes = new Int32Array(isShowdown ? 0 : entries.end);
  const outcomeOf = (entry: number): Outcome => {
    exports.findStrength(table, entry);
    const [low, high] = [words[table / 4 + 2 * entry], words[table / 4 + 2 * entry + 1]];
    const rule = RULE_SPAN - 1 - (low % RULE_SPAN);
    const points = high * SCORE_SPAN + Math.floor(low / RULE_SPAN) + lowest;
    return tables.outcome(rule, rule === game.rules.length ? NO_MATCH : points);
  };
  const hands = (): Tally => {
    const outcomeCounts = new OutcomeCounts(tables);
    for (const { start, size } of entries.segments) {
      for (let entry = start; entry < start + size; entry++) {
        if (counts[entry] > 0) outcomeCounts.add((outcomes[entry] ||= outcomeOf(entry)), counts[entry]);
      }
    }
    return outcomeCounts.take();
  };
  return {
    exports,
    run: (deals) =>
      isShowdown
        ? dropRejected(
            counts,
            seats.length,
            rules,
            exports.tallyShowdowns(deals, seats.length, board.firstDraw, board.draws, rules),
          )
        : exports.tallyHands(deals),
    collect() {
      const tally = isShowdown ? showdownTally(counts, seats.length, rules) : hands();
      counts.fill(0);
      return tally;
    },
  };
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
function boardAndSeats({ reads, deal }: GameTask): { board: Pile; seats: Pile[]; handDraws: number } {
  const [board, ...seats] = reads === "hand" ? [{ known: [], firstDraw: 0, draws: 0 }, ...deal.piles] : deal.piles;
  return { board, seats, handDraws: board.draws + Math.max(...seats.map(({ draws }) => draws)) };
}

// A showdown's counters, as assembly/settle.ts lays them out. `rules` counts Nothing too.

function showdownCounters(seats: number, rules: number): number {
  return seats === 2 ? 4 * rules * rules : (seats + 1) * seats * rules;
}

/** Takes out the candidates that were rejected, which look like a tie of all the seats with the first rule. */
function dropRejected(counts: Uint32Array, seats: number, rules: number, rejected: number): void {
  if (seats === 2) counts[3 * rules * rules] -= rejected;
  else for (let seat = 0; seat < seats; seat++) counts[(seats * seats + seat) * rules] -= rejected;
}

/** As the showdown evaluator would have it. */
function showdownTally(counts: Uint32Array, seats: number, rules: number): Tally {
  if (seats !== 2) return tallyOfCounters(counts, seats * rules);
  const tally: Tally = [];
  for (let counter = 0; counter < counts.length; counter++) {
    const count = counts[counter];
    if (count === 0) continue;
    const best = Math.floor(counter / rules ** 2);
    const ways = best === 3 ? 2 : 1;
    addCount(tally, counter % rules, best & 1 ? ways : 0, count);
    addCount(tally, rules + (Math.floor(counter / rules) % rules), best & 2 ? ways : 0, count);
  }
  return tally;
}
