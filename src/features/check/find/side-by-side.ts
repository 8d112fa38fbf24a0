import type { Row } from "../../../formats/read/row.js";
import { headingOf } from "../words/headings.js";

const MOST_BLOCKS = 8;

/** A long table printed in blocks side by side, "Score, Count, Score, Count", with each block put under the last. */
export function stacked(rows: Row[]): Row[] {
  for (const [place, header] of rows.slice(0, 8).entries()) {
    const first = header.cells.find(Boolean) ?? "";
    const starts = header.cells.flatMap((cell, column) => (cell === first ? column : []));
    if (starts.length < 2 || starts.length > MOST_BLOCKS || !["name", "score"].includes(headingOf(first).role))
      continue;
    const block = ({ line, cells, numeric }: Row, index: number): Row => ({
      line,
      cells: cells.slice(starts[index], starts[index + 1]),
      numeric: numeric?.slice(starts[index], starts[index + 1]),
    });
    const headings = new Set(starts.map((_, index) => block(header, index).cells.join().replace(/,+$/, "")));
    // Cells left of the first block would be lost.
    const hasMargin = rows.slice(place).some(({ cells }) => cells.slice(0, starts[0]).some(Boolean));
    if (headings.size > 1 || starts[1] - starts[0] < 2 || hasMargin) continue;
    const body = starts.flatMap((_, index) => rows.slice(place + 1).map((row) => block(row, index)));
    return [...rows.slice(0, place), block(header, 0), ...body.filter(({ cells }) => cells.some(Boolean))];
  }
  return rows;
}
