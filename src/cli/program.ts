import { Command, type Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { listed } from "../basics/words.js";
import { rememberInput } from "../host/node/inputs.js";
import { DEFAULT_GAME } from "../model/built-in.js";
import { tell } from "./notes.js";
import type { CommandSpec } from "./options.js";
import { printNow } from "./outlet.js";
import { expandWildcards } from "./wildcards.js";

export interface ProgramSpec {
  /** By their heading in the help. */
  groups: Record<string, CommandSpec[]>;
  /** Each is the arguments after "cardstats". */
  examples: string[];
}

const DESCRIPTION =
  "How likely card hands are: exact counts and seeded simulations, for any deck and any rules. " +
  `Choose a game with -g; the default, ${DEFAULT_GAME}, has 36 cards, the numbers 1 to 9 in the colours R, B, Y and G.`;

/** Commander's parser, with the help. */
export function programOf({ groups, examples }: ProgramSpec): Command {
  const program = new Command("cardstats")
    .usage("<command> [options]")
    .description(DESCRIPTION)
    .version(manifest.version, undefined, "print the version")
    .helpOption(undefined, "print this help")
    .configureHelp({ subcommandTerm: (command) => command.name(), optionDescription })
    // reportFailure words the errors of usage too.
    .configureOutput({ writeOut: printNow, outputError: () => {} })
    .exitOverride();
  for (const [heading, specs] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const spec of specs) addCommand(program, spec);
  }
  program.helpCommand("help [command]", "print a command's options, with examples");
  addExamples(program, examples);
  return program;
}

function addCommand(program: Command, spec: CommandSpec): void {
  const sentence = `${spec.description[0].toUpperCase()}${spec.description.slice(1)}.`;
  const command = program.command(spec.name).summary(spec.description).description(sentence);
  if (spec.usage) command.usage(spec.usage);
  if (spec.argument?.[0] === "<files...>") command.argument(spec.argument[0], spec.argument[1], addFiles);
  else if (spec.argument) command.argument(...spec.argument);
  for (const option of spec.options) command.addOption(option);
  if (spec.guide) command.addHelpText("after", `\n${spec.guide}`);
  addExamples(command, spec.examples);
  command.setOptionValue("onWarning", (warning: string) => tell(`cardstats: warning: ${warning}`));
  command.action((...given) => spec.run(...(given as never[])));
}

/** The choices come first, in words. Commander would add them last, each in quotes. */
function optionDescription({ description, argChoices }: Option): string {
  return argChoices ? `${listed(argChoices, "or")}: ${description}` : description;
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
