import type { RngName } from "../../engine/sample/rng-names.js";
import { DEFAULT_CONFIDENCE } from "../../engine/stats/interval.js";
import type { GameOptions } from "../../formats/game-file/load-game.js";
import { shellOption, shownWord } from "../../formats/write/shell.js";
import type { Report } from "./report.js";

/** What the user asked for that a result does not record. */
export interface GivenOptions extends GameOptions {
  game?: string;
  rng?: RngName;
}

/** Shell commands that give the page's content again. Neither names a folder or threads, which change nothing. */
export interface Commands {
  report: string;
  smallRuns: string;
}

export function commandsOf({ simulation, smallRuns }: Report, given: GivenOptions): Commands {
  const { game, hold, dead, seed, confidence, total } = simulation;
  // A game that came down a pipe has no file to name, so the command carries it, with its changes already made.
  const isPiped = /^(?:-$|\/dev\/(?:stdin|fd\/))/.test(given.game ?? "");
  const { game: name, set = [], handSize }: GivenOptions = isPiped ? { game: "-" } : given;
  const line = (command: string, size: string): string =>
    [
      ...(isPiped ? [`printf %s ${shownWord(JSON.stringify(game))} |`] : []),
      `cardstats ${command}`,
      ...shellOption("-g", name),
      ...set.flatMap((setting) => shellOption("--set", setting)),
      ...shellOption("--hand-size", handSize),
      ...shellOption("--hold", hold.join(" ") || undefined),
      ...shellOption("--dead", dead.join(" ") || undefined),
      size,
      ...shellOption("--seed", seed),
      ...shellOption("--confidence", confidence === DEFAULT_CONFIDENCE ? undefined : confidence),
      ...shellOption("--rng", given.rng),
    ].join(" ");
  return {
    report: line("report", `-n ${total}`),
    smallRuns: line("simulate", `-n ${smallRuns.handsPerRun} --runs ${smallRuns.runs}`),
  };
}
