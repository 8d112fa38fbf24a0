import { CommanderError } from "commander";
import { InputError } from "../basics/errors.js";
import { suggestion } from "../basics/nearest.js";
import { quoted, shellWord } from "../basics/words.js";
import { plainerCause } from "./misuse.js";
import { note } from "./notes.js";
import type { CommandSpec } from "./options.js";
import { type ProgramSpec, programOf } from "./program.js";

/** Reads the arguments, and runs the command that they name. */
export async function runCommandLine(program: ProgramSpec, words: string[]): Promise<void> {
  const all = Object.values(program.groups).flat();
  const names = [...all.map(({ name }) => name), "help"];
  if (words[0] === "help" && /^\w/.test(words[1] ?? "") && !names.includes(words[1]))
    throw new InputError(`unknown command ${quoted(words[1])}; ${suggestion(words[1], names)}`);
  try {
    await programOf(program).parseAsync(words, { from: "user" });
  } catch (error) {
    const spec = all.find(({ name }) => name === words[0]);
    if (!spec || !(error instanceof CommanderError) || error.exitCode === 0) throw error;
    if (spec.argument?.[0] === "[program...]" && !words.includes("--")) return runPassingThrough(spec, words);
    const cause = plainerCause(error, spec, words.slice(1), all);
    throw cause ? new InputError(cause) : error;
  }
}

/** PowerShell drops the "--" of `judge -- java -jar x.jar`. What makes no sense as our options is then the program's. */
async function runPassingThrough(spec: CommandSpec, words: string[]): Promise<void> {
  const program = programOf({ groups: { "Commands:": [spec] }, examples: [] }).enablePositionalOptions();
  program.commands[0].passThroughOptions().hook("preAction", (command) => {
    note(command.opts(), `Running ${command.args.map(shellWord).join(" ")}; options for ${spec.name} go before that.`);
  });
  await program.parseAsync(words, { from: "user" });
}
