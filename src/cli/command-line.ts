// Builds Commander's parser from the commands' specs, runs it, and rewords its complaints.

import { Command, CommanderError, type Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../basics/errors.js";
import { suggestion } from "../basics/nearest.js";
import { listed, quoted, shellWord } from "../basics/words.js";
import { rememberInput } from "../host/node/inputs.js";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../model/built-in.js";
import { note, tell } from "./notes.js";
import type { CommandSpec } from "./options.js";
import { expandWildcards } from "./wildcards.js";
import { printNow } from "./write-chunks.js";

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
    const cause = usageHint(error, spec, words.slice(1), all);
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

interface ProgramSpec {
  /** By their heading in the help. */
  groups: Record<string, CommandSpec[]>;
  /** Each is the arguments after "cardstats". */
  examples: string[];
}

const DESCRIPTION =
  "How likely card hands are: exact counts and seeded simulations, for any deck and any rules. " +
  `Choose a game with -g; the default, ${DEFAULT_GAME}, has 36 cards, the numbers 1 to 9 in the colours R, B, Y and G.`;

/** Commander's parser, with the help. */
function programOf({ groups, examples }: ProgramSpec): Command {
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

/** Commander's complaint about the words after a command, with what to type instead. Undefined where it says enough. */
function usageHint(
  { code, message }: CommanderError,
  spec: CommandSpec,
  words: string[],
  all: CommandSpec[],
): string | undefined {
  const cause = message.replace(/^error: /, "");
  if (code === "commander.missingArgument") return `${cause}; for example: cardstats ${spec.examples[0]}`;
  if (code === "commander.excessArguments")
    return `too many arguments for ${spec.name}; ${extraArgumentHint(spec, words)}`;
  if (code !== "commander.unknownOption") return undefined;
  const question = words.find((word) => /^-(?![-a-z])|^-[a-z].*[ +*<>(]/.test(word) && word !== "-");
  if (question && spec.argument?.[0] === "[questions...]")
    return `a question that starts with "-" looks like an option; write "(${question})"`;
  // Another command's option is no typo, so suggesting the nearest spelling would mislead.
  const foreign = words.find((word) => !takes(spec, word) && all.some((other) => takes(other, word)));
  if (!foreign) return undefined;
  const owners = all.filter((other) => takes(other, foreign)).map(({ name }) => name);
  const whose = owners.length <= 3 ? `, which is for ${listed(owners)}` : "";
  return `${spec.name} takes no ${foreign}${whose}; for what it does take, see cardstats help ${spec.name}`;
}

/** For `enumerate poker`, `simulate 1000`, `simulate "A >= 1"` or `--hold R5 Y5`. */
function extraArgumentHint(spec: CommandSpec, words: string[]): string {
  const bare = words.filter((_, place) => !words[place - 1]?.startsWith("-"));
  const game = bare.find((word) => BUILT_IN_GAMES.has(word) || /\.(?:ya?ml|json)$/i.test(word));
  if (game && !spec.argument) return `for that game, write -g ${shellWord(game)}`;
  const question = bare.find((word) => /^[^-].*[<>=]/.test(word));
  if (question && takes(spec, "--given")) return `for only such deals, write --given ${shellWord(question)}`;
  if (question) return `to ask a question, write odds in place of ${spec.name}`;
  const count = bare.find((word) => /^\d[\d.,_e]*[kmb]?$/i.test(word));
  if (count && takes(spec, "-n")) return `for so many hands, write -n ${count}`;
  return 'put a value with spaces in quotes, as in --hold "R5 Y5"';
}

function takes({ options }: CommandSpec, flag: string): boolean {
  return options.some(({ short, long }) => flag === short || flag === long);
}
