import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { WorkerClient } from "./worker/client.js";
import type { InputOf, JobName, JobUpdate, ResultOf } from "./worker/messages.js";

/** A tab has up to four jobs at once: its answer, a second beside it, and reading its game's file and its deck list. */
const WORKERS = {
  main: new WorkerClient(),
  side: new WorkerClient(),
  file: new WorkerClient(),
  list: new WorkerClient(),
};

/** One core is left for typing and drawing. */
const THREADS = Math.min(16, Math.max(1, (navigator.hardwareConcurrency || 1) - 1));

export interface JobState<Result> extends JobUpdate<Result> {
  stop(): void;
  restart(): void;
}

/** What is known of the job for this very input: when the input changes, nothing. Without input, nothing is done. */
export function useJob<Name extends JobName>(
  slot: keyof typeof WORKERS,
  job: Name,
  input: InputOf<Name> | undefined,
): JobState<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([job, input, attempt]);
  const [latest, setLatest] = useState<{ key?: string; merged?: JobUpdate }>({});
  useLayoutEffect(() => {
    if (input === undefined) return undefined;
    let merged: JobUpdate = {};
    const cancel = WORKERS[slot].submit({ job, input, threads: THREADS }, (update) => {
      merged = { ...merged, ...update };
      setLatest({ key, merged });
    });
    return () => {
      cancel();
      setLatest({});
    };
  }, [key]);
  return {
    ...(latest.key === key && (latest.merged as JobUpdate<ResultOf<Name>>)),
    stop: () => WORKERS[slot].stop(),
    restart: () => setAttempt(attempt + 1),
  };
}

const SIDE_JOB_DELAY_MS = 800;

/** Whether a tab's second job may begin. At first it waits for the main one, which on two cores it would hold up. */
export function useSideJobDelay({ isDone }: JobUpdate): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), isDone ? 0 : SIDE_JOB_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isDone]);
  return isOver;
}
