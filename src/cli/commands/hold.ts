import { Option } from "commander";
import type { HoldSettings } from "../../features/hold/hold.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import type { KnownCards } from "../../model/situation.js";
import { Destination } from "../destination.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

type Flags = options.GameFlags & Pick<KnownCards, "dead"> & HoldSettings & options.OutputFlags & { all?: boolean };

export const HOLD: options.CommandSpec = {
  name: "hold",
  description: "find the best cards to keep when the rest are replaced",
  argument: ["<cards...>", "the whole hand"],
  options: [
    new Option("--aim <question>", "play for this number or condition (default: the score)"),
    new Option("--all", "show every hold, not only the best few"),
    options.threadsOption(),
    ...options.gameOptions(),
    options.deadOption(),
    ...options.outputOptions(),
  ],
  examples: [
    "hold -g jacks-or-better Kh Qh Jh Th 9s",
    "hold R5 Y5 G7 B1 Y9",
    'hold -g poker --aim "rule >= Flush" 2s 7s 9s 9h Kd',
  ],
  run,
};

async function run(cards: string[], flags: Flags): Promise<void> {
  const { hold, parseStartingHand } = await import("../../features/hold/hold.js");
  const { holdOutput } = await import("../../features/hold/view.js");
  const start = parseStartingHand(loadGame(flags), cards, flags.dead);
  const destination = new Destination(flags);
  const result = await withProgress(flags, "hold", (work) => hold(start, { ...work, aim: flags.aim }));
  if (destination.format === "csv") for (const remark of result.notes ?? []) note(flags, remark);
  await destination.send(holdOutput(result, flags.all), start.game);
}
