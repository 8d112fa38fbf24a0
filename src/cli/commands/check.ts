import { Option } from "commander";
import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import type { CheckOptions } from "../../features/check/checker.js";
import { type FileResult, statusOf } from "../../features/check/result.js";
import { checkOutput } from "../../features/check/view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { readChunks } from "../../formats/read/read-file.js";
import { Destination } from "../destination.js";
import { EXIT, tell } from "../failure.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { announceWait } from "../standard-input.js";
import { parseShare } from "../values.js";

/** For each file, on standard error. */
const MOST_PROBLEMS = 10;

type Flags = options.SituationFlags & CheckOptions & options.OutputFlags;

export const CHECK: options.CommandSpec = {
  name: "check",
  description: "tell whether probability tables are right, and why not",
  argument: ["<files...>", "CSV, TSV, Markdown, text or .xlsx; - is standard input"],
  options: [
    new Option("--strict", "make errors of cut-off figures, zeros and missing rows"),
    new Option("--observed", "test the counts as a sample of dealt hands"),
    new Option("--alpha <chance>", "how often a fair sample may fail (default: 0.01)").argParser(parseShare),
    options.encodingOption(),
    options.threadsOption(),
    ...options.situationOptions(),
    ...options.outputOptions(),
  ],
  examples: ["check -g poker table.md", "check homework/*.xlsx -o marks.csv", "check --observed tally.csv"],
  run,
};

async function run(paths: string[], flags: Flags): Promise<void> {
  if (paths.indexOf("-") !== paths.lastIndexOf("-")) throw new InputError("standard input can be read only once");
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  const { Checker, TABLE_BYTES } = await import("../../features/check/checker.js");
  // Read before Ctrl-C is taken over, since a read that waits would not hear it.
  if (paths.includes("-")) announceWait("-", "a table");
  const piped = paths.includes("-") ? [...readChunks("-", TABLE_BYTES)] : [];
  const results = await withProgress(flags, "hand", async (work) => {
    const checker = new Checker(situation, { ...flags, ...work });
    const done: FileResult[] = [];
    for (const path of paths) {
      done.push(await checker.check(path, path === "-" ? piped : readChunks(path, TABLE_BYTES)));
      await host.pause();
      work.signal?.throwIfAborted();
    }
    return done;
  });

  const [first] = results;
  const hasNothingToShow = first.cells === 0 && first.findings.length === 0 && first.problems.length === 1;
  if (results.length === 1 && hasNothingToShow) throw new InputError(first.problems[0].message);
  const statuses = results.map(statusOf);
  // Set first, so that it stands even if the reader of the output leaves early.
  process.exitCode = statuses.includes("unread") ? EXIT.badInput : statuses.includes("wrong") ? EXIT.fault : 0;
  await destination.send(checkOutput(results));
  for (const { file, problems } of results) {
    for (const { message } of problems.slice(0, MOST_PROBLEMS)) tell(`cardstats: ${message}`);
    const more = problems.length - MOST_PROBLEMS;
    if (more > 0) tell(`cardstats: ${file}: ${counted(more, "more problem")}; -f csv lists them all`);
  }
}
