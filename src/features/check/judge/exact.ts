import { sum } from "../../../basics/combinatorics.js";
import { listed, quoted } from "../../../basics/words.js";
import type { Grid } from "../find/grid.js";
import { type Entry, entriesIn, missingRows } from "../name/entries.js";
import { frameOf } from "../name/frame.js";
import { accuracy, type Claim, correction, type Facts } from "../read/claim.js";
import {
  type Cell,
  type Column,
  columnName,
  factsOf,
  markOf,
  rawColumns,
  readColumns,
  readingsOf,
} from "../read/columns.js";
import { accuracyOf } from "../read/numeral.js";
import { abridged, emptyJudgement, type Finding, general, type Judgement, problemAt } from "../result.js";
import type { Truth } from "../truth.js";
import { type Fault, knownMistake } from "./mistakes.js";

/** In each column; the search for swaps is quadratic. */
const MOST_EXPLAINED = 200;
const LAPSES = {
  cut: "cut off rather than rounded",
  zero: "printed as zero, but it is possible",
  sum: "the sum of the rounded figures",
};

export interface ExactJudgement {
  judgement: Judgement;
  faults: Fault[];
}

/** Holds every cell of a table against the exact values. With `strict`, notes are errors. */
export function judgeExact(grid: Grid, truth: Truth, strict: boolean): ExactJudgement {
  const frame = frameOf(grid, truth);
  const judgement: Judgement = { ...emptyJudgement(), by: frame.by };
  const entries = entriesIn(grid, frame, truth, judgement);
  const columns = readColumns(grid, rawColumns(frame, entries), truth, judgement);
  const lapse = strict ? "error" : "note";
  const checked = new Set<Entry>();
  const failed = new Set<Entry>();
  const faults = columns.flatMap((column) => {
    const own: Fault[] = [];
    for (const cell of column.cells) {
      const { entry } = cell;
      if (entry.isTotal && cell.figures?.[0].notation === "none") continue;
      const facts = factsFor(column, cell, truth);
      const claims = soleReading(column, cell, facts);
      if (typeof claims === "string") {
        judgement.problems.push(problemAt(entry.row.line, claims));
        failed.add(entry);
        continue;
      }
      judgement.cells++;
      checked.add(entry);
      for (const claim of claims) {
        const exactly = accuracy(claim, facts);
        const verdict = exactly === "wrong" && entry.isTotal && isSumOfRounded(column, claim) ? "sum" : exactly;
        if (verdict === "right") continue;
        const finding: Finding = {
          line: entry.row.line,
          rule: entry.exact.name,
          column: column.name,
          printed: cell.text,
          expected: correction(claim, facts),
          severity: verdict === "wrong" ? "error" : lapse,
          hint: verdict === "wrong" ? null : LAPSES[verdict],
        };
        judgement.findings.push(finding);
        if (finding.severity === "error") failed.add(entry);
        const isRuleOwn = frame.by === "rule" && column.meaning.scope === "own";
        if (verdict === "wrong") own.push({ finding, entry, claim, facts, isRuleOwn });
      }
    }
    const explained = own.slice(0, MOST_EXPLAINED);
    for (const fault of explained) fault.finding.hint = knownMistake(fault, explained, truth);
    const filled = new Set(column.cells.map(({ entry }) => entry));
    const empty = entries.filter((entry) => !filled.has(entry) && !entry.isTotal && entry.exact.count > 0);
    if (empty.length > 0) judgement.leftOut.push(`${empty.length} empty in ${columnName(column)}`);
    return own;
  });
  judgement.findings.sort((a, b) => a.line! - b.line!);

  const rows = entries.filter((entry) => !entry.isTotal && (checked.has(entry) || failed.has(entry)));
  const missing = missingRows(frame.by, rows, truth).map(({ name }) => name);
  if (judgement.cells === 0 && judgement.problems.length === 0) {
    judgement.problems.push({
      kind: "no-figures",
      message:
        'nothing to check: no column is known by its heading or fits the game; head one "Count" or "Probability"',
    });
  } else if (missing.length > 0 && judgement.problems.length === 0) {
    judgement.findings.push(general(lapse, `missing rows: ${listed(abridged(missing, 10))}`));
  }
  judgement.lacksRows = missing.length > 0;
  judgement.rows = rows.length;
  judgement.rowsRight = rows.filter((entry) => !failed.has(entry)).length;
  return { judgement, faults };
}

/** The total of a table with rows missing may be that of the rows it has. */
function factsFor(column: Column, cell: Cell, truth: Truth): Facts {
  const facts = factsOf(column, cell, truth);
  if (!cell.entry.isTotal || cell.entry.above === 0) return facts;
  const partial = { ...facts, hands: cell.entry.above };
  return readingsOf(column, cell).some(([claim]) => accuracy(claim, partial) === "right") ? partial : facts;
}

/** A spreadsheet's total adds up the printed shares, and with them their rounding. */
function isSumOfRounded(column: Column, total: Claim): boolean {
  if (total.quantity !== "percent" && total.quantity !== "probability") return false;
  const shares = column.cells.map((cell) =>
    cell.entry.isTotal ? 0 : (readingsOf(column, cell)[0]?.[0].numerals[0]?.value ?? 0),
  );
  return total.numerals.length === 1 && accuracyOf(total.numerals[0], Number(sum(shares).toPrecision(15))) === "right";
}

/** A cell's claims, or why it cannot be judged. */
function soleReading(column: Column, cell: Cell, facts: Facts): Claim[] | string {
  const readings = readingsOf(column, cell);
  if (readings.length === 0) return `cannot read ${quoted(cell.text)} in ${columnName(column)}`;
  const verdicts = new Set(readings.map((claims) => claims.map((claim) => accuracy(claim, facts)).join()));
  if (verdicts.size === 1) return readings[0];
  const likely = readings.find((claims) => markOf(claims) === column.likelyMark);
  if (likely?.every((claim) => accuracy(claim, facts) !== "wrong")) return likely;
  const values = readings.map((claims) => claims.flatMap(({ numerals }) => numerals.map(({ value }) => value)));
  const place = values[0].findIndex((value, index) => value !== values[1][index]);
  const choice = `${values[0][place]} or ${values[1][place]}`;
  return `${quoted(cell.text)} can be read two ways, as ${choice}; drop the thousands separator, or add a decimal`;
}
