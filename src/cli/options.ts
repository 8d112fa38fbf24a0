import { Option } from "commander";
import { RNG_NAMES } from "../engine/sample/rng-names.js";
import type { GameOptions } from "../formats/game-file/load-game.js";
import { encodingNamed } from "../formats/read/encoding.js";
import { FORMATS, type Format } from "../formats/write/output.js";
import { DEFAULT_GAME } from "../model/built-in.js";
import type { KnownCards } from "../model/situation.js";
import { collect, parseConfidence, parseCount, parseFormat, parseShare, parseWhole } from "./values.js";

// Each option is defined once, so that it means the same in every command.

// Commander names a flag's value as the library names its option: --hand-size is handSize.
export type GameFlags = GameOptions & { game?: string };
export type SituationFlags = GameFlags & KnownCards;

export interface WorkFlags {
  threads?: number;
  quiet?: boolean;
}

export interface OutputFlags {
  format?: Format;
  output?: string;
  color?: boolean;
  quiet?: boolean;
}

const inGroup = (heading: string, ...options: Option[]): Option[] => options.map((option) => option.helpGroup(heading));

export const gameOptions = (): Option[] =>
  inGroup(
    "Game:",
    new Option("-g, --game <name|file>", `a built-in game or a game file (default: ${DEFAULT_GAME})`),
    new Option("--hand-size <n>", "another number of cards than the game's own").argParser(parseWhole),
    new Option("--set <key=value>", "change the game, as deck.jokers=2; repeatable").argParser(collect),
  );

export const deadOption = (): Option =>
  new Option("--dead <cards>", "cards out of the deck").argParser(collect).helpGroup("Game:");

export const situationOptions = (): Option[] => [
  ...gameOptions(),
  new Option("--hold <cards>", "cards already in the hand").argParser(collect).helpGroup("Game:"),
  deadOption(),
];

export const handsOption = (description: string): Option =>
  new Option("-n, --hands <n>", description).argParser(parseCount);

export const seedOption = (fallback = "made up, and shown"): Option =>
  new Option("--seed <text>", `any text; fixes the result (default: ${fallback})`);

export const rngOption = (): Option =>
  new Option("--rng <name>", "deal from that generator, as a slow second opinion").choices(RNG_NAMES);

export const confidenceOption = (): Option =>
  new Option("--confidence <level>", "the level of the intervals (default: 95%)").argParser(parseConfidence);

export const precisionOption = (): Option =>
  new Option("--precision <width>", "deal until every estimate is within this, as 0.1%").argParser(parseShare);

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "of the file, such as cp949 (default: detected)").argParser(encodingNamed);

export const byOption = (description = "what each row is about (default: rule)"): Option =>
  new Option("--by <table>", description).choices(["rule", "score"]).helpGroup("Output:");

export const threadsOption = (): Option =>
  new Option("--threads <n>", "the most threads to use (default: the cores)").argParser(parseWhole);

export const quietOption = (): Option =>
  new Option("-q, --quiet", "no progress, timings or notes").helpGroup("Output:");

export const outputOptions = (): Option[] =>
  inGroup(
    "Output:",
    new Option("-f, --format <format>", "how to write the result (default: table, or by the extension of -o)")
      .choices(FORMATS)
      .argParser(parseFormat),
    new Option("-o, --output <file>", "write to a file, whole or not at all"),
    quietOption(),
    new Option("--color", "use colour, even in a pipe"),
    new Option("--no-color", "use no colour"),
  );

export interface CommandSpec {
  name: string;
  description: string;
  usage?: string;
  argument?: [form: string, description: string, fallback?: string];
  options: Option[];
  /** More help, between the options and the examples. */
  guide?: string;
  /** Each is the arguments after "cardstats". */
  examples: string[];
  /** Gets the argument, if the command has one, and then the flags. */
  run(...given: never[]): Promise<void>;
}
