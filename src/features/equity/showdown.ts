import { bigChoose, sum } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/ranges.js";
import { counted } from "../../basics/words.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { poolWithout } from "../../model/situation.js";

export interface ShowdownCards {
  /** How many unknown hands sit after the named ones. */
  opponents?: number;
  /** Shared cards that are already known. */
  board?: CardsInput;
  /** Cards out of the deck. */
  dead?: CardsInput;
}

export interface Seat {
  /** The player's own known cards. */
  cards: Card[];
  /** The player's other cards are draws `firstDraw` onwards of a deal. */
  firstDraw: number;
  draws: number;
}

/** A deal draws the board's missing cards from `pool`, and then each seat's. */
export interface Showdown {
  game: Game;
  board: Card[];
  dead: Card[];
  seats: Seat[];
  pool: Card[];
  boardDraws: number;
  draws: number;
}

export function parseShowdown(game: Game, hands: readonly CardsInput[], known: ShowdownCards): Showdown {
  const { deck, handSize, definition } = game;
  const ownCards = handSize - definition.board;
  if (ownCards === 0)
    throw new InputError(`all ${handSize} cards are on the board, so every deal ties; try --set board=0`);
  const board = at("board", () => parseCards(deck, known.board ?? ""));
  if (board.length > definition.board) {
    const room = definition.board === 0 ? "this game has no board" : `it holds ${definition.board}`;
    throw new InputError(`too many cards on the board: ${room}, and this has ${board.length}`);
  }
  const dead = at("dead", () => parseCards(deck, known.dead ?? ""));
  const named = hands.map((hand: CardsInput, index) =>
    at(`player ${index + 1}`, () => {
      const cards = parseCards(deck, hand);
      if (cards.length <= ownCards) return cards;
      throw new InputError(`too many cards: a player holds ${counted(ownCards, "card")}, and this has ${cards.length}`);
    }),
  );
  const opponents = wholeNumber("the number of opponents", known.opponents ?? 0, 0);
  if (named.length + opponents < 2) {
    throw new InputError("a showdown needs two players or more: name more hands, each in quotes, or add --opponents");
  }

  const boardDraws = definition.board - board.length;
  const draws = boardDraws + (named.length + opponents) * ownCards - sum(named.map(({ length }) => length));
  const pool = poolWithout(deck, [...named.flat(), ...board, ...dead], draws);
  let nextDraw = boardDraws;
  const seats = [...named, ...Array.from({ length: opponents }, (): Card[] => [])].map((cards): Seat => {
    const firstDraw = nextDraw;
    nextDraw += ownCards - cards.length;
    return { cards, firstDraw, draws: nextDraw - firstDraw };
  });
  return { game, board, dead, seats, pool, boardDraws, draws };
}

/** Seats are distinct, so swapping two unknown hands is another deal. */
export function dealCount({ pool, boardDraws, seats }: Showdown): bigint {
  const boards = bigChoose(pool.length, boardDraws);
  return seats.reduce((deals, { firstDraw, draws }) => deals * bigChoose(pool.length - firstDraw, draws), boards);
}
