import { InvalidArgumentError, Option } from "commander";
import { counted } from "../../basics/words.js";
import { handResult } from "../../engine/scorer/hand-result.js";
import type { JudgeOptions } from "../../features/judge/judge.js";
import { explanationOf } from "../../features/score/explanation.js";
import { explanationBlocks } from "../../features/score/view.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import type { Block } from "../../formats/write/output.js";
import { rememberInput } from "../../host/node/inputs.js";
import type { Card } from "../../model/deck.js";
import { Destination } from "../destination.js";
import { EXIT } from "../failure.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { parseWhole } from "../values.js";

const SECONDS = { usual: 1, least: 0.001, most: 3600 };

type Flags = options.GameFlags & Partial<JudgeOptions> & options.OutputFlags;

export const JUDGE: options.CommandSpec = {
  name: "judge",
  description: "find a hand that a program scores wrongly",
  usage: "[options] -- <program...>",
  argument: ["[program...]", "the solution and its arguments; it reads a hand and prints the score"],
  options: [
    new Option("-t, --time-limit <seconds>", `for one case (default: ${SECONDS.usual})`).argParser(parseSeconds),
    new Option("-j, --jobs <n>", "cases to run at a time (default: the cores)").argParser(parseWhole),
    new Option("--keep-going", "run every case, and group the failures by rule"),
    ...options.gameOptions(),
    ...options.outputOptions(),
  ],
  examples: ["judge -- python3 solution.py", "judge --keep-going -t 2 -- ./a.out"],
  run,
};

function parseSeconds(text: string): number {
  const seconds = Number(/^(\d+\.?\d*|\.\d+)s?$/.exec(text.trim())?.[1]);
  if (seconds >= SECONDS.least && seconds <= SECONDS.most) return seconds;
  throw new InvalidArgumentError(`Expected seconds from ${SECONDS.least} to ${SECONDS.most}, such as 2 or 0.5.`);
}

async function run(command: string[], flags: Flags): Promise<void> {
  const { timeLimit = SECONDS.usual, jobs, keepGoing } = flags;
  const game = loadGame(flags);
  command.forEach(rememberInput);
  const destination = new Destination(flags);
  const { suiteOf } = await import("../../features/judge/cases.js");
  const { judge } = await import("../../features/judge/judge.js");
  const { judgeOutput } = await import("../../features/judge/view.js");
  const suite = suiteOf(game);
  const { result, retriedTimeouts } = await withProgress(flags, "case", (work) =>
    judge(suite, { ...work, command, timeLimit, jobs, keepGoing }),
  );
  if (retriedTimeouts > 0) {
    const cases = counted(retriedTimeouts, "case");
    note(flags, `${cases} timed out at first, but not when run alone. A lower -j or a higher -t avoids second tries.`);
  }
  // Before the output, so that the status stands even if the reader closes the pipe early.
  if (!result.ok && !result.interrupted) process.exitCode = EXIT.fault;
  const explain = (cards: Card[]): Block[] =>
    explanationBlocks(game, handResult(game, cards), explanationOf(game, cards, undefined));
  await destination.send(judgeOutput(suite, result, explain));
}
