import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Desk } from "./desk.js";
import type { InputOf, JobName, Report, ResultOf } from "./messages.js";

/** A tab has up to three jobs at once: its answer, a second beside it, and reading its game's file. */
const DESKS = { main: new Desk(), side: new Desk(), file: new Desk() };

/** One core is left for typing and drawing. */
const THREADS = Math.min(16, Math.max(1, (navigator.hardwareConcurrency || 1) - 1));

export interface Job<Result> extends Report<Result> {
  stop(): void;
  restart(): void;
}

/** What is known of the job for this very input: when the input changes, nothing. Without input, nothing is done. */
export function useJob<Name extends JobName>(
  desk: keyof typeof DESKS,
  job: Name,
  input: InputOf<Name> | undefined,
): Job<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([job, input, attempt]);
  const [heard, setHeard] = useState<{ key?: string; report?: Report }>({});
  useLayoutEffect(() => {
    if (input === undefined) return undefined;
    let report: Report = {};
    const drop = DESKS[desk].ask({ job, input, threads: THREADS }, (news) => {
      report = { ...report, ...news };
      setHeard({ key, report });
    });
    return () => {
      drop();
      setHeard({});
    };
  }, [key]);
  return {
    ...(heard.key === key && (heard.report as Report<ResultOf<Name>>)),
    stop: () => DESKS[desk].stop(),
    restart: () => setAttempt(attempt + 1),
  };
}

const HEAD_START_MS = 800;

/** Whether a tab's second job may begin. At first it waits for the main one, which on two cores it would hold up. */
export function useHeadStart({ isDone }: Report): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), isDone ? 0 : HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [isDone]);
  return isOver;
}
