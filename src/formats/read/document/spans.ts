import { InputError } from "../../../basics/errors.js";
import type { Row } from "../row.js";

/** A few bytes of markup can span many cells. */
const MOST_CELLS = 3_000_000;
const WIDEST_SPAN = 100;

export interface SpanningCell {
  text: string;
  columns: number;
  rows: number;
}

export interface SpanningRow {
  line: number;
  cells: SpanningCell[];
}

/** Lays out tables whose cells may span rows and columns, within one limit for them all. */
export class SpanLayout {
  private cells = 0;

  /** A cell stands in every row that it spans. Of its columns it takes the first, or as a heading, all. */
  rowsOf(table: readonly SpanningRow[]): Row[] {
    const rows: Row[] = [];
    const rowSpans: ({ text: string; lastRow: number } | undefined)[] = [];
    let isHeader = true;
    for (const [index, { line, cells: written }] of table.entries()) {
      isHeader &&= !written.some(({ text }) => /^[\d.,\s%]+$/.test(text));
      const cells: string[] = [];
      const merged: number[] = [];
      const isCovered = (column: number): boolean => (rowSpans[column]?.lastRow ?? -1) >= index;
      const repeatSpannedCells = (): void => {
        while (isCovered(cells.length)) {
          merged.push(cells.length);
          cells.push(rowSpans[cells.length]!.text);
        }
      };
      for (const { text, columns, rows: height } of written) {
        repeatSpannedCells();
        for (let column = 0; column < Math.min(Math.max(1, columns), WIDEST_SPAN); column++) {
          const shown = column === 0 || (isHeader && written.length > 1) ? text : "";
          if (height > 1) rowSpans[cells.length] = { text: shown, lastRow: index + height - 1 };
          cells.push(shown);
        }
      }
      const width = rowSpans.findLastIndex((_, column) => isCovered(column)) + 1;
      for (repeatSpannedCells(); cells.length < width; repeatSpannedCells()) cells.push("");
      this.cells += Math.max(cells.length, rowSpans.length);
      if (this.cells > MOST_CELLS) throw new InputError(`line ${line}: more than the limit of three million cells`);
      if (written.some(({ text }) => text !== "")) rows.push({ line, cells, ...(merged.length > 0 && { merged }) });
    }
    return rows;
  }
}
