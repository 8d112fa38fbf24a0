import { InputError } from "../../basics/errors.js";
import { alignedSplitter, withoutPaint } from "./aligned.js";
import { DelimitedSplitter } from "./delimited.js";
import { type Layout, layoutOf, SEPARATOR_LINE } from "./layout.js";
import { type LineBatch, lineBatches, peek } from "./lines.js";
import { isBorder, isFence, splitPiped } from "./markdown.js";
import type { Row, Splitter } from "./row.js";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 4000;

/** The rows of a text, in batches, cut as its first lines suggest. */
export function textRows(pieces: Iterable<string>, longestRow: number): { layout: Layout; batches: Iterable<Row[]> } {
  const sample: string[] = [];
  const [, batches] = peek(lineBatches(pieces, longestRow), ({ lines }) => {
    for (const line of lines) {
      if (sample.length === SAMPLE_LINES) break;
      if (line.trim() !== "" && !isFence(line)) sample.push(withoutPaint(line.slice(0, SAMPLE_LINE_LENGTH)));
    }
    return sample.length === SAMPLE_LINES;
  });
  const layout = layoutOf(sample);
  return { layout, batches: rowsOf(batches, layout, sample, longestRow) };
}

function* rowsOf(batches: Iterable<LineBatch>, layout: Layout, sample: string[], longestRow: number): Generator<Row[]> {
  const delimited = layout.kind === "delimited" ? new DelimitedSplitter(layout.separator) : undefined;
  const split = splitterOf(layout, sample, delimited);
  let line = 0;
  const unclosed = (): InputError => new InputError(`line ${line}: a quote opens here and is never closed`);
  for (const { first, lines } of batches) {
    const rows: Row[] = [];
    for (let index = 0; index < lines.length; index++) {
      if (delimited?.pending === undefined) line = first + index;
      else if (delimited.pending > longestRow) throw unclosed();
      if (line === 1 && SEPARATOR_LINE.test(lines[index])) continue;
      if (delimited?.pending === undefined && isFence(lines[index])) continue;
      const cells = split(lines[index]);
      if (cells?.some(hasText)) rows.push({ line, cells });
    }
    if (rows.length > 0) yield rows;
  }
  if (delimited?.pending !== undefined) throw unclosed();
}

function splitterOf(layout: Layout, sample: string[], delimited: DelimitedSplitter | undefined): Splitter {
  if (delimited && layout.kind === "delimited") {
    return (line) => delimited.split(layout.merges ? line.replace(/\t+/g, "\t") : line);
  }
  if (layout.kind === "piped") return (line) => splitPiped(withoutPaint(line));
  if (layout.kind === "aligned") return alignedSplitter(sample);
  return (line) => (isBorder(line) ? undefined : [line.trim()]);
}

/** The end-of-file mark of old DOS programs is not text. */
function hasText(cell: string): boolean {
  return cell !== "" && cell !== "\x1a";
}
