import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";

const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const NUMBERED = new RegExp(`^/(?:dev|proc/(?:self|${process.pid}))/fd/(\\d+)$`);

/**
 * Where a path leads, also where a link's target does not exist yet. A name such as /dev/stdout leads to its number:
 * Linux would open the file behind it anew, and so erase what `>>` meant to keep.
 */
export function followLinks(path: string): string | number {
  const whole = resolve(path);
  if (STREAMS.includes(whole)) return STREAMS.indexOf(whole);
  const numbered = NUMBERED.exec(whole);
  if (numbered) return Number(numbered[1]);
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}
