import { BUILT_IN_GAMES, DEFAULT_GAME } from "../game/built-in.js";
import type { Situation } from "../game/situation.js";

/**
 * The rules' counts that `enumerate` gives with each option. Counting them all would make a wrong table several times
 * slower to check than a right one. They only choose explanations, never a verdict, and a test counts them again.
 */
export const STORED_COUNTS: ReadonlyMap<string, readonly number[]> = new Map([
  ["--overlap", [20, 288, 1728, 504, 5120, 18144, 38016, 247968, 376992]],
  ["--set deck.aceLow=true", [24, 288, 1728, 480, 6120, 16128, 36288, 193536, 122400]],
  ["--hand-size 2", [0, 0, 0, 0, 0, 0, 0, 54, 576]],
  ["--hand-size 3", [0, 0, 0, 0, 0, 36, 0, 1728, 5376]],
  ["--hand-size 4", [0, 9, 0, 0, 0, 1152, 1296, 24192, 32256]],
  ["--hand-size 6", [604, 4464, 48960, 13340, 102420, 129024, 453600, 922020, 273360]],
  ["--hand-size 7", [8820, 44640, 633024, 177300, 988660, 612260, 3179736, 2423520, 279720]],
  ["--hand-size 8", [82940, 323504, 4955760, 1423580, 5926080, 1591200, 13063896, 2835000, 58380]],
  ["--hand-size 9", [564340, 1808592, 26420400, 7584828, 23413380, 1821960, 31874580, 655200, 0]],
  ["-g poker", [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]],
  ["-g holdem", [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]],
  ["-g short-deck", [1860, 8700, 44640, 175560, 633024, 637560, 1139580, 3157056, 2316600, 233100]],
  ["-g three-card", [48, 52, 720, 1096, 3744, 16440]],
  ["-g joker-poker", [13, 24, 180, 3120, 6552, 7804, 20532, 137280, 123552, 1268088, 1302540]],
]);

/** Undefined unless the situation is the default game as it stands. */
export function storedCounts({ game, hold, dead }: Situation, option: string): readonly number[] | undefined {
  const isDefault = game.definition === BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition;
  return isDefault && hold.length + dead.length === 0 ? STORED_COUNTS.get(option) : undefined;
}
