import { readFileSync } from "node:fs";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { builtFile } from "../../host/node/require.js";
import { isDefaultGame } from "../../model/built-in.js";
import type { Situation } from "../../model/situation.js";
import { enumerate } from "../frequencies/enumerate.js";
import { otherGames } from "./other-games.js";

// Counting every game that a wrong table might fit would make it several times slower to check than a right one, so the
// build counts the default game's. The counts only choose explanations, never a verdict.

export const STORED_COUNTS_FILE = "other-games.json";

/** By option, the rules' counts that `enumerate` gives with it. */
type CountsByOption = Record<string, readonly number[] | undefined>;

export async function countOtherGames(): Promise<CountsByOption> {
  const base = loadSituation({});
  const counts: CountsByOption = {};
  for (const { situation, option } of [{ situation: base, option: "--overlap" }, ...otherGames(base, {}, true)]) {
    const { rules } = await enumerate(situation, { overlap: situation === base, threads: 1 });
    counts[option] = rules.map(({ count }) => count);
  }
  return counts;
}

let stored: CountsByOption | undefined;

/** Undefined unless the situation is the default game as it stands. */
export function storedCounts({ game, hold, dead }: Situation, option: string): readonly number[] | undefined {
  if (!isDefaultGame(game.definition) || hold.length + dead.length > 0) return undefined;
  stored ??= JSON.parse(readFileSync(builtFile(STORED_COUNTS_FILE), "utf8")) as CountsByOption;
  return stored[option];
}
