import { extname } from "node:path";
import { InputError } from "../../basics/errors.js";
import { gameListOutput } from "../../features/games/game-list.js";
import { gameFileText } from "../../formats/game-file/game-file-text.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import { jsonChunks } from "../../formats/write/json.js";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../model/built-in.js";
import { Destination } from "../destination.js";
import * as options from "../options.js";

interface Flags extends options.GameFlags, options.OutputFlags {}

export const GAMES: options.CommandSpec = {
  name: "games",
  description: "list the built-in games, or print one as a game file",
  argument: ["[name]", "a built-in game or a game file, to print as YAML or with -f json"],
  options: [...options.gameOptions(), ...options.outputOptions()],
  examples: ["games", "games poker -o my-game.yaml", "games poker --set deck.jokers=2"],
  run,
};

async function run(name: string | undefined, flags: Flags): Promise<void> {
  if (name !== undefined && flags.game !== undefined)
    throw new InputError("name the game once, with or without --game");
  const game = name ?? flags.game;
  const isChanged = flags.set !== undefined || flags.handSize !== undefined;
  if (game === undefined && !isChanged) return new Destination(flags).send(gameListOutput());

  const { definition } = loadGame({ ...flags, game });
  const isYamlFile = /^\.ya?ml$/i.test(extname(flags.output ?? ""));
  const destination = new Destination({ ...flags, format: flags.format ?? (isYamlFile ? "table" : undefined) }, game);
  if (destination.format === "json") return destination.sendText(jsonChunks(definition));
  if (destination.format !== "table") throw new InputError(`a game file is YAML or JSON, not ${destination.format}`);
  const conventions = isChanged ? undefined : BUILT_IN_GAMES.get(game ?? DEFAULT_GAME)?.conventions;
  return destination.sendText([gameFileText(definition, conventions)]);
}
