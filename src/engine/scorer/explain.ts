import { type Card, countsForSuit, type Deck, isWild, LOW_ACE, rankName, valueOf } from "../../model/deck.js";
import { type Game, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import type { Rule } from "../../model/rule.js";
import { Layers } from "./layers.js";
import { Matcher, NO_MATCH } from "./matcher.js";

export interface UsedCard {
  card: Card;
  /** For a wild card, the name of the rank that it stands for. */
  as?: string;
}

/** The best way in which a hand meets one rule. */
export interface RuleMatch {
  /** The rule's place in the game, from 1. */
  number: number;
  rule: string;
  score: number;
  label: string;
  /** The cards that make it, in the pattern's order. */
  cards: UsedCard[];
  /** Such as "700 + 10 × 5 + 7 = 757"; null in a ranked game. */
  arithmetic: string | null;
}

/** Every rule that applies to the hand, the one that counts first. */
export function matchesOf(game: Game, hand: readonly Card[]): RuleMatch[] {
  const { deck } = game;
  const suits = deck.definition.suits.map((_, suit) => hand.filter((card) => countsForSuit(deck, card, suit)));
  const matches = game.rules.flatMap((rule, index) => {
    const matcher = new Matcher(deck, rule);
    let best: RuleMatch[] = [];
    for (const cards of rule.suited ? suits : [hand]) {
      const faces = cards.map((card) => deck.faces[card]);
      const score = matcher.match(new Layers(deck.rankCount).load(faces, faces.length));
      if (score <= (best[0]?.score ?? NO_MATCH)) continue;
      const ranks = [...matcher.ranks];
      best = [
        {
          number: index + 1,
          rule: ruleName(game, index),
          score,
          label: labelOf(game, index, score),
          cards: cardsUsed(deck, rule, ranks, cards),
          arithmetic: game.ranked ? null : arithmetic(deck, rule, ranks, score),
        },
      ];
    }
    return best;
  });
  return matches.sort((a, b) => b.score - a.score);
}

function cardsUsed(deck: Deck, rule: Rule, ranks: number[], cards: readonly Card[]): UsedCard[] {
  // Wild cards have the highest face, so they come first, as they do among the `?` cards.
  const left = cards.toSorted((a, b) => deck.faces[b] - deck.faces[a]);
  const take = (place: number, rank: number): UsedCard => {
    const [card] = left.splice(place, 1);
    return isWild(deck, card) ? { card, as: rankName(deck, rank) } : { card };
  };
  const topRank = deck.rankCount - 1;
  const forLetters = rule.letters.flatMap(({ cards: count }, index) =>
    Array.from({ length: count }, () => {
      const natural = left.findIndex(
        (card) => deck.faces[card] === (ranks[index] === LOW_ACE ? topRank : ranks[index]),
      );
      return take(Math.max(0, natural), ranks[index]);
    }),
  );
  return [...forLetters, ...rule.kickerWeights.map(() => take(0, topRank))];
}

function arithmetic(deck: Deck, rule: Rule, ranks: number[], score: number): string {
  const terms = rule.letters.flatMap(({ weight }, index) => {
    const factor = Math.abs(weight) === 1 ? "" : `${Math.abs(weight)} × `;
    return weight === 0 ? [] : [`${weight < 0 ? "-" : "+"} ${factor}${valueOf(deck, ranks[index])}`];
  });
  if (terms.length === 0) return String(score);
  const formula = rule.constant === 0 ? terms.join(" ").replace(/^\+ /, "") : [rule.constant, ...terms].join(" ");
  return `${formula} = ${score}`;
}
