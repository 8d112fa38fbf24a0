import { choose, sum } from "../../basics/combinatorics.js";
import { multisetCount } from "../../basics/multisets.js";
import { onceEach } from "../../basics/once-each.js";
import { type Card, type Deck, faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { isSame } from "../../model/questions/lots.js";
import { differentMeasures, type Measure, placedCard, type Term, tableOfMeasure } from "../../model/questions/term.js";
import { hasTerms, type Rule } from "../../model/rule.js";

/**
 * What a game's rules read of a hand, which decides how it is scored.
 * - "faces": the hand's multiset, and each suit's.
 * - "piles": the same, of so many own cards and so many of the board.
 * - "cards": anything else.
 */
export type Reads = "faces" | "piles" | "cards";

/** Limits of PileTables: an outcome has 16 bits, and a table may not take too much memory. */
const MOST_USED_MULTISETS = 32_000;
const MOST_PILE_ENTRIES = 1 << 25;

export const readsOf = onceEach((game: Game): Reads => {
  const { deck, rules, handSize, piles } = game;
  const seesOneSuit = (rule: Rule): boolean => rule.size === (rule.use ? sum(rule.use) : handSize);
  if (
    rules.some(
      (rule) => hasTerms(rule) && (measuresBeyondFaces(game, [rule]).length > 0 || (rule.suited && !seesOneSuit(rule))),
    )
  )
    return "cards";
  if (rules.every(({ use }) => use?.length !== 2)) {
    // A suit's packed count starts at 8 less the cards that it needs, and has four bits.
    return rules.every(({ suited, size }) => !suited || handSize - size < 8) ? "faces" : "cards";
  }
  const [own, board] = rules[0].use ?? [];
  const faces = faceCount(deck);
  const fits =
    rules.every((rule) => rule.use?.join() === `${own},${board}` && (!rule.suited || seesOneSuit(rule))) &&
    Math.min(own, board) > 0 &&
    Math.max(...piles) <= 8 &&
    multisetCount(faces, own + board) <= MOST_USED_MULTISETS &&
    multisetCount(faces + 1, piles[1]) * multisetCount(faces, own) <= MOST_PILE_ENTRIES &&
    multisetCount(faces + 1, piles[0]) * choose(piles[0], own) <= MOST_PILE_ENTRIES;
  return fits ? "piles" : "cards";
});

export function termsOfRules(rules: readonly Rule[]): (Term | undefined)[] {
  return rules.flatMap(({ when, formula }) => [when?.term, formula]);
}

/** The measures in the rules' terms that read more than faces, each once. */
export function measuresBeyondFaces(game: Game, rules: readonly Rule[]): Measure[] {
  return differentMeasures(termsOfRules(rules)).filter((measure) => !readsOnlyFaces(game, measure));
}

/** Whether a measure treats all cards of one face alike, in whichever of the game's piles they lie. */
export function readsOnlyFaces({ deck, piles }: Game, measure: Measure): boolean {
  const [faceCards, [table]] = [cardsOfFaces(deck), tableOfMeasure(measure)];
  const isLikeItsFace = (card: Card, pile: number): boolean =>
    isSame(table[placedCard(card, pile, deck.names.length)], table[faceCards[deck.faces[card]]]);
  return deck.cards.every((card) => piles.every((_, pile) => isLikeItsFace(card, pile)));
}

/** A card for each face, which stands for all of that face where terms read no more. */
export const cardsOfFaces = onceEach((deck: Deck): Card[] =>
  Array.from({ length: deck.rankCount + 1 }, (_, face) => deck.cards.find((card) => deck.faces[card] === face) ?? 0),
);
