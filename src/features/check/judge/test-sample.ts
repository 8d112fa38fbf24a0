import { sum } from "../../../basics/combinatorics.js";
import { InputError } from "../../../basics/errors.js";
import { decimal, pValue } from "../../../basics/figures.js";
import { abridged, counted, grouped, listed } from "../../../basics/words.js";
import { binomialPValue } from "../../../engine/stats/binomial.js";
import { goodnessOfFit } from "../../../engine/stats/fit.js";
import type { Resumable } from "../../../engine/work/job.js";
import { flag } from "../options.js";
import { type Finding, type Judgement, tableFinding } from "../result.js";
import type { ObservedSample } from "./sample.js";

const DEFAULT_ALPHA = 0.01;

/** Half of `alpha` goes to the chi-squared test, and the other half is shared by the rows' exact tests. */
export function* judgeSample(
  { table, sampleCounts, observations, untested }: ObservedSample,
  alpha = DEFAULT_ALPHA,
): Resumable<Judgement> {
  const { judgement } = table;
  const column = sampleCounts?.column.name ?? null;
  const hands = sum(observations.map(({ observed }) => observed));
  const isLoneRow = untested !== undefined && observations.length === 1;
  if ((hands === 0 || isLoneRow) && judgement.problems.length === 0) {
    const total = flag("total", "N");
    const cause = isLoneRow
      ? `one count says nothing without the sample's size; give ${total}`
      : "the sample has no hands";
    const lack = sampleCounts ? cause : `a sample needs a column of counts, or one of shares and ${total}`;
    return { ...judgement, cells: 0, problems: [{ kind: "no-figures", message: `nothing to check: ${lack}` }] };
  }
  if (!Number.isSafeInteger(hands)) throw new InputError("the sample has more than 2^53 - 1 hands");
  // Without a row, every other row's share is wrong too.
  if (judgement.problems.length > 0) return { ...judgement, cells: 0 };
  const possible = observations.filter(({ chance }) => chance > 0).length;
  const [off, impossible]: Finding[][] = [[], []];
  for (const [place, { name, line, observed, chance }] of observations.entries()) {
    yield place / observations.length;
    const p = binomialPValue(observed, hands, chance);
    if (p >= alpha / 2 / possible) continue;
    const mean = hands * chance;
    const hint = chance === 0 ? "impossible in this game" : `too ${observed > mean ? "many" : "few"}, p ${pValue(p)}`;
    const expected = mean > 0 && mean < 1 ? mean.toPrecision(2) : decimal(mean, mean === 0 ? 0 : 1);
    const figures = { printed: grouped(observed), expected };
    const finding: Finding = { line, rule: name, column, ...figures, severity: "error", hint };
    if (chance === 0) impossible.push(finding);
    off.push(finding);
  }
  const fit = goodnessOfFit(observations.map(({ observed, chance }) => ({ observed, expected: hands * chance })));
  const findings = [...off, ...judgement.findings];
  if (fit && fit.p_value < alpha / 2)
    findings.push(tableFinding("error", "the counts as a whole fail the chi-squared test"));
  const isTooSmall = fit === null && possible > 1;
  if (isTooSmall)
    findings.push(tableFinding("note", `a sample of ${counted(hands, "hand")} is too small for the chi-squared test`));
  const thin = observations.filter(({ chance }) => chance > 0 && hands * chance < 5).map(({ name }) => name);
  if (thin.length > 0 && !isTooSmall)
    judgement.remarks.push(`the sample is too small to tell much about ${listed(abridged(thin, 4))}`);
  const rows = observations.length;
  const sample = { hands, alpha, fit, isTooSmall, impossible };
  return { ...judgement, findings, rows, rowsRight: rows - off.length, sample };
}

/** From 0, where the counts have just the right shares, to 1. */
export function distanceOf({ observations, untested = 0 }: ObservedSample): number {
  const hands = sum(observations.map(({ observed }) => observed));
  return Math.max(untested, sum(observations.map(({ observed, chance }) => Math.abs(observed / hands - chance))) / 2);
}

/** Counts that add up to another number of hands, in about the right shares. */
export function looksLikeSample(observed: ObservedSample): boolean {
  const { exact } = observed.table;
  return observed.listedHands > 0 && distanceOf(observed) < (observed.listedHands === exact.total ? 0.01 : 0.3);
}
