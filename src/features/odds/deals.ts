// Lists the deals that `odds` tallies with the same seed.

import { InputError, unlessRefused } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { type DealCursor, dealCursor } from "../../engine/plan/dealt-games.js";
import { type Source, type SourceOptions, samplerName, sourceOf } from "../../engine/sample/source.js";
import { beforeJob, type WorkOptions } from "../../engine/work/job.js";
import { isPauseDue, pauseIfDue } from "../../engine/work/pause.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { parseValue } from "../../model/questions/question.js";
import { DECK, HAND } from "../../model/steps/names.js";
import { shownValue, subjectOf } from "./answers.js";
import { type Experiment, type ExperimentOptions, experimentOf } from "./experiment.js";
import { type NamedQuantity, namedNumbers } from "./named-numbers.js";
import type { OddsSubject } from "./odds-result.js";
import { parseGiven } from "./parsed-questions.js";
import { type MissCheck, missCheckOf } from "./rare-conditions.js";
import { taskOf } from "./tasks.js";

export interface DealSettings extends ExperimentOptions, SourceOptions, WorkOptions {
  /** List only the deals that meet this condition, or all of these. */
  given?: string | readonly string[];
  /** How many to list, which may be `Infinity`. Default 10. */
  hands?: number;
}

export interface ListedDeal {
  /** By name, all piles but the deck: the held cards, and then the others as they came. A lone pile is `hand`. */
  piles: Record<string, string[]>;
  /**
   * By name, the numbers of `set` and `let`; null for one that the game's end leaves without a value, such as the score
   * of too few cards. A game's own hand also has its `rule` and `score`.
   */
  values: Record<string, number | string | boolean | null>;
}

export interface DealList {
  about: Omit<OddsSubject, "kind"> & { kind: "deals"; seed: string; sampler: string };
  experiment: Experiment;
  piles: string[];
  values: NamedQuantity[];
  /** They are dealt as they are read, and an abort throws there. An empty batch only lets the reader pause. */
  batches(work: WorkOptions): Iterable<readonly ListedDeal[]>;
}

const DEFAULT_DEALS = 10;
/** A batch ends when it is full, or when this many cards have been drawn for it. Neither depends on the clock. */
const BATCH = { deals: 256, cards: 100_000 };
const DEALS_BETWEEN_CLOCK_READS = 16;

export async function dealList(settings: DealSettings, work: WorkOptions): Promise<DealList> {
  const { hands = DEFAULT_DEALS } = settings;
  const source = sourceOf(settings, hands === Infinity ? hands : wholeNumber("the number of deals", hands, 1));
  const experiment = await experimentOf(settings);
  const [scenario, ...others] = experiment.scenarios.flat();
  if (others.length > 0)
    throw new InputError(
      "a list of deals has one deck and one size of each pile, so write a number in place of the span",
    );
  const asked = { experiment, questions: [], ...parseGiven(experiment, settings.given) };
  const named = namedNumbers(experiment);
  const values = [...named, ...(settings.draw === undefined ? verdicts(experiment, named) : [])];
  const task = taskOf(experiment, scenario, values, asked.given);
  const preparing = beforeJob(work, source.size);
  const checkMisses = await missCheckOf(asked, await dealCursor(task, source, preparing), preparing);
  const cursor = await dealCursor(task, source, preparing);

  const piles = experiment.vocabulary.piles
    .map((name, index) => ({ name: name || HAND, index }))
    .filter(({ name }) => !(experiment.played && name === DECK));
  const { cardNames } = experiment.catalogue;
  const valueAt = (quantity: NamedQuantity, index: number): ListedDeal["values"][string] => {
    const value = unlessRefused(() => cursor.answer(index));
    if (value === undefined) return null;
    return quantity.type === "condition" ? value !== 0 : shownValue(experiment, quantity, value);
  };
  const latest = (): ListedDeal => {
    const deal: ListedDeal = { piles: {}, values: {} };
    for (const { name, index } of piles) deal.piles[name] = cursor.cardsIn(index).map((card) => cardNames[card]);
    for (const [index, quantity] of values.entries()) deal.values[quantity.text] = valueAt(quantity, index);
    return deal;
  };
  return {
    about: { ...subjectOf(asked), kind: "deals", seed: source.seed, sampler: samplerName(source.rng) },
    experiment,
    piles: piles.map(({ name }) => name),
    values,
    batches: (reading) => batchesOf(cursor, latest, checkMisses, source, reading),
  };
}

/** Where the game deals its own hand, and no name hides them. */
function verdicts({ game, played, replace, vocabulary }: Experiment, named: readonly NamedQuantity[]): NamedQuantity[] {
  if (!game || played || replace) return [];
  return ["rule", "score"]
    .filter((word) => !named.some(({ text }) => nameKey(text) === word))
    .map((word) => parseValue(word, vocabulary));
}

function* batchesOf(
  cursor: DealCursor,
  latest: () => ListedDeal,
  checkMisses: MissCheck,
  { size: total }: Source,
  { signal, onProgress }: WorkOptions,
): Generator<ListedDeal[]> {
  let [done, misses, cardsAtHit] = [0, 0, 0];
  while (done < total) {
    const batch: ListedDeal[] = [];
    const end = cursor.drawn() + BATCH.cards;
    for (let tried = 1; done < total && batch.length < BATCH.deals && cursor.drawn() + tried < end; tried++) {
      if (cursor.next()) {
        batch.push(latest());
        [done, misses, cardsAtHit] = [done + 1, 0, cursor.drawn()];
      } else misses++;
      if (tried % DEALS_BETWEEN_CLOCK_READS === 0 && isPauseDue()) {
        yield [];
        signal?.throwIfAborted();
      }
    }
    yield batch;
    signal?.throwIfAborted();
    onProgress?.({ done, total });
    if (done < total) checkMisses(misses, cursor.drawn() - cardsAtHit);
  }
}

export async function* eachDeal(settings: DealSettings): AsyncGenerator<ListedDeal & { seed: string }> {
  const list = await dealList(settings, settings);
  for (const batch of list.batches(settings)) {
    await pauseIfDue(settings);
    for (const deal of batch) {
      settings.signal?.throwIfAborted();
      yield { seed: list.about.seed, ...deal };
    }
  }
}
