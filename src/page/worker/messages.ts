// What passes between the page and its workers.

import type { Pointer } from "../../basics/errors.js";
import type { FieldName } from "../state.js";
import type { JOBS } from "./jobs.js";

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** A worker gets one request at a time. "stop" ends it early, and a simulation then keeps what it has dealt. */
export interface JobRequest {
  job: JobName;
  input: unknown;
  threads: number;
}

export interface Fault {
  /** Undefined where no one field is to blame. */
  field?: FieldName;
  /** For a field of several lines that are shown apart, the line, from 0. */
  line?: number;
  message: string;
  pointer?: Pointer;
}

/** Each update is merged into the one before it. */
export interface JobUpdate<Result = unknown> {
  /** From 0 to 1. */
  progress?: number;
  /** Of a long job, such as "3 min left". */
  timeLeft?: string;
  result?: Result;
  fault?: Fault;
  isDone?: boolean;
  wasStopped?: boolean;
}
