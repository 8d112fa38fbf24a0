// One game of steps, move by move.

import { abridged, grouped } from "../../../basics/words.js";
import { RECORD_GAME } from "../../../engine/plan/dealt-games.js";
import type { Source } from "../../../engine/sample/source.js";
import type { GameEvent } from "../../../engine/steps/game-record.js";
import type { WorkOptions } from "../../../engine/work/job.js";
import { runWhole } from "../../../engine/work/run-job.js";
import type { Card } from "../../../model/deck.js";
import type { Quantity } from "../../../model/questions/quantity.js";
import type { Value } from "../../../model/questions/term.js";
import { DECK } from "../../../model/steps/names.js";
import { NOWHERE, type StepProgram } from "../../../model/steps/program.js";
import type { StepText } from "../../../model/steps/source.js";
import { shownValue } from "../answers.js";
import { cardSeparator } from "../card-names.js";
import type { Experiment } from "../experiment.js";
import { namedNumbers } from "../named-numbers.js";
import type { ExampleGame } from "../odds-result.js";
import type { ParsedQuestions } from "../parsed-questions.js";
import { stepsTaskOf } from "../tasks.js";

const MOST_MOVES = 40;
const MOST_CARDS_LISTED = 52;

/** Of a span, it has the last value, at which most happens. */
export async function exampleGame(
  { experiment, questions, given }: ParsedQuestions,
  source: Omit<Source, "size">,
  work: WorkOptions,
): Promise<ExampleGame> {
  const task = stepsTaskOf(experiment, experiment.scenarios.flat().at(-1)!, questions, given);
  const game = await runWhole(RECORD_GAME, { task, source }, work);
  const moves = movesOf(experiment, task.program, game.events);
  const piles = experiment.vocabulary.piles.flatMap((name, pile) =>
    pile === task.program.deck ? [] : `${name} has ${cardsText(experiment, game.piles[pile])}`,
  );
  const answers = game.answers?.map(
    (value, index) => `${questions[index].inFull}: ${valueText(experiment, questions[index], value)}`,
  ) ?? ["This game does not meet the given condition, and nor did any before it."];
  return {
    seed: source.seed,
    moves: moves.slice(0, MOST_MOVES).map(({ at, words, cards }) => ({
      step: stepText(at),
      event: cards ? `${cardsText(experiment, cards)} ${words}` : words,
    })),
    moves_left_out: Math.max(0, moves.length - MOST_MOVES),
    ending: [`In the end, ${piles.join(", and ")}.`, ...answers],
  };
}

interface Move {
  at: StepText | undefined;
  words: string;
  cards?: Card[];
}

/** Without the piles and variables that have no name: those of `repeat`, and of questions about order. */
function movesOf(experiment: Experiment, { instructions }: StepProgram, events: readonly GameEvent[]): Move[] {
  const { piles } = experiment.vocabulary;
  const numbers = namedNumbers(experiment);
  const moves: Move[] = [];
  for (const event of events) {
    if ("variable" in event) {
      const number = numbers.findLast(({ term }) => term.op === "variable" && term.index === event.variable);
      if (number)
        moves.push({ at: undefined, words: `${number.text} is now ${valueText(experiment, number, event.value)}` });
      continue;
    }
    const step = instructions[event.index];
    if ("accepts" in event && step.op === "jump")
      moves.push({ at: step.at, words: `the player chooses: ${step.choices![event.accepts ? "accept" : "decline"]}` });
    if ("cards" in event && step.op === "take" && (step.to === NOWHERE ? step.from : step.to) < piles.length) {
      const [words, last] = [`to ${piles[step.to] ?? DECK}`, moves.at(-1)];
      if (last?.cards && last.at === step.at && last.words === words) last.cards.push(...event.cards);
      else moves.push({ at: step.at, words, cards: event.cards });
    }
  }
  return moves;
}

function stepText(at: StepText | undefined): string {
  if (!at) return "set";
  return "option" in at.line.origin && at.line.origin.option === "draw" ? "the deal" : at.text;
}

function cardsText({ catalogue }: Experiment, cards: readonly Card[]): string {
  const names = cards.map((card) => catalogue.cardNames[card]);
  return abridged(names, MOST_CARDS_LISTED).join(cardSeparator(catalogue)) || "nothing";
}

function valueText(experiment: Experiment, quantity: Quantity, value: Value): string {
  if (quantity.type === "condition") return value === 0 ? "no" : "yes";
  const shown = shownValue(experiment, quantity, value);
  return typeof shown === "number" ? grouped(shown) : shown;
}
