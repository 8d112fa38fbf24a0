import type { RngName } from "../../engine/sample/rng-names.js";
import { DEFAULT_CONFIDENCE } from "../../engine/stats/interval.js";
import type { GameOptions } from "../../formats/game-file/load-game.js";
import { type Command, commandLine, shownWord } from "../../formats/write/shell.js";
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
  const { game: name, set, handSize }: GivenOptions = isPiped ? { game: "-" } : given;
  const pipe = isPiped ? `printf %s ${shownWord(JSON.stringify(game))} | ` : "";
  const options = (size: Command["options"]): Command["options"] => ({
    "-g": name,
    "--set": set,
    "--hand-size": handSize,
    "--hold": hold.join(" ") || undefined,
    "--dead": dead.join(" ") || undefined,
    ...size,
    "--seed": seed,
    "--confidence": confidence !== DEFAULT_CONFIDENCE && confidence,
    "--rng": given.rng,
  });
  const runs = { "-n": smallRuns.handsPerRun, "--runs": smallRuns.runs };
  return {
    report: pipe + commandLine({ name: "report", options: options({ "-n": total }) }),
    smallRuns: pipe + commandLine({ name: "simulate", options: options(runs) }),
  };
}
