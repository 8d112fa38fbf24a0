// Remarks on a game's design: a rule that beats another should be the rarer.

import { grouped, listed } from "../../basics/words.js";
import { type Game, isPayTable } from "../../model/game.js";
import { isCatchAll } from "../../model/rule.js";
import type { ExactResult, ExactRuleRow } from "./exact-result.js";

const MOST_NAMED = 3;

/** For each rule, the rules that beat it though they are commoner. */
export function commonerBetters(game: Game, result: ExactResult): ExactRuleRow[][] {
  const rows = result.rules.slice(0, game.rules.length);
  // A later rule may score more than an earlier one, so in a scored game rules are compared by their mean scores.
  const strength = rows.map((row, rule) => row.mean_score ?? -rule);
  return rows.map((row, rule) => {
    const isLastResort = isCatchAll(game.rules[rule]) && rule === rows.length - 1;
    if (row.count === 0 || isLastResort || result.overlap || isPayTable(game)) return [];
    return rows.filter((other, index) => strength[index] > strength[rule] && other.count > row.count);
  });
}

/** In plain words: each rule that is rarer than one that beats it, and the rules that never come up. */
export function rankingRemarks(game: Game, result: ExactResult): string[] {
  const named = ({ rule, count }: ExactRuleRow): string => `${rule} (${grouped(count)})`;
  const remarks = commonerBetters(game, result).flatMap((higher, rule) => {
    if (higher.length === 0) return [];
    if (higher.length > MOST_NAMED)
      return `${named(result.rules[rule])} is rarer than ${higher.length} rules that beat it.`;
    const verb = higher.length > 1 ? "beat" : "beats";
    return `${named(result.rules[rule])} is rarer than ${listed(higher.map(named))}, which ${verb} it.`;
  });
  const absent = result.rules.filter(({ count }) => count === 0).map(({ rule }) => rule);
  const given = result.hold.length + result.dead.length > 0 ? " with these known cards" : "";
  return absent.length > 0 ? [...remarks, `${listed(absent)} can never come up${given}.`] : remarks;
}
