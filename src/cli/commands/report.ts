import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { listed } from "../../basics/words.js";
import type { SamplingOptions } from "../../engine/plan/sampling.js";
import { exactOutput } from "../../features/frequencies/exact-view.js";
import { simulationOutput } from "../../features/frequencies/sample-view.js";
import type { Report } from "../../features/report/report.js";
import { scoresOutput } from "../../features/report/scores-output.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import type { Output } from "../../formats/write/output.js";
import { renderChunks } from "../../formats/write/write.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { openFolder, StagedFile } from "../staged-file.js";

interface Flags extends options.SituationFlags, SamplingOptions, options.WorkFlags {}

/** Fixed, so that the same arguments give the same bytes. */
const DEFAULT_SEED = "cardstats";
const PAGE = "index.html";

const SHEETS: Record<string, (report: Report) => Output> = {
  "rules.csv": ({ game, exact }) => exactOutput(game, exact, { by: "rule" }),
  "scores.csv": scoresOutput,
  "simulation.csv": ({ simulation }) => simulationOutput(simulation, "rule"),
  "convergence.csv": ({ simulation, convergence }) =>
    simulationOutput({ ...simulation, rules: convergence.flat() }, "rule"),
};

export const REPORT: options.CommandSpec = {
  name: "report",
  description: "write a page of charts and CSV files to a folder",
  argument: ["[dir]", "the folder to write to", "reports"],
  options: [
    options.handsOption("hands to deal, such as 1e6 or 2.5M (default: 1M)"),
    options.seedOption(DEFAULT_SEED),
    options.confidenceOption(),
    options.rngOption(),
    options.threadsOption(),
    ...options.situationOptions(),
    options.quietOption(),
  ],
  examples: ["report", "report handout -g holdem --hold AsKs", "report -n 100M --seed 42"],
  run,
};

async function run(folder: string, flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const names = [...Object.keys(SHEETS), PAGE];
  openFolder(folder);
  const files = new Map(names.map((name) => [name, new StagedFile(join(folder, name))]));
  const { makeReport } = await import("../../features/report/report.js");
  const { commandsOf } = await import("../../features/report/command-line.js");
  const { reportPage } = await import("../../features/report/page.js");

  const settings = { ...flags, seed: flags.seed ?? DEFAULT_SEED };
  const report = await withProgress(flags, "hand", (work) => makeReport(situation, { ...settings, ...work }));
  const page = await reportPage(report, {
    version: manifest.version,
    commands: commandsOf(report, flags),
    dataFiles: Object.keys(SHEETS),
  });
  for (const [name, file] of files) {
    if (name === PAGE) await file.write([page]);
    else await file.write(renderChunks(SHEETS[name](report), "csv"), true);
  }
  for (const file of files.values()) file.commit();
  note(flags, `Wrote ${listed(names)} to ${folder}`);
}
