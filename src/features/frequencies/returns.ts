// What a game with a redraw gives back, in samples.

import { decimalsFor, level, percent, returnPercent } from "../../basics/figures.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { moments } from "../../engine/stats/summary.js";
import { entriesOf, type Tally, totalOf } from "../../engine/tally.js";
import { type Block, passage } from "../../formats/write/output.js";

/** The mean score, with a normal interval. */
export interface ReturnEstimate {
  estimate: number;
  ci_low: number;
  ci_high: number;
  exact: number | null;
}

/** How the runs' mean scores spread. */
export interface RunMeans {
  mean: number;
  /** The population's. */
  sd: number;
  min: number;
  /** The lowest that qualifies. */
  median: number;
  max: number;
  /** The share of runs whose mean is over 1. */
  ahead: number;
}

/** Null without hands. The deviation is the exact one where that is known: a sample may have missed the large pays. */
export function returnEstimate(sample: Tally, exact: Tally | undefined, confidence: number): ReturnEstimate | null {
  const hands = totalOf(sample);
  if (hands === 0) return null;
  const [own, truth] = [moments(entriesOf(sample)), exact && moments(entriesOf(exact))];
  const margin = (criticalZ(confidence) * (truth ?? own).sd) / Math.sqrt(hands);
  return { estimate: own.mean, ci_low: own.mean - margin, ci_high: own.mean + margin, exact: truth?.mean ?? null };
}

export function runMeans(tallies: readonly Tally[]): RunMeans {
  const means = Float64Array.from(tallies, (tally) => moments(entriesOf(tally)).mean).sort();
  const average = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const mean = average(means);
  return {
    mean,
    sd: Math.sqrt(average(means.map((value) => (value - mean) ** 2))),
    min: means[0],
    median: means[(means.length - 1) >> 1],
    max: means[means.length - 1],
    ahead: means.filter((value) => value > 1).length / means.length,
  };
}

export function returnBlocks(estimate: ReturnEstimate | null | undefined, confidence: number): Block[] {
  if (!estimate) return [];
  const { ci_low: low, ci_high: high, exact } = estimate;
  const shown = (value: number): string => returnPercent(value, high > low ? decimalsFor(50 * (high - low), 2) : 4);
  const interval = `${level(confidence)} interval ${shown(low)} to ${shown(high)}`;
  return [
    passage(
      "text",
      `Return: ${shown(estimate.estimate)} (${interval})${exact === null ? "" : `; exactly ${returnPercent(exact)}`}.`,
    ),
  ];
}

export function runMeansBlocks(means: RunMeans | undefined): Block[] {
  if (!means) return [];
  const [mean, sd, min, median, max] = [means.mean, means.sd, means.min, means.median, means.max].map((value) =>
    returnPercent(value, 2),
  );
  return [
    passage("text", `A run's return: mean ${mean}, deviation ${sd}, median ${median}, from ${min} to ${max}.`),
    passage("text", `Ahead of a bet of 1 a hand: ${percent(means.ahead)} of runs.`),
  ];
}
