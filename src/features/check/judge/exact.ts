import { sum } from "../../../basics/combinatorics.js";
import { abridged, listed, quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import { between } from "../../../engine/work/pause.js";
import type { Grid } from "../find/grid.js";
import { type Entry, missingRows, type NamedTable, nameRows } from "../name/entries.js";
import type { CheckOptions } from "../options.js";
import { type ChosenColumns, chooseColumns, lackOfColumns } from "../read/choose-columns.js";
import { accuracy, type Claim, correction, type Facts } from "../read/claim.js";
import { type Cell, columnName } from "../read/columns.js";
import { figuresIn } from "../read/figure.js";
import { accuracyOf } from "../read/numeral.js";
import { type Column, factsOf, markOf, outOf, readingsOf } from "../read/readings.js";
import { emptyJudgement, type Finding, general, type Judgement, problemAt } from "../result.js";
import { Truth } from "../truth.js";
import { SCORED } from "../words/meaning.js";
import { type Fault, knownMistake } from "./mistakes.js";
import { explainPays } from "./pays.js";

/** In each column; the search for swaps is quadratic. */
const MOST_EXPLAINED = 200;
const LAPSES = {
  cut: "cut off rather than rounded",
  float: "right only to the seven digits of a single-precision float",
  zero: "printed as zero, but it is possible",
  sum: "the sum of the rounded figures",
};

export interface ExactJudgement extends ChosenColumns {
  judgement: Judgement;
  table: NamedTable;
  faults: Fault[];
}

/** The last step: holds every cell of a table against the exact values. With `strict`, notes are errors. */
export function* judgeExact(grid: Grid, truth: Truth, options: CheckOptions): Resumable<ExactJudgement> {
  const judgement = emptyJudgement();
  const table = yield* between(0, 0.5, nameRows(grid, truth, judgement, options.name));
  const chosen = chooseColumns(table, truth, judgement, options.column);
  const lapse = options.strict ? "error" : "note";
  const progress: Progress = { checked: new Set(), failed: new Set(), lapse };
  const faults: Fault[] = [];
  for (const [place, column] of chosen.columns.entries()) {
    const first = faults.length;
    for (const [row, cell] of column.cells.entries()) {
      yield 0.5 + (place + row / column.cells.length) / chosen.columns.length / 2;
      faults.push(...judgeCell(column, cell, truth, judgement, progress));
    }
    const explained = faults.slice(first, first + MOST_EXPLAINED);
    for (const fault of explained) fault.finding.hint = knownMistake(fault, explained, truth);
    judgement.leftOut.push(...unjudgedIn(column, table.entries));
    judgement.isPartial ||= hasFormulas(column);
  }
  judgement.findings.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity));
  judgement.findings.push(...explainPays(faults, truth));

  const rows = table.entries.filter(
    (entry) => !entry.isTotal && (progress.checked.has(entry) || progress.failed.has(entry)),
  );
  const missing = missingRows(judgement.by, rows, truth).map(({ name }) => name);
  if (judgement.cells === 0 && judgement.problems.length === 0) {
    judgement.problems.push({ kind: "no-figures", message: `nothing to check: ${lackOfColumns(table, options)}` });
  } else if (missing.length > 0 && judgement.problems.length === 0) {
    judgement.findings.push(general(lapse, `missing rows: ${listed(abridged(missing, 10))}`));
  }
  judgement.lacksRows = missing.length > 0;
  judgement.rows = rows.length;
  judgement.rowsRight = rows.filter((entry) => !progress.failed.has(entry)).length;
  return { ...chosen, judgement, table, faults };
}

/** The rows that have had a cell judged, and those with an error or an unreadable cell. */
interface Progress {
  checked: Set<Entry>;
  failed: Set<Entry>;
  lapse: Finding["severity"];
}

function judgeCell(column: Column, cell: Cell, truth: Truth, judgement: Judgement, progress: Progress): Fault[] {
  const { entry, text } = cell;
  if (entry.isTotal && figuresIn(text)?.[0].notation === "none") return [];
  const facts = factsFor(column, cell, truth);
  const claims = soleReading(column, cell, facts);
  if (typeof claims === "string") {
    judgement.problems.push(problemAt(entry.row.line, claims));
    progress.failed.add(entry);
    return [];
  }
  const verdicts = claims.map((claim) => {
    const verdict = accuracy(claim, facts);
    return verdict === "wrong" && entry.isTotal && isSumOfRounded(column, claim) ? "sum" : verdict;
  });
  const { scope } = column.meaning;
  if (verdicts.includes("wrong") && (entry.isUnsure || (scope === "above" && entry.followsUnread))) {
    judgement.leftOut.push(`${quoted(text)} on line ${entry.row.line}, which depends on rows that were not read`);
    judgement.isPartial = true;
    return [];
  }
  judgement.cells++;
  progress.checked.add(entry);
  return verdicts.flatMap((verdict, place) => {
    if (verdict === "right") return [];
    const claim = claims[place];
    const finding: Finding = {
      line: entry.row.line,
      rule: entry.exact.name,
      column: column.name,
      printed: text,
      expected: correction(claim, facts),
      severity: verdict === "wrong" ? "error" : progress.lapse,
      hint: verdict === "wrong" ? null : LAPSES[verdict],
    };
    judgement.findings.push(finding);
    if (finding.severity === "error") progress.failed.add(entry);
    const isRuleOwn = judgement.by === "rule" && scope === "own" && !SCORED.includes(claim.quantity);
    return verdict === "wrong" ? { finding, entry, claim, facts, isRuleOwn } : [];
  });
}

function unjudgedIn(column: Column, entries: readonly Entry[]): string[] {
  const filled = new Set(column.cells.map(({ entry }) => entry));
  const empty = entries.filter((entry) => !filled.has(entry) && !entry.isTotal && entry.exact.count > 0);
  return [
    ...(empty.length > 0 ? [`${empty.length} empty in ${columnName(column)}`] : []),
    ...(hasFormulas(column) ? [`the formulas in ${columnName(column)}`] : []),
  ];
}

function hasFormulas({ cells }: Column): boolean {
  return cells.some(({ text }) => /[=≈]/.test(text) && figuresIn(text)?.[0].followsFormula);
}

/** The total of a table with rows missing may be that of the rows it has. */
function factsFor(column: Column, cell: Cell, truth: Truth): Facts {
  const facts = factsOf(column, cell, truth);
  if (!cell.entry.isTotal || cell.entry.above === 0) return facts;
  const over = column.cells.filter(({ entry }) => !entry.isTotal && entry.row.line < cell.entry.row.line);
  const entries =
    column.meaning.quantity === "return" ? over.flatMap(({ entry }) => entry.exact.entries) : facts.entries;
  const partial = { ...facts, entries, hands: outOf(facts.total, cell.entry.above, truth) };
  return readingsOf(column, cell).some(([claim]) => accuracy(claim, partial) === "right") ? partial : facts;
}

/** A spreadsheet's total adds up the printed shares, and with them their rounding. */
function isSumOfRounded(column: Column, total: Claim): boolean {
  if (!["percent", "probability", "return"].includes(total.quantity)) return false;
  const shares = column.cells.map((cell) =>
    cell.entry.isTotal ? 0 : (readingsOf(column, cell)[0]?.[0].numerals[0]?.value ?? 0),
  );
  return total.numerals.length === 1 && accuracyOf(total.numerals[0], Number(sum(shares).toPrecision(15))) === "right";
}

/** A cell's claims, or why it cannot be judged. */
function soleReading(column: Column, cell: Cell, facts: Facts): Claim[] | string {
  const readings = readingsOf(column, cell);
  if (readings.length === 0) {
    const cause = /^=[\w(]/.test(cell.text)
      ? ": a formula without a stored value; open the file in a spreadsheet, and save it"
      : "";
    return `cannot read ${quoted(cell.text)} in ${columnName(column)}${cause}`;
  }
  const verdicts = new Set(readings.map((claims) => claims.map((claim) => accuracy(claim, facts)).join()));
  if (verdicts.size === 1) return readings[0];
  const likely = readings.find((claims) => markOf(claims) === column.likelyMark);
  if (likely?.every((claim) => accuracy(claim, facts) !== "wrong")) return likely;
  const values = readings.map((claims) => claims.flatMap(({ numerals }) => numerals.map(({ value }) => value)));
  const place = values[0].findIndex((value, index) => value !== values[1][index]);
  const choice = `${values[0][place]} or ${values[1][place]}`;
  return `${quoted(cell.text)} can be read two ways, as ${choice}; drop the thousands separator, or add a decimal`;
}
