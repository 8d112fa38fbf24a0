import type { Row } from "../../../formats/read/row.js";

/** What a table that cardstats wrote says of itself. */
export interface OwnMarks {
  /** "view" is for people, "data" for programs, and "runs" is the view of --runs, which has no counts. */
  own?: "view" | "data" | "runs";
  isSample: boolean;
  isOverlap: boolean;
  /** The known cards that a view names. */
  known?: { hold?: string; dead?: string };
}

const TITLE =
  /: (?:(exact), (?:[\d,]+ hands? of \d+ cards?|final hands under best play)|[\d,]+ (?:random hands?|hands? read))/;
const RUNS = /: [\d,]+ runs? of [\d,]+ random hands?\b.*\bRule Exact Mean\b/;

/** `top` is the text above the table with its first rows, and `bottom` its last rows with the text below. */
export function ownMarks(rows: readonly Row[], top: string, bottom: string): OwnMarks {
  if (RUNS.test(top)) return { own: "runs", isSample: true, isOverlap: false };
  const hasColumns = (...names: string[]): boolean =>
    rows.slice(0, 8).some(({ cells }) => names.every((name) => cells.includes(name)));
  const title = hasColumns("Count") ? TITLE.exec(top) : null;
  const isEstimate = hasColumns("count", "ci_low", "ci_high", "exact");
  const isExact = hasColumns("rule", "count", "total", "one_in", "at_least");
  // Of our own tables, only that of overlapping counts leaves its last columns empty all the way down.
  const blanks = ["at_least", "max_score"].map((name) => rows[0]?.cells.indexOf(name) ?? -1);
  const isBlank = blanks.every((column) => column >= 0 && rows.slice(1).every(({ cells }) => !cells[column]));
  const [hold, dead] = [/Held: (.+?)\.(?: |$)/, /Dead: (.+?)\.(?: |$)/].map((form) => form.exec(top)?.[1]);
  return {
    own: title ? "view" : isExact || isEstimate ? "data" : undefined,
    isSample: isEstimate || (title !== null && title[1] === undefined),
    isOverlap: (isExact && isBlank) || bottom.includes("Overlapping counts: each rule"),
    known: title && (hold ?? dead) ? { hold, dead } : undefined,
  };
}
