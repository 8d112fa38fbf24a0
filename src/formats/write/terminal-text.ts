import stringWidth from "string-width";

/** Fixed, so that equal arguments give equal bytes in any terminal. */
export const PAGE_WIDTH = 80;

/** Terminal columns taken by printable text. */
export function widthOf(text: string): number {
  // Our own figures are ASCII but for a few signs, and string-width is slow.
  return /[^ -~–±×]/.test(text) ? stringWidth(text) : text.length;
}

const STYLES = { title: "1", warning: "33", bar: "36", rule: "2" } as const;

export function paint(style: keyof typeof STYLES, text: string, color: boolean): string {
  return color && text !== "" ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Breaks at spaces, so a long word overflows. `indent` starts each line but the first. */
export function wrapped(text: string, width = PAGE_WIDTH, indent = ""): string[] {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines;
}
