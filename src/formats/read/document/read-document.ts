import { InputError } from "../../../basics/errors.js";
import { Decoder } from "../decode.js";
import { isJson } from "../layout.js";
import { isBlank, type Line, lineBatches } from "../lines.js";
import { type ReadOptions, readTable } from "../read-table.js";
import { RepeatedWarning, STRUCK_OUT } from "../repeated-warning.js";
import type { Workbook } from "../workbook.js";
import { htmlSections } from "./html-sections.js";
import { latexPieces } from "./latex.js";
import { type Part, type Piece, withLinesRead } from "./part.js";
import { textParts } from "./text-parts.js";
import { wikiPieces } from "./wiki.js";

const MOST_LINES = 1_000_000;

export interface Document {
  /** Its tables and its prose, in order. All the text that a reader would see is in one of them. */
  parts: Part[];
  /** Notes for the user about the guesses made in reading it. */
  remarks: string[];
}

/**
 * Reads a whole file that may hold several tables and any prose: a workbook, a web page, Markdown, LaTeX, source code
 * or plain text. For one table of any length, `readTable` streams. `pause` is awaited between the stages.
 */
export async function readDocument(
  source: Iterable<Uint8Array>,
  options: ReadOptions,
  pause = async (): Promise<void> => {},
): Promise<Document> {
  const chunks = [...source];
  const { workbook } = await readTable(chunks, options);
  if (workbook) return workbookDocument(workbook);
  const decoder = new Decoder(options.encoding);
  const lines: Line[] = [];
  for (const batch of lineBatches(decoder.decode(chunks), options.limits.row)) {
    if (lines.length + batch.length > MOST_LINES) throw new InputError("more than the limit of a million lines");
    for (const line of batch) lines.push(line);
    await pause();
  }
  const remarks = decoder.remarks();
  return { parts: await partsOf(lines, remarks, pause), remarks };
}

/** A workbook's or LaTeX table as its source has it: a merged cell stands in its first row, with empty cells below. */
export function withoutRepeatedCells(part: Part): Part {
  if (part.layout.kind !== "workbook" && part.layout.kind !== "latex") return part;
  const rows = part.rows.map(({ merged, ...row }) =>
    merged ? { ...row, cells: row.cells.map((cell, column) => (merged.includes(column) ? "" : cell)) } : row,
  );
  return { ...part, rows };
}

function workbookDocument({ sheets, remarks }: Workbook): Document {
  const parts = sheets.map(
    (sheet): Part => ({ layout: { kind: "workbook" }, rows: [...sheet.batches()].flat(), sheet: sheet.name }),
  );
  return { parts: parts.filter(({ rows }) => rows.length > 0), remarks };
}

async function partsOf(lines: Line[], remarks: string[], pause: () => Promise<void>): Promise<Part[]> {
  if (isJson(lines.find((line) => !isBlank(line))?.text ?? "")) {
    const rows = lines.filter((line) => !isBlank(line)).map(({ line, text }) => ({ line, cells: [text.trim()] }));
    return [{ layout: { kind: "json" }, rows }];
  }
  const sections = htmlSections(lines);
  const html = sections.some(({ isHtml }) => isHtml) ? await import("./html.js") : undefined;
  const struck = new RepeatedWarning(STRUCK_OUT);
  let pieces = sections.flatMap((section): Piece[] =>
    html && section.isHtml ? html.htmlPieces(section.lines, struck) : section.lines,
  );
  for (const read of [latexPieces, wikiPieces]) {
    pieces = withLinesRead(pieces, (text) => read(text, struck));
    await pause();
  }
  remarks.push(...struck.remarks());
  return withLinesRead(pieces, (text) => textParts(text, remarks));
}
