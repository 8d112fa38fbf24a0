import { sum } from "../../../basics/combinatorics.js";
import { abridged, listed, quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import { type Entry, missingRows, type NamedTable } from "../name/name-rows.js";
import type { CheckOptions } from "../options.js";
import { type ChosenColumns, chooseColumns, lackOfColumns } from "../read/choose-columns.js";
import { accuracy, type Claim, correction, type Facts } from "../read/claim.js";
import { factsOf, type JudgedColumn, markOf, outOf, parsesOf } from "../read/column.js";
import { figuresIn } from "../read/figure.js";
import { accuracyOf } from "../read/numeral.js";
import { columnName, type RawCell } from "../read/raw-column.js";
import { type Finding, leaveOut, problemAt, tableFinding } from "../result.js";
import { SCORED } from "../words/headings.js";
import { explainPays, knownMistake, type WrongFigure } from "./explanations.js";

/** In each column; the search for swaps is quadratic. */
const MOST_EXPLAINED = 200;
const MINOR_ERRORS = {
  truncated: "cut off rather than rounded",
  float: "right only to the seven digits of a single-precision float",
  zero: "printed as zero, but it is possible",
  sum: "the sum of the rounded figures",
};

export interface CellComparison extends ChosenColumns {
  table: NamedTable;
  faults: WrongFigure[];
}

/** The last step: holds every cell of a table against the exact values. With `strict`, notes are errors. */
export function* compareCells(table: NamedTable, options: CheckOptions): Resumable<CellComparison> {
  const { judgement, exact } = table;
  const chosen = chooseColumns(table, options.column);
  const minorSeverity = options.strict ? "error" : "note";
  const faults: WrongFigure[] = [];
  const isRowRight = new Map<Entry, boolean>();
  for (const [place, column] of chosen.columns.entries()) {
    const first = faults.length;
    for (const [row, cell] of column.cells.entries()) {
      yield (place + row / column.cells.length) / chosen.columns.length;
      const isRight = judgeCell(column, cell, minorSeverity, faults);
      if (isRight !== undefined && isRowRight.get(cell.entry) !== false) isRowRight.set(cell.entry, isRight);
    }
    const explained = faults.slice(first, first + MOST_EXPLAINED);
    for (const fault of explained) fault.finding.hint = knownMistake(fault, explained, exact);
    reportUnjudged(column);
  }
  judgement.findings.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity));
  judgement.findings.push(...explainPays(faults, exact));

  const rows = table.entries.filter((entry) => !entry.isTotal && isRowRight.has(entry));
  const missing = missingRows(table, rows).map(({ name }) => name);
  if (judgement.cells === 0 && judgement.problems.length === 0) {
    judgement.problems.push({ kind: "no-figures", message: `nothing to check: ${lackOfColumns(table, options)}` });
  } else if (missing.length > 0 && judgement.problems.length === 0) {
    judgement.findings.push(tableFinding(minorSeverity, `missing rows: ${listed(abridged(missing, 10))}`));
  }
  judgement.lacksRows = missing.length > 0;
  judgement.rows = rows.length;
  judgement.rowsRight = rows.filter((entry) => isRowRight.get(entry)).length;
  return { ...chosen, table, faults };
}

/** Whether a cell is readable and has no error; undefined if it is left out. Its wrong figures are added to `faults`. */
function judgeCell(
  column: JudgedColumn,
  cell: RawCell,
  minorSeverity: Finding["severity"],
  faults: WrongFigure[],
): boolean | undefined {
  const { judgement } = column.table;
  const { entry, text } = cell;
  if (entry.isTotal && figuresIn(text)?.[0].notation === "none") return undefined;
  const facts = factsFor(column, cell);
  const claims = unambiguousParse(column, cell, facts);
  if (typeof claims === "string") {
    judgement.problems.push(problemAt(entry.row.line, claims));
    return false;
  }
  const grades = claims.map((claim) => {
    const grade = accuracy(claim, facts);
    return grade === "wrong" && entry.isTotal && isSumOfRounded(column, claim) ? "sum" : grade;
  });
  const { scope } = column.meaning;
  if (grades.includes("wrong") && (entry.isUnsure || (scope === "above" && entry.followsUnread))) {
    leaveOut(judgement, `${quoted(text)} on line ${entry.row.line}, which depends on rows that were not read`);
    return undefined;
  }
  judgement.cells++;
  for (const [place, grade] of grades.entries()) {
    if (grade === "right") continue;
    const claim = claims[place];
    const finding: Finding = {
      line: entry.row.line,
      rule: entry.exactRow.name,
      column: column.name,
      printed: text,
      expected: correction(claim, facts),
      severity: grade === "wrong" ? "error" : minorSeverity,
      hint: grade === "wrong" ? null : MINOR_ERRORS[grade],
    };
    judgement.findings.push(finding);
    const isOfOneRule = judgement.by === "rule" && scope === "row" && !SCORED.includes(claim.quantity);
    if (grade === "wrong") faults.push({ finding, entry, claim, facts, isOfOneRule });
  }
  return grades.every((grade) => grade === "right" || (grade !== "wrong" && minorSeverity === "note"));
}

function reportUnjudged(column: JudgedColumn): void {
  const { entries, judgement } = column.table;
  const filled = new Set(column.cells.map(({ entry }) => entry));
  const empty = entries.filter((entry) => !filled.has(entry) && !entry.isTotal && entry.exactRow.count > 0);
  if (empty.length > 0) leaveOut(judgement, `${empty.length} empty in ${columnName(column)}`, false);
  if (column.cells.some(({ text }) => /[=≈]/.test(text) && figuresIn(text)?.[0].followsFormula))
    leaveOut(judgement, `the formulas in ${columnName(column)}`);
}

/** The total of a table with rows missing may be that of the rows it has. */
function factsFor(column: JudgedColumn, cell: RawCell): Facts {
  const facts = factsOf(column, cell);
  if (!cell.entry.isTotal || cell.entry.above === 0) return facts;
  const over = column.cells.filter(({ entry }) => !entry.isTotal && entry.row.line < cell.entry.row.line);
  const outcomes =
    column.meaning.quantity === "return" ? over.flatMap(({ entry }) => entry.exactRow.outcomes) : facts.outcomes;
  const partial = { ...facts, outcomes, hands: outOf(facts.total, cell.entry.above, column.table.exact) };
  return parsesOf(column, cell).some(([claim]) => accuracy(claim, partial) === "right") ? partial : facts;
}

/** A spreadsheet's total adds up the printed shares, and with them their rounding. */
function isSumOfRounded(column: JudgedColumn, total: Claim): boolean {
  if (!["percent", "probability", "return"].includes(total.quantity)) return false;
  const shares = column.cells.map((cell) =>
    cell.entry.isTotal ? 0 : (parsesOf(column, cell)[0]?.[0].numerals[0]?.value ?? 0),
  );
  return total.numerals.length === 1 && accuracyOf(total.numerals[0], Number(sum(shares).toPrecision(15))) === "right";
}

/** A cell's claims, or why it cannot be judged. */
function unambiguousParse(column: JudgedColumn, cell: RawCell, facts: Facts): Claim[] | string {
  const parses = parsesOf(column, cell);
  if (parses.length === 0) {
    const cause = /^=[\w(]/.test(cell.text)
      ? ": a formula without a stored value; open the file in a spreadsheet, and save it"
      : "";
    return `cannot read ${quoted(cell.text)} in ${columnName(column)}${cause}`;
  }
  const grades = new Set(parses.map((claims) => claims.map((claim) => accuracy(claim, facts)).join()));
  if (grades.size === 1) return parses[0];
  const likely = parses.find((claims) => markOf(claims) === column.likelyMark);
  if (likely?.every((claim) => accuracy(claim, facts) !== "wrong")) return likely;
  const values = parses.map((claims) => claims.flatMap(({ numerals }) => numerals.map(({ value }) => value)));
  const place = values[0].findIndex((value, index) => value !== values[1][index]);
  const choice = `${values[0][place]} or ${values[1][place]}`;
  return `${quoted(cell.text)} can be read two ways, as ${choice}; drop the thousands separator, or add a decimal`;
}
