import { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { onceEach } from "../../basics/once-each.js";
import { quoted } from "../../basics/words.js";
import { sampleSize, TooSeldomError } from "../../engine/plan/rare-ranges.js";
import {
  drawSample,
  planSampling,
  type Sample,
  type SamplingOptions,
  type SamplingPlan,
} from "../../engine/plan/sampling.js";
import { exactShowdown, hasFewDeals, isShowdownQuick } from "../../engine/plan/showdowns.js";
import type { Tally } from "../../engine/tally.js";
import type { GameTask } from "../../engine/task.js";
import { beforeJob, partOf, type WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue, runWithPauses } from "../../engine/work/pause.js";
import { type CountedDeals, type EquityResult, equityResult, equityRow, type SplitRow } from "./equity-result.js";
import { dealCountOf, outcomesOf, potShare, unweighted } from "./pot-share.js";
import { rangeSizes } from "./range-sizes.js";
import { neverTogether, type Showdown } from "./showdown.js";
import { cardParts, groupedByKind, kindNames, partsByKind, SPLITS, type Split, type SplitPart } from "./splits.js";

/** For each part of a split, where the number of deals is not given. */
const PART_SAMPLE_SIZE = 100_000;

export interface EquitySettings extends SamplingOptions {
  /** Count every deal, however many. By default that is done where it is quick; `hands`, `precision` or `rng` force a sample. */
  exact?: boolean;
  /** Also gives `rows`: for each kind of the first player's hands, or for each card that can come next. */
  by?: Split;
}

export async function equity(showdown: Showdown, settings: EquitySettings = {}): Promise<EquityResult> {
  const plan = planSampling(settings);
  const { by } = settings;
  const wantsSample = [settings.hands, settings.precision, settings.rng].some((setting) => setting !== undefined);
  if (settings.exact && wantsSample)
    throw new InputError("an exact result does not go with a number of deals, a precision or a generator");
  if (by !== undefined && !SPLITS.includes(by))
    throw new InputError(`cannot split by ${quoted(by)}; ${suggestion(by, SPLITS)}`);

  const withKinds = by === "hand" ? groupedByKind(showdown) : showdown;
  const cards = by === "next" ? await runWithPauses(cardParts(showdown), beforeJob(settings, 1)) : [];
  const sizes = await rangeSizes(showdown, settings);
  const notes = showdown.holdings.flatMap((holding) => holding.notes ?? []);
  const isExact = settings.exact ?? (!wantsSample && (await isQuick(withKinds, cards, settings)));
  // One exact tally has all the kinds of hand. Any other part is a job of its own.
  const parts = by === "hand" && !(isExact && withKinds.piles[1].range) ? partsByKind(withKinds) : cards;
  const dealtAt = async (table: Showdown, job: number, wanted: number, remarks: string[]): Promise<CountedDeals> => {
    const work = { ...settings, ...(parts.length > 0 && partOf(settings, job, parts.length + 1, 1000)) };
    if (isExact)
      return { deals: { tallies: await exactShowdown(showdownTask(table), work), scale: weightScale(table) } };
    const source = { ...plan.source, size: await sampleSize(showdownTask(table), wanted, work, remarks) };
    const { tally, provenance } = await sampleShowdown(table, { ...plan, source }, work);
    return { deals: unweighted(tally), provenance };
  };

  const whole = await dealtAt(isExact ? withKinds : showdown, 0, plan.source.size, notes);
  if (dealCountOf(outcomesOf(showdown, whole.deals, 0)) === 0n) throw neverTogether();
  const rows = by === "hand" && parts.length === 0 ? groupRows(showdown, whole) : [];
  const size = settings.hands === undefined && settings.precision === undefined ? PART_SAMPLE_SIZE : plan.source.size;
  const leftOut: string[] = [];
  for (const [index, part] of parts.entries()) {
    try {
      rows.push(...partRows(by!, part, await dealtAt(part.showdown, index + 1, size, [])));
    } catch (error) {
      if (!(error instanceof TooSeldomError)) throw error;
      leftOut.push(part.name);
    }
    await pauseIfDue(settings);
  }
  if (leftOut.length > 0) notes.push(`Left out, as too seldom dealt to simulate: ${leftOut.join(" ")}.`);
  return equityResult(showdown, whole, { sizes, notes: [...new Set(notes)], ...(by && { by, rows }) });
}

/** Always the same object, so that what the engine works out about it is worked out once. */
export const showdownTask = onceEach(
  ({ game, pool, piles, draws }: Showdown): GameTask => ({ reads: "showdown", game, deal: { pool, piles, draws } }),
);

async function isQuick(showdown: Showdown, cards: readonly SplitPart[], work: WorkOptions): Promise<boolean> {
  if (showdown.holdings.every(({ text }) => text === undefined)) return hasFewDeals(showdown);
  return isShowdownQuick(
    showdownTask(showdown),
    cards.map((part) => showdownTask(part.showdown)),
    work,
  );
}

/** The ranges' weights are whole numbers, scaled up by their decimals. */
function weightScale({ holdings }: Showdown): bigint {
  return holdings.reduce((scale, { decimals = 0 }) => scale * 10n ** BigInt(decimals), 1n);
}

function sampleShowdown(showdown: Showdown, plan: SamplingPlan, work: WorkOptions): Promise<Sample> {
  const largestDeviations = (tally: Tally): number =>
    Math.max(
      ...showdown.holdings.map((_, seat) => potShare(outcomesOf(showdown, unweighted(tally), seat)).squaredDeviations),
    );
  return drawSample({ task: showdownTask(showdown), largestDeviations }, plan, work);
}

function groupRows(showdown: Showdown, dealt: CountedDeals): SplitRow[] {
  return kindNames(showdown).flatMap((hand, group) => {
    const outcomes = outcomesOf(showdown, dealt.deals, showdown.holdings.length + group);
    return outcomes.length > 0 ? { ...equityRow(showdown, dealt, 0, outcomes), hand } : [];
  });
}

function partRows(by: Split, { name, showdown }: SplitPart, dealt: CountedDeals): SplitRow[] {
  if (outcomesOf(showdown, dealt.deals, 0).length === 0) return [];
  if (by === "hand") return [{ ...equityRow(showdown, dealt, 0), hand: name }];
  return showdown.holdings.map((_, seat) => ({ card: name, ...equityRow(showdown, dealt, seat) }));
}
