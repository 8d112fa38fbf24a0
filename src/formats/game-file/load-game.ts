import { host } from "#host";
import { at, InputError, type OptionStyle } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../model/built-in.js";
import { type GameDefinition, GameError, type GameSpec } from "../../model/definition.js";
import { compileGame, type Game } from "../../model/game.js";
import { LIMITS } from "../../model/limits.js";
import { type KnownCards, parseSituation, type Situation } from "../../model/situation.js";
import { decodeText } from "../read/decode.js";
import { readLimited, sourceName } from "../read/read-file.js";
import { withSetting } from "./overrides.js";
import { parseDefinition } from "./schema.js";
import { gameWarnings } from "./warnings.js";
import { parseYaml } from "./yaml.js";

export interface GameOptions {
  /** A built-in game's name, the path of a game file, or the game itself. Default "boj2621". */
  game?: string | GameSpec;
  /** Another number of cards than the game's own. */
  handSize?: number;
  /** Keys to change, each as KEY=VALUE: ["deck.suits=6"]. */
  set?: readonly string[];
  /** Is told of anything in the game that is valid, but probably not what was meant. */
  onWarning?: (warning: string) => void;
}

interface GameSource {
  definition: GameDefinition;
  /** Runs `work`, and adds the file and line to a GameError. */
  located<T>(work: () => T): T;
}

export function loadGame(options: GameOptions): Game {
  const game = changedGame(options);
  if (options.onWarning) for (const warning of gameWarnings(game)) options.onWarning(warning);
  return game;
}

function changedGame({ game = DEFAULT_GAME, handSize, set = [] }: GameOptions): Game {
  const source = findGame(game);
  const changes = set.map((setting) => ({ setting, place: (option: OptionStyle) => option("set", setting) }));
  if (handSize !== undefined)
    changes.push({ setting: `handSize=${handSize}`, place: (option) => option("handSize", handSize) });
  if (changes.length === 0) return source.located(() => compileOnce(source.definition));

  let { definition } = source;
  for (const { setting, place } of changes) definition = at(place, () => withSetting(definition, setting));
  // Hold'em with a hand of 4 cannot keep its board of 5. Only equity uses the board, so it shrinks without a word.
  if (definition.board === source.definition.board) definition.board = Math.min(definition.board, definition.handSize);
  try {
    return at(
      (option) => changes.map(({ place }) => place(option)).join(" "),
      () => compileOnce(definition, { base: source.definition, settings: changes.map(({ setting }) => setting) }),
    );
  } catch (error) {
    // If the file is faulty as it stands, its line is the better pointer.
    source.located(() => compileGame(source.definition));
    throw error;
  }
}

export function loadSituation(options: GameOptions & KnownCards): Situation {
  return parseSituation(loadGame(options), options);
}

function findGame(game: string | GameSpec): GameSource {
  const definition =
    typeof game === "string" ? BUILT_IN_GAMES.get(game.toLowerCase())?.definition : parseDefinition(game);
  if (definition) return { definition, located: (work) => work() };
  const path = game as string;
  if (path !== "-" && !/[./\\]/.test(path) && !host.hasFile(path)) {
    throw new InputError(`no built-in game or file ${quoted(path)}; ${suggestion(path, [...BUILT_IN_GAMES.keys()])}`);
  }
  return readGameFile(path);
}

function readGameFile(path: string): GameSource {
  const bytes = readLimited(path, LIMITS.fileBytes);
  const document = at(sourceName(path), () => parseYaml(decodeText(bytes)));
  // YAML reads a deck list as one long text.
  if (typeof document.value === "string" && /\d/.test(document.value))
    throw new InputError(
      (option) => `${sourceName(path)} is no game file; if it is a deck list, odds takes it with ${option("deck")}`,
    );
  const located = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      throw new InputError(`${sourceName(path)}: line ${document.lineOf(error.path)}: ${error.message}`);
    }
  };
  const stem = path.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/s, "");
  return { definition: located(() => parseDefinition(document.value, stem)), located };
}

let latest: Game | undefined;

/** A program that scores hand after hand of one game keeps that game's scorer tables. */
function compileOnce(definition: GameDefinition, changed?: Game["changed"]): Game {
  const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  if (!isSame(latest?.definition, definition) || !isSame(latest?.changed, changed)) {
    latest = Object.assign(compileGame(definition), { changed });
  }
  return latest!;
}
