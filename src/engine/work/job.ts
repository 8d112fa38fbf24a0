import { host } from "#host";

/** Does `count` units of a job from unit `first` on. What it returns may not depend on how the units are cut. */
export type Runner<Part> = (first: number, count: number) => Part;

/** A kind of work that any thread can do. Its Spec and Part are plain data, and src/worker.ts lists it. */
export interface JobKind<Spec, Part> {
  name: string;
  prepare(spec: Spec): Runner<Part>;
}

export interface Job<Spec, Part> {
  kind: JobKind<Spec, Part>;
  spec: Spec;
  /** The units from `first` up to, but without, `end`. */
  first: number;
  end: number;
}

export interface Progress {
  done: number;
  /** An estimate when the run stops at a precision. */
  total: number;
  /** Only while a simulation waits for slow exact values, before it deals: how much of that is done, from 0 to 1. */
  preparing?: number;
}

/** How a long job runs. None of it changes a finished result. */
export interface WorkOptions {
  /** The most threads to use. Default: the cores. */
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface SliceOrder {
  first: number;
  count: number;
}

/** An order, done. A worker also sends `null` once, when it is ready for orders. */
export interface Slice<Part> extends SliceOrder {
  part: Part;
  milliseconds: number;
}

export function runTimed<Part>(run: Runner<Part>, { first, count }: SliceOrder): Slice<Part> {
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
