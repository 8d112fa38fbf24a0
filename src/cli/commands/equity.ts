import { Option } from "commander";
import { asFlag } from "../../basics/errors.js";
import type { EquitySettings } from "../../features/equity/equity.js";
import type { ShowdownCards } from "../../features/equity/showdown.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import { incompleteNotice, twinNotice } from "../../formats/write/game-blocks.js";
import { Destination } from "../destination.js";
import { note, noteMissedPrecision } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { collect, parseWhole } from "../values.js";

type Flags = options.GameFlags & ShowdownCards & EquitySettings & options.OutputFlags;

export const EQUITY: options.CommandSpec = {
  name: "equity",
  description: "tell how often each hand or range wins a showdown",
  argument: ["[hands...]", "each player's cards or range, as one argument"],
  options: [
    new Option("--opponents <n>", "add this many unknown hands").argParser(parseWhole),
    new Option("--board <cards>", "shared cards that are known").argParser(collect),
    new Option("--exact", "count every deal (default: where that is quick)"),
    new Option("--by <split>", "player 1's chart, or the outs").choices(["hand", "next"]),
    options.handsOption("simulate this many deals (default: 1M)"),
    options.seedOption(),
    options.confidenceOption(),
    options.precisionOption(),
    options.rngOption(),
    options.threadsOption(),
    ...options.gameOptions(),
    options.deadOption(),
    ...options.outputOptions(),
  ],
  examples: [
    "equity -g holdem AcAs KhKd",
    "equity -g holdem Kd8d --opponents 1 --board 2d9s4h",
    'equity -g holdem AsKs "QQ+,AK"',
    "equity -g holdem random random --by hand",
    "equity -g holdem AhKh QsQd --board 2h7h9c --by next",
    'equity -g omaha "where A >= 2" random',
    "equity --opponents 4 --seed 42",
  ],
  run,
};

async function run(hands: string[], flags: Flags): Promise<void> {
  const { readShowdown } = await import("../../features/equity/showdown.js");
  const { equity } = await import("../../features/equity/equity.js");
  const { equityOutput } = await import("../../features/equity/view.js");
  const game = loadGame(flags);
  const showdown = await withProgress(flags, "deal", (work) => readShowdown(game, hands, flags, work));
  const destination = new Destination(flags);
  const { similarStricterGame } = await import("../../features/equity/game-hints.js");
  const twin = similarStricterGame(showdown.game);
  if (twin) note(flags, twinNotice(twin)(asFlag));
  const result = await withProgress(flags, "deal", (work) => equity(showdown, { ...flags, ...work }));
  await destination.send(equityOutput(result), showdown.game);
  if (destination.format === "csv") for (const remark of result.notes ?? []) note(flags, remark);
  if (result.kind === "exact" || result.complete) noteMissedPrecision(flags, result.players);
  else destination.echo(incompleteNotice(result.seed, `-n ${result.total}`));
}
