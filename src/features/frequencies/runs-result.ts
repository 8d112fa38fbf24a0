import { sum } from "../../basics/combinatorics.js";
import type { Provenance } from "../../engine/plan/sampling.js";
import { addTally, type Tally } from "../../engine/tally.js";
import type { Situation } from "../../model/situation.js";
import { type RunMeans, runMeans } from "./returns.js";
import { type Estimate, SampleTables, type SimulationResult, simulationResult } from "./sample-tables.js";

/** How one rule's estimates spread over the runs. */
export interface SpreadRow {
  rule: string;
  exact: number | null;
  mean: number;
  /** The population's. */
  sd: number;
  /** What theory gives: the square root of p(1 - p)/n. */
  expected_sd: number | null;
  min: number;
  max: number;
  /** The runs whose interval does not hold the exact value. */
  missed: number | null;
}

export interface RunsResult {
  /** All the runs as one sample. */
  pooled: SimulationResult;
  runs: number;
  handsPerRun: number;
  spread: SpreadRow[];
  /** Under best play. */
  means: RunMeans | undefined;
  /** A run's rows at a time, made when asked for, since all at once may not fit in memory. */
  rules(): Iterable<(SimulationResult["rules"][number] & { run: number })[]>;
  scores(): Iterable<(SimulationResult["scores"][number] & { run: number })[]>;
}

export function runsResult(
  situation: Situation,
  tallies: Tally[],
  exact: Tally | undefined,
  provenance: Provenance,
): RunsResult {
  const all = tallies.reduce(addTally, []);
  const pooled = simulationResult(situation, all, exact, provenance);
  const tables = new SampleTables(situation.game, exact, provenance.confidence);
  const handsPerRun = pooled.total / tallies.length;
  function* numbered<Row>(rowsOf: (tally: Tally) => Row[]): Generator<(Row & { run: number; seed: string })[]> {
    for (const [index, tally] of tallies.entries()) {
      yield rowsOf(tally).map((row) => ({ run: index + 1, ...row, seed: provenance.seed }));
    }
  }

  const estimates = pooled.rules.map(() => new Float64Array(tallies.length));
  const missed = pooled.rules.map(() => 0);
  for (const [run, tally] of tallies.entries()) {
    for (const [rule, row] of tables.rules(tally, all).entries()) {
      estimates[rule][run] = row.count / row.total;
      if (missesExact(row)) missed[rule]++;
    }
  }
  const spread = pooled.rules.map(({ rule, exact: chance, count }, index): SpreadRow => {
    const mean = count / pooled.total;
    return {
      rule,
      exact: chance,
      mean,
      sd: Math.sqrt(sum(estimates[index].map((estimate) => (estimate - mean) ** 2)) / tallies.length),
      expected_sd: chance === null ? null : Math.sqrt((chance * (1 - chance)) / handsPerRun),
      min: estimates[index].reduce((a, b) => Math.min(a, b)),
      max: estimates[index].reduce((a, b) => Math.max(a, b)),
      missed: chance === null ? null : missed[index],
    };
  });
  return {
    pooled,
    runs: tallies.length,
    handsPerRun,
    spread,
    means: situation.redraw ? runMeans(tallies) : undefined,
    rules: () => numbered((tally) => tables.rules(tally, all)),
    scores: () => numbered((tally) => tables.scores(tally)),
  };
}

export function missesExact({ exact, ci_low, ci_high }: Estimate): boolean {
  return exact !== null && ci_low !== null && ci_high !== null && (exact < ci_low || exact > ci_high);
}
