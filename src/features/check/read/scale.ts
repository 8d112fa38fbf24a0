import { isPayTable } from "../../../model/game.js";
import type { NamedTable } from "../name/entries.js";
import { accuracy } from "./claim.js";
import type { Cell, RawColumn } from "./columns.js";
import { type Column, factsOf, readingsOf, SAMPLE_CELLS, withMeaning } from "./readings.js";

/** The most coins in a bet. */
const MOST_COINS = 100;

/**
 * Counts may all be out of another total: that of the ordered deals, or under best play, where the total is a matter of
 * taste, any that they agree on.
 */
export function withCommonFactor(column: Column): Column {
  if (column.meaning.quantity !== "count") return column;
  const { truth } = column.table;
  const { redraw, draws } = truth.situation;
  const ordered = Array.from({ length: draws }, (_, card) => card + 1).reduce((all, next) => all * next, truth.total);
  const totals = new Map<number, number>();
  for (const cell of column.cells.slice(0, SAMPLE_CELLS)) {
    const { hands } = factsOf(column, cell);
    const [claim] = readingsOf(column, cell).at(0) ?? [];
    const printed = claim?.quantity === "count" ? claim.numerals.at(0)?.value : undefined;
    if (!printed || hands === 0) continue;
    const total = Math.round(truth.total * (printed / hands));
    if (!redraw && total !== truth.total && total !== ordered) continue;
    // A row needs another to agree. A heading speaks for itself, and so does a stated total that divides ours.
    const isStated = redraw ? cell.entry.isTotal && truth.total % total === 0 : /order|permut/i.test(column.name);
    const votes = isStated ? 1.5 : 1;
    totals.set(total, (totals.get(total) ?? 0) + votes);
  }
  const [total, votes] = [...totals].sort((a, b) => b[1] - a[1]).at(0) ?? [truth.total, 0];
  return votes > 1 && total !== truth.total ? { ...column, total } : column;
}

/** Pays may all be for several coins, as 4000, 250 and 125 are for five. */
export function withCoins(column: Column): Column {
  const paying = column.cells.filter(({ entry }) => entry.exact.pay);
  const ratios = paying.flatMap((cell) =>
    readingsOf(column, cell).map(([{ numerals }]) => (numerals.at(0)?.value ?? 0) / cell.entry.exact.pay!),
  );
  const coins = ratios.filter((ratio) => Number.isInteger(ratio) && ratio > 1 && ratio <= MOST_COINS);
  const best = withBestFactor(column, coins);
  const right = rightCells({ ...best, cells: paying });
  return right > 1 && 2 * right > paying.length ? best : column;
}

/** With the factor that makes most cells right, if any does better than none. */
export function withBestFactor(column: Column, factors: readonly number[]): Column {
  const choices = [column, ...[...new Set(factors)].map((factor) => ({ ...column, factor }))];
  const right = choices.map((choice) => rightCells(choice));
  return choices[right.indexOf(Math.max(...right))];
}

function rightCells(column: Column): number {
  return column.cells
    .slice(0, SAMPLE_CELLS)
    .filter((cell) => readingsOf(column, cell).some(([claim]) => accuracy(claim, factsOf(column, cell)) === "right"))
    .length;
}

/** The columns of pays and of returns, in a game that has such figures. */
export function payColumns({ grid, truth }: NamedTable, raws: readonly RawColumn[]): Column[] {
  const hasPays = isPayTable(truth.game) || (grid.own === "data" && truth.situation.redraw);
  if (!hasPays || grid.isOverlap) return [];
  const headed = (quantity: "pay" | "return", isJudged: (cell: Cell) => boolean): Column[] =>
    raws.flatMap((raw) => {
      const cells = raw.heading.money === quantity ? raw.cells.filter(isJudged) : [];
      return cells.length === 0 ? [] : withMeaning({ ...raw, cells }, { quantity, scope: "own" });
    });
  // A total has no pay, and "Loss" may be 0 or -1.
  const pays = headed("pay", ({ entry, text }) => !entry.isTotal && !/^\p{L}+$/u.test(text)).map(withCoins);
  // Returns may be for all the coins, or percentages without their sign.
  const factors = grid.own ? [] : [...pays.flatMap(({ factor }) => factor ?? []), 100];
  return [...pays, ...headed("return", () => true).map((column) => withBestFactor(column, factors))];
}
