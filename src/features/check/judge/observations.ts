import { sum } from "../../../basics/combinatorics.js";
import { abridged, grouped, listed } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import type { Grid } from "../find/grid.js";
import { missingRows, type NamedTable, nameRows } from "../name/entries.js";
import { type CheckOptions, flag } from "../options.js";
import { columnName, hasFigures } from "../read/columns.js";
import { readTally, type SampleCounts } from "../read/tally.js";
import { emptyJudgement, general, type Judgement } from "../result.js";
import { type RowTruth, Truth } from "../truth.js";
import { inferredSize, type Listed, printedSize } from "./sample-size.js";

/** A rule that is expected less often may well not have come up. */
const LEAST_MISSED = 3;

export interface Observation {
  name: string;
  line: number | null;
  observed: number;
  chance: number;
}

export interface Observed {
  judgement: Judgement;
  table: NamedTable;
  /** Undefined if the table has no counts. */
  tally: SampleCounts | undefined;
  /** Their chances add up to 1. */
  observations: Observation[];
  /** The hands in the table's own rows, and whether those cover every outcome. */
  listedHands: number;
  isComplete: boolean;
  /** In a tally of unknown size with rows for only some rules: the others' share of the hands, the last rule apart. */
  untested?: number;
}

/** The counts of a table, with every outcome of the game accounted for. */
export function* observe(grid: Grid, truth: Truth, options: CheckOptions): Resumable<Observed> {
  const judgement = emptyJudgement();
  const table = yield* nameRows(grid, truth, judgement, options.name);
  const tally = readTally(table, truth, judgement, options);
  if (!tally) return { judgement, table, tally, observations: [], listedHands: 0, isComplete: false };
  judgement.cells = tally.counts.length;
  const rows = tally.counts.filter(({ cell }) => !cell.entry.isTotal);
  const seen = addedUp(rows, truth);
  const own = { hands: sum(seen.map(({ observed }) => observed)), chance: sum(seen.map(({ chance }) => chance)) };
  const missing = missingRows(
    table.frame.by,
    rows.map(({ cell }) => cell.entry),
    truth,
  );
  const size = options.total
    ? { hands: options.total }
    : (printedSize(tally) ?? (missing.length > 0 ? inferredSize(table, tally, own, truth) : undefined));
  if (size?.remark) judgement.remarks.push(size.remark);

  const found = { judgement, table, tally, listedHands: own.hands, isComplete: missing.length === 0 };
  if (size && size.hands > own.hands && missing.length > 0) {
    const [rest, chance] = [size.hands - own.hands, Math.max(0, 1 - own.chance)];
    const observed = Math.min(rest + tally.slack, Math.max(rest - tally.slack, Math.round(size.hands * chance)));
    judgement.remarks.push(`the ${grouped(observed)} hands without a row are tested together: ${namesOf(missing)}`);
    compareShares(tally, size.hands, judgement);
    judgement.isPartial ||= skipsFigures(tally, grid, judgement);
    return {
      ...found,
      observations: [...seen, { name: "All other hands", line: size.line ?? null, observed, chance }],
    };
  }
  const isSelection = !size && !grid.own && table.frame.by === "rule" && listsOnlySome(rows, missing, own, truth);
  const excused = size ? [] : isSelection ? missing : lastRuleAmong(missing, table, truth);
  const spared = new Set(excused);
  const unseen = missing.filter((row) => !spared.has(row));
  if (unseen.length > 0) {
    const advice = size ? "" : `; if there were more hands, give ${flag("total", "N")}`;
    judgement.remarks.push(`taken as never seen, for lack of a count: ${namesOf(unseen)}${advice}`);
  }
  if (size && Math.abs(size.hands - own.hands) > tally.slack && judgement.problems.length === 0) {
    const where = { line: size.line ?? null, rule: "Total", column: tally.column.name };
    const figures = { printed: grouped(size.hands), expected: grouped(own.hands) };
    judgement.findings.push({ ...general("error", "not the sum of the rows"), ...where, ...figures });
  }
  if (excused.length === 0) compareShares(tally, own.hands, judgement);
  else judgement.isPartial ||= tally.shares.length > 0;
  judgement.isPartial ||= isSelection || skipsFigures(tally, grid, judgement);
  const never = unseen.map(({ name, count }) => ({ name, line: null, observed: 0, chance: count / truth.total }));
  const lacking =
    sum(missing.map(({ count }) => count)) - sum(lastRuleAmong(missing, table, truth).map(({ count }) => count));
  const untested = isSelection ? lacking / (lacking + own.chance * truth.total) : undefined;
  return { ...found, untested, observations: within([...seen, ...never], excused, judgement) };
}

/** Our output of several runs has a row for each run and rule. */
function addedUp(rows: SampleCounts["counts"], { total }: Truth): Observation[] {
  const byName = new Map<string, Observation>();
  for (const { cell, count } of rows) {
    const { exact, row } = cell.entry;
    const key = exact.parts.join() || exact.name;
    const observed = count + (byName.get(key)?.observed ?? 0);
    byName.set(key, { name: exact.name, line: row.line, observed, chance: exact.count / total });
  }
  return [...byName.values()];
}

function skipsFigures({ skipped }: SampleCounts, grid: Grid, { leftOut }: Judgement): boolean {
  return !grid.own && skipped.some((column) => leftOut.includes(columnName(column)) && hasFigures(column));
}

/**
 * Whether a tally of unknown size shows only some of the rules that came up. It is rather whole, and has no row for what
 * was never seen, if its sum is round, or if it has most of the rules and the gap lies between them.
 */
function listsOnlySome(rows: SampleCounts["counts"], missing: RowTruth[], own: Listed, truth: Truth): boolean {
  const last = truth.counts.findLastIndex((count) => count > 0);
  const size = own.hands / own.chance;
  const likely = missing.filter(
    ({ parts, count }) => parts[0] !== last && (size * count) / truth.total >= LEAST_MISSED,
  );
  const listed = rows.flatMap(({ cell }) => cell.entry.exact.parts);
  const hasGap = likely.some(({ parts: [rule] }) => rule > Math.min(...listed) && rule < Math.max(...listed));
  return likely.length > 0 && own.hands % 1000 !== 0 && !(hasGap && listed.length >= 2 * missing.length);
}

/** Tallies often leave out the last rule, as "the rest". Any other rule without a row was never seen. */
function lastRuleAmong(missing: RowTruth[], { frame, grid }: NamedTable, truth: Truth): RowTruth[] {
  const last = truth.counts.findLastIndex((count) => count > 0);
  const own = missing.filter(({ parts }) => (frame.by === "rule" ? parts[0] : truth.entries[parts[0]].rule) === last);
  const isWhole = sum(own.map(({ count }) => count)) === truth.counts[last];
  return isWhole && !grid.own && truth.counts[last] < truth.total ? own : [];
}

/** The chances among the hands that are not `excused`. */
function within(observations: Observation[], excused: RowTruth[], { remarks }: Judgement): Observation[] {
  if (excused.length === 0) return observations;
  remarks.push(
    `there is no count for ${namesOf(excused)}, so the other rows are tested against each other; to test that too, give the number of all hands with ${flag("total", "N")}`,
  );
  const whole = sum(observations.map(({ chance }) => chance)) || 1;
  return observations.map((observation) => ({ ...observation, chance: observation.chance / whole }));
}

/** A column that has each count's share is checked. One slip in it is a note; with more, it is about something else. */
function compareShares({ shares, counts }: SampleCounts, hands: number, judgement: Judgement): void {
  const countOf = new Map(counts.map(({ cell, count }) => [cell.entry, count]));
  for (const { column, shares: own } of shares) {
    const shareOf = ({ cell }: (typeof own)[number]): number => (countOf.get(cell.entry) ?? 0) / hands;
    const off = own.filter((share) => shareOf(share) < share.least || shareOf(share) > share.most);
    if (off.length > (own.length > 3 ? 1 : 0)) {
      judgement.isPartial = true;
      if (!judgement.leftOut.includes(columnName(column)))
        judgement.leftOut.push(`the shares in ${columnName(column)}`);
      continue;
    }
    judgement.leftOut = judgement.leftOut.filter((name) => name !== columnName(column));
    judgement.cells += own.length;
    for (const share of off) {
      const { entry, text } = share.cell;
      const hint = `line ${entry.row.line}: ${text} is not the share of ${entry.exact.name}, which is ${Number((100 * shareOf(share)).toPrecision(4))}%`;
      judgement.findings.push(general("note", hint));
    }
  }
}

function namesOf(rows: readonly RowTruth[]): string {
  return listed(abridged(rows.map(({ name }) => name)));
}
