import { printable } from "../../basics/printable.js";
import { shellWord } from "../../basics/words.js";
import type { RngName } from "../../engine/sample/rng-names.js";
import { DEFAULT_CONFIDENCE } from "../../engine/stats/interval.js";
import type { GameOptions } from "../../formats/game-file/load-game.js";
import type { Report } from "./report.js";

/** What the user asked for that a result does not record. */
export interface Request extends GameOptions {
  game?: string;
  rng?: RngName;
}

/** Shell commands that give the page's content again. Neither names a folder or threads, which change nothing. */
export interface Commands {
  report: string;
  smallRuns: string;
}

export function commandsOf({ simulation, smallRuns }: Report, request: Request): Commands {
  const { game, hold, dead, seed, confidence, total } = simulation;
  // A game that came down a pipe has no file to name, so the command carries it, with its changes already made.
  const isPiped = /^(?:-$|\/dev\/(?:stdin|fd\/))/.test(request.game ?? "");
  const { game: name, set = [], handSize }: Request = isPiped ? { game: "-" } : request;
  const line = (command: string, size: string): string =>
    [
      ...(isPiped ? [`printf %s ${word(JSON.stringify(game))} |`] : []),
      `cardstats ${command}`,
      ...option("-g", name),
      ...set.flatMap((setting) => option("--set", setting)),
      ...option("--hand-size", handSize),
      ...option("--hold", hold.join(" ") || undefined),
      ...option("--dead", dead.join(" ") || undefined),
      size,
      ...option("--seed", seed),
      ...option("--confidence", confidence === DEFAULT_CONFIDENCE ? undefined : confidence),
      ...option("--rng", request.rng),
    ].join(" ");
  return {
    report: line("report", `-n ${total}`),
    smallRuns: line("simulate", `-n ${smallRuns.handsPerRun} --runs ${smallRuns.runs}`),
  };
}

function option(flag: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [flag, word(String(value))];
}

/** Text that a page cannot show as it is, such as a line break, is spelt in bytes between $'...'. */
function word(text: string): string {
  if (printable(text) === text) return shellWord(text);
  const spelt = Array.from(Buffer.from(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w ./=-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `$'${spelt.join("")}'`;
}
