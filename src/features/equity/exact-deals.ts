import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { grouped } from "../../basics/words.js";
import type { GameTask } from "../../engine/evaluators/evaluator.js";
import { estimateCosts, exactTally } from "../../engine/exact/exact-tally.js";
import { partOf, type WorkOptions } from "../../engine/work/job.js";
import { type Deal, dealCount, rangesOf, withRanges } from "../../model/deal.js";
import { MOST_LISTED_HANDS, type Range, reweighed } from "../../model/ranges/range.js";
import type { Weighed } from "./pot-share.js";
import type { Showdown } from "./showdown.js";

/** All the deals of a showdown. */
export async function exactDeals(showdown: Showdown, work: WorkOptions): Promise<Weighed> {
  const refusal = whyUncountable(showdown);
  if (refusal) throw new InputError((option) => `${refusal}; leave out ${option("exact")}`);
  const parts = lightParts(showdown);
  const tallies: Weighed["tallies"] = [];
  for (const [index, { part, factor }] of parts.entries()) {
    const share = parts.length === 1 ? work : partOf(work, index, parts.length, Number(dealCount(showdown)));
    tallies.push({ tally: await exactTally(taskOf(part), share), factor });
  }
  return { tallies, scale: showdown.holdings.reduce((scale, { decimals = 0 }) => scale * 10n ** BigInt(decimals), 1n) };
}

/** About how long that takes on one thread. */
export async function exactSeconds(showdown: Showdown, work: WorkOptions): Promise<number> {
  if (whyUncountable(showdown)) return Infinity;
  return partCount(showdown) * Math.min(...Object.values(await estimateCosts(taskOf(showdown), work)));
}

/** Always the same object, so that what the engines work out about it is worked out once. */
export const taskOf = onceEach(
  ({ game, pool, piles, draws }: Showdown): GameTask => ({ reads: "showdown", game, deal: { pool, piles, draws } }),
);

const MOST_PARTS = 4096;

export function whyUncountable(showdown: Showdown): string | undefined {
  if (showdown.piles.some(({ condition }) => condition))
    return `a "where" range among more than ${grouped(MOST_LISTED_HANDS)} hands can only be simulated`;
  const deals = unweightedCount(showdown);
  const size = deals < 10n ** 30n ? grouped(deals) : `over 1e${String(deals).length - 1}`;
  if (deals > Number.MAX_SAFE_INTEGER) return `this job has ${size} deals, more than the 2^53 - 1 that can be counted`;
  return partCount(showdown) > MOST_PARTS ? `this job has too many deals for weights with so many decimals` : undefined;
}

function unweightedCount(deal: Deal): bigint {
  return dealCount(withRanges(deal, ({ range }) => range && { ...range, weights: range.weights.map(() => 1) }));
}

const heaviest = ({ weights }: Range): number => weights.reduce((most, weight) => Math.max(most, weight), 0);

/**
 * A tally is exact below 2^53. Heavier weights are written in this base, and each digit is counted as a range of its
 * own: a deal's weight is a product, so the parts add up to the whole.
 */
function baseOf(deal: Deal): number {
  if (dealCount(deal) <= Number.MAX_SAFE_INTEGER) return Infinity;
  const weighted = rangesOf(deal).filter((range) => heaviest(range) > 1).length;
  return Math.max(2, Math.floor((Number.MAX_SAFE_INTEGER / Number(unweightedCount(deal))) ** (1 / weighted)));
}

function digitValues(range: Range, base: number): number[] {
  const values = [1];
  for (let value = base; value <= heaviest(range); value *= base) values.push(value);
  return values;
}

function partCount(deal: Deal): number {
  const base = baseOf(deal);
  return rangesOf(deal).reduce((parts, range) => parts * digitValues(range, base).length, 1);
}

function lightParts(whole: Showdown): { part: Showdown; factor: bigint }[] {
  const base = baseOf(whole);
  let parts = [{ part: whole, factor: 1n }];
  for (const [pile, { range }] of whole.piles.entries()) {
    if (!range || base === Infinity) continue;
    const digits = digitValues(range, base)
      .map((value) => ({ value, digit: reweighed(range, (hand) => Math.floor(range.weights[hand] / value) % base) }))
      .filter(({ digit }) => digit.weights.length > 0);
    parts = parts.flatMap(({ part, factor }) =>
      digits.map(({ value, digit }) => ({
        part: { ...part, ...withRanges(part, (own, index) => (index === pile ? digit : own.range)) },
        factor: factor * BigInt(value),
      })),
    );
  }
  return parts;
}
