import { host } from "#host";
import type { Pointer } from "../../basics/errors.js";

/** A computation that can be paused wherever it yields. It yields how much of it is done, from 0 to 1. */
export type Resumable<Result> = Generator<number, Result, void>;

/** Does `count` units of a job from unit `first` on. What it returns may not depend on how the units are cut. */
export type Runner<Part> = (first: number, count: number) => Part;

/** A kind of work that any thread can do. Its Spec and Part are plain data, and src/worker.ts lists it. */
export interface JobKind<Spec, Part> {
  name: string;
  prepare(spec: Spec): Runner<Part> | Resumable<Runner<Part>>;
}

export function* preparation<Spec, Part>(kind: JobKind<Spec, Part>, spec: Spec): Resumable<Runner<Part>> {
  const prepared = kind.prepare(spec);
  return typeof prepared === "function" ? prepared : yield* prepared;
}

/** For a computation that cannot be split among threads. `runWhole` runs it. */
export function wholeJobKind<Spec, Result>(
  name: string,
  compute: (spec: Spec) => Resumable<Result>,
): JobKind<Spec, Result> {
  return {
    name,
    *prepare(spec) {
      const result = yield* compute(spec);
      return () => result;
    },
  };
}

export interface Job<Spec, Part> {
  kind: JobKind<Spec, Part>;
  spec: Spec;
  /** The units from `first` up to, but without, `end`. */
  first: number;
  end: number;
  /** The most units in a slice. Default: as many as take a short while. */
  sliceSize?: number;
  /** One thread does the units in order, and at most a slice ahead of their reader. So `end` may be Infinity. */
  isStream?: boolean;
}

export interface Progress {
  done: number;
  /** An estimate when the run stops at a precision. */
  total: number;
  /** Only while `odds` counts, or a simulation waits for slow exact values: how much of that is done, from 0 to 1. */
  preparing?: number;
  /** With `preparing`: a sample was asked for, and is dealt next. */
  beforeSample?: boolean;
}

/** How a long job runs. None of it changes a finished result. */
export interface WorkOptions {
  /** The most threads to use. Default: the cores. */
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface UnitRange {
  first: number;
  count: number;
}

/** Some units, done. */
export interface Slice<Part> extends UnitRange {
  part: Part;
  milliseconds: number;
}

/** What a worker sends: how much of its preparation is done, that it is ready, a slice, or why the input is refused. */
export type WorkerMessage<Part> =
  { prepared: number } | { ready: true } | Slice<Part> | { refusal: string; pointer?: Pointer };

export function runTimed<Part>(run: Runner<Part>, { first, count }: UnitRange): Slice<Part> {
  const start = host.now();
  const part = run(first, count);
  return { first, count, part, milliseconds: host.now() - start };
}

/** For the part at `index` of `count` equal parts: its progress is reported as a share of the whole, which is `total`. */
export function partOf(work: WorkOptions, index: number, count: number, total = 1): WorkOptions {
  const onProgress = (part: Progress): void =>
    work.onProgress?.({ done: (total * (index + part.done / part.total)) / count, total });
  return { threads: work.threads, signal: work.signal, onProgress };
}

/** For a step before a job of `total`, or after it: it shows that the job is alive, but moves nothing. */
export const beforeJob = (work: WorkOptions, total: number): WorkOptions => standingAt(work, { done: 0, total });
export const afterJob = (work: WorkOptions, total: number): WorkOptions => standingAt(work, { done: total, total });

function standingAt({ threads, signal, onProgress }: WorkOptions, progress: Progress): WorkOptions {
  return { threads, signal, onProgress: () => onProgress?.(progress) };
}
