import { bigChoose, sum } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { quoted } from "../../basics/words.js";
import { conditionTest } from "../../engine/evaluators/condition.js";
import type { Progress, Resumable, WorkOptions } from "../../engine/work/job.js";
import { runToEnd, runWithPauses } from "../../engine/work/pause.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import { type Deal, dealOf, type PileSpec, rangesOf } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Term } from "../../model/questions/term.js";
import {
  listedRange,
  MOST_LISTED_HANDS,
  type Range,
  rangeInPool,
  reweighed,
  totalWeight,
} from "../../model/ranges/range.js";
import { alwaysClash } from "../../model/ranges/seating.js";
import { poolWithout } from "../../model/situation.js";
import { type Holding, readHoldings } from "./holding.js";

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
  /** By player. */
  holdings: Holding[];
}

/** A long range file or a slow condition takes seconds, so this shows progress, and an abort throws. */
export function readShowdown(
  game: Game,
  hands: readonly CardsInput[],
  given: ShowdownCards,
  work: WorkOptions,
): Promise<Showdown> {
  const onProgress = ({ done }: Progress): void => work.onProgress?.({ done: 0, total: 1, preparing: done });
  return runWithPauses(showdownSteps(game, hands, given), { signal: work.signal, onProgress });
}

/** The same without a pause. */
export function parseShowdown(game: Game, hands: readonly CardsInput[], given: ShowdownCards): Showdown {
  return runToEnd(showdownSteps(game, hands, given));
}

function* showdownSteps(game: Game, hands: readonly CardsInput[], given: ShowdownCards): Resumable<Showdown> {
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
  const named = yield* readHoldings(game, hands);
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
  return yield* showdownOf(game, named, board, dead, opponents);
}

export function* showdownOf(
  game: Game,
  named: Holding[],
  board: Card[],
  dead: Card[],
  opponents = 0,
): Resumable<Showdown> {
  const size = game.handSize - game.definition.board;
  const known = [...named.flatMap((holding) => holding.known), ...board];
  const draws = game.definition.board + (named.length + opponents) * size - known.length;
  const pool = poolWithout(game.deck, [...known, ...dead], draws);
  const holdings = [...named, ...Array.from({ length: opponents }, (): Holding => ({ known: [] }))];
  const seats: PileSpec[] = [];
  for (const holding of holdings) {
    const pile = yield* pileOf(game, holding, pool, size);
    seats.push(pile);
    at(
      `player ${seats.length}`,
      () => pile.range && checkRange(pile.range, holding, pool.length < sum(game.deck.copies)),
    );
  }
  const deal = dealOf(pool, [{ known: board, size: game.definition.board }, ...seats]);
  if (alwaysClash(rangesOf(deal), pool.length)) throw neverTogether();
  return { game, dead, holdings, ...deal };
}

export function neverTogether(): InputError {
  return new InputError("these ranges can never be dealt together: two of the hands would always share a card");
}

function* pileOf(game: Game, { known, hands, condition }: Holding, pool: Card[], size: number): Resumable<PileSpec> {
  if (!condition) return { known, size, range: hands && rangeInPool(hands, game.deck.cards, pool) };
  if (bigChoose(pool.length, size) > MOST_LISTED_HANDS) return { known, size, condition };
  return { known, size, range: yield* rangeWhere(game, condition, pool, size) };
}

/** Few, since a condition may ask for the score of a game with slow rules. */
const HANDS_PER_STEP = 64;

function* rangeWhere(game: Game, condition: Term, pool: Card[], size: number): Resumable<Range> {
  const all = listedRange(pool.length, size);
  const { places, weights } = all;
  const passes = conditionTest(game, condition, pool, size);
  for (let hand = 0; hand < weights.length; hand++) {
    if (hand % HANDS_PER_STEP === 0) yield hand / weights.length;
    weights[hand] = Number(passes(places, hand * size));
  }
  return reweighed(all, (hand) => weights[hand]);
}

function checkRange(range: Range, { text = "" }: Holding, hasKnownCards: boolean): void {
  if (range.weights.length === 0) throw emptyRange(text, hasKnownCards);
  if (totalWeight(range) >= 2 ** 32)
    throw new InputError("for so many hands, the weights have too many decimals; round them");
}

export function emptyRange(text: string, hasKnownCards: boolean): InputError {
  return new InputError(`${quoted(text)} has no hand${hasKnownCards ? " that the known cards leave" : ""}`);
}
