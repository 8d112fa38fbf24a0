// Tables whose columns are lined up with spaces.

import stringWidth from "string-width";
import { isBorder } from "./markdown.js";
import { commonest, type Splitter } from "./row.js";

/** The terminal columns that a column of the table takes, the end not included. */
type ColumnRange = [start: number, end: number];

const GAP = /\s{2,}|\t/;
const CELL = /\S+(?:[^\S\t]\S+)*/g;
/** Longer lines are not laid out for the eye, and measuring them is slow. */
const LONGEST_ALIGNED = 2000;

/** The line under a header that shows each column's width. */
export function isRuler(line: string): boolean {
  return /^ *(?:─+(?: +─+)+|-{2,}(?: +-{2,})+|={2,}(?: +={2,})+) *$/.test(line);
}

export function gapCount(line: string): number {
  return line.trim().split(GAP).length - 1;
}

/** Without colours, and without the bar that ends a row of our own tables. */
export function withoutColours(line: string): string {
  // oxlint-disable-next-line no-control-regex
  const text = line.includes("\x1b") ? line.replace(/\x1b\[[\d;]{0,20}m/g, "") : line;
  let end = text.length;
  while (end > 0 && text[end - 1] >= "█" && text[end - 1] <= "▏") end--;
  return text.slice(0, end);
}

/** Cells are apart by two spaces or more. Where that gives too few or too many, their places in the line decide. */
export function alignedSplitter(sample: readonly string[]): Splitter {
  const ranges = columnRanges(sample);
  return (coloured) => {
    const line = withoutColours(coloured);
    if (isBorder(line)) return undefined;
    const cells = line.trim().split(GAP);
    if (cells.length === ranges.length || cells.length === 1 || line.length > LONGEST_ALIGNED) return cells;
    return cutAtGutters(line, ranges) ?? cells;
  };
}

function columnRanges(sample: readonly string[]): ColumnRange[] {
  const ruler = sample.find(isRuler);
  if (ruler) return [...ruler.matchAll(/\S+/g)].map(({ index, 0: dashes }) => [index, index + dashes.length]);
  const gaps = commonest(sample.map(gapCount).filter((count) => count > 0));
  const ranges: ColumnRange[] = [];
  for (const line of sample.filter((text) => gapCount(text) === gaps)) {
    for (const [column, { index, 0: cell }] of [...line.matchAll(CELL)].entries()) {
      const start = stringWidth(line.slice(0, index));
      const [leftmost, rightmost] = ranges[column] ?? [Infinity, 0];
      ranges[column] = [Math.min(leftmost, start), Math.max(rightmost, start + stringWidth(cell))];
    }
  }
  return ranges;
}

/** Undefined unless the line is blank somewhere between each two columns. */
function cutAtGutters(line: string, ranges: readonly ColumnRange[]): string[] | undefined {
  const cells = [""];
  let position = 0;
  for (const character of line) {
    const next = ranges[cells.length] as ColumnRange | undefined;
    if (next && position >= next[0]) return undefined;
    if (next && character === " " && position >= ranges[cells.length - 1][1]) cells.push("");
    else cells[cells.length - 1] += character;
    position += character < "\x7f" ? 1 : stringWidth(character);
  }
  return cells.map((cell) => cell.trim());
}
