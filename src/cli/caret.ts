import type { Pointer } from "../basics/errors.js";
import { printable } from "../basics/printable.js";
import { widthOf } from "../formats/write/terminal-text.js";

const INDENT = "  ";
/** Characters kept on each side of the place, so that even wide ones seldom wrap. */
const CONTEXT = 36;

/** The text in which a fault lies, and under it a caret. */
export function caretLines({ text, offset }: Pointer): string[] {
  const isLong = text.length > 2 * CONTEXT + 4;
  const [start, end] = isLong ? [Math.max(0, offset - CONTEXT), offset + CONTEXT] : [0, text.length];
  const before = printable((start > 0 ? "..." : "") + text.slice(start, offset));
  const after = printable(text.slice(offset, end) + (end < text.length ? "..." : ""));
  return [INDENT + before + after, `${INDENT}${" ".repeat(widthOf(before))}^`];
}
