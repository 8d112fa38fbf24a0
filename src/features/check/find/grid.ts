import type { Layout } from "../../../formats/read/layout.js";
import type { Row } from "../../../formats/read/row.js";

/** Accented Latin, Greek and Cyrillic. English, Korean and Chinese all have a decimal point. */
const CONTINENTAL = /(?![×÷])[\u00c0-\u024f\u0370-\u04ff]/;

/** How many lines of text on either side of a table may be about it. */
export const NEAR_LINES = 4;

const TITLE =
  /: (?:(exact), (?:[\d,]+ hands? of \d+ cards?|final hands under best play)|[\d,]+ (?:random hands?|hands? read))/;
const RUNS = /: [\d,]+ runs? of [\d,]+ random hands?\b.*\bRule Exact Mean\b/;

/** One table's cells, and what it says of itself. */
export interface Grid {
  rows: Row[];
  layout: Layout["kind"];
  sheet?: string;
  /** The lines of text on either side of it, in their order. */
  before: string[];
  after: string[];
  /** Set if cardstats wrote it: "view" for people, "data" for programs, and "runs" for --runs, which has no counts. */
  ownFormat?: "view" | "data" | "runs";
  isSample: boolean;
  isOverlap: boolean;
  /** The known cards that a view names. */
  known?: { hold?: string; dead?: string };
  /** In this document a sample's size follows its table, so a size above it is that of the one before. */
  isSizeBelow?: boolean;
  /** Nothing in its separator or its letters suggests a land of decimal commas. */
  favoursPoint: boolean;
}

export function gridOf(rows: Row[], layout: Layout, before: string[] = [], after: string[] = []): Grid {
  const separator = layout.kind === "delimited" ? layout.separator : undefined;
  const top = [...before, ...rows.slice(0, 8).map(textOf)].join(" ");
  return {
    rows,
    layout: layout.kind,
    before,
    after,
    ...ownOutputFields(rows, top, [...rows.slice(-8).map(textOf), ...after].join(" ")),
    favoursPoint: separator === "," || (separator !== ";" && !CONTINENTAL.test(top)),
  };
}

/** A row as a line of text, or the start of it. */
export function textOf({ cells }: Row): string {
  return cells.join(" ").slice(0, 1000).replace(/\s+/g, " ").trim();
}

/** Only spaces show where its cells are, so a line of prose can look like a row. */
export function isSpaceSeparated(layout: Layout["kind"]): boolean {
  return layout === "plain" || layout === "aligned";
}

/** What a table that cardstats wrote says of itself, in the text around its top and its bottom. */
function ownOutputFields(
  rows: readonly Row[],
  top: string,
  bottom: string,
): Pick<Grid, "ownFormat" | "isSample" | "isOverlap" | "known"> {
  if (RUNS.test(top)) return { ownFormat: "runs", isSample: true, isOverlap: false };
  const hasColumns = (...names: string[]): boolean =>
    rows.slice(0, 8).some(({ cells }) => names.every((name) => cells.includes(name)));
  const title = hasColumns("Count") ? TITLE.exec(top) : null;
  const isEstimate = hasColumns("count", "ci_low", "ci_high", "exact");
  const isExact = hasColumns("rule", "count", "total", "one_in", "at_least");
  // Of those tables, only that of overlapping counts leaves its last columns empty all the way down.
  const blanks = ["at_least", "max_score"].map((name) => rows[0]?.cells.indexOf(name) ?? -1);
  const isBlank = blanks.every((column) => column >= 0 && rows.slice(1).every(({ cells }) => !cells[column]));
  const [hold, dead] = [/Held: (.+?)\.(?: |$)/, /Dead: (.+?)\.(?: |$)/].map((form) => form.exec(top)?.[1]);
  return {
    ownFormat: title ? "view" : isExact || isEstimate ? "data" : undefined,
    isSample: isEstimate || (title !== null && title[1] === undefined),
    isOverlap: (isExact && isBlank) || bottom.includes("Overlapping counts: each rule"),
    known: title && (hold ?? dead) ? { hold, dead } : undefined,
  };
}
