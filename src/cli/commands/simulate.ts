import { type Command, Option } from "commander";
import { InputError } from "../../errors.js";
import type { Situation } from "../../game/situation.js";
import { loadSituation } from "../../load/load-game.js";
import type { Output } from "../../render/output.js";
import { incompleteRunsNotice, runsOutput } from "../../render/views/runs.js";
import { simulationOutput } from "../../render/views/sample.js";
import { type By, incompleteNotice } from "../../render/views/shared.js";
import type { SimulationResult } from "../../results/simulation-result.js";
import { Destination } from "../destination.js";
import { note, tell } from "../failure.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { parseCount } from "../values.js";

interface Flags extends options.SituationFlags, options.SampleFlags, options.WorkFlags, options.OutputFlags {
  by?: By;
  exact: boolean;
  runs?: number;
}

interface Finished {
  result: SimulationResult;
  output: Output;
  /** What to say if it was interrupted. */
  notice: string;
}

export function addSimulate(program: Command): void {
  const command = program.command("simulate").description("estimate the same from random hands").action(run);
  options.addOptions(
    command,
    options.handsOption("hands to deal, such as 1e6 or 2.5M (default: 1M)"),
    options.seedOption(),
    options.confidenceOption(),
    options.precisionOption(),
    new Option("--runs <r>", "make this many independent samples").argParser(parseCount).conflicts("precision"),
    options.rngOption(),
    new Option("--no-exact", "leave out the exact values and the test"),
    options.threadsOption(),
    options.situationOptions(),
    options.byOption(),
    options.outputOptions(),
  );
  options.addExamples(command, [
    "simulate -n 1B --seed 42",
    "simulate -g holdem --precision 0.01%",
    "simulate -n 100 --runs 30",
  ]);
}

async function run(flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  const isForPeople = destination.format === "table" || destination.format === "markdown";
  if (flags.runs !== undefined && flags.by === "score" && isForPeople) {
    throw new InputError("--runs with --by score has too many rows for a table; add -f csv");
  }
  const { result, output, notice } = await (flags.runs === undefined
    ? sampleOnce(situation, flags)
    : sampleRepeatedly(situation, flags.runs, flags));
  await destination.send(output);
  if (flags.exact && result.rules[0].exact === null)
    note(flags, "The exact values are left out: they would take too long.");
  if (!result.complete && !(isForPeople && destination.isScreen)) tell(notice);
}

async function sampleOnce(situation: Situation, flags: Flags): Promise<Finished> {
  const { simulate } = await import("../../sample/simulate.js");
  const result = await withProgress(flags, "hand", (work) => simulate(situation, { ...flags, ...work }));
  const notice = incompleteNotice(result.seed, `-n ${result.total}`);
  return { result, output: simulationOutput(result, flags.by ?? "rule"), notice };
}

async function sampleRepeatedly(situation: Situation, count: number, flags: Flags): Promise<Finished> {
  const { simulateRuns } = await import("../../sample/runs.js");
  const runs = await withProgress(flags, "hand", (work) => simulateRuns(situation, count, { ...flags, ...work }));
  return { result: runs.pooled, output: runsOutput(runs, flags.by ?? "rule"), notice: incompleteRunsNotice(runs) };
}
