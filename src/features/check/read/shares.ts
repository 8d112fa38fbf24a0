import { sum } from "../../../basics/combinatorics.js";
import type { Grid } from "../find/grid.js";
import type { Cell, RawColumn } from "./columns.js";
import { figuresIn } from "./figure.js";
import { type Mark, type Numeral, readNumeral, unitOf } from "./numeral.js";
import { marksOf } from "./readings.js";

/** A printed share of a sample, as the range of parts of 1 that would be rounded or cut off to it. */
export interface Share {
  cell: Cell;
  least: number;
  most: number;
}

/** The percentages of a column, also in "64 (0.128%)"; or else its "1 in N", or its numbers if some have decimals. */
export function sharesIn(grid: Grid, { cells, heading }: RawColumn): Share[] {
  const [mark] = marksOf(grid, cells, "percent");
  const read = (notation: "percent" | "plain"): { cell: Cell; numeral: Numeral }[] =>
    cells.flatMap((cell) => {
      const figure = figuresIn(cell.text)?.findLast((other) => other.notation === notation && !other.bound);
      const numeral = figure && readNumeral(figure.numbers[0], cell.isNumeric ? "." : mark);
      return numeral && !cell.entry.isTotal ? { cell, numeral } : [];
    });
  const percentages = read("percent");
  const ratios = percentages.length > 0 ? [] : cells.flatMap((cell) => oneInShare(cell, mark) ?? []);
  if (ratios.length > 0) return ratios;
  const found = percentages.length > 0 ? percentages : read("plain");
  const total = sum(found.map(({ numeral }) => numeral.value));
  const isHeadedPercent = heading.quantities[0] === "percent" && grid.layout !== "workbook";
  const isPercent = percentages.length > 0 || isHeadedPercent || total > 1.1;
  const hasDecimals = found.some(({ numeral }) => !Number.isInteger(numeral.value));
  if (percentages.length === 0 && !isHeadedPercent && (!hasDecimals || total > 110)) return [];
  return found.map(({ cell, numeral }) => {
    const [value, unit] = [numeral.value, unitOf(numeral)].map((number) => number / (isPercent ? 100 : 1));
    // A program that prints all the digits of a float has only about seven of them right.
    const slack = value * 1e-7;
    return { cell, least: Math.max(0, value - unit / 2 - slack), most: value + unit + slack };
  });
}

function oneInShare(cell: Cell, mark: Mark): Share | undefined {
  const figure = figuresIn(cell.text)?.at(-1);
  const isOneIn = figure?.notation === "ratio" && figure.numbers[0] === "1" && !cell.entry.isTotal;
  // "1 of 50000" is a count.
  const numeral = isOneIn && !/of|\//.test(cell.text) ? readNumeral(figure.numbers[1], mark) : undefined;
  if (!numeral || numeral.value < 1) return undefined;
  const unit = unitOf(numeral) * 10 ** numeral.zeros;
  return { cell, least: 1 / (numeral.value + unit), most: 1 / (numeral.value - unit / 2) };
}
