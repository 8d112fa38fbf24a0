// Finds the shortest way to count some deals: by their cases, by those of the others, or by inclusion and exclusion.

import { subsets } from "../../../basics/combinatorics.js";
import type { Counts } from "../../../engine/question-counter/count-answers.js";
import { compileTerm } from "../../../model/questions/evaluate.js";
import { allOf, compared, operandsOf, type Term, type Value } from "../../../model/questions/term.js";
import type { WorkedCount } from "../odds-result.js";
import type { Formula } from "./formula.js";
import { lotCases } from "./lot-cases.js";
import { pokerCases } from "./poker-cases.js";
import { allDeals, type Case, type Criterion, MOST_CASES, type Partition, type Setting } from "./setting.js";
import { withMergedValues } from "./thresholds.js";

export interface Row extends Formula {
  words: string;
  isSubtracted?: boolean;
  /** In a distribution, the question's value. */
  answer?: Value;
}

export interface Sum {
  method: WorkedCount["method"];
  /** As in a `Partition`. */
  lots?: string;
  rows: Row[];
}

/** Of one search for cases. */
const MOST_EFFORT = 120_000;
const MOST_OVERLAPPING = 4;

export function totalOf(rows: readonly Row[]): bigint {
  return rows.reduce((total, { value, isSubtracted }) => total + (isSubtracted ? -value : value), 0n);
}

export function everyDeal(setting: Setting): Row {
  return { words: "all deals", ...allDeals(setting) };
}

/** The deals that meet a condition, of which there are known to be `count`. Of equally short sums, the plainest. */
export function sumOfCondition(setting: Setting, condition: Term, count: bigint): Sum | undefined {
  const all = everyDeal(setting);
  const sums = partitionsOf(setting, criterionOf(condition)).flatMap((partition): (Sum | undefined)[] => {
    const { lots } = partition;
    const [met, failed] = [count, all.value - count].map((wanted, side) =>
      rowsOf(partition, ({ value }) => value === 1 - side, wanted),
    );
    return [
      met && { method: "cases", lots, rows: met },
      failed && { method: "complement", lots, rows: [all, ...failed.map(subtracted)] },
    ];
  });
  return shortest([...sums, inclusionAndExclusion(setting, condition)], (rows) => totalOf(rows) === count);
}

/** The deals of every value, whose numbers are known to be `counts`. */
export function sumOfValues(setting: Setting, term: Term, given: Term | undefined, counts: Counts): Sum | undefined {
  const [valueIn, isCounted] = [compileTerm(term), given && compileTerm(given)];
  const criterion: Criterion = {
    terms: (given ? [term, given] : [term]).map(withMergedValues),
    valueIn: (hand) => (isCounted?.(hand) === 0 ? undefined : valueIn(hand)),
  };
  const sums = partitionsOf(setting, criterion).map((partition): Sum | undefined => {
    const rows = rowsOf(partition, ({ value }) => value !== undefined);
    return rows && { method: "cases", lots: partition.lots, rows };
  });
  return shortest(sums, (rows) =>
    [...counts].every(([value, count]) => totalOf(rows.filter(({ answer }) => answer === value)) === count),
  );
}

function criterionOf(condition: Term): Criterion {
  return { terms: [withMergedValues(condition)], valueIn: compileTerm(condition) };
}

function partitionsOf(setting: Setting, criterion: Criterion): Partition[] {
  return [lotCases, pokerCases].flatMap((casesOf) => casesOf(setting, criterion) ?? []);
}

function shortest(sums: readonly (Sum | undefined)[], isRight: (rows: Row[]) => boolean): Sum | undefined {
  return sums
    .filter((found): found is Sum => found !== undefined && isRight(found.rows))
    .sort((a, b) => lengthOf(a) - lengthOf(b))[0];
}

/** Cases that overlap are harder to follow, so they have to be far fewer. */
function lengthOf({ method, rows }: Sum): number {
  return rows.length * (method === "inclusion-exclusion" ? 1.5 : 1);
}

const subtracted = (row: Row): Row => ({ ...row, isSubtracted: true });

/**
 * The wanted cases, unless they are too many or too hard to find. Where their `total` is known the search ends with the
 * last of them, so the one case of 60 different birthdays is found without the million others.
 */
function rowsOf({ cases, effort }: Partition, isWanted: (found: Case) => boolean, total?: bigint): Row[] | undefined {
  const rows: Row[] = [];
  let tried = 0;
  if (total === 0n) return rows;
  for (const found of cases()) {
    if (++tried > 2 * MOST_CASES && tried * effort > MOST_EFFORT) return undefined;
    if (!isWanted(found)) continue;
    if (rows.push({ words: found.words(), answer: found.value, ...found.ways() }) > MOST_CASES) return undefined;
    if (totalOf(rows) === total) break;
  }
  return rows;
}

/** "A or B" is A, and B, less both. "A and B" is all deals, less those in which A or B fails. */
function inclusionAndExclusion(setting: Setting, condition: Term): Sum | undefined {
  const { op } = condition;
  if (op !== "and" && op !== "or") return undefined;
  const events = operandsOf(condition, op).map((part) => (op === "or" ? part : compared(part, "=", 0)));
  if (events.length > MOST_OVERLAPPING) return undefined;
  const rows = op === "or" ? [] : [everyDeal(setting)];
  for (let size = 1; size <= events.length; size++) {
    for (const together of subsets(events, size)) {
      const partition = lotCases(setting, criterionOf(allOf(together)));
      const found = partition && rowsOf(partition, ({ value }) => value === 1);
      if (!found || rows.length + found.length > MOST_CASES) return undefined;
      rows.push(...(size % 2 === (op === "or" ? 0 : 1) ? found.map(subtracted) : found));
    }
  }
  return { method: "inclusion-exclusion", rows };
}
