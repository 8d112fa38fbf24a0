// Picks who deals and who tallies a sample: the kernel where it can, and else plain code. The results are the same.

import type { Value } from "../../model/questions/term.js";
import { learnStrategy } from "../best-play/strategy.js";
import { generatedEvaluator } from "../codegen/deal-evaluator.js";
import { generatedStepSampler } from "../codegen/step-sampler.js";
import { KERNEL_MINIMUM } from "../costs.js";
import { kernelFor } from "../kernel/kernel.js";
import { kernelDealer, kernelShuffleDealer } from "../kernel/kernel-dealer.js";
import { type Dealer, PlainDealer } from "../sample/plain-dealer.js";
import { hasRanges, RangeDealer, rangeDraws } from "../sample/range-dealer.js";
import { dealingSampler, plainSampler, type Sampler, sampleRunner, warmUp } from "../sample/sampler.js";
import { ShuffleDealer, wordsOf } from "../sample/shuffle-dealer.js";
import { blockCount, type Source } from "../sample/source.js";
import { SHORT_DEAL } from "../sample/stream.js";
import type { Tally } from "../tally.js";
import { drawsOf, type SampledTask, type TallyOf, type Task } from "../task.js";
import type { Job, JobKind, Resumable } from "../work/job.js";
import { between } from "../work/pause.js";
import { stepSampler } from "./steps.js";

/** Setting the kernel up and reading its counters cost more than it saves on a small sample. */
function repaysKernel({ rng, size }: Source): boolean {
  return rng === undefined && size >= KERNEL_MINIMUM.sampleDeals;
}

export function dealerFor(source: Source, task: Task): Dealer {
  const { reads, deal } = task;
  const words = wordsOf(source.rng);
  // The cards of ranges are picked, and the rest are dealt from those that are left.
  const picked = rangeDraws(deal);
  const rest = { poolSize: deal.pool.length - picked, draws: deal.draws - picked, replace: deal.replace };
  // A long deal would nearly always lose one of its draws to rejection, and with it the whole candidate.
  const isOneByOne = source.rng !== undefined || rest.replace || (reads === "questions" && rest.draws > SHORT_DEAL);
  const dealer = isOneByOne
    ? (repaysKernel(source) && kernelShuffleDealer(rest)) || new ShuffleDealer(words, rest)
    : (repaysKernel(source) && kernelDealer(rest.poolSize, rest.draws)) || new PlainDealer(rest.poolSize, rest.draws);
  return task.reads === "showdown" && hasRanges(deal) ? new RangeDealer(task, words, dealer) : dealer;
}

function* samplerOf(task: SampledTask, source: Source): Resumable<Sampler> {
  if (task.reads === "steps") {
    const plain = yield* stepSampler(task, wordsOf(source.rng));
    return (repaysKernel(source) && !task.aim && generatedStepSampler(plain.machine.task, plain)) || plain;
  }
  const generated = task.reads === "questions" && source.size >= KERNEL_MINIMUM.sampleDeals && generatedEvaluator(task);
  if (generated) return dealingSampler(dealerFor(source, task), generated);
  if (task.reads === "redraw") yield* between(0, 0.5, learnStrategy(task.game, task.deal));
  // Even a few deals of ranges may take very many tries.
  const repays = repaysKernel(hasRanges(task.deal) ? { ...source, size: Infinity } : source);
  const sampler = (repays && kernelFor(task, "sample")) || plainSampler(task, dealerFor(source, task));
  if (task.reads === "redraw") yield* between(0.5, 1, warmUp(sampler, source, task.deal.draws));
  return sampler;
}

type SampleSpec = { task: SampledTask; source: Source };

export const SAMPLE: JobKind<SampleSpec, Map<number, Tally<Value>>> = {
  name: "sample",
  *prepare({ task, source }) {
    return sampleRunner(yield* samplerOf(task, source), source, drawsOf(task));
  },
};

export function sampleJob<T extends SampledTask>(
  task: T,
  source: Source,
  runs = 1,
): Job<SampleSpec, Map<number, TallyOf<T>>> {
  const kind = SAMPLE as JobKind<SampleSpec, Map<number, TallyOf<T>>>;
  return { kind, spec: { task, source }, first: 0, end: runs * blockCount(source, drawsOf(task)) };
}
