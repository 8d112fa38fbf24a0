// Control characters, line separators, and the marks that reverse the direction of text.
const UNPRINTABLE = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g;
const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export function isPlainAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** Text that stays on its line and that a terminal shows rather than obeys. */
export function printable(text: string): string {
  if (isPlainAscii(text)) return text;
  return text
    .normalize("NFC")
    .replace(UNPRINTABLE, (mark) => NAMED[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
