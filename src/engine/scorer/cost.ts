import { choose, sum } from "../../basics/combinatorics.js";
import { faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Rule } from "../../model/rule.js";
import { multisetCount } from "./multisets.js";
import { type Reads, readsOf } from "./reads.js";
import { groupedRules } from "./rule-set.js";

// Seconds on one thread, roughly: to match one rule against one multiset, and to score one hand or one choice of cards.
const PLAIN_MATCH = 1e-7;
const WILD_MATCH = 3.5e-7;
const HAND: Record<Reads, number> = { faces: 3.5e-8, piles: 6e-8, cards: 6e-8 };
const MOSTLY_SUITED_FACTOR = 6;

/** About how long the tables take to fill, for up to `hands` hands that each draw `draws` cards. */
export function tableSeconds(game: Game, draws: number, hands = Infinity): number {
  const { deck, rules } = game;
  const faces = faceCount(deck);
  const match = faces > deck.rankCount ? WILD_MATCH : PLAIN_MATCH;
  const size =
    readsOf(game) === "faces" ? draws : Math.min(draws, Math.max(...rules.map(({ use = [draws] }) => sum(use))));
  return Math.min(hands, multisetCount(faces, size)) * (rules.length * match);
}

/** About how long one hand takes once the tables are filled. `usual` is what an accelerator needs for an easy one. */
export function handSeconds(game: Game, usual = HAND[readsOf(game)]): number {
  const { rules, piles, handSize } = game;
  // Where a suited rule needs few cards, most hands must be scored suit by suit.
  const isMostlySuited = rules.some(({ suited, size }) => suited && 2 * size <= handSize + 1);
  if (readsOf(game) !== "cards")
    return usual * (isMostlySuited && readsOf(game) === "faces" ? MOSTLY_SUITED_FACTOR : 1);
  const choices = ({ use = [handSize] }: Rule): number =>
    use.length === 2 ? choose(piles[0], use[0]) * choose(piles[1], use[1]) : choose(handSize, use[0]);
  return usual * sum(groupedRules(rules, ({ use }) => use?.join()).map(([rule]) => choices(rule)));
}
