import type { Game } from "../game/game.js";
import { isCatchAll } from "../game/rule.js";
import { grouped, listed } from "../text/words.js";
import type { ExactResult } from "./exact-result.js";

/** In plain words: each rule that is rarer than one that beats it, and the rules that never come up. */
export function rankingRemarks(game: Game, result: ExactResult): string[] {
  const rows = result.rules.slice(0, game.rules.length);
  // Scores need not follow the order of the list, so in a scored game the higher mean is what beats.
  const strength = rows.map((row, rule) => row.mean_score ?? -rule);
  const remarks = rows.flatMap((row, rule) => {
    const isLastResort = isCatchAll(game.rules[rule]) && rule === rows.length - 1;
    if (row.count === 0 || isLastResort || result.overlap) return [];
    const commoner = rows.filter((other, index) => strength[index] > strength[rule] && other.count > row.count);
    if (commoner.length === 0) return [];
    const names = listed(commoner.map(({ rule: name, count }) => `${name} (${grouped(count)})`));
    return [
      `${row.rule} (${grouped(row.count)}) is rarer than ${names}, which ${commoner.length > 1 ? "beat" : "beats"} it.`,
    ];
  });
  const absent = rows.filter(({ count }) => count === 0).map(({ rule }) => rule);
  const given = result.hold.length + result.dead.length > 0 ? " with these known cards" : "";
  return absent.length > 0 ? [...remarks, `${listed(absent)} can never come up${given}.`] : remarks;
}
