// What a game with a redraw gives back, and how the views say so.

import { decimal, decimalsFor, level, percent, returnPercent } from "../../basics/figures.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { moments } from "../../engine/stats/summary.js";
import { entriesOf, type Tally, totalOf } from "../../engine/tally.js";
import type { Subject } from "../../formats/result.js";
import { type Block, passage } from "../../formats/write/output.js";
import type { GameDefinition } from "../../model/definition.js";
import { compileGame, isBet } from "../../model/game.js";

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
  /** Divided by the number of runs, not by one less. */
  sd: number;
  min: number;
  /** Of an even number of runs, the lower of the middle two. */
  median: number;
  max: number;
  /** The share of runs whose mean is over 1. */
  ahead: number;
}

/** Null without hands. The deviation is the exact one where that is known: a sample may have missed the large pays. */
export function returnEstimate(sample: Tally, exact: Tally | undefined, confidence: number): ReturnEstimate | null {
  const hands = totalOf(sample);
  if (hands === 0) return null;
  const [sampled, exactMoments] = [moments(entriesOf(sample)), exact && moments(entriesOf(exact))];
  const margin = (criticalZ(confidence) * (exactMoments ?? sampled).sd) / Math.sqrt(hands);
  return {
    estimate: sampled.mean,
    ci_low: sampled.mean - margin,
    ci_high: sampled.mean + margin,
    exact: exactMoments?.mean ?? null,
  };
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

export function returnBlocks(
  game: GameDefinition,
  estimate: ReturnEstimate | null | undefined,
  confidence: number,
): Block[] {
  if (!estimate) return [];
  const { ci_low: low, ci_high: high, exact } = estimate;
  const [name, write, scale] = isBet(compileGame(game), exact ?? estimate.estimate)
    ? ["Return", returnPercent, 100]
    : ["Mean score", decimal, 1];
  const shown = (value: number): string => write(value, high > low ? decimalsFor((scale * (high - low)) / 2, 2) : 4);
  const interval = `${level(confidence)} interval ${shown(low)} to ${shown(high)}`;
  const exactText = exact === null ? "" : `; exactly ${write(exact, 4)}`;
  return [passage("text", `${name}: ${shown(estimate.estimate)} (${interval})${exactText}.`)];
}

export function runMeansBlocks(
  { game, return: pooled }: Subject & { return?: ReturnEstimate | null },
  means: RunMeans | undefined,
): Block[] {
  if (!means) return [];
  const isReturn = isBet(compileGame(game), pooled?.exact ?? means.mean);
  const [mean, sd, min, median, max] = [means.mean, means.sd, means.min, means.median, means.max].map((value) =>
    (isReturn ? returnPercent : decimal)(value, 2),
  );
  const spread = `mean ${mean}, deviation ${sd}, median ${median}, from ${min} to ${max}`;
  return isReturn
    ? [
        passage("text", `A run's return: ${spread}.`),
        passage("text", `Ahead of a bet of 1 a hand: ${percent(means.ahead)} of runs.`),
      ]
    : [passage("text", `A run's mean score: ${spread}.`)];
}

/** A player who holds two cards of five has discarded three, and those should not be drawn again. */
export function choiceMadeBlocks({ game, hold, dead }: Subject): Block[] {
  if (!game.redraw || hold.length === 0 || hold.length + dead.length >= game.handSize) return [];
  return [passage("note", "Note: nothing more is replaced. To keep the discards out, give them to --dead.")];
}
