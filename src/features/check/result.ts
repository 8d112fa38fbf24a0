import type { Fit } from "../../engine/stats/fit.js";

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
}

export function problemAt(line: number, message: string, kind: Problem["kind"] = "unreadable"): Problem {
  return { kind, message: `line ${line}: ${message}` };
}

/** What is known of one table. */
export interface Judgement {
  findings: Finding[];
  problems: Problem[];
  /** Choices made in reading it. */
  remarks: string[];
  leftOut: string[];
  cells: number;
  by: "rule" | "score";
  rows: number;
  rowsRight: number;
  /** Some possible rule or score has no row. */
  lacksRows?: boolean;
  /** Present if the counts were taken as a sample. */
  sample?: { hands: number; alpha: number; fit: Fit | null; isTooSmall: boolean; impossible: Finding[] };
}

export interface FileResult extends Judgement {
  file: string;
  /** The game's name and known cards; null if the file could not be read. */
  against: { game: string; hold: string[]; dead: string[] } | null;
}

export function emptyJudgement(): Judgement {
  return { findings: [], problems: [], remarks: [], leftOut: [], cells: 0, by: "rule", rows: 0, rowsRight: 0 };
}

/** A finding about the table as a whole. */
export function general(severity: Finding["severity"], hint: string): Finding {
  return { line: null, rule: null, column: null, printed: null, expected: null, severity, hint };
}

export function statusOf({ findings, problems }: Judgement): "right" | "wrong" | "unread" {
  if (problems.length > 0) return "unread";
  return findings.some(({ severity }) => severity === "error") ? "wrong" : "right";
}

/** The first few of a list that may be endless. */
export function abridged(items: readonly string[], most = 8): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
}
