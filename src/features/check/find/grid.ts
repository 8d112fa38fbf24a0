import { InputError } from "../../../basics/errors.js";
import { counted } from "../../../basics/words.js";
import type { Layout } from "../../../formats/read/layout.js";
import type { Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { headingOf } from "../words/headings.js";
import { stacked } from "./side-by-side.js";

const MOST_COLUMNS = 200;
const MOST_ROWS = 200_000;
/** A line with more is prose. */
const MOST_WORDS = 30;

/** A table's cells, and what it says of itself. Nothing here depends on the game. */
export interface Grid {
  rows: Row[];
  layout: Layout["kind"];
  /** Set if cardstats wrote it: "view" for people, "data" for programs. */
  own?: "view" | "data";
  /** Nothing in its separator or its letters suggests a land of decimal commas. */
  favoursPoint: boolean;
  isSample: boolean;
  isOverlap: boolean;
  /** The known cards that one of our own views names. */
  known?: { hold?: string; dead?: string };
}

const OWN_TITLE = /: (?:(exact), [\d,]+ hands? of \d cards?|[\d,]+ (?:random hands?|hands? read))/;
const OWN_RUNS = /: [\d,]+ runs? of [\d,]+ random hands?\b.*\bRule Exact Mean\b/;

/** Accented Latin, Greek and Cyrillic. English, Korean and Chinese all have a decimal point. */
const CONTINENTAL = /(?![×÷])[\u00c0-\u024f\u0370-\u04ff]/;

export function gridOf(rows: Row[], form: Layout): Grid {
  const layout = form.kind;
  const separator = form.kind === "delimited" ? form.separator : undefined;
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS);
  if (wide) throw new InputError(`line ${wide.line}: more than the limit of ${counted(MOST_COLUMNS, "column")}`);
  if (rows.length > MOST_ROWS) throw new InputError(`more than the limit of ${counted(MOST_ROWS, "row")}`);
  const prose = (part: Row[]): string =>
    part
      .map(({ cells }) => cells.join(" ").slice(0, 1000))
      .join(" ")
      .replace(/\s+/g, " ");
  const top = prose(rows.slice(0, 8));
  if (OWN_RUNS.test(top))
    throw new InputError("nothing to check: this summary of runs has no counts; write them with -f csv or -f json");
  const title = OWN_TITLE.exec(top);
  const hasColumns = (...names: string[]): boolean =>
    rows.slice(0, 8).some(({ cells }) => names.every((name) => cells.includes(name)));
  const isEstimate = hasColumns("count", "ci_low", "ci_high", "exact");
  const isExact = hasColumns("rule", "count", "total", "one_in", "at_least");
  // Of our own tables, only that of overlapping counts leaves its last columns empty all the way down.
  const blanks = ["at_least", "max_score"].map((name) => rows[0]?.cells.indexOf(name) ?? -1);
  const isBlank = blanks.every((column) => column >= 0 && rows.slice(1).every(({ cells }) => !cells[column]));
  const [hold, dead] = [/Held: (.+?)\.(?: |$)/, /Dead: (.+?)\.(?: |$)/].map((form) => form.exec(top)?.[1]);
  return {
    rows: stacked(layout === "plain" || (layout === "aligned" && !title) ? rows.map(splitAtFigures) : rows),
    layout,
    own: title ? "view" : isExact || isEstimate ? "data" : undefined,
    favoursPoint: separator === "," || (separator !== ";" && !CONTINENTAL.test(top)),
    isSample: isEstimate || (title !== null && title[1] === undefined),
    isOverlap:
      (isExact && blanks.length > 0 && isBlank) || prose(rows.slice(-30)).includes("Overlapping counts: each rule"),
    known: title && (hold ?? dead) ? { hold, dead } : undefined,
  };
}

/** "Full house: 3,744 0.144%": where single spaces are all there is, the figures are what ends the line. */
function splitAtFigures(row: Row): Row {
  if (row.cells.length > 1 || row.cells[0].length > 500) return row;
  const words = row.cells[0].split(/\s+/);
  if (words.length > MOST_WORDS) return row;
  const figures: string[] = [];
  while (words.length > 1) {
    const isSpaced = (size: number): boolean => size < words.length && hasNumber(words.slice(-size).join(" "));
    const size = [4, 3, 2].find((length) => !/^[\d ]+$/.test(words.slice(-length).join(" ")) && isSpaced(length)) ?? 1;
    if (!isSpaced(size)) break;
    figures.unshift(words.splice(-size).join(" "));
  }
  const isHeader = figures.length === 0 && words.every((word) => headingOf(word).role !== "unknown");
  if (isHeader) return { line: row.line, cells: words };
  return figures.length === 0 ? row : { line: row.line, cells: [words.join(" ").replace(/ ?[:=–-]$/, ""), ...figures] };
}

/** A table with its rules across the top, turned so that each is a row. All take the line of the names. */
export function turned(rows: readonly Row[]): Row[] {
  return rows[0].cells.slice(0, MOST_COLUMNS).map((_, column) => ({
    line: rows[0].line,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
    numeric: rows.map(({ numeric }) => numeric?.[column] ?? false),
  }));
}
