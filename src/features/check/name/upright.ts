import type { Row } from "../../../formats/read/row.js";
import type { Grid } from "../find/grid.js";
import { hasNumber } from "../read/figure.js";

const MOST_TURNED_ROWS = 120;

/** A table with its rules across the top is turned, so that each is a row. All take the line of the names. */
export function upright({ rows, own }: Grid, isName: (cell: string) => boolean): { titles: Row[]; rows: Row[] } {
  if (own || rows.length > MOST_TURNED_ROWS) return { titles: [], rows };
  const namesIn = ({ cells }: Row): number => new Set(cells.filter(isName)).size;
  const across = rows.slice(0, 8).findIndex((row, place) => {
    const isOnlyRow = (): boolean => !row.cells.some(hasNumber) && !rows.slice(place + 1).some(namesIn);
    return namesIn(row) >= 4 || (namesIn(row) >= 2 && isOnlyRow());
  });
  if (across < 0) return { titles: [], rows };
  const table = rows.slice(across);
  const turned = Array.from(
    { length: Math.max(...table.map(({ cells }) => cells.findLastIndex(Boolean) + 1)) },
    (_, column) => ({
      line: table[0].line,
      cells: table.map(({ cells }) => cells[column] ?? ""),
      numeric: table.map(({ numeric }) => numeric?.[column] ?? false),
    }),
  );
  return { titles: rows.slice(0, across), rows: turned };
}
