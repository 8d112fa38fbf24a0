// Explains wrong figures: by a known mistake, another pay table, or another choice among equally good holds.

import { sum } from "../../../basics/combinatorics.js";
import { asFlag } from "../../../basics/errors.js";
import { listed } from "../../../basics/words.js";
import { moments } from "../../../engine/stats/summary.js";
import { addCount, type Tally } from "../../../engine/tally.js";
import { isPayTable, ruleName } from "../../../model/game.js";
import { ExactTable } from "../exact-table.js";
import type { Entry } from "../name/name-rows.js";
import { accuracy, type Claim, type Facts } from "../read/claim.js";
import { type JudgedColumn, parsesOf } from "../read/column.js";
import { type Finding, tableFinding } from "../result.js";

/** Few deals have equal holds, so the choice among them moves a count by less than this share of itself. */
const MOST_MOVED = 0.05;

/** A wrong figure. */
export interface WrongFigure {
  finding: Finding;
  entry: Entry;
  claim: Claim;
  facts: Facts;
  /** It is about one rule's hands alone: not a score's, nor cumulative. */
  isOfOneRule: boolean;
}

/** The known mistake that accounts for a fault. `others` are the faults of its column. */
export function knownMistake(fault: WrongFigure, others: readonly WrongFigure[], exact: ExactTable): string | null {
  const { claim, facts, entry } = fault;
  if (claim.figure.notation === "none") return claim.quantity === "pay" ? null : "this hand is possible";
  // Many values fit a bound, so it points to no mistake.
  if (claim.figure.bound) return null;
  const partner = others.find((other) => other.entry !== entry && fits(claim, other.facts) && fits(other.claim, facts));
  if (partner) return `swapped with ${partner.entry.exactRow.name} on line ${partner.entry.row.line}`;
  if (claim.quantity === "oneIn" && fits({ ...claim, quantity: "odds" }, facts)) {
    return 'these are the odds against; "1 in N" is one more';
  }
  if (claim.quantity === "odds" && fits({ ...claim, quantity: "oneIn" }, facts)) {
    return 'this is the N of "1 in N"; the odds against are one less';
  }
  if (claim.quantity === "percent" || claim.quantity === "probability") {
    if (fits(claim, { ...facts, hands: facts.hands * 100 }))
      return "too large by a factor of 100: a percentage where a probability belongs";
    if (fits(claim, { ...facts, total: facts.total * 100 }))
      return "too small by a factor of 100: a probability where a percentage belongs";
  }
  if (!canIncludeBetter(fault)) return null;
  const extra = betterGroups(entry, exact).find((rules) =>
    fits(claim, { ...facts, hands: facts.hands + handsIn(rules, exact) }),
  );
  return extra
    ? `better hands are counted too: it includes ${listed(extra.map((rule) => ruleName(exact.game, rule)))}`
    : null;
}

/** With fewer digits, some sum of better hands would fit by chance. */
export function canIncludeBetter({ isOfOneRule, claim, entry }: WrongFigure): boolean {
  return (
    isOfOneRule &&
    !claim.figure.bound &&
    !entry.isTotal &&
    (claim.quantity === "count" || claim.numerals.some(({ digits }) => digits >= 3))
  );
}

export function fits(claim: Claim, facts: Facts): boolean {
  return accuracy(claim, facts) === "right";
}

/** Runs of neighbouring better rules, the shortest first. */
function betterGroups({ exactRow }: Entry, exact: ExactTable): number[][] {
  const better = [...exact.counts.keys()].filter(
    (rule) => rule < exactRow.covered[0] && exact.counts[rule] > 0 && !exactRow.covered.includes(rule),
  );
  return better.flatMap((_, extra) => better.slice(extra).map((_, start) => better.slice(start, start + extra + 1)));
}

function handsIn(rules: number[], { counts }: ExactTable): number {
  return sum(rules.map((rule) => counts[rule]));
}

/** Gives each wrong pay the option that would make it right. Several also get a note with all the options. */
export function explainPays(faults: readonly WrongFigure[], { game }: ExactTable): Finding[] {
  const options = faults.flatMap(({ finding, claim, facts, entry }) => {
    const rule = game.rules.at(entry.exactRow.covered[0]);
    if (claim.quantity !== "pay" || !rule || entry.exactRow.covered.length !== 1) return [];
    const pay = Number(((claim.numerals.at(0)?.value ?? 0) / (facts.factor ?? 1)).toPrecision(12));
    const option = asFlag("set", `rules.${rule.name}.score=${pay}`);
    finding.hint = `the table is of another pay table; for that one, give ${option}`;
    return option;
  });
  return options.length > 1 ? [tableFinding("note", `for the table's own pays, give ${options.join(" ")}`)] : [];
}

/**
 * A table's counts as the exact values, if another choice among equally good holds may have led to them: they are close
 * to the engine's, and have exactly its total and its return. No single typo keeps both.
 */
export function withOtherHolds(
  columns: readonly JudgedColumn[],
  exact: ExactTable,
): { exact: ExactTable; note: string } | undefined {
  const column = columns.find(({ meaning }) => meaning.quantity === "count" && meaning.scope === "row");
  if (!column || !exact.situation.redraw || !isPayTable(exact.game)) return undefined;
  const counts = [...exact.counts];
  for (const cell of column.cells) {
    const { covered } = cell.entry.exactRow;
    const printed = parsesOf(column, cell).at(0)?.[0].numerals.at(0)?.value;
    if (covered.length === 1 && printed !== undefined)
      counts[covered[0]] = Math.round(printed * (exact.total / (column.total ?? exact.total)));
  }
  const moved = [...exact.counts.keys()].filter((rule) => counts[rule] !== exact.counts[rule]);
  const isClose = moved.every((rule) => Math.abs(counts[rule] / exact.counts[rule] - 1) < MOST_MOVED);
  if (moved.length === 0 || !isClose || sum(counts) !== exact.total) return undefined;
  const tally: Tally = [];
  for (const { rule, score } of exact.outcomes) addCount(tally, rule, score, counts[rule]);
  const other = new ExactTable(exact.situation, tally);
  if (moments(other.outcomes).mean !== moments(exact.outcomes).mean) return undefined;
  const names = listed(moved.map((rule) => ruleName(exact.game, rule)));
  return {
    exact: other,
    note: `the counts of ${names} differ from ours, as another choice among equally good holds can make them; the total and the return are right`,
  };
}
