// A cold matcher takes some 35 ms over the multisets of five cards, which is most of a short job. But patterns have few
// choices of letters (296 in poker), and the kernel can add the other cards to them all in 2 ms.

import { multisetCount } from "../../basics/multisets.js";
import { LOW_ACE } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { letterScore, someAssignment } from "../../model/letter-ranks.js";
import { hasTerms, type Rule } from "../../model/rule.js";
import * as layout from "./assembly/layout.js";
import type { KernelExports } from "./wasm.js";

// Each is a few milliseconds' work, which a job of few hands would not get back.
const MOST_ASSIGNMENTS = 2000;
const MOST_MATCHES = 100_000;

/**
 * Gives the multisets of `size` natural cards their strengths, with scores counted from `lowest`. It enters all the
 * rules or none, so a strength is either final or still 0, and the kernel asks the scorer for those that are.
 */
export function enterPatternMatches(exports: KernelExports, game: Game, size: number, lowest: number): void {
  const { deck } = game;
  const topRank = deck.rankCount - 1;
  const memory = exports.memory.buffer;
  const held = new Uint8Array(memory, layout.MATCH_HELD, deck.rankCount);
  new Float64Array(memory, layout.MATCH_VALUES).set(deck.values);
  for (const [rule, assignments] of assignmentsOf(game, size) ?? []) {
    const { letters, kickerWeights, suited } = rule;
    const kickers = kickerWeights.length;
    new Float64Array(memory, layout.MATCH_WEIGHTS).set(kickerWeights);
    exports.startRule(deck.rankCount, game.rules.indexOf(rule), suited, kickers, kickers + size - rule.size);
    for (const ranks of assignments) {
      held.fill(0);
      ranks.forEach((rank, index) => (held[rank === LOW_ACE ? topRank : rank] = letters[index].cards));
      exports.enterMatches(0, topRank, letterScore(deck, rule, ranks) - lowest);
    }
  }
}

/** For each rule that fits, the ranks that its letters may take. Undefined if there are too many, or a rule reads more. */
function assignmentsOf({ deck, rules }: Game, size: number): Map<Rule, number[][]> | undefined {
  if (rules.some((rule) => hasTerms(rule) || rule.topRank < deck.rankCount - 1)) return undefined;
  const byRule = new Map<Rule, number[][]>();
  let [assignments, matches] = [0, 0];
  for (const rule of rules.filter((other) => other.size <= size)) {
    const found: number[][] = [];
    const each =
      multisetCount(deck.rankCount, rule.kickerWeights.length) * multisetCount(deck.rankCount, size - rule.size);
    const hasTooMany = someAssignment(deck, rule, (ranks) => {
      found.push([...ranks]);
      return ++assignments > MOST_ASSIGNMENTS || (matches += each) > MOST_MATCHES;
    });
    if (hasTooMany) return undefined;
    byRule.set(rule, found);
  }
  return byRule;
}
