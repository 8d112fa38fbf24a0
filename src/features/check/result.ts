import { abridged, listed } from "../../basics/words.js";
import type { Fit } from "../../engine/stats/fit.js";
import type { Row } from "../../formats/read/row.js";

export interface Finding {
  line: number | null;
  rule: string | null;
  column: string | null;
  printed: string | null;
  expected: string | null;
  severity: "error" | "note";
  hint: string | null;
}

/** Something that could not be judged, which rules out a pass. All but "unreadable" may mean another game's table. */
export interface Problem {
  kind: "unreadable" | "unknown-name" | "no-figures";
  message: string;
  line?: number;
}

export function problemAt(line: number, message: string, kind: Problem["kind"] = "unreadable"): Problem {
  return { kind, line, message: `line ${line}: ${message}` };
}

/** The reason to skip a table in which nothing shows that it is about this game's hands. */
export const UNRELATED = "is unrelated";

/** What is known of one table. */
export interface Judgement {
  findings: Finding[];
  problems: Problem[];
  /** Choices made in reading it. */
  remarks: string[];
  leftOut: string[];
  /** Figures beside the names of hands are among what was left out, or a sample's missing rows could not be tested. */
  isPartial: boolean;
  /** Its titles and notes. */
  text: Row[];
  cells: number;
  by: "rule" | "score";
  rows: number;
  rowsRight: number;
  /** Some possible rule or score has no row. */
  lacksRows?: boolean;
  /** Why its document may leave it out: `UNRELATED`, or words that follow "table 2", such as "is a sample". */
  skipReason?: string;
  /** Present if the counts were taken as a sample. */
  sample?: { hands: number; alpha: number; fit: Fit | null; isTooSmall: boolean; impossible: Finding[] };
}

/** One table of a file that was judged. */
export interface TableResult extends Judgement {
  /** What --table takes for it. */
  number: number;
  /** "table 2 (lines 18 to 22)" */
  label: string;
}

/** The judgements of a file's tables, taken together. */
export interface FileResult extends Judgement {
  file: string;
  tables: TableResult[];
  /** What concerns the file, and no table that was judged. */
  fileLevel: Pick<Judgement, "remarks" | "leftOut" | "isPartial">;
  /** How many tables it has, judged or not. */
  tablesFound: number;
  /** The game's name and known cards; null if the file could not be read. */
  against: { game: string; hold: string[]; dead: string[] } | null;
}

export function emptyJudgement(problems: Problem[] = []): Judgement {
  const counts = { cells: 0, rows: 0, rowsRight: 0 };
  return { findings: [], problems, remarks: [], leftOut: [], isPartial: false, text: [], by: "rule", ...counts };
}

/** A finding about the table as a whole. */
export function tableFinding(severity: Finding["severity"], hint: string): Finding {
  return { line: null, rule: null, column: null, printed: null, expected: null, severity, hint };
}

/** `hasFigures` if what is left out has a figure beside the name of a hand. */
export function leaveOut(judgement: Judgement, what: string, hasFigures = true): void {
  judgement.leftOut.push(what);
  judgement.isPartial ||= hasFigures;
}

export function statusOf({ findings, problems }: Judgement): "right" | "wrong" | "unread" {
  if (problems.length > 0) return "unread";
  return findings.some(({ severity }) => severity === "error") ? "wrong" : "right";
}

/** "lines 1 to 9, 14 and 15". A range goes on over any lines but the `taken` ones. */
export function lineList(lines: readonly number[], taken?: ReadonlySet<number>): string {
  const runs: number[][] = [];
  for (const line of [...new Set(lines)].sort((a, b) => a - b)) {
    let next = (runs.at(-1)?.at(-1) ?? line) + 1;
    while (taken && next < line && !taken.has(next)) next++;
    if (next === line) runs.at(-1)!.push(line);
    else runs.push([line]);
  }
  const words = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String)));
  return `${runs.length > 1 || runs[0].length > 1 ? "lines" : "line"} ${listed(abridged(words, 40))}`;
}
