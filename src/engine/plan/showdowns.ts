// When a showdown is counted exactly, and how its weights are kept below 2^53.

import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { grouped } from "../../basics/words.js";
import { type Deal, dealCount, rangesOf, withRanges } from "../../model/deal.js";
import { MOST_LISTED_HANDS, type Range, reweighed } from "../../model/ranges/range.js";
import { EXACT_SHOWDOWN_DEALS, REACH } from "../costs.js";
import type { Tally } from "../tally.js";
import type { GameTask } from "../task.js";
import { partOf, type WorkOptions } from "../work/job.js";
import { estimate, exactTally, fewestSeconds } from "./exact-tally.js";

/** A tally whose every count stands for `factor` of weight. */
export interface WeightedTally {
  tally: Tally;
  factor: bigint;
}

const MOST_PARTS = 4096;

/** Whether a showdown of plain cards is counted without being asked to. */
export function hasFewDeals(deal: Deal): boolean {
  return dealCount(deal) <= EXACT_SHOWDOWN_DEALS;
}

/**
 * Whether a showdown with ranges is, together with `others`. Those cost about the same, so only the first is estimated.
 */
export async function isShowdownQuick(
  task: GameTask,
  others: readonly GameTask[],
  work: WorkOptions,
): Promise<boolean> {
  const secondsFor = async (one: GameTask): Promise<number> =>
    whyUncountable(one.deal) ? Infinity : partCount(one.deal) * fewestSeconds(await estimate(one, work));
  const forOthers = others.length > 0 ? others.length * (await secondsFor(others[0])) : 0;
  return (await secondsFor(task)) + forOthers <= REACH.showdown;
}

/** All the deals of a showdown. */
export async function exactShowdown(task: GameTask, work: WorkOptions): Promise<WeightedTally[]> {
  const refusal = whyUncountable(task.deal);
  if (refusal) throw new InputError((option) => `${refusal}; leave out ${option("exact")}`);
  const parts = digitParts(task);
  const tallies: WeightedTally[] = [];
  for (const [index, { part, factor }] of parts.entries()) {
    const share = parts.length === 1 ? work : partOf(work, index, parts.length, Number(dealCount(task.deal)));
    tallies.push({ tally: await exactTally(part, share), factor });
  }
  return tallies;
}

export function whyUncountable(deal: Deal): string | undefined {
  if (deal.piles.some(({ condition }) => condition))
    return `a "where" range among more than ${grouped(MOST_LISTED_HANDS)} hands can only be simulated`;
  const deals = unweightedCount(deal);
  const size = deals < 10n ** 30n ? grouped(deals) : `over 1e${String(deals).length - 1}`;
  if (deals > Number.MAX_SAFE_INTEGER) return `this job has ${size} deals, more than the 2^53 - 1 that can be counted`;
  return partCount(deal) > MOST_PARTS ? `this job has too many deals for weights with so many decimals` : undefined;
}

function unweightedCount(deal: Deal): bigint {
  const unweighted = (range: Range): Range => ({ ...range, weights: new Uint32Array(range.weights.length).fill(1) });
  return dealCount(withRanges(deal, ({ range }) => range && unweighted(range)));
}

const largestWeight = onceEach(({ weights }: Range) => weights.reduce((most, weight) => Math.max(most, weight), 0));

/**
 * A tally is exact below 2^53. Heavier weights are written in this base, and each digit is counted as a range of its
 * own: a deal's weight is a product, so the parts add up to the whole.
 */
function baseOf(deal: Deal): number {
  if (dealCount(deal) <= Number.MAX_SAFE_INTEGER) return Infinity;
  const weighted = rangesOf(deal).filter((range) => largestWeight(range) > 1).length;
  return Math.max(2, Math.floor((Number.MAX_SAFE_INTEGER / Number(unweightedCount(deal))) ** (1 / weighted)));
}

function digitValues(range: Range, base: number): number[] {
  const values = [1];
  for (let value = base; value <= largestWeight(range); value *= base) values.push(value);
  return values;
}

function partCount(deal: Deal): number {
  const base = baseOf(deal);
  return rangesOf(deal).reduce((parts, range) => parts * digitValues(range, base).length, 1);
}

function digitParts(whole: GameTask): { part: GameTask; factor: bigint }[] {
  const base = baseOf(whole.deal);
  let parts = [{ part: whole, factor: 1n }];
  for (const [pile, { range }] of whole.deal.piles.entries()) {
    if (!range || base === Infinity) continue;
    const digits = digitValues(range, base)
      .map((value) => ({ value, digit: reweighed(range, (hand) => Math.floor(range.weights[hand] / value) % base) }))
      .filter(({ digit }) => digit.weights.length > 0);
    parts = parts.flatMap(({ part, factor }) =>
      digits.map(({ value, digit }) => ({
        part: { ...part, deal: withRanges(part.deal, (other, index) => (index === pile ? digit : other.range)) },
        factor: factor * BigInt(value),
      })),
    );
  }
  return parts;
}
