import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import { REACH } from "../../engine/costs.js";
import { exactSeconds, hasQuickExact, quickExactHands } from "../../engine/plan/hands.js";
import { handResult } from "../../engine/scorer/hand-result.js";
import type { Tally } from "../../engine/tally.js";
import { explanationOf } from "../../features/score/explanation.js";
import type { HandFileOptions } from "../../features/score/hand-file.js";
import { scoreOutput } from "../../features/score/view.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import type { By } from "../../formats/write/game-blocks.js";
import type { Game } from "../../model/game.js";
import { parseHand } from "../../model/hand.js";
import { situationOf } from "../../model/situation.js";
import { Destination } from "../destination.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { readHand } from "../standard-input.js";
import { parseWhole } from "../values.js";

interface Flags extends options.GameFlags, options.WorkFlags, options.OutputFlags, HandFileOptions {
  explain?: boolean;
  file?: string;
  by?: By;
}

export const SCORE: options.CommandSpec = {
  name: "score",
  description: "print a hand's score",
  argument: ["[cards...]", "the hand; read from standard input if left out"],
  options: [
    new Option("--explain", "say why, and how many hands score less").conflicts("file"),
    new Option("--file <file>", "score a hand from each row; - is standard input"),
    new Option("--numbered", "with --file: cards are suit and rank numbers from 1"),
    new Option("--players <n>", "with --file: hands in a row; adds the winner").argParser(parseWhole),
    options.encodingOption(),
    options.threadsOption(),
    ...options.gameOptions(),
    options.byOption("with --file, print that tally"),
    ...options.outputOptions(),
  ],
  examples: [
    "score B3 B7 R1 B2 Y7",
    "score --explain -g poker AsAhKdKcAd",
    "score < input.txt",
    "score --file hands.csv -o scored.csv",
    "score --file hands.xlsx --by rule",
    "score -g poker --file games.txt --players 2",
  ],
  run,
};

async function run(cards: string[], flags: Flags): Promise<void> {
  if (flags.file !== undefined && cards.length > 0) throw new InputError("give either cards or --file, not both");
  const needsFile = (["by", "encoding", "numbered", "players"] as const).find((name) => flags[name] !== undefined);
  if (flags.file === undefined && needsFile) throw new InputError(`--${needsFile} goes with --file`);
  const game = loadGame(flags);
  const destination = new Destination(flags, flags.by ? undefined : flags.file);
  if (flags.explain && destination.format === "csv") note(flags, "CSV has no place for the explanation; -f json has.");
  if (flags.file !== undefined) {
    const { scoreFile } = await import("../score-file.js");
    return scoreFile(game, flags.file, destination, flags);
  }
  const hand = cards.length > 0 ? parseHand(game, cards) : await readHand(game);
  const explanation =
    flags.explain && destination.format !== "csv"
      ? explanationOf(game, hand, await allHands(game, destination, flags))
      : undefined;
  await destination.send(scoreOutput(game, handResult(game, hand), explanation));
}

/** One line of an explanation is not worth a wait; a program gets its field all the same. */
async function allHands(game: Game, { isForPeople }: Destination, flags: Flags): Promise<Tally | undefined> {
  const situation = situationOf(game, [], []);
  if (!isForPeople || exactSeconds(situation) <= REACH.tableInExplanation)
    return withProgress(flags, "hand", (work) => quickExactHands(situation, work));
  if (hasQuickExact(situation))
    note(flags, "The share of hands that score less takes a while to count; -f json has it.");
  return undefined;
}
