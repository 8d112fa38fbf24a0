// A score that adds up some of the game's `let`, said with a running total as cribbage players say theirs.

import { unlessRefused } from "../../basics/errors.js";
import { NUMBER_WORDS } from "../../basics/words.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { parseSyntax, type Syntax } from "../../model/questions/syntax.js";
import type { LetValue } from "./combinations.js";

const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/** Nobody would say more. */
const MOST_ITEMS = 40;

/** "fifteen two, fifteen four, and a pair is six". Undefined for a score that is no such sum, or counts no sets. */
export function countAloud(score: string, texts: Record<string, string>, values: LetValue[]): string | undefined {
  const summandsOf = ({ kind, text, parts, signs }: Syntax): LetValue[] | undefined => {
    if (kind === "word") {
      const named = values.find(({ name }) => nameKey(name) === nameKey(text));
      return named && (summandsOf(parseSyntax(texts[named.name])) ?? [named]);
    }
    const inner = (kind === "sum" || kind === "brackets") && !signs.includes("-") ? parts.map(summandsOf) : [undefined];
    return inner.every((part) => part !== undefined) ? inner.flat() : undefined;
  };
  const summands = unlessRefused(() => summandsOf(parseSyntax(score))) ?? [];
  const items = summands.flatMap(({ name, value, sets }) => {
    const noun = name.replaceAll("_", " ");
    if (sets[0]?.worth === undefined) return Number(value) === 0 ? [] : { noun, worth: Number(value) };
    return sets.map(({ worth }) => ({ noun: singular(noun), worth: worth! }));
  });
  const hasSets = summands.some(({ sets }) => sets[0]?.worth !== undefined);
  if (!hasSets || items.length > MOST_ITEMS || !items.every(({ worth }) => Number.isInteger(worth))) return undefined;
  let total = 0;
  const said = items.map(({ noun, worth }, index) => {
    total += worth;
    if (NUMBER_WORDS.includes(noun.toLowerCase())) return `${noun} ${spelled(total)}`;
    const article = singular(noun) !== noun ? "" : /^[aeio]/i.test(noun) ? "an " : "a ";
    return `${index > 0 && index === items.length - 1 ? "and " : ""}${article}${noun} is ${spelled(total)}`;
  });
  return said.join(", ");
}

function singular(noun: string): string {
  return noun.replace(/(?<=sh|ch|x|ss)es$|(?<!s)s$/, "");
}

function spelled(number: number): string {
  if (number < 20 || number > 99) return NUMBER_WORDS[number] ?? String(number);
  return TENS[Math.floor(number / 10) - 2] + (number % 10 === 0 ? "" : `-${NUMBER_WORDS[number % 10]}`);
}
