import { type Deck, LOW_ACE, valueOf, wrappingRanks } from "./deck.js";
import type { Rule } from "./rule.js";

// The ranks that the letters of a rule's pattern may take.

/** The ranks of the letters in one run, highest first. */
export interface Run {
  ranks: number[];
  /** The place of its lowest rank, which is below 0 if it turns the corner. */
  bottom: number;
}

/** Every run that the rule allows, from the one that ends highest. A low ace at its bottom is LOW_ACE. */
export function runsOf(deck: Deck, { letters }: Rule): Run[] {
  const { rankCount, definition } = deck;
  const runs: Run[] = [];
  const lowest = letters.length > rankCount ? 0 : -Math.min(wrappingRanks(deck), letters.length - 1);
  for (let bottom = rankCount - letters.length; bottom >= lowest; bottom--) {
    const places = letters.map((_, index) => bottom + letters.length - 1 - index);
    const ranks = definition.aceLow && bottom === LOW_ACE ? places : places.map((at) => (at + rankCount) % rankCount);
    if (ranks.every((rank, index) => rank >= letters[index].minRank)) runs.push({ ranks, bottom });
  }
  return runs;
}

/** Offers every choice of ranks that the pattern allows for its letters, until `found` says yes. */
export function someAssignment(deck: Deck, rule: Rule, found: (ranks: readonly number[]) => boolean): boolean {
  if (rule.run) return runsOf(deck, rule).some((run) => found(run.ranks));
  const ranks: number[] = [];
  const choose = (index: number): boolean => {
    if (index === rule.letters.length) return found(ranks);
    const { minRank, below } = rule.letters[index];
    const [high, low] = [(below < 0 ? deck.rankCount : ranks[below]) - 1, Math.max(minRank, 0)];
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
