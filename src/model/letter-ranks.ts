import { type Deck, LOW_ACE, valueOf } from "./deck.js";
import type { Rule } from "./rule.js";

// The ranks that the letters of a rule's pattern may take.

/** The lowest rank that a run of this rule can end on. */
export function runBottom(deck: Deck, { letters }: Rule): number {
  return deck.definition.aceLow && letters.length > 1 && letters.length <= deck.rankCount ? LOW_ACE : 0;
}

/** Offers every choice of ranks that the pattern allows for its letters, until `found` says yes. */
export function someAssignment(deck: Deck, rule: Rule, found: (ranks: readonly number[]) => boolean): boolean {
  const ranks: number[] = [];
  const choose = (index: number): boolean => {
    if (index === rule.letters.length) return found(ranks);
    const { minRank, below } = rule.letters[index];
    let high = (below < 0 ? deck.rankCount : ranks[below]) - 1;
    let low = Math.max(minRank, rule.run ? runBottom(deck, rule) : 0);
    if (rule.run && index > 0) [high, low] = [ranks[index - 1] - 1, Math.max(low, ranks[index - 1] - 1)];
    for (let rank = high; rank >= low; rank--) {
      if (ranks.includes(rank)) continue;
      ranks.push(rank);
      if (choose(index + 1)) return true;
      ranks.pop();
    }
    return false;
  };
  return choose(0);
}

/** The score without the `?` cards. */
export function letterScore(deck: Deck, rule: Rule, ranks: readonly number[]): number {
  return rule.letters.reduce((sum, { weight }, index) => sum + weight * valueOf(deck, ranks[index]), rule.constant);
}
