// Lists the hands of a pattern, or of some cards, as ascending places in the whole deck: one hand after the other.

import { choose, subsets, sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { type Card, type Deck, rankOf, suitOf } from "../deck.js";
import { type Pattern, ranksOf, SUIT_VARIABLES } from "./pattern.js";

/** In `deck.cards`, the copies of a card lie together, and so do the cards of a rank. */
const layoutOf = onceEach((deck: Deck) => {
  const ranks = Uint8Array.from(deck.cards, (card) => rankOf(deck, card));
  return {
    ranks,
    /** A joker has none: -1. */
    suits: Int8Array.from(deck.cards, (card) => (card === deck.joker ? -1 : suitOf(deck, card))),
    placesOfCard: deck.copies.map((_, card) => [...deck.cards.keys()].filter((place) => deck.cards[place] === card)),
  };
});

/** How many hands `handsOfCards` has. */
export function countOfCards(deck: Deck, cards: readonly Card[]): number {
  let ways = 1;
  for (let index = 0; index < cards.length; index++) {
    const earlier = index - cards.indexOf(cards[index]);
    ways = (ways * (deck.copies[cards[index]] - earlier)) / (earlier + 1);
  }
  return ways;
}

/** Every way in which the deck's copies make up these cards, which are in ascending order. */
export function handsOfCards(deck: Deck, cards: readonly Card[]): number[] {
  const { placesOfCard } = layoutOf(deck);
  const ascending = (a: number, b: number): number => a - b;
  // The usual case, which a file may have for each of Omaha's 270,725 hands.
  if (cards.every((card) => deck.copies[card] === 1)) return cards.map((card) => placesOfCard[card][0]).sort(ascending);
  return [...new Set(cards)]
    .map((card) => subsets(placesOfCard[card], cards.filter((other) => other === card).length))
    .reduce((firsts, lasts) => firsts.flatMap((first) => lasts.map((last) => [...first, ...last])))
    .flatMap((places) => places.sort(ascending));
}

/** How many hands have the pattern's ranks. `handsOfPattern` looks at each of them. */
export function countOfRanks(deck: Deck, pattern: Pattern): number {
  let others = deck.cards.length;
  // By the number of cards so far, of the ranks that the pattern names.
  let ways = [1, ...pattern.cards.map(() => 0)];
  for (const rank of ranksOf(pattern)) {
    const inDeck = deck.suitCount * deck.copies[rank * deck.suitCount];
    const least = pattern.cards.filter((card) => card.rank === rank).length;
    const before = ways;
    ways = before.map((_, size) =>
      sum(before.map((count, held) => (size - held >= least ? count * choose(inDeck, size - held) : 0))),
    );
    others -= inDeck;
  }
  return sum(ways.map((count, held) => count * choose(others, pattern.cards.length - held)));
}

/** In dictionary order. */
export function handsOfPattern(deck: Deck, pattern: Pattern): Uint16Array {
  const { ranks } = layoutOf(deck);
  const size = pattern.cards.length;
  const hand = new Uint16Array(size);
  const hasSuits = suitTest(deck, pattern, hand);
  const places = new Uint16Array(countOfRanks(deck, pattern) * size);
  let length = 0;
  const lacking = new Uint8Array(deck.rankCount + 1);
  for (const { rank } of pattern.cards) if (rank !== undefined) lacking[rank]++;

  /** `spare` more cards may be of a rank that is not lacking. */
  const extend = (held: number, from: number, spare: number): void => {
    if (held === size) {
      if (hasSuits()) for (let card = 0; card < size; card++) places[length++] = hand[card];
      return;
    }
    for (let place = from; place < ranks.length; place++) {
      const rank = ranks[place];
      hand[held] = place;
      if (lacking[rank] > 0) {
        lacking[rank]--;
        extend(held + 1, place + 1, spare);
        lacking[rank]++;
        if (ranks[place + 1] !== rank) return;
      } else if (spare > 0) extend(held + 1, place + 1, spare - 1);
    }
  };
  extend(0, 0, pattern.cards.filter(({ rank }) => rank === undefined).length);
  return places.subarray(0, length);
}

/** Tells whether `hand`, which has the pattern's ranks, has its suits too. */
function suitTest(deck: Deck, { cards, suffix }: Pattern, hand: Uint16Array): () => boolean {
  const { ranks, suits } = layoutOf(deck);
  if (suffix !== "") {
    return () =>
      ranks[hand[0]] !== ranks[hand[1]] &&
      suits[hand[1]] >= 0 &&
      (suits[hand[0]] === suits[hand[1]]) === (suffix === "s");
  }
  if (cards.every(({ suit }) => suit === undefined)) return () => true;

  // Each card of the pattern takes one of the hand's, by backtracking. Variables are numbered after the suits.
  const wanted = cards
    .filter(({ rank, suit }) => rank !== undefined || suit !== undefined)
    .map(({ rank = -1, suit = -1 }) => ({
      rank,
      symbol: typeof suit === "string" ? deck.suitCount + SUIT_VARIABLES.indexOf(suit) : suit,
    }));
  const suitOfSymbol = Int8Array.from([...deck.definition.suits.keys(), ...SUIT_VARIABLES.map(() => -1)]);
  /** Both sets are bit masks. */
  const assign = (index: number, takenCards: number, takenSuits: number): boolean => {
    if (index === wanted.length) return true;
    const { rank, symbol } = wanted[index];
    for (let card = 0; card < hand.length; card++) {
      if ((takenCards >> card) & 1 || (rank >= 0 && ranks[hand[card]] !== rank)) continue;
      const suit = suits[hand[card]];
      if (symbol < 0 || (suit >= 0 && suitOfSymbol[symbol] === suit)) {
        if (assign(index + 1, takenCards | (1 << card), takenSuits)) return true;
      } else if (suit >= 0 && suitOfSymbol[symbol] < 0 && !((takenSuits >> suit) & 1)) {
        suitOfSymbol[symbol] = suit;
        const fits = assign(index + 1, takenCards | (1 << card), takenSuits | (1 << suit));
        suitOfSymbol[symbol] = -1;
        if (fits) return true;
      }
    }
    return false;
  };
  const namedSuits = cards.reduce((mask, { suit }) => (typeof suit === "number" ? mask | (1 << suit) : mask), 0);

  // Ranks that the pattern does not name are all alike, so millions of hands have few different answers.
  const namedRanks = ranksOf({ cards, suffix });
  const base = (namedRanks.length + 1) * (deck.suitCount + 1);
  if (base ** hand.length > Number.MAX_SAFE_INTEGER) return () => assign(0, 0, namedSuits);
  const digits = ranks.map((rank, place) => (namedRanks.indexOf(rank) + 1) * (deck.suitCount + 1) + suits[place] + 1);
  const answers = new Map<number, boolean>();
  return () => {
    let key = 0;
    for (let card = 0; card < hand.length; card++) key = key * base + digits[hand[card]];
    return answers.get(key) ?? answers.set(key, assign(0, 0, namedSuits)).get(key)!;
  };
}
