import { sum } from "../../../basics/combinatorics.js";
import { listed } from "../../../basics/words.js";
import { moments } from "../../../engine/stats/summary.js";
import { addCount, type Tally } from "../../../engine/tally.js";
import { isPayTable, ruleName } from "../../../model/game.js";
import { type Column, readingsOf } from "../read/readings.js";
import { Truth } from "../truth.js";

/** Few deals have equal holds, so the choice among them moves a count by less than this share of itself. */
const MOST_MOVED = 0.05;

/**
 * A table's own counts as the truth, if another choice among equally good holds may have led to them: they are close to
 * ours, and have exactly our total and our return. No single slip keeps both.
 */
export function withOtherHolds(columns: readonly Column[], truth: Truth): { truth: Truth; note: string } | undefined {
  const column = columns.find(({ meaning }) => meaning.quantity === "count" && meaning.scope === "own");
  if (!column || !truth.situation.redraw || !isPayTable(truth.game)) return undefined;
  const counts = [...truth.counts];
  for (const cell of column.cells) {
    const { parts } = cell.entry.exact;
    const printed = readingsOf(column, cell).at(0)?.[0].numerals.at(0)?.value;
    if (parts.length === 1 && printed !== undefined)
      counts[parts[0]] = Math.round(printed * (truth.total / (column.total ?? truth.total)));
  }
  const moved = [...truth.counts.keys()].filter((rule) => counts[rule] !== truth.counts[rule]);
  const isClose = moved.every((rule) => Math.abs(counts[rule] / truth.counts[rule] - 1) < MOST_MOVED);
  if (moved.length === 0 || !isClose || sum(counts) !== truth.total) return undefined;
  const tally: Tally = [];
  for (const { rule, score } of truth.entries) addCount(tally, rule, score, counts[rule]);
  const other = new Truth(truth.situation, tally);
  if (moments(other.entries).mean !== moments(truth.entries).mean) return undefined;
  const names = listed(moved.map((rule) => ruleName(truth.game, rule)));
  return {
    truth: other,
    note: `the counts of ${names} differ from ours, as another choice among equally good holds can make them; the total and the return are right`,
  };
}
