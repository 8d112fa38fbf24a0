import { alignedSplitter, withoutColours } from "./aligned.js";
import { DelimitedReader } from "./delimited.js";
import { type Layout, layoutOf, SEPARATOR_LINE } from "./layout.js";
import { isBlank, type Line, peek } from "./lines.js";
import { batchesWithoutHtmlComments, hasStruckText, isBorder, isFence, splitPiped } from "./markdown.js";
import { RepeatedWarning, STRUCK_OUT } from "./repeated-warning.js";
import type { Row, Splitter } from "./row.js";

/** The layout is judged by this many lines, and this much of each. */
const SAMPLE_LINES = 200;
export const SAMPLE_LINE_LENGTH = 4000;

export interface RowBatches {
  layout: Layout;
  /** Can be read once. Text is read as the batches are asked for. */
  batches: Iterable<Row[]>;
  /** Notes for the user about the lines read so far. */
  remarks(): string[];
}

/** The rows of a text, in batches, cut as its first lines suggest. */
export function textRows(source: Iterable<Line[]>, longestRow: number): RowBatches {
  const isSampled = (line: Line): boolean => !isBlank(line) && !isFence(line.text);
  let sampled = 0;
  const [head, batches] = peek(source, (lines) => (sampled += lines.filter(isSampled).length) >= SAMPLE_LINES);
  const [firstLine] = head.flat();
  const sample = sampleOf(head.flat().filter(isSampled));
  const layout = layoutOf(sample);
  const rows: Row[] = [];
  const keep = (row: Row): void => {
    if (row.cells.some(hasText)) rows.push(row);
  };
  const delimited = layout.kind === "delimited" ? new DelimitedReader(layout.separator, longestRow, keep) : undefined;
  const collapsesTabs = layout.kind === "delimited" && layout.collapsesTabs;
  const split = splitterOf(layout, sample);
  const isPiped = layout.kind === "piped";
  const struck = new RepeatedWarning(STRUCK_OUT);

  function* rowBatches(): Generator<Row[]> {
    for (const batch of isPiped ? batchesWithoutHtmlComments(batches) : batches) {
      for (const { line, text } of batch) {
        if (line === firstLine.line && SEPARATOR_LINE.test(text)) continue;
        if (isFence(text) && !delimited?.isInsideCell) continue;
        if (isPiped && hasStruckText(text)) struck.add(line);
        if (delimited) delimited.read(collapsesTabs ? text.replace(/\t+/g, "\t") : text, line);
        else keep({ line, cells: split(text) ?? [] });
      }
      if (rows.length > 0) yield rows.splice(0);
    }
    delimited?.end();
    if (rows.length > 0) yield rows;
  }
  return { layout, batches: rowBatches(), remarks: () => (delimited ?? struck).remarks() };
}

export function sampleOf(lines: readonly Line[]): string[] {
  return lines.slice(0, SAMPLE_LINES).map(({ text }) => withoutColours(text.slice(0, SAMPLE_LINE_LENGTH)));
}

function splitterOf(layout: Layout, sample: string[]): Splitter {
  if (layout.kind === "piped") return (line) => splitPiped(withoutColours(line));
  if (layout.kind === "aligned") return alignedSplitter(sample);
  return (line) => (isBorder(line) ? undefined : [withoutColours(line).trim()]);
}

/** The end-of-file mark of old DOS programs is not text. */
function hasText(cell: string): boolean {
  return cell !== "" && cell !== "\x1a";
}
