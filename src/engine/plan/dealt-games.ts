// The deals and games that a sample of questions tallies, one at a time and with their cards.

import type { Card } from "../../model/deck.js";
import { compileTerm } from "../../model/questions/evaluate.js";
import type { Value } from "../../model/questions/term.js";
import { handReader } from "../evaluators/questions.js";
import { wordsOf } from "../sample/shuffle-dealer.js";
import { batchesOf, type Source } from "../sample/source.js";
import { blockKey, blockSize, FIRST_RUN } from "../sample/stream.js";
import { type GameEvent, GameRecord } from "../steps/game-record.js";
import type { Mover } from "../steps/machine.js";
import type { StepSampler } from "../steps/sampler.js";
import type { QuestionTask, StepsTask } from "../task.js";
import { type Resumable, type WorkOptions, wholeJobKind } from "../work/job.js";
import { runWithPauses } from "../work/pause.js";
import { dealerFor } from "./sample-jobs.js";
import { stepSampler } from "./steps.js";

/** Goes through a seed's deals without end. All but `next` are about the latest. */
export interface DealCursor {
  /** Deals once more, and tells whether that meets the given condition. */
  next(): boolean;
  /** The held cards, and then the others as they came. */
  cardsIn(pile: number): Card[];
  answer(question: number): Value;
  /** How many cards have been drawn at random, in all deals so far. */
  drawn(): number;
}

export async function dealCursor(
  task: QuestionTask | StepsTask,
  source: Source,
  work: WorkOptions,
): Promise<DealCursor> {
  if (task.reads === "questions") return plainCursor(task, source);
  return gameCursor(await runWithPauses(stepSampler(task, wordsOf(source.rng)), work), source);
}

export interface RecordedGame {
  events: GameEvent[];
  piles: Card[][];
  /** Undefined if it does not meet the given condition. */
  answers: Value[] | undefined;
}

const MOST_TRIES = { games: 20_000, cards: 200_000 };

/** A seed's first game that meets the given condition, or else the last that was tried. */
export const RECORD_GAME = wholeJobKind(
  "record-game",
  function* ({ task, source }: { task: StepsTask; source: Omit<Source, "size"> }): Resumable<RecordedGame> {
    const sampler = yield* stepSampler(task, wordsOf(source.rng));
    const record = new GameRecord(sampler);
    const games = gameCursor(sampler, source, record);
    for (let tried = 1; ; tried++) {
      const [isCounted, events] = [games.next(), record.take()];
      if (isCounted || tried === MOST_TRIES.games || games.drawn() > MOST_TRIES.cards) {
        const piles = task.program.piles.map((_, pile) => games.cardsIn(pile));
        return {
          events,
          piles,
          answers: isCounted ? task.questions.map((_, index) => games.answer(index)) : undefined,
        };
      }
      yield tried / MOST_TRIES.games;
    }
  },
);

function gameCursor(sampler: StepSampler, { seed }: Pick<Source, "seed">, mover: Mover = sampler): DealCursor {
  const size = blockSize(undefined);
  let games = 0;
  return {
    next() {
      if (games % size === 0) sampler.startBlock(blockKey(seed, FIRST_RUN, games / size));
      games++;
      sampler.play(mover);
      return sampler.machine.isCounted();
    },
    cardsIn: (pile) => sampler.cardsIn(pile),
    answer: (question) => sampler.machine.answer(question),
    drawn: () => sampler.picks,
  };
}

function plainCursor(task: QuestionTask, source: Source): DealCursor {
  const { pool, piles, draws } = task.deal;
  const dealer = dealerFor(source, task);
  const { hand, load } = handReader(task);
  const [terms, given] = [task.terms.map(compileTerm), task.given && compileTerm(task.given)];
  const batches = (function* (): Generator<number, never> {
    for (let block = 0; ; block++) yield* batchesOf(dealer, blockKey(source.seed, FIRST_RUN, block), blockSize(draws));
  })();
  let [deals, left, start] = [0, 0, 0];
  return {
    next() {
      for (start += draws; left === 0; start = 0) left = batches.next().value;
      left--;
      deals++;
      load(dealer.places, start, 0);
      return !given || given(hand) !== 0;
    },
    cardsIn(pile) {
      const { known, firstDraw, draws: size } = piles[pile];
      const cards = [...known];
      for (let draw = firstDraw; draw < firstDraw + size; draw++) cards.push(pool[dealer.places[start + draw]]);
      return cards;
    },
    answer: (question) => terms[question](hand),
    drawn: () => deals * draws,
  };
}
