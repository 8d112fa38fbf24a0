import { join } from "node:path";
import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import { Destination } from "../destination.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { openFolder, StagedFile } from "../staged-file.js";

interface Flags extends options.GameFlags, options.OutputFlags {
  force?: boolean;
}

export const CASES: options.CommandSpec = {
  name: "cases",
  description: "write the judge's test cases as files",
  argument: ["<dir>", "the folder for NAME.in and NAME.out; made if it is missing"],
  options: [
    new Option("--force", "replace files of the same names"),
    ...options.gameOptions(),
    ...options.outputOptions(),
  ],
  examples: ["cases tests", "cases tests --force --set deck.ranks=13"],
  run,
};

async function run(directory: string, flags: Flags): Promise<void> {
  const game = loadGame(flags);
  const { suiteOf } = await import("../../features/judge/cases.js");
  const { casesResult } = await import("../../features/judge/results.js");
  const { casesOutput } = await import("../../features/judge/view.js");
  const suite = suiteOf(game);
  const destination = new Destination(flags);
  const files = new Map<string, string>();
  for (const { name, input, score } of suite.cases) files.set(`${name}.in`, input).set(`${name}.out`, `${score}\n`);

  const existing = openFolder(directory);
  // Some file systems take 0001-SAMPLE.IN for the same file.
  const taken = existing.find((name) => files.has(name.toLowerCase()));
  if (taken !== undefined && !flags.force) {
    throw new InputError(`${join(directory, taken)} already exists; use --force to replace it, or another folder`);
  }
  // No file takes its place until all are written, so that a full disk or Ctrl-C leaves no half of a set.
  await withProgress(flags, "file", async ({ signal, onProgress }) => {
    const staged: StagedFile[] = [];
    for (const [name, text] of files) {
      const file = new StagedFile(join(directory, name));
      await file.write([text]);
      signal?.throwIfAborted();
      onProgress?.({ done: staged.push(file), total: files.size });
    }
    for (const file of staged) file.commit();
  });
  const others = existing.filter((name) => name.endsWith(".in") && !files.has(name));
  if (others.length > 0) {
    note(flags, `${directory} also holds ${counted(others.length, "other .in file")}, such as ${others[0]}.`);
  }
  await destination.send(casesOutput(suite, casesResult(suite, directory)));
}
