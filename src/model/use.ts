import { subsets, sum } from "../basics/combinatorics.js";
import { counted } from "../basics/words.js";
import type { Card, Deck } from "./deck.js";
import { type GameDefinition, GameError, type KeyPath, type Use } from "./definition.js";
import { placedCard } from "./questions/term.js";

/** A `use` as the cards that it takes from each pile, checked against the hand. */
export function usedCards(
  { handSize, board }: GameDefinition,
  use: Use | undefined,
  path: KeyPath,
): number[] | undefined {
  if (use === undefined) return undefined;
  const assertWithin = (cards: number, most: number, where: string): void => {
    if (cards > most) throw new GameError(path, `it takes ${counted(cards, "card")}, and ${where} ${most}`);
  };
  if (typeof use === "number") {
    assertWithin(use, handSize, "a hand has");
    return [use];
  }
  if (use.own + use.board === 0) throw new GameError(path, "a rule must use at least one card");
  assertWithin(use.own, handSize - board, "a player's own are");
  assertWithin(use.board, board, 'the game\'s "board" is');
  return [use.own, use.board];
}

/** Every way to choose the cards that a rule uses, as places in the hand. */
export function choicesOf(piles: readonly number[], use: readonly number[] | undefined): number[][] {
  const places = Array.from({ length: sum(piles) }, (_, place) => place);
  if (use?.length !== 2) return subsets(places, use?.[0] ?? places.length);
  const fromBoard = subsets(places.slice(piles[0]), use[1]);
  return subsets(places.slice(0, piles[0]), use[0]).flatMap((ownCards) =>
    fromBoard.map((shared) => [...ownCards, ...shared]),
  );
}

/** The hand's cards as a rule's terms see them. */
export function placedHand({ deck, piles }: { deck: Deck; piles: number[] }, hand: readonly Card[]): number[] {
  return hand.map((card, place) => placedCard(card, place < piles[0] ? 0 : 1, deck.names.length));
}
