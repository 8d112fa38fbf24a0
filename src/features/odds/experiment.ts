// From the options of `odds` to the deals that its questions are asked of: one for each value of the spans.

import { sum } from "../../basics/combinatorics.js";
import { at, InputError, type Wording } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import type { QuestionTask } from "../../engine/task.js";
import { type Deal, dealOf } from "../../model/deal.js";
import { compileGame, type Game, PILE_NAMES } from "../../model/game.js";
import { LIMITS } from "../../model/limits.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import type { Vocabulary } from "../../model/questions/scope.js";
import { readsOutcome, type Term } from "../../model/questions/term.js";
import { poolWithout } from "../../model/situation.js";
import { type DrawInput, type PileSize, parseDraws } from "./draws.js";
import { type DeckOptions, loadQuestionDeck, type QuestionDeck } from "./question-deck.js";

export interface ExperimentOptions extends DeckOptions {
  /** Default: the game's hand size. `handSize` means the same. */
  draw?: DrawInput;
}

/** One way to fill in the spans. Without any there is just one. */
export interface Scenario {
  /** The size of the pile that has a span, or else of all piles. */
  draw: number;
  copies: number | null;
  deckSize: number;
  deal: Deal;
}

/** Everything about the cards that the questions are asked of. */
export interface Experiment extends QuestionDeck {
  piles: PileSize[];
  replace: boolean;
  /** By version of the deck, then by draw. */
  scenarios: Scenario[][];
  vocabulary: Vocabulary;
  /** The game with each size of hand that `score` and `rule` have needed so far, by its piles' sizes. */
  games: Map<string, Game>;
}

const MOST_SCENARIOS = 20_000;

export async function experimentOf(options: ExperimentOptions): Promise<Experiment> {
  const { draw, handSize, replace = false } = options;
  if (draw !== undefined && handSize !== undefined) {
    throw new InputError((option) => `${option("draw")} and ${option("handSize")} mean the same; give one of them`);
  }
  const deck = await loadQuestionDeck(options);
  const { game, catalogue, hold } = deck;
  const wanted = draw ?? (game && pilesOfGame(game, handSize)) ?? handSize;
  if (wanted === undefined)
    throw new InputError((option) => `a deck list has no hand size; add ${option("draw", 7)}, for example`);
  const piles = parseDraws(wanted);
  const mostCards = sum(piles.map(({ most }) => most));
  if (mostCards > QUESTION_LIMITS.cards)
    throw new InputError(`up to ${grouped(QUESTION_LIMITS.cards)} cards may be drawn`);
  // In the game's own piles, held cards fill the own cards and then the board, as they do in its other commands.
  const room = draw === undefined ? mostCards : piles[0].least;
  if (hold.length > room) {
    throw new InputError(`too many cards held: they count towards the draw of ${room}, and there are ${hold.length}`);
  }
  if (!game && !replace) assertEnoughCards(deck, mostCards, options.deckSize);
  const whyNoScore: Wording = (option) =>
    game
      ? `score and rule need a hand that the game could deal, so they do not go with ${option("replace")}`
      : "score and rule need a game, and a deck list has no rules";
  const vocabulary = {
    catalogue,
    piles: piles.map(({ name }) => name),
    mostCards,
    whyAbsent: deck.whyAbsent,
    game: game && !replace ? game : whyNoScore,
  };
  const scenarios = scenariosOf(deck, piles, replace);
  return { ...deck, piles, replace, scenarios, vocabulary, games: new Map(game ? [[game.piles.join(), game]] : []) };
}

function scenariosOf(
  { catalogue, hold, dead, versions }: QuestionDeck,
  piles: PileSize[],
  replace: boolean,
): Scenario[][] {
  const mostCards = sum(piles.map(({ most }) => most));
  const span = piles.find(({ isSpan }) => isSpan);
  const draws = span ? Array.from({ length: span.most - span.least + 1 }, (_, more) => span.least + more) : [mostCards];
  if (draws.length * versions.length > MOST_SCENARIOS)
    throw new InputError(`the two spans may have up to ${grouped(MOST_SCENARIOS)} combinations`);
  const held = [hold.slice(0, piles[0].least), hold.slice(piles[0].least)];
  return versions.map(({ copies, cards }) => {
    const deckOfCopies = { names: catalogue.cardNames, cards };
    // Held cards were drawn too, so with replacement they are back in the pool.
    const pool = replace
      ? poolWithout(deckOfCopies, dead, 1)
      : poolWithout(deckOfCopies, [...hold, ...dead], mostCards - hold.length);
    const absent = hold.find((card) => replace && !pool.includes(card));
    if (absent !== undefined)
      throw new InputError(`hold: there is no ${catalogue.cardNames[absent]} in the deck to draw`);
    return draws.map((size): Scenario => {
      const sized = piles.map((pile, index) => ({
        known: held[index] ?? [],
        size: pile === span ? size : pile.most,
      }));
      return { draw: size, copies, deckSize: cards.length, deal: { ...dealOf(pool, sized), replace } };
    });
  });
}

/** A list that is too short has often been misread, or names only the cards that matter. */
function assertEnoughCards({ versions, dead, remarks }: QuestionDeck, wanted: number, deckSize?: number): void {
  const left = versions[0].cards.length - dead.length;
  if (left >= wanted) return;
  throw new InputError((option) =>
    [
      `the deck is too small: ${counted(wanted, "card")} to deal, and only ${left} left`,
      ...remarks.slice(0, 3),
      ...(deckSize === undefined ? [`${option("deckSize")} fills a list up with other cards`] : []),
    ].join("; "),
  );
}

function pilesOfGame({ piles }: Game, handSize = sum(piles)): DrawInput {
  return piles.length === 1 ? handSize : [`own=${handSize - piles[1]}`, `board=${piles[1]}`];
}

/** The game with a hand of all the deal's cards. */
function gameFor({ game, games, piles }: Experiment, deal: Deal): Game {
  const hasBoard = game!.piles.length > 1;
  if (hasBoard && piles.some(({ name }, pile) => PILE_NAMES.indexOf(nameKey(name)) === 1 - pile)) {
    throw new InputError(
      (option) =>
        `score and rule take the first pile for the own cards; put ${option("draw", "own=N")} before the board`,
    );
  }
  const sizes = deal.piles.map(({ known, draws }) => known.length + draws);
  const handPiles = hasBoard ? sizes : [sum(sizes)];
  if (!games.has(handPiles.join())) games.set(handPiles.join(), withPiles(game!, handPiles));
  return games.get(handPiles.join())!;
}

function withPiles({ definition, piles: usual }: Game, piles: number[]): Game {
  const handSize = sum(piles);
  return at(`score and rule need a hand that the game could deal, and ${handSize} cards are drawn`, () => {
    if (piles.length !== usual.length) {
      throw new InputError(
        (option) =>
          `its hands have two piles, as in ${option("draw", `own=${usual[0]}`)} ${option("draw", `board=${usual[1]}`)}`,
      );
    }
    if (handSize > LIMITS.largeHandSize)
      throw new InputError(`a hand has up to ${definition.use ? LIMITS.largeHandSize : LIMITS.handSize}`);
    return compileGame({ ...definition, handSize, board: piles[1] ?? Math.min(definition.board, handSize) });
  });
}

export function taskOf(experiment: Experiment, deal: Deal, terms: Term[], given: Term | undefined): QuestionTask {
  const game = readsOutcome([...terms, given]) ? gameFor(experiment, deal) : undefined;
  return { reads: "questions", deal, differentCards: experiment.catalogue.cardNames.length, terms, given, game };
}
