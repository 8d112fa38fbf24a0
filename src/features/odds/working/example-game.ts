// One game of steps, move by move.

import { abridged, grouped } from "../../../basics/words.js";
import { gameCursor, samplerFor } from "../../../engine/plan/dealt-games.js";
import type { Source } from "../../../engine/sample/source.js";
import type { Mover, Taking } from "../../../engine/steps/machine.js";
import type { StepSampler } from "../../../engine/steps/sampler.js";
import type { WorkOptions } from "../../../engine/work/job.js";
import { isPauseDue, pauseIfDue } from "../../../engine/work/pause.js";
import type { Card } from "../../../model/deck.js";
import type { Quantity } from "../../../model/questions/quantity.js";
import type { Value } from "../../../model/questions/term.js";
import { type Jump, NOWHERE } from "../../../model/steps/program.js";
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
/** In search of a game that meets the given condition. */
const MOST_TRIES = { games: 100_000, cards: 1_000_000 };

/** Of a span, it has the last value, at which most happens. */
export async function exampleGame(
  { experiment, questions, given }: ParsedQuestions,
  source: Pick<Source, "seed" | "rng">,
  work: WorkOptions,
): Promise<ExampleGame> {
  const task = stepsTaskOf(experiment, experiment.scenarios.flat().at(-1)!, questions, given);
  const sampler = await samplerFor(task, source, work);
  const record = new GameRecord(sampler, experiment);
  const games = gameCursor(sampler, source, record);
  let isCounted = games.next();
  for (let tried = 1; !isCounted && tried < MOST_TRIES.games && games.drawn() < MOST_TRIES.cards; tried++) {
    if (isPauseDue()) await pauseIfDue(work);
    record.clear();
    isCounted = games.next();
  }
  record.noteNumbers();
  const piles = experiment.vocabulary.piles.flatMap((name, pile) =>
    pile === task.program.deck ? [] : `${name} has ${cardsText(experiment, games.cardsIn(pile))}`,
  );
  const answers = isCounted
    ? questions.map((question, index) => `${question.inFull}: ${valueText(experiment, question, games.answer(index))}`)
    : ["This game does not meet the given condition, and nor did any before it."];
  return {
    seed: source.seed,
    moves: record.events.slice(0, MOST_MOVES).map(({ at, words, cards }) => ({
      step: stepText(at),
      event: cards ? `${cardsText(experiment, cards)} ${words}` : words,
    })),
    moves_left_out: Math.max(0, record.events.length - MOST_MOVES),
    ending: [`In the end, ${piles.join(", and ")}.`, ...answers],
  };
}

interface GameEvent {
  at: StepText | undefined;
  words: string;
  cards?: Card[];
}

/** Passes each call on to the sampler, and notes what came of it. */
class GameRecord implements Mover {
  events: GameEvent[] = [];

  private readonly variables: { name: string; quantity: Quantity; register: number; value: number }[];

  constructor(
    private readonly sampler: StepSampler,
    private readonly experiment: Experiment,
  ) {
    const { firstVariable } = sampler.machine.layout;
    this.variables = namedNumbers(experiment).flatMap((quantity) =>
      quantity.term.op === "variable"
        ? { name: quantity.text, quantity, register: firstVariable + quantity.term.index, value: 0 }
        : [],
    );
  }

  clear(): void {
    this.events = [];
    for (const variable of this.variables) variable.value = 0;
  }

  add(card: Card, pile: number): void {
    this.sampler.add(card, pile);
  }

  decide(index: number): boolean {
    this.noteNumbers();
    const { at, choices } = this.sampler.machine.task.program.instructions[index] as Jump & { at: StepText };
    const accepts = this.sampler.decide(index);
    this.events.push({ at, words: `the player chooses: ${accepts ? choices!.accept : choices!.decline}` });
    return accepts;
  }

  move(taking: Taking): boolean {
    this.noteNumbers();
    const { sampler } = this;
    const { at } = sampler.machine.task.program.instructions[taking.index];
    const { from, to } = taking.take;
    const watched = to === NOWHERE ? from : to;
    const before = sampler.cardsIn(watched);
    sampler.move(taking);
    // A question of order passes each card through piles of its own, which come after those that have names.
    const { piles } = this.experiment.vocabulary;
    if (watched >= piles.length) return true;
    const after = sampler.cardsIn(watched);
    const cards = to === NOWHERE ? without(before, after) : after.slice(before.length);
    const words = `to ${piles[to] ?? "deck"}`;
    const last = this.events.at(-1);
    if (last?.cards && last.at === at && last.words === words) last.cards = last.cards.concat(cards);
    else this.events.push({ at, words, cards });
    return true;
  }

  /** The numbers that have changed since the last move. */
  noteNumbers(): void {
    for (const variable of this.variables) {
      const value = this.sampler.machine.state[variable.register];
      if (value === variable.value) continue;
      variable.value = value;
      const words = `${variable.name} is now ${valueText(this.experiment, variable.quantity, value)}`;
      this.events.push({ at: undefined, words });
    }
  }
}

function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of gone) left.splice(left.indexOf(card), 1);
  return left;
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
