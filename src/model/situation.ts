import { at, InputError } from "../basics/errors.js";
import { counted } from "../basics/words.js";
import { assertInDeck, type CardsInput } from "./cards.js";
import { type Deal, dealOf } from "./deal.js";
import type { Card, Deck } from "./deck.js";
import type { Game } from "./game.js";
import { parseGameCards } from "./hand.js";
import { obstacleToBestPlay } from "./redraw.js";

export interface KnownCards {
  /** Cards already in the hand. */
  hold?: CardsInput;
  /** Cards out of the deck. */
  dead?: CardsInput;
}

/** One hand of a game, and what is known of its cards: a deal with the game's piles. Held cards are own cards first. */
export interface Situation extends Deal {
  game: Game;
  hold: Card[];
  dead: Card[];
  /** Present where the player may still replace so many cards. The deal then has a second pile, with their replacements. */
  redraw?: number;
}

/** With held cards, the choice that a redraw offers has been made. */
export function parseSituation(game: Game, known: KnownCards): Situation {
  const hold = at("hold", () => parseGameCards(game, known.hold ?? ""));
  const dead = at("dead", () => parseGameCards(game, known.dead ?? ""));
  const situation = situationOf(game, hold, dead);
  return hold.length === 0 ? withRedraw(situation) : situation;
}

/** The situation with its game's redraw, if it has one and the deck has cards for it. */
function withRedraw(dealt: Situation): Situation {
  const { game, pool } = dealt;
  const redraw = Math.min(game.definition.redraw ?? 0, game.handSize, pool.length - game.handSize);
  if (redraw === 0) return dealt;
  const piles = [game.handSize, redraw].map((size) => ({ known: [], size }));
  const situation = { ...dealt, redraw, ...dealOf(pool, piles) };
  const obstacle = obstacleToBestPlay(situation);
  if (!obstacle) return situation;
  throw new InputError((option) => `${obstacle}; for the hands as dealt, add ${option("set", "redraw=0")}`);
}

/** The hand as it is dealt, whatever the game's `redraw`. */
export function situationOf(game: Game, hold: Card[], dead: Card[]): Situation {
  const draws = game.handSize - hold.length;
  if (draws < 0) {
    throw new InputError(`too many cards held: a hand has ${counted(game.handSize, "card")}, not ${hold.length}`);
  }
  const pool = poolWithout(game.deck, [...hold, ...dead], draws);
  const piles = game.piles.map((size, pile) => ({
    known: pile === 0 ? hold.slice(0, size) : hold.slice(game.piles[0]),
    size,
  }));
  return { game, hold, dead, ...dealOf(pool, piles) };
}

/** The deck without the known cards, which must leave at least `needed`. */
export function poolWithout(
  { names, cards }: Pick<Deck, "names" | "cards">,
  known: readonly Card[],
  needed: number,
): Card[] {
  const pool = [...cards];
  if (known.length > 0) {
    const copies = names.map(() => 0);
    for (const card of cards) copies[card]++;
    assertInDeck({ names, copies }, known);
  }
  for (const card of known) pool.splice(pool.indexOf(card), 1);
  if (pool.length < needed) {
    throw new InputError(`the deck is too small: ${counted(needed, "card")} to deal, and only ${pool.length} left`);
  }
  return pool;
}
