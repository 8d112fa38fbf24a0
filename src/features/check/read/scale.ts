// Columns whose figures are all multiplied by one number: counts out of another total, and pays for several coins.

import { isPayTable } from "../../../model/game.js";
import type { NamedTable } from "../name/name-rows.js";
import { accuracy } from "./claim.js";
import { factsOf, type JudgedColumn, parsesOf, SAMPLE_CELLS, withMeaning } from "./column.js";
import type { RawCell, RawColumn } from "./raw-column.js";

/** The most coins in a bet. */
const MOST_COINS = 100;

/**
 * Counts may all be out of another total: that of the ordered deals, or under best play, where the total is a matter of
 * taste, any that they agree on.
 */
export function withCommonFactor(column: JudgedColumn): JudgedColumn {
  if (column.meaning.quantity !== "count") return column;
  const { exact } = column.table;
  const { redraw, draws } = exact.situation;
  const ordered = Array.from({ length: draws }, (_, card) => card + 1).reduce((all, next) => all * next, exact.total);
  const totals = new Map<number, number>();
  for (const cell of column.cells.slice(0, SAMPLE_CELLS)) {
    const { hands } = factsOf(column, cell);
    const [claim] = parsesOf(column, cell).at(0) ?? [];
    const printed = claim?.quantity === "count" ? claim.numerals.at(0)?.value : undefined;
    if (!printed || hands === 0) continue;
    const total = Math.round(exact.total * (printed / hands));
    if (!redraw && total !== exact.total && total !== ordered) continue;
    // Two rows must agree on a total. One will do under "Ordered", or if it states a total that divides the exact one.
    const isStated = redraw ? cell.entry.isTotal && exact.total % total === 0 : /order|permut/i.test(column.name);
    const votes = isStated ? 1.5 : 1;
    totals.set(total, (totals.get(total) ?? 0) + votes);
  }
  const [total, votes] = [...totals].sort((a, b) => b[1] - a[1]).at(0) ?? [exact.total, 0];
  return votes > 1 && total !== exact.total ? { ...column, total } : column;
}

/** Pays may all be for several coins, as 4000, 250 and 125 are for five. */
function withCoins(column: JudgedColumn): JudgedColumn {
  const paying = column.cells.filter(({ entry }) => entry.exactRow.pay);
  const ratios = paying.flatMap((cell) =>
    parsesOf(column, cell).map(([{ numerals }]) => (numerals.at(0)?.value ?? 0) / cell.entry.exactRow.pay!),
  );
  const coins = ratios.filter((ratio) => Number.isInteger(ratio) && ratio > 1 && ratio <= MOST_COINS);
  const best = withBestFactor(column, coins);
  const right = rightCells({ ...best, cells: paying });
  return right > 1 && 2 * right > paying.length ? best : column;
}

/** With the factor that makes most cells right, if any does better than none. */
function withBestFactor(column: JudgedColumn, factors: readonly number[]): JudgedColumn {
  const choices = [column, ...[...new Set(factors)].map((factor) => ({ ...column, factor }))];
  const right = choices.map((choice) => rightCells(choice));
  return choices[right.indexOf(Math.max(...right))];
}

function rightCells(column: JudgedColumn): number {
  return column.cells
    .slice(0, SAMPLE_CELLS)
    .filter((cell) => parsesOf(column, cell).some(([claim]) => accuracy(claim, factsOf(column, cell)) === "right"))
    .length;
}

/** The columns of pays and of returns, in a game that has such figures. */
export function payColumns({ grid, exact }: NamedTable, raws: readonly RawColumn[]): JudgedColumn[] {
  const hasPays = isPayTable(exact.game) || (grid.ownFormat === "data" && exact.situation.redraw);
  if (!hasPays || grid.isOverlap) return [];
  const headed = (quantity: "pay" | "return", isJudged: (cell: RawCell) => boolean): JudgedColumn[] =>
    raws.flatMap((raw) => {
      const cells = raw.heading.money === quantity ? raw.cells.filter(isJudged) : [];
      return cells.length === 0 ? [] : withMeaning({ ...raw, cells }, { quantity, scope: "row" });
    });
  // A total has no pay, and "Loss" may be 0 or -1.
  const pays = headed("pay", ({ entry, text }) => !entry.isTotal && !/^\p{L}+$/u.test(text)).map(withCoins);
  // Returns may be for all the coins, or percentages without their sign.
  const factors = grid.ownFormat ? [] : [...pays.flatMap(({ factor }) => factor ?? []), 100];
  return [...pays, ...headed("return", () => true).map((column) => withBestFactor(column, factors))];
}
