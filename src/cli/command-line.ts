import { CommanderError } from "commander";
import { InputError } from "../basics/errors.js";
import { shellWord } from "../basics/words.js";
import { note } from "./failure.js";
import type { CommandSpec } from "./options.js";
import { type ProgramSpec, programOf } from "./program.js";

/** Reads the arguments, and runs the command that they name. */
export async function runCommandLine(program: ProgramSpec, words: string[]): Promise<void> {
  try {
    await programOf(program).parseAsync(words, { from: "user" });
  } catch (error) {
    const all = Object.values(program.groups).flat();
    const spec = all.find(({ name }) => name === words[0]);
    if (!spec || !(error instanceof CommanderError) || error.exitCode === 0) throw error;
    if (spec.argument?.[0] === "[program...]" && !words.includes("--")) return runPassingThrough(spec, words);
    const cause = error.code === "commander.unknownOption" && whyUnknown(spec, words, all);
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

/** For a word that is no slip of the pen, where Commander's nearest spelling would mislead. */
function whyUnknown(spec: CommandSpec, words: string[], all: CommandSpec[]): string | undefined {
  const question = words.find((word) => /^-(?![-a-z])|^-[a-z].*[ +*<>(]/.test(word) && word !== "-");
  if (question && spec.argument?.[0] === "[questions...]")
    return `a question that starts with "-" looks like an option; write "(${question})"`;
  const takes = ({ options }: CommandSpec, flag: string): boolean =>
    options.some(({ short, long }) => flag === short || flag === long);
  const foreign = words.find((word) => !takes(spec, word) && all.some((other) => takes(other, word)));
  return foreign && `${spec.name} takes no ${foreign}; for what it does take, see cardstats help ${spec.name}`;
}
