import { asFlag } from "../../basics/errors.js";
import type { WorkOptions } from "../../engine/work/job.js";
import type { GivenName } from "./words/names.js";

export interface CheckOptions extends WorkOptions {
  strict?: boolean;
  observed?: boolean;
  alpha?: number;
  encoding?: string;
  /** The one table to judge, from 1. */
  table?: number;
  /** The only columns to judge, by heading or number. */
  column?: string[];
  name?: GivenName[];
  /** The number of hands in a sample. It implies `observed`. */
  total?: number;
}

/** A flag as a message offers it, ready to be pasted. */
export function flag(name: keyof CheckOptions, value?: string | number): string {
  return asFlag(name, typeof value === "string" ? value.slice(0, 200) : value);
}
