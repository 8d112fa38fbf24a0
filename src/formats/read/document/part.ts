import type { Layout } from "../layout.js";
import type { Line } from "../lines.js";
import type { Row } from "../row.js";

/** A section of a document with one layout: a table, or prose, whose layout is "plain" and whose rows are its lines. */
export interface Part {
  layout: Layout;
  rows: Row[];
  /** The lines that the rows were cut from, where only the look of the text showed how. */
  lines?: Line[];
  /** In a workbook. */
  sheet?: string;
}

/** What a reader of markup makes of some lines: the tables that it found, and the text around them. */
export type Piece = Line | Part;

function isLine(piece: Piece): piece is Line {
  return "text" in piece;
}

/** Gives each run of lines to `read`, and leaves the tables between them as they are. */
export function withLinesRead<Read>(pieces: readonly Piece[], read: (lines: Line[]) => Read[]): (Read | Part)[] {
  const runs: (Line[] | Part)[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (!isLine(piece)) runs.push(piece);
    else if (Array.isArray(last)) last.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run): (Read | Part)[] => (Array.isArray(run) ? read(run) : [run]));
}
