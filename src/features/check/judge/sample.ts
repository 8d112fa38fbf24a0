// Turns a table's counts into a whole sample: its size, and what became of the hands that have no row.

import { sum } from "../../../basics/combinatorics.js";
import { abridged, grouped, listed } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import type { ExactRow, ExactTable } from "../exact-table.js";
import { type Entry, missingRows, type NamedTable } from "../name/name-rows.js";
import { type CheckOptions, flag } from "../options.js";
import { columnName, leaveColumnOut, type RawColumn } from "../read/raw-column.js";
import { readSampleCounts, type SampleCounts, type Share } from "../read/sample-counts.js";
import { leaveOut, tableFinding } from "../result.js";
import { possibleSizes } from "../words/sizes.js";

/** A rule that is expected less often may well not have come up. */
const LEAST_MISSED = 3;

export interface Observation {
  name: string;
  line: number | null;
  observed: number;
  chance: number;
}

/** A sample, ready for its tests. */
export interface ObservedSample {
  table: NamedTable;
  /** Undefined if the table has no counts. */
  sampleCounts: SampleCounts | undefined;
  /** Their chances add up to 1. */
  observations: Observation[];
  /** The hands in the table's own rows, and whether those cover every outcome. */
  listedHands: number;
  isComplete: boolean;
  /** In a tally of unknown size with rows for only some rules: the others' share of the hands, the last rule apart. */
  untested?: number;
}

/** The counts of a table, with every outcome of the game accounted for. */
export function* observe(table: NamedTable, options: CheckOptions): Resumable<ObservedSample> {
  const { grid, judgement, exact } = table;
  const sampleCounts = yield* readSampleCounts(table, options);
  if (!sampleCounts) return { table, sampleCounts, observations: [], listedHands: 0, isComplete: false };
  judgement.cells = sampleCounts.counts.size;
  const rows = [...sampleCounts.counts.keys()].filter(({ isTotal }) => !isTotal);
  const seen = addedUp(rows, sampleCounts, exact);
  const inRows = { hands: sum(seen.map(({ observed }) => observed)), chance: sum(seen.map(({ chance }) => chance)) };
  yield 1;
  const missing = missingRows(table, rows);
  const size = options.total
    ? { hands: options.total }
    : (printedSize(sampleCounts) ?? (missing.length > 0 ? inferredSize(sampleCounts, inRows) : undefined));
  if (size?.remark) judgement.remarks.push(size.remark);

  const found = { table, sampleCounts, listedHands: inRows.hands, isComplete: missing.length === 0 };
  if (size && size.hands > inRows.hands && missing.length > 0) {
    const [rest, chance] = [size.hands - inRows.hands, Math.max(0, 1 - inRows.chance)];
    const observed = Math.min(
      rest + sampleCounts.tolerance,
      Math.max(rest - sampleCounts.tolerance, Math.round(size.hands * chance)),
    );
    judgement.remarks.push(`the ${grouped(observed)} hands without a row are tested together: ${namesOf(missing)}`);
    compareShares(sampleCounts, size.hands);
    const others = { name: "All other hands", line: size.line ?? null, observed, chance };
    return { ...found, observations: [...seen, others] };
  }
  const isSelection =
    !size && !grid.ownFormat && judgement.by === "rule" && listsOnlySome(rows, missing, inRows, exact);
  const lastRule = lastRuleAmong(missing, table);
  const untestedRows = new Set(size ? [] : isSelection ? missing : lastRule);
  const unseen = missing.filter((row) => !untestedRows.has(row));
  if (unseen.length > 0) {
    const advice = size ? "" : `; if there were more hands, give ${flag("total", "N")}`;
    judgement.remarks.push(`taken as never seen, for lack of a count: ${namesOf(unseen)}${advice}`);
  }
  if (size && Math.abs(size.hands - inRows.hands) > sampleCounts.tolerance && judgement.problems.length === 0) {
    const where = { line: size.line ?? null, rule: "Total", column: sampleCounts.column.name };
    const figures = { printed: grouped(size.hands), expected: grouped(inRows.hands) };
    judgement.findings.push({ ...tableFinding("error", "not the sum of the rows"), ...where, ...figures });
  }
  const never = unseen.map(({ name, count }) => ({ name, line: null, observed: 0, chance: count / exact.total }));
  const observations = [...seen, ...never];
  if (untestedRows.size === 0) {
    compareShares(sampleCounts, inRows.hands);
    return { ...found, observations };
  }
  for (const column of sampleCounts.others) leaveColumnOut(column);
  judgement.isPartial ||= isSelection || sampleCounts.shares.size > 0;
  judgement.remarks.push(
    `there is no count for ${namesOf([...untestedRows])}, so the other rows are tested against each other; to test that too, give the number of all hands with ${flag("total", "N")}`,
  );
  const whole = sum(observations.map(({ chance }) => chance)) || 1;
  for (const observation of observations) observation.chance /= whole;
  const lacking = sum(missing.map(({ count }) => count)) - sum(lastRule.map(({ count }) => count));
  const untested = isSelection ? lacking / (lacking + inRows.chance * exact.total) : undefined;
  return { ...found, observations, untested };
}

/** The output of several runs has a row for each run and rule. */
function addedUp(rows: Entry[], { counts }: SampleCounts, { total }: ExactTable): Observation[] {
  const byName = new Map<string, Observation>();
  for (const entry of rows) {
    const { name, covered, count } = entry.exactRow;
    const key = covered.join() || name;
    const observed = counts.get(entry)! + (byName.get(key)?.observed ?? 0);
    byName.set(key, { name, line: entry.row.line, observed, chance: count / total });
  }
  return [...byName.values()];
}

/**
 * Whether a tally of unknown size shows only some of the rules that came up. It is rather whole, and has no row for what
 * was never seen, if its sum is round, or if it has most of the rules and the gap lies between them.
 */
function listsOnlySome(rows: Entry[], missing: ExactRow[], inRows: RowTotals, exact: ExactTable): boolean {
  const last = exact.counts.findLastIndex((count) => count > 0);
  const size = inRows.hands / inRows.chance;
  const likely = missing.filter(
    ({ covered, count }) => covered[0] !== last && (size * count) / exact.total >= LEAST_MISSED,
  );
  const rules = rows.flatMap(({ exactRow }) => exactRow.covered);
  const hasGap = likely.some(({ covered: [rule] }) => rule > Math.min(...rules) && rule < Math.max(...rules));
  return likely.length > 0 && inRows.hands % 1000 !== 0 && !(hasGap && rules.length >= 2 * missing.length);
}

/** Tallies often leave out the last rule, as "the rest". */
function lastRuleAmong(missing: ExactRow[], { by, grid, exact }: NamedTable): ExactRow[] {
  const last = exact.counts.findLastIndex((count) => count > 0);
  const rows = missing.filter(({ covered }) => (by === "rule" ? covered[0] : exact.outcomes[covered[0]].rule) === last);
  const isWhole = sum(rows.map(({ count }) => count)) === exact.counts[last];
  return isWhole && !grid.ownFormat && exact.counts[last] < exact.total ? rows : [];
}

/** A column that has each count's share is checked. One typo in it is a note; with more, it is about something else. */
function compareShares({ column: countColumn, counts, shares, others }: SampleCounts, hands: number): void {
  const { judgement } = countColumn.table;
  const shareOf = ({ cell }: Share): number => (counts.get(cell.entry) ?? 0) / hands;
  const checked = new Set<RawColumn>();
  for (const [column, printed] of shares) {
    const off = printed.filter((share) => shareOf(share) < share.least || shareOf(share) > share.most);
    if (off.length > (printed.length > 3 ? 1 : 0)) continue;
    checked.add(column);
    judgement.cells += printed.length;
    for (const share of off) {
      const { entry, text } = share.cell;
      const hint = `line ${entry.row.line}: ${text} is not the share of ${entry.exactRow.name}, which is ${Number((100 * shareOf(share)).toPrecision(4))}%`;
      judgement.findings.push(tableFinding("note", hint));
    }
  }
  for (const column of others) if (!checked.has(column)) leaveColumnOut(column);
  for (const column of shares.keys())
    if (!checked.has(column) && !others.includes(column)) leaveOut(judgement, `the shares in ${columnName(column)}`);
}

function namesOf(rows: readonly ExactRow[]): string {
  return listed(abridged(rows.map(({ name }) => name)));
}

/** How many hands a sample has, rows or no rows. */
export interface SampleSize {
  hands: number;
  /** Set if it was inferred, and so may be mistaken. */
  remark?: string;
  /** Of the row that gives it. */
  line?: number;
}

export interface RowTotals {
  /** The hands in the rows, and the chance of falling in one. */
  hands: number;
  chance: number;
}

/** The size in the table itself. Of several totals, the smaller are subtotals. */
function printedSize({ counts, size }: SampleCounts): SampleSize | undefined {
  const [total] = [...counts].filter(([entry]) => entry.isTotal).sort((a, b) => b[1] - a[1]);
  if (total) return { hands: total[1], line: total[0].row.line };
  return size === undefined ? undefined : { hands: size };
}

/** For a tally that omits rows and has no total: the size that the text beside it states, or that its shares imply. */
function inferredSize({ column, counts, shares }: SampleCounts, listed: RowTotals): SampleSize | undefined {
  const { grid, titles, footers, exact } = column.table;
  const range = [...shares]
    .map(([source, printed]) => {
      const [least, most] = sizesAllowed(printed, counts);
      return { source, least: Math.max(least, listed.hands), most };
    })
    .find(({ least, most }) => least <= most && most < Infinity);
  const { least, most } = range ?? { least: listed.hands, most: Infinity };
  const otherwise = `if that is wrong, give ${flag("total", "N")}`;
  const likeliest = Math.round(listed.hands / listed.chance);
  const stated = [...(grid.isSizeBelow ? [] : titles), ...footers]
    .flatMap((title) => possibleSizes(title).sort((a, b) => Math.abs(a - likeliest) - Math.abs(b - likeliest)))
    .find((hands) => hands !== exact.total && hands >= least && hands <= most);
  if (stated) return { hands: stated, remark: `the text beside it gives its size as ${grouped(stated)}; ${otherwise}` };
  if (!range) return undefined;
  const hands = roundestIn(least, most) ?? Math.min(most, Math.max(least, likeliest));
  return { hands, remark: `the shares in ${columnName(range.source)} imply a size of ${grouped(hands)}; ${otherwise}` };
}

/** The sizes for which every count has its share. Of four rows or more, one may have a typo. */
function sizesAllowed(shares: readonly Share[], counts: Map<Entry, number>): [least: number, most: number] {
  const ranges = shares.flatMap(({ cell, least, most }) => {
    const count = counts.get(cell.entry);
    return count ? { least: Math.ceil(count / most), most: Math.floor(count / least) } : [];
  });
  const lows = ranges.map(({ least }) => least).sort((a, b) => b - a);
  const highs = ranges.map(({ most }) => most).sort((a, b) => a - b);
  const choices: [number, number][] = [[lows[0] ?? 0, highs[0] ?? Infinity]];
  if (ranges.length > 3) choices.push([lows[1], highs[0]], [lows[0], highs[1]]);
  return choices.find(([least, most]) => least <= most) ?? choices[0];
}

/** A number with so many zeros that it would hardly lie in the range by chance. */
function roundestIn(least: number, most: number): number | undefined {
  const unit = 10 ** Math.ceil(Math.log10(10 * (most - least + 1)));
  const round = Math.ceil(least / unit) * unit;
  return round <= most ? round : undefined;
}
