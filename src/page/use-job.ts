import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { WorkerClient } from "./worker/client.js";
import type { InputOf, JobName, JobUpdate, ResultOf } from "./worker/messages.js";

/** A tab has up to four jobs at once: its answer, a second beside it, and reading its game's file and its deck list. */
const WORKERS = {
  main: new WorkerClient(),
  side: new WorkerClient(),
  file: new WorkerClient(),
  list: new WorkerClient(),
  /** A simulation may be hours of work, so it has a worker to itself, and goes on behind the other tabs. */
  background: new WorkerClient(),
};

type Slot = keyof typeof WORKERS;

/** One core is left for typing and drawing. */
const THREADS = Math.min(16, Math.max(1, (navigator.hardwareConcurrency || 1) - 1));

export interface JobState<Result> extends JobUpdate<Result> {
  isRunning: boolean;
  stop(): void;
  restart(): void;
}

/** A job that was submitted, and all that it has sent. */
interface Run {
  key: string;
  merged: JobUpdate;
  cancel: () => void;
  onUpdate?: () => void;
}

/** The latest of each job in each slot. They outlive their tab, so that its answers are still there when the user comes back. */
const runs = new Map<string, Run>();

function start(slot: Slot, job: JobName, input: unknown, key: string): Run {
  const run: Run = { key, merged: {}, cancel: () => {} };
  run.cancel = WORKERS[slot].submit({ job, input, threads: THREADS }, (update) => {
    run.merged = { ...run.merged, ...update };
    run.onUpdate?.();
  });
  return run;
}

function drop(place: string): void {
  runs.get(place)?.cancel();
  runs.delete(place);
}

/** What is known of the job for this very input: when the input changes, nothing. Without input, nothing is done. */
export function useJob<Name extends JobName>(
  slot: Slot,
  job: Name,
  input: InputOf<Name> | undefined,
): JobState<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const [, redraw] = useState<JobUpdate>();
  const [place, key] = [`${slot} ${job}`, JSON.stringify(input)];
  const known = (): Run | undefined => (runs.get(place)?.key === key ? runs.get(place) : undefined);
  useLayoutEffect(() => {
    if (input === undefined) return undefined;
    if (!known()) drop(place);
    const run = known() ?? start(slot, job, input, key);
    runs.set(place, run);
    run.onUpdate = () => redraw(run.merged);
    // Where no worker can start, the job has failed already.
    if (run.merged.isDone) run.onUpdate();
    return () => {
      run.onUpdate = undefined;
      if (!run.merged.isDone && slot !== "background" && runs.get(place) === run) drop(place);
    };
  }, [place, key, attempt]);
  return {
    ...(known()?.merged as JobUpdate<ResultOf<Name>> | undefined),
    isRunning: input !== undefined && !known()?.merged.isDone,
    stop: () => WORKERS[slot].stop(),
    restart() {
      drop(place);
      setAttempt(attempt + 1);
    },
  };
}

const SIDE_JOB_DELAY_MS = 800;

/** Whether a tab's second job may begin. At first it waits for the main one, which on two cores it would hold up. */
export function useSideJobDelay({ isDone = false }: JobUpdate): boolean {
  const [isOver, setOver] = useState(isDone);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), isDone ? 0 : SIDE_JOB_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isDone]);
  return isOver;
}
