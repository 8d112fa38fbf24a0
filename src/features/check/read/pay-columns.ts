import { isPayTable } from "../../../model/game.js";
import type { Grid } from "../find/grid.js";
import { Truth } from "../truth.js";
import type { Cell, RawColumn } from "./columns.js";
import { type Column, marksOf } from "./readings.js";
import { withBestFactor, withCoins } from "./scale.js";

/** The columns of pays and of returns, in a game that has such figures. */
export function payColumns(grid: Grid, raws: readonly RawColumn[], truth: Truth): Column[] {
  const isOurs = isPayTable(truth.game) || (grid.own === "data" && truth.situation.redraw);
  if (!isOurs || grid.isOverlap) return [];
  const headed = (quantity: "pay" | "return", isJudged: (cell: Cell) => boolean): Column[] =>
    raws.flatMap((raw) => {
      const cells = raw.heading.money === quantity ? raw.cells.filter(isJudged) : [];
      if (cells.length === 0) return [];
      return { ...raw, cells, meaning: { quantity, scope: "own" }, marks: marksOf(grid, cells, quantity) };
    });
  // A total has no pay, and "Loss" may be 0 or -1.
  const pays = headed("pay", ({ entry, text }) => !entry.isTotal && !/^\p{L}+$/u.test(text)).map((column) =>
    withCoins(column, truth),
  );
  // Returns may be for all the coins, or percentages without their sign.
  const factors = grid.own ? [] : [...pays.flatMap(({ factor }) => factor ?? []), 100];
  return [...pays, ...headed("return", () => true).map((column) => withBestFactor(column, factors, truth))];
}
