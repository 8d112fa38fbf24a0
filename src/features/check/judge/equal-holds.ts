import { sum } from "../../../basics/combinatorics.js";
import { listed } from "../../../basics/words.js";
import { moments } from "../../../engine/stats/summary.js";
import { addCount, type Tally } from "../../../engine/tally.js";
import { isPayTable, ruleName } from "../../../model/game.js";
import { ExactTable } from "../exact-table.js";
import { type Column, parsesOf } from "../read/column.js";

/** Few deals have equal holds, so the choice among them moves a count by less than this share of itself. */
const MOST_MOVED = 0.05;

/**
 * A table's counts as the exact values, if another choice among equally good holds may have led to them: they are close
 * to the engine's, and have exactly its total and its return. No single typo keeps both.
 */
export function withOtherHolds(
  columns: readonly Column[],
  exact: ExactTable,
): { exact: ExactTable; note: string } | undefined {
  const column = columns.find(({ meaning }) => meaning.quantity === "count" && meaning.scope === "row");
  if (!column || !exact.situation.redraw || !isPayTable(exact.game)) return undefined;
  const counts = [...exact.counts];
  for (const cell of column.cells) {
    const { covered } = cell.entry.exactRow;
    const printed = parsesOf(column, cell).at(0)?.[0].numerals.at(0)?.value;
    if (covered.length === 1 && printed !== undefined)
      counts[covered[0]] = Math.round(printed * (exact.total / (column.total ?? exact.total)));
  }
  const moved = [...exact.counts.keys()].filter((rule) => counts[rule] !== exact.counts[rule]);
  const isClose = moved.every((rule) => Math.abs(counts[rule] / exact.counts[rule] - 1) < MOST_MOVED);
  if (moved.length === 0 || !isClose || sum(counts) !== exact.total) return undefined;
  const tally: Tally = [];
  for (const { rule, score } of exact.outcomes) addCount(tally, rule, score, counts[rule]);
  const other = new ExactTable(exact.situation, tally);
  if (moments(other.outcomes).mean !== moments(exact.outcomes).mean) return undefined;
  const names = listed(moved.map((rule) => ruleName(exact.game, rule)));
  return {
    exact: other,
    note: `the counts of ${names} differ from ours, as another choice among equally good holds can make them; the total and the return are right`,
  };
}
