import type { Truth } from "../truth.js";
import { accuracy } from "./claim.js";
import { type Column, factsOf, readingsOf, SAMPLE_CELLS } from "./readings.js";

/** The most coins in a bet. */
const MOST_COINS = 100;

/** Under best play the total is a matter of taste, so counts may all be divided or multiplied by one number. */
export function withCommonFactor(column: Column, truth: Truth): Column {
  if (!truth.situation.redraw || column.meaning.quantity !== "count") return column;
  const totals = new Map<number, number>();
  for (const cell of column.cells.slice(0, SAMPLE_CELLS)) {
    const { hands } = factsOf(column, cell, truth);
    const [claim] = readingsOf(column, cell).at(0) ?? [];
    const printed = claim?.quantity === "count" ? claim.numerals.at(0)?.value : undefined;
    if (!printed || hands === 0) continue;
    const total = Math.round(truth.total * (printed / hands));
    // A stated total speaks for itself if it divides ours, as that of a sample would not. A row needs another to agree.
    const votes = cell.entry.isTotal && truth.total % total === 0 ? 1.5 : 1;
    totals.set(total, (totals.get(total) ?? 0) + votes);
  }
  const [total, votes] = [...totals].sort((a, b) => b[1] - a[1]).at(0) ?? [truth.total, 0];
  return votes > 1 && total !== truth.total ? { ...column, total } : column;
}

/** Pays may all be for several coins, as 4000, 250 and 125 are for five. */
export function withCoins(column: Column, truth: Truth): Column {
  const paying = column.cells.filter(({ entry }) => entry.exact.pay);
  const ratios = paying.flatMap((cell) =>
    readingsOf(column, cell).map(([{ numerals }]) => (numerals.at(0)?.value ?? 0) / cell.entry.exact.pay!),
  );
  const coins = ratios.filter((ratio) => Number.isInteger(ratio) && ratio > 1 && ratio <= MOST_COINS);
  const best = withBestFactor(column, coins, truth);
  const right = rightCells({ ...best, cells: paying }, truth);
  return right > 1 && 2 * right > paying.length ? best : column;
}

/** With the factor that makes most cells right, if any does better than none. */
export function withBestFactor(column: Column, factors: readonly number[], truth: Truth): Column {
  const choices = [column, ...[...new Set(factors)].map((factor) => ({ ...column, factor }))];
  const right = choices.map((choice) => rightCells(choice, truth));
  return choices[right.indexOf(Math.max(...right))];
}

function rightCells(column: Column, truth: Truth): number {
  return column.cells
    .slice(0, SAMPLE_CELLS)
    .filter((cell) =>
      readingsOf(column, cell).some(([claim]) => accuracy(claim, factsOf(column, cell, truth)) === "right"),
    ).length;
}
