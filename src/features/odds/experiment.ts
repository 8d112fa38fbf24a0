// From the options of `odds` to the deals that its questions are asked of: one for each value of the spans.

import { sum } from "../../basics/combinatorics.js";
import { InputError, type Wording } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import { type Deal, dealOf } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { parseAim, type Question } from "../../model/questions/question.js";
import type { Vocabulary } from "../../model/questions/scope.js";
import { placedCard } from "../../model/questions/term.js";
import { poolWithout } from "../../model/situation.js";
import type { DrawSpan } from "../../model/steps/compile.js";
import { withNumbers } from "../../model/steps/names.js";
import { isDecision } from "../../model/steps/program.js";
import { errorAt } from "../../model/steps/source.js";
import { type DrawInput, type PileSize, parseDraws } from "./draws.js";
import { assertMulliganOptions, OPENING_HAND, type PlayedGame, playedGameOf } from "./played-game.js";
import { type DeckOptions, loadQuestionDeck, type QuestionDeck } from "./question-deck.js";
import { definitionsOf, type StepsOptions, stepLinesOf, withTags } from "./steps-text.js";

export interface ExperimentOptions extends DeckOptions, StepsOptions {
  /** Default: the game's hand size, or with steps the held cards alone. `handSize` means the same. */
  draw?: DrawInput;
}

/** One way to fill in the spans. Without any there is just one. */
export interface Scenario {
  /** The value of the span of draws, or else the size of all the piles that are dealt. */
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
  /** Those that were given apart from the steps. */
  letNames: string[];
  played: PlayedGame | undefined;
  aim: Question | undefined;
  /** Whether the steps leave anything to the player. */
  hasDecisions: boolean;
  /** The game with each size of hand that `score` and `rule` have needed so far, by its piles' sizes. */
  games: Map<string, Game>;
}

const MOST_SCENARIOS = 20_000;

export async function experimentOf(options: ExperimentOptions): Promise<Experiment> {
  const { draw, handSize, replace = false } = options;
  if (draw !== undefined && handSize !== undefined) {
    throw new InputError((option) => `${option("draw")} and ${option("handSize")} mean the same; give one of them`);
  }
  assertMulliganOptions(options);
  const untagged = await loadQuestionDeck(options);
  const deck = {
    ...untagged,
    catalogue: withTags(untagged.catalogue, definitionsOf("tag", options), untagged.whyAbsent),
  };
  const { game, catalogue, hold, versions } = deck;
  const lines = await stepLinesOf(options);
  const beforeSteps = options.mulligan ? OPENING_HAND : hold.length;
  const wanted = draw ?? (lines ? (handSize ?? beforeSteps) : game ? pilesOfGame(game, handSize) : handSize);
  if (wanted === undefined)
    throw new InputError((option) => `a deck list has no hand size; add ${option("draw", 7)}, for example`);
  const piles = parseDraws(
    wanted,
    versions.map(({ cards }) => cards.length - deck.dead.length),
  );
  if (replace && piles.some(({ isAll }) => isAll))
    throw new InputError(
      (option) => `with ${option("replace")} the deck never runs out, so say how many cards to draw`,
    );
  const mostCards = sum(piles.map(({ most }) => most));
  if (mostCards > QUESTION_LIMITS.cards)
    throw new InputError(`up to ${grouped(QUESTION_LIMITS.cards)} cards may be drawn`);
  // In the game's own piles, held cards fill the own cards and then the board, as they do in its other commands.
  const room = draw === undefined ? mostCards : piles[0].least;
  if (hold.length > room) {
    throw new InputError(`too many cards held: they count towards the draw of ${room}, and there are ${hold.length}`);
  }
  if (!game && !replace)
    assertEnoughCards(deck, sum(piles.map(({ least, most, isAll }) => (isAll ? least : most))), options.deckSize);
  const whyNoScore: Wording = (option) =>
    game
      ? `score and rule need a hand that the game could deal, so they do not go with ${option("replace")}`
      : "score and rule need a game, and a deck list has no rules";
  const dealt: Vocabulary = {
    catalogue,
    piles: piles.map(({ name }) => name),
    mostCards: !lines
      ? mostCards
      : replace
        ? QUESTION_LIMITS.cards
        : Math.max(...versions.map(({ cards }) => cards.length)),
    mostOf: (isChosen) => mostChosen(deck, piles, replace, isChosen),
    lets: game?.definition.let,
    whyAbsent: deck.whyAbsent,
    game: game && !replace ? game : whyNoScore,
    mayPlay: true,
  };
  const lets = definitionsOf("let", options);
  const played =
    lines && playedGameOf(lines, options, { vocabulary: dealt, isDealt: mostCards > 0, replace, lets }, piles);
  const scenarios = scenariosOf(deck, piles, played?.span, replace);
  const steps = played?.compiledFor(scenarios[0][0].draw);
  const { vocabulary } = steps ?? withNumbers(dealt, lets, []);
  const aim = options.aim === undefined ? undefined : parseAim(options.aim, vocabulary);
  const decision = steps?.instructions.find(isDecision);
  if (decision && !aim)
    throw errorAt(decision.at, (option) => `"best" needs something to play for; add ${option("aim")} with a question`);
  const games = new Map(game ? [[game.piles.join(), game]] : []);
  return {
    ...deck,
    piles,
    replace,
    scenarios,
    vocabulary,
    letNames: lets.map(({ name }) => name.text),
    played,
    aim,
    hasDecisions: decision !== undefined,
    games,
  };
}

function scenariosOf(
  { catalogue, hold, dead, versions }: QuestionDeck,
  piles: PileSize[],
  spanOfSteps: DrawSpan | undefined,
  replace: boolean,
): Scenario[][] {
  const span = spanOfSteps ?? piles.find(({ isSpan }) => isSpan);
  const draws = span ? Array.from({ length: span.most - span.least + 1 }, (_, more) => span.least + more) : [undefined];
  if (draws.length * versions.length > MOST_SCENARIOS)
    throw new InputError(`the two spans may have up to ${grouped(MOST_SCENARIOS)} combinations`);
  const held = [hold.slice(0, piles[0].least), hold.slice(piles[0].least)];
  return versions.map(({ copies, cards }) => {
    const others = sum(piles.map(({ most, isAll }) => (isAll ? 0 : most)));
    const sizes = piles.map(({ most, isAll }) => (isAll ? cards.length - dead.length - others : most));
    const deckOfCopies = { names: catalogue.cardNames, cards };
    // Held cards were drawn too, so with replacement they are back in the pool.
    const pool = replace
      ? poolWithout(deckOfCopies, dead, 1)
      : poolWithout(deckOfCopies, [...hold, ...dead], sum(sizes) - hold.length);
    const absent = hold.find((card) => replace && !pool.includes(card));
    if (absent !== undefined)
      throw new InputError(`hold: there is no ${catalogue.cardNames[absent]} in the deck to draw`);
    return draws.map((size): Scenario => {
      const sized = piles.map((pile, index) => ({
        known: held[index] ?? [],
        size: pile === span ? size! : sizes[index],
      }));
      return { draw: size ?? sum(sizes), copies, deckSize: cards.length, deal: { ...dealOf(pool, sized), replace } };
    });
  });
}

/** A bound on how many of some placed cards the piles can have. */
function mostChosen(
  { catalogue, versions }: QuestionDeck,
  piles: PileSize[],
  replace: boolean,
  isChosen: (placed: number) => boolean,
): number {
  const fits = (card: Card, pile: number): boolean => isChosen(placedCard(card, pile, catalogue.cardNames.length));
  const bounds = versions.map(({ cards }) => {
    const room = sum(piles.map(({ most }, pile) => (cards.some((card) => fits(card, pile)) ? most : 0)));
    return replace ? room : Math.min(room, cards.filter((card) => piles.some((_, pile) => fits(card, pile))).length);
  });
  return Math.max(...bounds);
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
      `${option("replace")} puts each card back, as with coins or dice`,
    ].join("; "),
  );
}

function pilesOfGame({ piles }: Game, handSize = sum(piles)): DrawInput {
  return piles.length === 1 ? handSize : [`own=${handSize - piles[1]}`, `board=${piles[1]}`];
}
