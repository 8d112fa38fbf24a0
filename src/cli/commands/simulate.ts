import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import type { SamplingOptions } from "../../engine/plan/sampling.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { incompleteRunsNotice, runsOutput } from "../../features/frequencies/runs-view.js";
import type { SimulationResult } from "../../features/frequencies/sample-tables.js";
import {
  incompleteSimulationNotice,
  NO_EXACT_VALUES,
  simulationOutput,
} from "../../features/frequencies/sample-view.js";
import type { ShardPlace } from "../../features/shard/shard.js";
import { incompleteShardNotice, shardOutput } from "../../features/shard/view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import type { By } from "../../formats/write/game-blocks.js";
import type { Output } from "../../formats/write/output.js";
import type { Situation } from "../../model/situation.js";
import { Destination } from "../destination.js";
import { note, noteMissedPrecision } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { parseCount, parseShard } from "../values.js";

interface Flags extends options.SituationFlags, SamplingOptions, options.WorkFlags, options.OutputFlags {
  by?: By;
  exact: boolean;
  runs?: number;
  shard?: ShardPlace;
}

interface Finished {
  result: SimulationResult;
  output: Output;
  /** What to say if it was interrupted. */
  notice: string;
}

export const SIMULATE: options.CommandSpec = {
  name: "simulate",
  description: "estimate each rule's chance from random hands",
  options: [
    options.handsOption("hands to deal, such as 1e6 or 2.5M (default: 1M)"),
    options.seedOption(),
    options.confidenceOption(),
    options.precisionOption(),
    new Option("--runs <r>", "make this many independent samples").argParser(parseCount).conflicts("precision"),
    new Option("--shard <i/n>", "do the i-th of n shares of the run, for merge")
      .argParser(parseShard)
      .conflicts(["precision", "runs"]),
    options.rngOption(),
    new Option("--no-exact", "leave out the exact values and the test"),
    options.threadsOption(),
    ...options.situationOptions(),
    options.byOption(),
    ...options.outputOptions(),
  ],
  examples: [
    "simulate -n 1B --seed 42",
    "simulate -g holdem --precision 0.01%",
    "simulate -n 100 --runs 30",
    "simulate -n 10B --seed 42 --shard 1/8 -o part-1.json",
  ],
  run,
};

async function run(flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  if (flags.runs !== undefined && flags.by === "score" && destination.isForPeople) {
    throw new InputError("--runs with --by score has too many rows for a table; add -f csv");
  }
  if (flags.shard && flags.seed !== undefined && destination.format !== "json") {
    note(flags, "merge reads only JSON: add -o part.json to keep this shard.");
  }
  const { result, output, notice } = await withProgress(flags, "hand", (work) =>
    sample(situation, { ...flags, ...work }),
  );
  await destination.send(output, situation.game);
  if (flags.exact && result.rules[0].exact === null) note(flags, NO_EXACT_VALUES);
  if (result.complete) noteMissedPrecision(flags, result.rules);
  else destination.echo(notice);
}

async function sample(situation: Situation, settings: Flags & WorkOptions): Promise<Finished> {
  const { by = "rule", runs, shard } = settings;
  if (runs !== undefined) {
    const { simulateRuns } = await import("../../features/frequencies/runs.js");
    const result = await simulateRuns(situation, runs, settings);
    return { result: result.pooled, output: runsOutput(result, by), notice: incompleteRunsNotice(result) };
  }
  if (shard) {
    const result = await (await import("../../features/shard/shard.js")).simulateShard(situation, shard, settings);
    return { result, output: shardOutput(result, by), notice: incompleteShardNotice(result) };
  }
  const result = await (await import("../../features/frequencies/simulate.js")).simulate(situation, settings);
  return { result, output: simulationOutput(result, by), notice: incompleteSimulationNotice(result) };
}
