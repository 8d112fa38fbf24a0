/** Bad input or usage. The message is one line for the user that names the cause. */
export class InputError extends Error {
  override name = "InputError";
}

/** Runs `work`, and puts `place` (a file and line, an option) in front of any complaint about its input. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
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
