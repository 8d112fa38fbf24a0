import { shellWord } from "./words.js";

/** Writes an option, perhaps with its value, as the user would: `handSize: 4` in a program, `--hand-size 4` in a shell. */
export type OptionStyle = (name: string, value?: string | number) => string;

/** A message, or one that names options and so depends on how the user came in. */
export type Wording = string | ((option: OptionStyle) => string);

const asProperty: OptionStyle = (name, value) =>
  value === undefined ? `the option "${name}"` : `${name}: ${JSON.stringify(name === "set" ? [value] : value)}`;

/** Ready to be pasted into a shell. */
export const asFlag: OptionStyle = (name, value) =>
  `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}${value === undefined ? "" : ` ${shellWord(String(value))}`}`;

export function worded(wording: Wording, style: OptionStyle): string {
  return typeof wording === "function" ? wording(style) : wording;
}

/** The place in a short text, such as a question, where a fault lies. */
export interface Pointer {
  text: string;
  offset: number;
}

/** Bad input or usage. The message is one line for the user that names the cause, and the library's options. */
export class InputError extends Error {
  override name = "InputError";
  readonly pointer: Pointer | undefined;
  readonly #wording: Wording;

  constructor(wording: Wording = "", options?: ErrorOptions & { pointer?: Pointer }) {
    super(worded(wording, asProperty), options);
    this.pointer = options?.pointer;
    this.#wording = wording;
  }

  /** The message, with its options written in another style. */
  messageWith(style: OptionStyle): string {
    return worded(this.#wording, style);
  }
}

/** Runs `work`, and puts `place` (a file and line, an option) in front of any complaint about its input. */
export function at<T>(place: Wording, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? withPlace(place, error) : error;
  }
}

/** What `work` gives, or undefined if it refuses its input. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The same complaint, with `place` in front. */
export function withPlace(place: Wording, error: InputError): InputError {
  return new InputError((option) => `${worded(place, option)}: ${error.messageWith(option)}`, {
    pointer: error.pointer,
  });
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file is in the way",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links form a loop",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/**
 * Words a failed system call for the user; `action` is such as "read hands.csv". Other errors pass through,
 * and so does EPIPE, which only means that a reader such as `head` has seen enough.
 */
export function fileError(action: string, error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error) || errorCode(error) === "EPIPE") return error;
  return new InputError(`cannot ${action}: ${FILE_FAULTS[errorCode(error) ?? ""] ?? error.message}`);
}
