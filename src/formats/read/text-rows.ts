import { alignedSplitter, withoutPaint } from "./aligned.js";
import { DelimitedReader } from "./delimited.js";
import { type Layout, layoutOf, SEPARATOR_LINE } from "./layout.js";
import { lineBatches, peek } from "./lines.js";
import { hasStruckText, isBorder, isFence, splitPiped, withoutHtmlComments } from "./markdown.js";
import { RepeatedWarning, STRUCK_OUT } from "./repeated-warning.js";
import type { Row, Splitter } from "./row.js";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 4000;

export interface TextRows {
  layout: Layout;
  batches: Iterable<Row[]>;
  /** What the user should hear about the lines read so far. */
  remarks(): string[];
}

/** The rows of a text, in batches, cut as its first lines suggest. */
export function textRows(pieces: Iterable<string>, longestRow: number): TextRows {
  const sample: string[] = [];
  const [, batches] = peek(lineBatches(pieces, longestRow), ({ lines }) => {
    for (const line of lines) {
      if (sample.length === SAMPLE_LINES) break;
      if (line.trim() !== "" && !isFence(line)) sample.push(withoutPaint(line.slice(0, SAMPLE_LINE_LENGTH)));
    }
    return sample.length === SAMPLE_LINES;
  });
  const layout = layoutOf(sample);
  const rows: Row[] = [];
  const keep = (row: Row): void => {
    if (row.cells.some(hasText)) rows.push(row);
  };
  const delimited = layout.kind === "delimited" ? new DelimitedReader(layout.separator, longestRow, keep) : undefined;
  const merges = layout.kind === "delimited" && layout.merges;
  const split = splitterOf(layout, sample);
  const isPiped = layout.kind === "piped";
  const struck = new RepeatedWarning(STRUCK_OUT);

  function* rowBatches(): Generator<Row[]> {
    for (const batch of batches) {
      const lines = isPiped ? withoutHtmlComments(batch.lines) : batch.lines;
      for (let index = 0; index < lines.length; index++) {
        const text = lines[index];
        const line = batch.first + index;
        if ((line === 1 && SEPARATOR_LINE.test(text)) || (isFence(text) && !delimited?.isInsideCell)) continue;
        if (isPiped && hasStruckText(text)) struck.add(line);
        if (delimited) delimited.read(merges ? text.replace(/\t+/g, "\t") : text, line);
        else keep({ line, cells: split(text) ?? [] });
      }
      if (rows.length > 0) yield rows.splice(0);
    }
    delimited?.end();
    if (rows.length > 0) yield rows;
  }
  return { layout, batches: rowBatches(), remarks: () => (delimited ?? struck).remarks() };
}

function splitterOf(layout: Layout, sample: string[]): Splitter {
  if (layout.kind === "piped") return (line) => splitPiped(withoutPaint(line));
  if (layout.kind === "aligned") return alignedSplitter(sample);
  return (line) => (isBorder(line) ? undefined : [withoutPaint(line).trim()]);
}

/** The end-of-file mark of old DOS programs is not text. */
function hasText(cell: string): boolean {
  return cell !== "" && cell !== "\x1a";
}
