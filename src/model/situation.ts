import { at, InputError } from "../basics/errors.js";
import { counted } from "../basics/words.js";
import { assertInDeck, type CardsInput, parseCards } from "./cards.js";
import type { Card, Deck } from "./deck.js";
import type { Game } from "./game.js";

export interface KnownCards {
  /** Cards already in the hand. */
  hold?: CardsInput;
  /** Cards out of the deck. */
  dead?: CardsInput;
}

/** A game and what is known of its cards: `draw` more come from `pool` to join `hold`. */
export interface Situation {
  game: Game;
  hold: Card[];
  dead: Card[];
  /** In dealing order. */
  pool: Card[];
  draw: number;
}

export function parseSituation(game: Game, known: KnownCards): Situation {
  const hold = at("hold", () => parseCards(game.deck, known.hold ?? ""));
  const dead = at("dead", () => parseCards(game.deck, known.dead ?? ""));
  return situationOf(game, hold, dead);
}

export function situationOf(game: Game, hold: Card[], dead: Card[]): Situation {
  const draw = game.handSize - hold.length;
  if (draw < 0) {
    throw new InputError(`too many cards held: a hand has ${counted(game.handSize, "card")}, not ${hold.length}`);
  }
  return { game, hold, dead, pool: poolWithout(game.deck, [...hold, ...dead], draw), draw };
}

/** The deck without the known cards, which must leave at least `needed`. */
export function poolWithout(deck: Deck, known: readonly Card[], needed: number): Card[] {
  assertInDeck(deck, known);
  const pool = [...deck.cards];
  for (const card of known) pool.splice(pool.indexOf(card), 1);
  if (pool.length < needed) {
    throw new InputError(`the deck is too small: ${counted(needed, "card")} to deal, and only ${pool.length} left`);
  }
  return pool;
}
