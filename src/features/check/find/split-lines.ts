import type { Resumable } from "../../../engine/work/job.js";
import { withoutColours } from "../../../formats/read/aligned.js";
import type { Part } from "../../../formats/read/document/part.js";
import { isBorder, withoutMarkup } from "../../../formats/read/markdown.js";
import { commonest, type Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { isKnownHeading } from "../words/headings.js";
import { plainWords } from "../words/keys.js";
import { RUN_TITLE, TOTAL } from "../words/rule-words.js";
import { SIZE_NAME } from "../words/sizes.js";
import { isSpaceSeparated } from "./grid.js";
import { described, figureFirst, type LineParser, type LineStyle, nameFirst, pairsIn } from "./parse-line.js";

/** A longer table is split in one way only. */
const MOST_RETRIED_LINES = 1000;
/** The parsers that would take much prose for rows count only where they find this many hands. */
const LEAST_LOOSE_ROWS = 3;

/**
 * The reader splits a text by its separators, which lists and program output may lack: "Flush: 5,108, or 0.197%". Here such
 * text is also split where its figures start, and the way that gives the most whole rows is taken.
 */
export function* withBestSplit(part: Part, isName: LineStyle["isName"]): Resumable<Part> {
  const { layout, lines } = part;
  if (!lines) return part;
  const separator = layout.kind === "delimited" ? layout.separator : undefined;
  const hasStops = 2 * lines.filter(({ text }) => /[^.]\.\s*$/.test(text)).length > part.rows.length;
  const style = { isName, hasStops };
  const given: Part = { ...part, rows: [] };
  for (const row of isSpaceSeparated(layout.kind) ? parseLines(part.rows, nameFirst, style) : part.rows) {
    yield given.rows.push(row) / part.rows.length;
  }
  if (part.rows.length > MOST_RETRIED_LINES) return given;
  // In a table of scores, "Flush: K 9 8" is a name, though it could be split into a name and figures.
  const isLabel = (cell: string): boolean => /^\D+:(?: \w\w?)+$/.test(cell) && isName(cell.split(": ")[0]);
  const asGiven = qualityOf(given.rows, separator === "," ? isName : (cell) => isName(cell) || isLabel(cell));
  // Where separators part most rows, a row that they do not part is a typo to be reported.
  const least = isSpaceSeparated(layout.kind) || separator === "\t" ? asGiven.named : 2 * asGiven.named + 1;
  const whole = lines
    .map(({ line, text }) => ({ line, cells: [withoutColours(text).trim()] }))
    .filter(({ cells: [text] }) => text !== "" && !isBorder(text));
  if (asGiven.clean === whole.length || (least > whole.length && asGiven.named > 0)) return given;
  const others = [
    { rows: parseLines(whole, nameFirst, style), least },
    { rows: parseLines(whole, nameFirst, { ...style, hasSpacedDigits: true }), least },
    { rows: parseLines(whole, figureFirst, style), least: Math.max(least, LEAST_LOOSE_ROWS) },
    { rows: parseLines(whole, described, style), least: Math.max(least, asGiven.named + LEAST_LOOSE_ROWS) },
    { rows: oneCellALine(whole, isName), least: Math.max(least, 2) },
  ];
  let [best, most] = [given, asGiven.named + asGiven.clean];
  for (const other of others) {
    const rows = [...other.rows];
    const { named, clean } = qualityOf(rows, isName);
    if (named < other.least || named + clean <= most) continue;
    [best, most] = [{ layout: { kind: "plain" }, rows }, named + clean];
  }
  return best;
}

interface SplitQuality {
  /** The rows with a known name and a figure. */
  named: number;
  /** Those of them that have the usual width, and no cell of stray digits or signs. */
  clean: number;
}

function qualityOf(rows: readonly Row[], isName: LineStyle["isName"]): SplitQuality {
  const named = rows.filter(
    ({ cells }) => cells.some(hasNumber) && cells.some((cell) => !hasNumber(cell) && isName(cell)),
  );
  const width = commonest(named.map(({ cells }) => cells.length));
  const isClean = (cell: string): boolean =>
    hasNumber(cell.replace(/^[-−]/, "")) ||
    (isName(cell) ? !/\d{3}|%/.test(cell) : !/\d|^[:=|>]+$/.test(cell) || /^[$#/]|[a-z]{3} [a-z]{2}/.test(cell));
  return {
    named: named.length,
    clean: named.filter(({ cells }) => cells.length === width && cells.every(isClean)).length,
  };
}

/** Parses the rows that are still one cell. The labels of the first row's figures become a header. */
function* parseLines(rows: readonly Row[], parse: LineParser, style: LineStyle): Generator<Row> {
  let lastParsed = -1;
  let lastLabels = "";
  const rowsOf = (row: Row): Row[] => {
    const { line, cells } = row;
    if (cells.length > 1 || RUN_TITLE.test(cells[0])) return [row];
    const pairs = pairsIn(cells[0], style);
    if (pairs) return pairs.map((pair) => ({ line, cells: pair }));
    const found = parse(cells[0], style);
    if (!found) return [{ line, cells: headingsIn(cells[0]) }];
    const parsed = { line, cells: [found.name, ...found.cells.map(({ text }) => text)] };
    const words = plainWords(found.name);
    if (!style.isName(found.name) || TOTAL.test(words) || SIZE_NAME.test(words)) return [parsed];
    const labels = found.cells.map(({ label = "" }) => label);
    const isNew = lastParsed !== line - 1 && labels.some(Boolean) && labels.join() !== lastLabels;
    lastParsed = line;
    if (!isNew) return [parsed];
    lastLabels = labels.join();
    return [{ line, cells: ["", ...labels] }, parsed];
  };
  for (const row of rows) yield* rowsOf(row);
}

/** The cells of a line without figures: those of a header, or else the line itself. */
function headingsIn(text: string): string[] {
  if (text.length > 500) return [text];
  const choices = [/\s{2,}|\t/, /\s+/].map((gap) => withoutMarkup(text).split(gap));
  if (choices[0].length > 1 && choices[0].some(isKnownHeading) && !choices[0].some(hasNumber)) return choices[0];
  return choices[1].every(isKnownHeading) ? choices[1] : [text];
}

/** A table copied from a web page may come with each cell on a line of its own. */
function oneCellALine(lines: readonly Row[], isName: LineStyle["isName"]): Row[] {
  const rows: Row[] = [];
  for (const { line, cells } of lines) {
    const last = rows.at(-1);
    const isFigure = /^[^\p{L}]*\d/u.test(cells[0]) && !isName(cells[0]) && cells[0].length < 40;
    if (last && isFigure) last.cells.push(cells[0]);
    else rows.push({ line, cells: [...cells] });
  }
  const first = rows.findIndex(({ cells }) => cells.length > 1 && isName(cells[0]));
  const above = rows.slice(Math.max(0, first - (rows[first]?.cells.length ?? 0)), Math.max(0, first));
  const headings = above.flatMap(({ cells }) => cells);
  if (first < 0 || headings.length !== rows[first].cells.length || !headings.slice(1).some(isKnownHeading)) return rows;
  return rows.toSpliced(first - above.length, above.length, { line: above[0].line, cells: headings });
}
