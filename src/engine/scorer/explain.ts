import { decimalValue } from "../../basics/decimal.js";
import { listed } from "../../basics/words.js";
import { type Card, countsForSuit, type Deck, isWild, LOW_ACE, rankName, valueOf } from "../../model/deck.js";
import { type Game, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import { readsLetters } from "../../model/questions/term.js";
import type { Rule } from "../../model/rule.js";
import { choicesOf, placedHand } from "../../model/use.js";
import { Layers } from "./layers.js";
import { Matcher } from "./matcher.js";
import { NO_MATCH } from "./outcomes.js";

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
  /** Where the rule has a `use`, the cards that it looked at, in the hand's order. */
  chosen?: Card[];
  /** Those that its condition and its score looked at, as placed cards. */
  placed: number[];
  /** Where it has a condition, that in full. */
  when?: string;
}

/** Every rule that applies to the hand, the one that counts first. */
export function matchesOf(game: Game, hand: readonly Card[]): RuleMatch[] {
  const { deck, decimals } = game;
  const placed = placedHand(game, hand);
  const matches = game.rules.flatMap((rule, index) => {
    const matcher = new Matcher(deck, rule);
    let best: RuleMatch[] = [];
    let bestPoints = NO_MATCH;
    for (const places of choicesOf(game.piles, rule.use)) {
      const chosen = places.map((place) => hand[place]);
      const bySuit = deck.definition.suits.map((_, suit) => chosen.filter((card) => countsForSuit(deck, card, suit)));
      for (const cards of rule.suited ? bySuit : [chosen]) {
        const faces = cards.map((card) => deck.faces[card]);
        const points = matcher.match(
          new Layers(deck.rankCount).load(faces, faces.length),
          Int32Array.from(places, (place) => placed[place]),
        );
        if (points <= bestPoints) continue;
        bestPoints = points;
        const [ranks, score] = [[...matcher.ranks], decimalValue({ digits: points, decimals })];
        best = [
          {
            number: index + 1,
            rule: ruleName(game, index),
            score,
            label: labelOf(game, index, score),
            cards: cardsUsed(deck, rule, ranks, cards),
            arithmetic: game.ranked ? null : arithmetic(game, rule, ranks, score),
            placed: places.map((place) => placed[place]),
            ...(rule.use && { chosen }),
            ...(rule.when && { when: rule.when.inFull }),
          },
        ];
      }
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
  if (!(rule.kickerWeights[0] < 0)) return [...forLetters, ...rule.kickerWeights.map(() => take(0, topRank))];
  // Where lower ranks win, a wild card is the lowest.
  const lowest = (): UsedCard => take(isWild(deck, left[0]) ? 0 : left.length - 1, 0);
  return [...forLetters, ...rule.kickerWeights.map(lowest).toReversed()];
}

function arithmetic({ deck, decimals }: Game, rule: Rule, ranks: number[], score: number): string {
  const number = (digits: number): number => decimalValue({ digits, decimals });
  if (rule.formula) {
    const letters = rule.letters.map(({ name }, index) => `${name} = ${valueOf(deck, ranks[index])}`);
    return `${rule.definition.score} = ${score}${readsLetters(rule.formula) ? `, with ${listed(letters)}` : ""}`;
  }
  const terms = rule.letters.flatMap(({ weight }, index) => {
    const factor = number(Math.abs(weight)) === 1 ? "" : `${number(Math.abs(weight))} × `;
    return weight === 0 ? [] : [`${weight < 0 ? "-" : "+"} ${factor}${valueOf(deck, ranks[index])}`];
  });
  if (terms.length === 0) return String(score);
  const formula =
    rule.constant === 0 ? terms.join(" ").replace(/^\+ /, "") : [number(rule.constant), ...terms].join(" ");
  return `${formula} = ${score}`;
}
