import { InvalidArgumentError, Option } from "commander";
import { InputError } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import { pauseIfDue } from "../../engine/work/pause.js";
import type { CheckOptions } from "../../features/check/options.js";
import { type FileResult, statusOf } from "../../features/check/result.js";
import { checkOutput } from "../../features/check/view.js";
import type { GivenName } from "../../features/check/words/names.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { readChunks } from "../../formats/read/read-file.js";
import { Destination } from "../destination.js";
import { EXIT } from "../failure.js";
import { tell } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { announceWait } from "../standard-input.js";
import { collect, parseCount, parseShare } from "../values.js";

/** For each file, on standard error. */
const MOST_PROBLEMS = 10;

type Flags = options.SituationFlags & CheckOptions & options.OutputFlags;

export const CHECK: options.CommandSpec = {
  name: "check",
  description: "tell whether probability tables are right, and why not",
  argument: ["<files...>", "CSV, Markdown, HTML, LaTeX, text or .xlsx; - is standard input"],
  options: [
    new Option("--strict", "make errors of cut-off figures, zeros and missing rows"),
    new Option("--observed", "test the counts as a sample of dealt hands"),
    new Option("--alpha <chance>", "how often a fair sample may fail (default: 0.01)").argParser(parseShare),
    new Option("--total <n>", "the number of hands in the sample; implies --observed").argParser(parseCount),
    new Option("--table <n>", "judge only this table of each file, from 1").argParser(parseCount),
    new Option("--column <heading>", "judge only this column, by heading or number; repeatable").argParser(collect),
    new Option("--name <text=rule>", "what a row's name means; text= leaves it out; repeatable").argParser(collectName),
    options.encodingOption(),
    options.threadsOption(),
    ...options.situationOptions(),
    ...options.outputOptions(),
  ],
  examples: [
    "check -g poker table.md",
    "check homework/*.xlsx -o marks.csv",
    "check --observed tally.csv",
    "check -g holdem README.md --table 2",
  ],
  run,
};

function collectName(value: string, earlier: GivenName[] = []): GivenName[] {
  const equals = value.lastIndexOf("=");
  const [text, rule] = [value.slice(0, equals).trim(), value.slice(equals + 1).trim()];
  if (equals < 0 || text === "") throw new InvalidArgumentError('Expected TEXT=RULE, such as "Boot=Full house".');
  return [...earlier, { text, rule }];
}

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
      await pauseIfDue(work);
    }
    return done;
  });

  const [first] = results;
  const hasNothingToShow =
    first.cells === 0 && first.findings.length === 0 && first.problems.length === 1 && first.tablesFound < 2;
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
