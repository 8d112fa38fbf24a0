import * as v from "valibot";
import { InputError } from "./basics/errors.js";
import { checkThreads } from "./engine/work/run-job.js";
import { isKeyed, keys } from "./formats/game-file/schema.js";

// The types of the library's arguments, for callers without a compiler. Their ranges are checked where they are used.

const wrongType =
  (what: string) =>
  ({ input }: { input: unknown }): string =>
    `expected ${what}, not ${input === null ? "null" : `a value of type ${typeof input}`}`;
const is = (what: string, test: (input: unknown) => boolean): v.GenericSchema => v.custom(test, wrongType(what));
const isText = (input: unknown): boolean => typeof input === "string";
const isTextList = (input: unknown): boolean => Array.isArray(input) && Array.from(input).every(isText);
const isTextOrNumber = (input: unknown): boolean => isText(input) || typeof input === "number";

const number = v.optional(v.number(wrongType("a number")));
const flag = v.optional(v.boolean(wrongType("true or false")));
const text = v.optional(v.string(wrongType("text")));
const cards = is("cards as text, or a list of texts", (input) => isText(input) || isTextList(input));
const texts = is("text, or a list of texts", (input) => isText(input) || isTextList(input));

const GAME = {
  game: v.optional(is("a name, a path or a game", (input) => isText(input) || isKeyed(input))),
  handSize: number,
  set: v.optional(is('a list such as ["deck.suits=6"]', isTextList)),
  onWarning: v.optional(v.function(wrongType("a function"))),
};
const JOB = {
  ...GAME,
  dead: v.optional(cards),
  threads: number,
  signal: v.optional(
    is("an AbortSignal", (input) => typeof (input as Partial<AbortSignal> | null)?.throwIfAborted === "function"),
  ),
  onProgress: v.optional(v.function(wrongType("a function"))),
};
const SOURCE = { hands: number, seed: v.optional(is("text or a number", isTextOrNumber)), rng: text };
const SAMPLE = { ...JOB, ...SOURCE, confidence: number, precision: number, exact: flag };
const EXPERIMENT = {
  hold: v.optional(cards),
  deck: v.optional(texts),
  deckSize: number,
  encoding: text,
  draw: v.optional(
    is('a number, text such as "hand=7", or a list of those', (input) => [input].flat().every(isTextOrNumber)),
  ),
  given: v.optional(texts),
  replace: flag,
  steps: v.optional(texts),
  until: text,
  let: v.optional(texts),
  tag: v.optional(texts),
  mulligan: text,
  keep: text,
  bottom: text,
  aim: text,
};

const ARGUMENTS = {
  score: keys({ cards, options: keys(GAME) }),
  enumerate: keys({ options: keys({ ...JOB, hold: v.optional(cards), method: text, overlap: flag }) }),
  simulate: keys({ options: keys({ ...SAMPLE, hold: v.optional(cards) }) }),
  hold: keys({ cards, options: keys({ ...JOB, aim: text }) }),
  odds: keys({
    questions: texts,
    options: keys({
      ...SAMPLE,
      ...EXPERIMENT,
      strategy: flag,
      explain: flag,
    }),
  }),
  deal: keys({ options: keys({ ...JOB, ...SOURCE, ...EXPERIMENT }) }),
  equity: keys({
    hands: v.array(cards, wrongType("a list with each player's cards")),
    options: keys({ ...SAMPLE, opponents: number, board: v.optional(cards), by: text }),
  }),
};

/** Refuses a misspelt option too, which would otherwise answer another question without a word. */
export function checkArguments(
  name: keyof typeof ARGUMENTS,
  given: { options: object; [name: string]: unknown },
): void {
  const [issue] = v.safeParse(ARGUMENTS[name], given).issues ?? [];
  if (issue) throw new InputError(`${name}: ${v.getDotPath(issue)}: ${issue.message}`);
  checkThreads(given.options);
}
