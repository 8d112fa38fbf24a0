import type { CommanderError } from "commander";
import { BUILT_IN_GAMES } from "../model/built-in.js";
import type { CommandSpec } from "./options.js";

/** Commander's complaint about the words after a command, with what to type instead. Undefined where it says enough. */
export function plainerCause(
  { code, message }: CommanderError,
  spec: CommandSpec,
  words: string[],
  all: CommandSpec[],
): string | undefined {
  const cause = message.replace(/^error: /, "");
  if (code === "commander.missingArgument") return `${cause}; for example: cardstats ${spec.examples[0]}`;
  if (code === "commander.excessArguments") return `too many arguments for ${spec.name}; ${strayHint(spec, words)}`;
  if (code !== "commander.unknownOption") return undefined;
  const question = words.find((word) => /^-(?![-a-z])|^-[a-z].*[ +*<>(]/.test(word) && word !== "-");
  if (question && spec.argument?.[0] === "[questions...]")
    return `a question that starts with "-" looks like an option; write "(${question})"`;
  // Another command's option is no slip of the pen, so the nearest spelling would mislead.
  const foreign = words.find((word) => !takes(spec, word) && all.some((other) => takes(other, word)));
  return foreign && `${spec.name} takes no ${foreign}; for what it does take, see cardstats help ${spec.name}`;
}

/** For `enumerate poker`, `simulate 1000` or `--hold R5 Y5`. */
function strayHint(spec: CommandSpec, words: string[]): string {
  const bare = words.filter((_, place) => !words[place - 1]?.startsWith("-"));
  const game = bare.find((word) => BUILT_IN_GAMES.has(word));
  if (game && !spec.argument) return `for that game, write -g ${game}`;
  const count = bare.find((word) => /^\d[\d.,_e]*[kmb]?$/i.test(word));
  if (count && takes(spec, "-n")) return `for so many hands, write -n ${count}`;
  return 'put a value with spaces in quotes, as in --hold "R5 Y5"';
}

function takes({ options }: CommandSpec, flag: string): boolean {
  return options.some(({ short, long }) => flag === short || flag === long);
}
