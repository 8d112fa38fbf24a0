import { quoted } from "../basics/words.js";
import { type DeckDefinition, GameError, type KeyPath } from "./definition.js";
import { LIMITS } from "./limits.js";
import { findSpelling, type Spellings, spellingsOf } from "./spellings.js";

/** `rank * suitCount + suit`, both from 0; the joker comes after them all. Copies share a number. */
export type Card = number;

/** Where the top rank stands when it ends a run at the bottom. */
export const LOW_ACE = -1;

export interface Deck {
  definition: DeckDefinition;
  spellings: Spellings;
  suitCount: number;
  rankCount: number;
  /** What each rank is worth in a formula. */
  values: number[];
  joker: Card;
  /** Each card's printed name. */
  names: string[];
  /** All that matters of a card's rank: the rank itself, or `rankCount` for any wild card. */
  faces: Uint8Array;
  /** How many of each card the deck holds. */
  copies: number[];
  /** The whole deck in dealing order, which seeded results depend on: by face, then by card number. */
  cards: Card[];
}

export function compileDeck(definition: DeckDefinition): Deck {
  const { suits, ranks, rankFirst } = definition;
  const spellings = spellingsOf(definition);
  const wildRanks = definition.wild.map((name, index) => rankNamed(spellings, name, ["deck", "wild", index]));
  const rankCopies = copiesOfRanks(definition);
  const byCard = <T>(of: (rank: number, suit: number) => T, joker: T): T[] => [
    ...ranks.flatMap((_, rank) => suits.map((_, suit) => of(rank, suit))),
    joker,
  ];
  const faces = Uint8Array.from(byCard((rank) => (wildRanks.includes(rank) ? ranks.length : rank), ranks.length));
  const copies = byCard((rank) => rankCopies[rank], definition.jokers);
  // A lone suit tells nothing, and glued to a word ("ACopper") it spoils it.
  const printedSuits = suits.length === 1 && ranks.some((rank) => /^\p{L}{2}/u.test(rank)) ? [""] : suits;
  return {
    definition,
    spellings,
    suitCount: suits.length,
    rankCount: ranks.length,
    values: rankValues(definition),
    joker: ranks.length * suits.length,
    names: byCard(
      (rank, suit) => (rankFirst ? ranks[rank] + printedSuits[suit] : printedSuits[suit] + ranks[rank]),
      "joker",
    ),
    faces,
    copies,
    cards: copies.flatMap((count, card) => Array<Card>(count).fill(card)).sort((a, b) => faces[a] - faces[b]),
  };
}

export function rankNamed(spellings: Spellings, name: string, path: KeyPath): number {
  const found = findSpelling(spellings, name);
  if (found?.kind !== "rank") throw new GameError(path, `expected one of the deck's ranks, not ${quoted(name)}`);
  return found.index;
}

/** The value of a rank or of LOW_ACE. */
export function valueOf(deck: Deck, rank: number): number {
  return rank === LOW_ACE ? deck.values[0] - 1 : deck.values[rank];
}

export function rankName(deck: Deck, rank: number): string {
  return deck.definition.ranks[rank === LOW_ACE ? deck.rankCount - 1 : rank];
}

/** How many of the top ranks may also come before the lowest in a run. */
export function wrappingRanks({ definition: { wrap, aceLow }, rankCount }: Deck): number {
  return wrap ? rankCount - 1 : Number(aceLow);
}

export function isWild(deck: Deck, card: Card): boolean {
  return deck.faces[card] === deck.rankCount;
}

export function cardOf(deck: Deck, rank: number, suit: number): Card {
  return rank * deck.suitCount + suit;
}

/** The rank printed on the card, wild or not. A joker gives `rankCount`. */
export function rankOf(deck: Deck, card: Card): number {
  return Math.floor(card / deck.suitCount);
}

/** The suit printed on the card, wild or not. A joker gives 0. */
export function suitOf(deck: Deck, card: Card): number {
  return card % deck.suitCount;
}

/** Wild cards count for every suit. */
export function countsForSuit(deck: Deck, card: Card, suit: number): boolean {
  return isWild(deck, card) || suitOf(deck, card) === suit;
}

/** How many faces a hand can show: the ranks, and one more where the deck has wild cards. */
export function faceCount(deck: Deck): number {
  return deck.rankCount + (deck.cards.some((card) => isWild(deck, card)) ? 1 : 0);
}

function copiesOfRanks({ copies, ranks }: DeckDefinition): number[] {
  if (typeof copies === "number") return ranks.map(() => copies);
  if (copies.length === ranks.length) return copies;
  throw new GameError(
    ["deck", "copies"],
    `expected one number, or one for each of the ${ranks.length} ranks, not ${copies.length}`,
  );
}

/**
 * What a rank is worth, given the worth of the one before it. In [9, 10, J, Q] they are worth 9, 10, 11 and 12:
 * a name counts on from the rank before it. So does a number that would go down, as 2 does after A.
 */
export function nextValue(previous: number | undefined, name: string): number {
  const number = /^\d+$/.test(name) ? Number(name) : -1;
  return number > (previous ?? -1) ? number : (previous ?? 0) + 1;
}

function rankValues({ ranks, aceLow }: DeckDefinition): number[] {
  const values: number[] = [];
  for (const [index, name] of ranks.entries()) {
    const value = nextValue(values.at(-1), name);
    if (value > LIMITS.rankValue) {
      const problem = `rank ${quoted(name)} would be worth ${value}; values lie in 0 to ${LIMITS.rankValue}`;
      throw new GameError(["deck", "ranks", index], problem);
    }
    values.push(value);
  }
  if (aceLow && values[0] === 0) {
    throw new GameError(["deck", "aceLow"], "below a rank worth 0, a low ace would be worth -1; values start at 0");
  }
  return values;
}
