// The shape and limits of a game, whether it comes from a file, from --set or from a program.

import * as v from "valibot";
import { suggestion } from "../../basics/nearest.js";
import { type GameDefinition, GameError, type KeyPath, type RuleDefinition, type Use } from "../../model/definition.js";
import { LIMITS } from "../../model/limits.js";
import { countedSuits, resizeRanks } from "./made-up-names.js";

const FORMAT = 1;

const expected =
  (what: string) =>
  ({ input }: { input: unknown }): string =>
    `expected ${what}, not ${describe(input)}`;

function describe(input: unknown): string {
  if (Array.isArray(input)) return `a list of ${input.length}`;
  if (input === null || input === undefined) return "nothing";
  if (typeof input === "string" && /^(?:\d{1,9}|true|false)$/.test(input)) return `"${input}" in quotes`;
  if (typeof input === "bigint") return `the BigInt ${input}`;
  return typeof input === "object" ? "a set of keys" : String(JSON.stringify(input) ?? typeof input).slice(0, 60);
}

type Schema<Output> = v.GenericSchema<unknown, Output>;

function whole(least: number, most: number): Schema<number> {
  const message = expected(`a whole number from ${least} to ${most}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function list<Item>(item: Schema<Item>, what: string, least: number, most: number): Schema<Item[]> {
  const message = expected(`a list of ${least} to ${most} ${what}`);
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= least && input.length <= most;
  return v.pipe(v.custom<unknown[]>(fits, message), v.array(item));
}

export function keys<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  return v.pipe(
    v.custom<object>(isKeyed, expected(`the keys ${names.join(", ")}`)),
    v.strictObject(entries, ({ expected: wanted, input }) =>
      wanted === "never" ? unknownKey(String(input), names) : "this key is missing",
    ),
  ) as Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

function unknownKey(key: string, names: string[]): string {
  if (/^\d+$/.test(key)) return "a key cannot be a number; write numbers without commas";
  if (names.includes("deck") && Object.hasOwn(DECK, key)) return `it is a key of the deck; did you mean "deck.${key}"?`;
  return `unknown key; ${suggestion(key, names)}`;
}

export function isKeyed(input: unknown): input is Record<string, unknown> {
  return Object.prototype.toString.call(input) === "[object Object]";
}

/** YAML reads `7` as a number and `"7"` as text; as names they are the same. */
function textUpTo(most: number): Schema<string> {
  return v.pipe(
    v.union([v.string(), v.number()], expected("text")),
    v.transform((input) => String(input).normalize("NFC").trim()),
    v.minLength(1, "expected text, and this is empty"),
    v.maxLength(most, `expected at most ${most} characters`),
  );
}

const text = textUpTo(LIMITS.nameLength);
const expression = textUpTo(LIMITS.expressionLength);

function textByName(example: string, value = text, most: number = LIMITS.aliases): Schema<Record<string, string>> {
  const message = expected(`pairs such as ${example}`);
  return v.pipe(
    v.custom<Record<string, unknown>>(isKeyed, message),
    v.maxEntries(most, `expected at most ${most} pairs`),
    v.record(v.string(), value),
  );
}

const flag = v.boolean(expected("true or false"));
const listOr = <List, Other>(asList: Schema<List>, other: Schema<Other>): Schema<List | Other> =>
  v.lazy((input) => (Array.isArray(input) ? asList : other));
const namesOrCount = (most: number): Schema<string[] | number> => listOr(list(text, "names", 1, most), whole(1, most));
/** A single name needs no brackets. */
const someNames = (most: number): Schema<string[]> =>
  listOr(
    list(text, "names", 0, most),
    v.pipe(
      text,
      v.transform((name) => [name]),
    ),
  );

const fromPile = v.nullish(whole(0, LIMITS.largeHandSize), 0);
const use: Schema<Use> = v.lazy((input) =>
  isKeyed(input) ? keys({ own: fromPile, board: fromPile }) : whole(1, LIMITS.largeHandSize),
);

const RULE = {
  name: text,
  pattern: v.optional(text),
  run: v.optional(flag),
  suited: v.optional(flag),
  min: v.optional(textByName("{a: J}")),
  use: v.optional(use),
  when: v.optional(expression),
  score: v.optional(expression),
  aliases: v.optional(someNames(LIMITS.aliases)),
  partOf: v.optional(text),
};

const DECK = {
  suits: namesOrCount(LIMITS.suits),
  ranks: namesOrCount(LIMITS.ranks),
  copies: v.nullish(listOr(list(whole(1, LIMITS.copies), "numbers", 1, LIMITS.ranks), whole(1, LIMITS.copies)), 1),
  jokers: v.nullish(whole(0, LIMITS.jokers), 0),
  wild: v.nullish(someNames(LIMITS.ranks), []),
  aceLow: v.nullish(flag, false),
  aliases: v.nullish(textByName("{T: 10}"), {}),
  rankFirst: v.nullish(flag, false),
  // Without a default, so that the results of games that lack it stay as they were.
  wrap: v.optional(flag),
};

const GAME = keys({
  format: v.nullish(v.literal(FORMAT, expected(String(FORMAT))), FORMAT),
  name: v.nullish(text),
  deck: keys(DECK),
  handSize: whole(1, LIMITS.largeHandSize),
  board: v.nullish(whole(0, LIMITS.largeHandSize), 0),
  use: v.nullish(use),
  tieBreak: v.nullish(v.picklist(["high", "low"], expected('"high" or "low"'))),
  splitLow: v.nullish(text),
  redraw: v.nullish(whole(0, LIMITS.largeHandSize)),
  let: v.nullish(textByName("{total: sum(rank)}", expression, LIMITS.lets)),
  rules: list(keys(RULE), "rules", 1, LIMITS.rules),
});

const CUT_AT_COMMA = "YAML has cut this at a comma; put it in quotes";

const isOpen = (value: unknown): boolean =>
  typeof value === "string" && value.split("(").length > value.split(")").length;

/** Between { and }, YAML ends a value at a comma, and what follows becomes a key without a value. */
function assertNoValueCutAtComma({ rules, let: lets }: Record<string, unknown>): void {
  const cutLet =
    isKeyed(lets) && Object.values(lets).includes(null) && Object.keys(lets).find((key) => isOpen(lets[key]));
  if (cutLet) throw new GameError(["let", cutLet], CUT_AT_COMMA);
  for (const [index, rule] of (Array.isArray(rules) ? rules : []).entries()) {
    if (!isKeyed(rule)) continue;
    const emptyKeys = Object.keys(rule).filter((key) => rule[key] === null && !Object.hasOwn(RULE, key));
    const cut =
      ["when", "score"].find((key) => isOpen(rule[key])) ?? (emptyKeys.some((key) => !/^\d{3}$/.test(key)) && "when");
    if (emptyKeys.length > 0 && cut && cut in rule) {
      throw new GameError(["rules", index, cut], CUT_AT_COMMA);
    }
  }
}

/** Checks a game's shape and limits, spells out its names and fills in its defaults. */
export function parseDefinition(input: unknown, fallbackName = "Custom game"): GameDefinition {
  if (input === null) throw new GameError([], "the game is empty");
  // Before anything else: a newer game may have keys that would be called misspelt.
  if (isKeyed(input) && typeof input.format === "number" && input.format > FORMAT) {
    throw new GameError(["format"], `format ${input.format} needs a newer cardstats; this one reads format ${FORMAT}`);
  }
  if (isKeyed(input)) assertNoValueCutAtComma(input);
  const parsed = v.safeParse(GAME, input);
  if (!parsed.success) {
    // A misspelt key also leaves the right one missing, and is the better thing to be told.
    const issue = parsed.issues.find(({ expected: wanted }) => wanted === "never") ?? parsed.issues[0];
    throw new GameError((issue.path?.map(({ key }) => key) ?? []) as KeyPath, issue.message);
  }
  const { format, name, deck, handSize, board, rules, ...optional } = parsed.output;
  const given = (names: string[] | number): string[] => (typeof names === "number" ? [] : names);
  const taken = [...given(deck.suits), ...given(deck.ranks), ...Object.keys(deck.aliases)];
  const ranks = typeof deck.ranks === "number" ? resizeRanks([], deck.ranks, taken) : deck.ranks;
  const named =
    typeof deck.suits === "number" ? countedSuits(deck.suits, ranks, deck.aliases, taken) : { suits: deck.suits };
  const used = Object.fromEntries(
    Object.entries(optional).filter(([, value]) => value !== null && value !== undefined),
  );
  return {
    format,
    name: name ?? fallbackName,
    deck: { ...deck, ...named, ranks },
    handSize,
    board,
    ...used,
    rules: rules as RuleDefinition[],
  };
}
