// The deals and games that a sample of questions tallies, one at a time and with their cards.

import { InputError, unlessRefused } from "../../basics/errors.js";
import { checkpoint } from "../../host/checkpoint.js";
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
import { type Job, type JobKind, type Resumable, wholeJobKind } from "../work/job.js";
import { dealerFor } from "./sample-jobs.js";
import { stepSampler } from "./steps.js";

/** Goes through a seed's deals without end. */
interface DealCursor {
  blockSize: number;
  startBlock(block: number): void;
  /** Deals the block's next, and tells whether it meets the given condition. The other methods are about that deal. */
  next(): boolean;
  /** The held cards, and then the others as they came. */
  cardsIn(pile: number): Card[];
  answer(question: number): Value;
  /** How many cards have been drawn at random, in all deals so far. */
  drawn(): number;
}

export interface DealtCards {
  /** Of the piles that were asked for. */
  piles: Card[][];
  /** By question. Undefined for one that has no value in this deal, such as the score of too few cards. */
  answers: (Value | undefined)[];
}

/** Some deals in a row. */
export interface TriedDeals {
  /** For each, how many cards were drawn at random. */
  drawn: number[];
  /** Undefined for each that does not meet the given condition. */
  kept: (DealtCards | undefined)[];
}

interface ListSpec {
  task: QuestionTask | StepsTask;
  source: Source;
  piles: number[];
}

/** A unit is a deal. A fault in play cuts its slice short and is thrown for the next, since a reader may not get so far. */
export const LIST_DEALS: JobKind<ListSpec, TriedDeals> = {
  name: "list-deals",
  *prepare({ task, source, piles }) {
    const isPlayed = task.reads === "steps";
    const cursor = isPlayed
      ? gameCursor(yield* stepSampler(task, wordsOf(source.rng)), source)
      : plainCursor(task, source);
    const questions = [...(isPlayed ? task.questions : task.terms).keys()];
    const latest = (): DealtCards => ({
      piles: piles.map((pile) => cursor.cardsIn(pile)),
      answers: questions.map((question) => unlessRefused(() => cursor.answer(question))),
    });
    let dealt = 0;
    let fault: InputError | undefined;
    return (first, count) => {
      if (fault) throw fault;
      // A thread that takes the job over catches up from the start of the block.
      if (dealt !== first) for (dealt = first - (first % cursor.blockSize); dealt < first; ) dealAt(cursor, dealt++);
      const tried: TriedDeals = { drawn: [], kept: [] };
      try {
        while (dealt < first + count) {
          const before = cursor.drawn();
          tried.kept.push(dealAt(cursor, dealt++) ? latest() : undefined);
          tried.drawn.push(cursor.drawn() - before);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        fault = error;
      }
      return tried;
    };
  },
};

/** Few enough that their cards are soon collected as garbage. */
const DEALS_IN_SLICE = 1024;

export function listJob(spec: ListSpec): Job<ListSpec, TriedDeals> {
  return { kind: LIST_DEALS, spec, first: 0, end: Infinity, sliceSize: DEALS_IN_SLICE, isStream: true };
}

/** Deals must be asked for in order, from the start of a block. */
function dealAt(cursor: DealCursor, index: number): boolean {
  checkpoint();
  if (index % cursor.blockSize === 0) cursor.startBlock(index / cursor.blockSize);
  return cursor.next();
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
      const [isCounted, events] = [dealAt(games, tried - 1), record.take()];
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
  return {
    blockSize: blockSize(undefined),
    startBlock: (block) => sampler.startBlock(blockKey(seed, FIRST_RUN, block)),
    next() {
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
  let batches: Iterator<number>;
  let [deals, left, start] = [0, 0, 0];
  return {
    blockSize: blockSize(draws),
    startBlock(block) {
      batches = batchesOf(dealer, blockKey(source.seed, FIRST_RUN, block), blockSize(draws));
    },
    next() {
      for (start += draws; left === 0; start = 0) left = batches.next().value as number;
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
