import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../basics/errors.js";
import { shellWord } from "../basics/words.js";
import { rememberInput } from "../host/node/inputs.js";
import { note, tell } from "./failure.js";
import type { CommandSpec } from "./options.js";
import { printNow } from "./outlet.js";
import { expandWildcards } from "./wildcards.js";

/** Reads the arguments, and runs the command that they name. */
export async function runCommandLine(specs: CommandSpec[], examples: string[], words: string[]): Promise<void> {
  try {
    await programOf(specs, examples).parseAsync(words, { from: "user" });
  } catch (error) {
    const asks = specs.some(({ name, argument }) => name === words[0] && argument?.[0] === "[questions...]");
    const question = words.find((word) => /^-(?![-a-z])|^-[a-z].*[ +*<>(]/.test(word) && word !== "-");
    if (asks && question && error instanceof CommanderError && error.code === "commander.unknownOption")
      throw new InputError(`a question that starts with "-" looks like an option; write "(${question})"`);
    // PowerShell drops the "--" of `judge -- java -jar x.jar`. What makes no sense as our options is then the program's.
    const runner = specs.find(({ name, argument }) => name === words[0] && argument?.[0] === "[program...]");
    if (!runner || !(error instanceof CommanderError) || error.exitCode === 0 || words.includes("--")) throw error;
    const program = programOf([runner], examples).enablePositionalOptions();
    program.commands[0].passThroughOptions().hook("preAction", (command) => {
      note(
        command.opts(),
        `Running ${command.args.map(shellWord).join(" ")}; options for ${runner.name} go before that.`,
      );
    });
    await program.parseAsync(words, { from: "user" });
  }
}

function programOf(specs: CommandSpec[], examples: string[]): Command {
  const program = new Command("cardstats")
    .description("How likely card hands are: exact counts and seeded simulations, for any deck and any rules.")
    .version(manifest.version)
    // reportFailure words the errors of usage too.
    .configureOutput({ writeOut: printNow, outputError: () => {} })
    .exitOverride();
  for (const spec of specs) {
    const command = program.command(spec.name).description(spec.description);
    if (spec.usage) command.usage(spec.usage);
    if (spec.argument?.[0] === "<files...>") command.argument(spec.argument[0], spec.argument[1], addFiles);
    else if (spec.argument) command.argument(...spec.argument);
    for (const option of spec.options) command.addOption(option);
    if (spec.guide) command.addHelpText("after", `\n${spec.guide}`);
    addExamples(command, spec.examples);
    command.setOptionValue("onWarning", (warning: string) => tell(`cardstats: warning: ${warning}`));
    command.action((...given) => spec.run(...(given as never[])));
  }
  addExamples(program, examples);
  return program;
}

/** Each file is known as an input from here on, so that -o refuses it before any work. */
function addFiles(word: string, files: string[] = []): string[] {
  for (const file of expandWildcards(word)) {
    rememberInput(file);
    files.push(file);
  }
  return files;
}

function addExamples(command: Command, examples: string[]): void {
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  cardstats ${example}`).join("\n")}`);
}
