import { at, InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/ranges.js";
import { counted } from "../../basics/words.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import { type Deal, dealOf } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { poolWithout } from "../../model/situation.js";
import { gameThatDeals } from "./likelier-game.js";

export interface ShowdownCards {
  /** How many unknown hands sit after the named ones. */
  opponents?: number;
  /** Shared cards that are already known. */
  board?: CardsInput;
  /** Cards out of the deck. */
  dead?: CardsInput;
}

/** A deal whose first pile is the board. Each other pile is one player's own cards. */
export interface Showdown extends Deal {
  game: Game;
  dead: Card[];
}

export function parseShowdown(game: Game, hands: readonly CardsInput[], given: ShowdownCards): Showdown {
  const { deck, handSize, definition } = game;
  if (definition.redraw) {
    throw new InputError(
      (option) => `equity does not play redraws; for the hands as dealt, add ${option("set", "redraw=0")}`,
    );
  }
  const ownCards = handSize - definition.board;
  if (ownCards === 0)
    throw new InputError(
      (option) => `all ${handSize} cards are on the board, so every deal ties; try ${option("set", "board=0")}`,
    );
  const named = namedHands(game, hands);
  const board = at("board", () => parseCards(deck, given.board ?? ""));
  if (board.length > definition.board) {
    const room = definition.board === 0 ? "this game has no board" : `it holds ${definition.board}`;
    throw new InputError(`too many cards on the board: ${room}, and this has ${board.length}`);
  }
  const dead = at("dead", () => parseCards(deck, given.dead ?? ""));
  const opponents = wholeNumber("the number of opponents", given.opponents ?? 0, 0);
  if (named.length + opponents < 2) {
    throw new InputError(
      (option) =>
        `a showdown needs two players or more: name more hands, each in quotes, or add ${option("opponents")}`,
    );
  }

  const known = [...named.flat(), ...board];
  const draws = definition.board + (named.length + opponents) * ownCards - known.length;
  const pool = poolWithout(deck, [...known, ...dead], draws);
  const seats = [...named, ...Array.from({ length: opponents }, (): Card[] => [])];
  const piles = [{ known: board, size: definition.board }, ...seats.map((cards) => ({ known: cards, size: ownCards }))];
  return { game, dead, ...dealOf(pool, piles) };
}

function namedHands({ deck, handSize, definition }: Game, hands: readonly CardsInput[]): Card[][] {
  const ownCards = handSize - definition.board;
  try {
    return hands.map((hand: CardsInput, index) =>
      at(`player ${index + 1}`, () => {
        const cards = parseCards(deck, hand);
        if (cards.length <= ownCards) return cards;
        throw new InputError(
          `too many cards: a player holds ${counted(ownCards, "card")}, and this has ${cards.length}`,
        );
      }),
    );
  } catch (error) {
    const likelier = error instanceof InputError && gameThatDeals(hands, definition.board > 0);
    if (!likelier) throw error;
    throw new InputError((option) => `${error.messageWith(option)}; did you mean ${option("game", likelier)}?`);
  }
}
