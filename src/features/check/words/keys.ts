import { printable } from "../../../basics/printable.js";
import { folded } from "../../../basics/words.js";

// The forms in which texts are compared, from the strictest.

const DIGIT_WORDS = ["", "one", "two", "three", "four", "five"];

const MOST_MEMOIZED = 5000;

/** `read` with a memory of the latest texts: every step asks about the same cells, and long tables repeat them. */
export function memoized<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (!known.has(text)) {
      if (known.size === MOST_MEMOIZED) known.clear();
      known.set(text, read(text));
    }
    return known.get(text) as Value;
  };
}

export function exactKey(text: string): string {
  return folded(text).replace(/\s+/g, " ").trim();
}

/** The forms that the writers of cardstats give a text: as it is, escaped for a terminal, and escaped for a spreadsheet. */
export function printedForms(text: string): string[] {
  return [text, printable(text), `'${text}`].map(exactKey);
}

/** "Straße" is "strasse", and "Trío²" is "trio". */
export function plainWords(text: string): string {
  if (/^[ -~]*$/.test(text)) return exactKey(text);
  return exactKey(text.replace(/[⁰¹²³⁴-⁹]/g, ""))
    .normalize("NFD")
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, "")
    .normalize()
    .replaceAll("ß", "ss");
}

/** Spacing, plurals and "3" for "three" make no difference either. Empty for a text without letters. */
export const looseKey = memoized((text: string): string => {
  if (!/\p{L}/u.test(text)) return "";
  return plainWords(text)
    .replace(/(?<!\d)[1-5](?![\d.):])/g, (digit) => DIGIT_WORDS[Number(digit)])
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/^(.+?)s?(?:ofa?)?kind/, "$1kind")
    .replace(/(?<=sh)es$|s$/, "");
});
