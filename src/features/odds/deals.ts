// Lists the deals that `odds` tallies with the same seed.

import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { type DealtCards, listJob } from "../../engine/plan/dealt-games.js";
import { type SourceOptions, samplerName, sourceOf } from "../../engine/sample/source.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { runJob } from "../../engine/work/run-job.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { parseValue } from "../../model/questions/question.js";
import type { Value } from "../../model/questions/term.js";
import { DECK, HAND } from "../../model/steps/names.js";
import { shownValue, subjectOf } from "./answers.js";
import { type Experiment, type ExperimentOptions, experimentOf } from "./experiment.js";
import { type NamedQuantity, namedNumbers } from "./named-numbers.js";
import type { OddsSubject } from "./odds-result.js";
import { parseGiven } from "./parsed-questions.js";
import { Misses } from "./rare-conditions.js";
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
  /** They are dealt as they are read, and an abort throws there. An empty batch only shows that the search goes on. */
  batches(work: WorkOptions): AsyncGenerator<ListedDeal[], void>;
}

const DEFAULT_DEALS = 10;
/** A batch ends when it is full, or when this many cards have been drawn for it. Neither depends on the clock. */
const BATCH = { deals: 256, cards: 100_000 };

export async function dealList(settings: DealSettings): Promise<DealList> {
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

  const lonePile = values.some(({ text }) => nameKey(text) === HAND) ? "cards drawn" : HAND;
  const piles = experiment.vocabulary.piles
    .map((name, index) => ({ name: name || lonePile, index }))
    .filter(({ name }) => !(experiment.played && name === DECK));
  const { cardNames } = experiment.catalogue;
  const job = listJob({ task, source, piles: piles.map(({ index }) => index) });
  const shown = (quantity: NamedQuantity, value: Value | undefined): ListedDeal["values"][string] => {
    if (value === undefined) return null;
    return quantity.type === "condition" ? value !== 0 : shownValue(experiment, quantity, value);
  };
  const withNames = (dealt: DealtCards): ListedDeal => {
    const deal: ListedDeal = { piles: {}, values: {} };
    for (const [place, { name }] of piles.entries())
      deal.piles[name] = dealt.piles[place].map((card) => cardNames[card]);
    for (const [place, quantity] of values.entries())
      deal.values[quantity.text] = shown(quantity, dealt.answers[place]);
    return deal;
  };
  return {
    about: { ...subjectOf(asked), kind: "deals", seed: source.seed, sampler: samplerName(source.rng) },
    experiment,
    piles: piles.map(({ name }) => name),
    values,
    batches: (work) => batchesOf(job, withNames, new Misses(asked, task), work),
  };
}

/** Where the game deals its own hand, and no name hides them. */
function verdicts({ game, played, replace, vocabulary }: Experiment, named: readonly NamedQuantity[]): NamedQuantity[] {
  if (!game || played || replace) return [];
  return ["rule", "score"]
    .filter((word) => !named.some(({ text }) => nameKey(text) === word))
    .map((word) => parseValue(word, vocabulary));
}

async function* batchesOf(
  job: ReturnType<typeof listJob>,
  withNames: (dealt: DealtCards) => ListedDeal,
  misses: Misses,
  { threads, signal, onProgress }: WorkOptions,
): AsyncGenerator<ListedDeal[], void> {
  const total = job.spec.source.size;
  const batch: ListedDeal[] = [];
  let [done, cards] = [0, 0];
  const report = (): void => onProgress?.({ done, total });
  try {
    for await (const { part } of runJob(job, { threads, signal }, report)) {
      for (let index = 0; index < part.kept.length && done < total; index++) {
        const [dealt, drawn] = [part.kept[index], part.drawn[index]];
        if (dealt) {
          done++;
          batch.push(withNames(dealt));
          misses.reset();
        } else misses.add(drawn);
        if (misses.isAtLimit) await misses.raiseLimit({ threads, signal, onProgress: report });
        cards += Math.max(1, drawn);
        if (batch.length < BATCH.deals && cards < BATCH.cards) continue;
        cards = 0;
        yield batch.splice(0);
      }
      report();
      if (done === total) break;
    }
    signal?.throwIfAborted();
  } catch (error) {
    // The deals before a failure are worth having.
    yield batch;
    throw error;
  }
  yield batch;
}

export async function* eachDeal(settings: DealSettings): AsyncGenerator<ListedDeal & { seed: string }> {
  const list = await dealList(settings);
  for await (const batch of list.batches(settings)) {
    for (const deal of batch) {
      settings.signal?.throwIfAborted();
      yield { seed: list.about.seed, ...deal };
    }
  }
}
