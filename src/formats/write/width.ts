import stringWidth from "string-width";

/** Fixed, so that equal arguments give equal bytes in any terminal. */
export const PAGE_WIDTH = 80;

/** Terminal columns taken by printable text. */
export function widthOf(text: string): number {
  // Our own figures are ASCII but for a few signs, and string-width is slow.
  return /[^ -~–±×]/.test(text) ? stringWidth(text) : text.length;
}
