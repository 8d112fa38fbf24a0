import { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { folded, quoted } from "../../basics/words.js";
import type { GameDefinition } from "../../model/definition.js";
import { LIMITS } from "../../model/limits.js";
import { resizeRanks, resizeSuits } from "./made-up-names.js";
import { isKeyed, parseDefinition } from "./schema.js";
import { parseYaml } from "./yaml.js";

const TEXT_KEYS = ["name", "pattern", "when", "score", "partOf", "let"];
const LIST_KEYS = ["suits", "ranks", "copies", "wild"];

/** The game with one key changed. `setting` is KEY=VALUE, as in "deck.suits=6" or "rules.Flush.score=750+a". */
export function withSetting(base: GameDefinition, setting: string): GameDefinition {
  const equals = setting.indexOf("=");
  if (equals < 1) throw new InputError("expected KEY=VALUE, such as deck.suits=6");
  const path = setting.slice(0, equals).trim().split(".");
  const value = parseValue(
    path[0] === "let" && path.length === 2 ? "let" : path[path.length - 1],
    setting.slice(equals + 1).trim(),
  );
  const game = structuredClone(base);
  const { deck } = game;
  const key = path.join(".");
  const isCount = (most: number): boolean => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;

  const spellings = [...deck.suits, ...deck.ranks, ...Object.keys(deck.aliases)];
  if (key === "deck.suits" && isCount(LIMITS.suits)) deck.suits = resizeSuits(deck.suits, Number(value), spellings);
  else if (key === "deck.ranks" && isCount(LIMITS.ranks)) setRankCount(game, Number(value), spellings);
  else setKey(game, path, value);

  const changed = parseDefinition(game);
  if (key === "deck.suits" || key === "deck.ranks") dropStaleAliases(changed);
  if (path[0] === "rules" && path[2] === "name") followRenames(base, changed);
  return changed;
}

function parseValue(key: string, text: string): unknown {
  if (TEXT_KEYS.includes(key) && !/^["']/.test(text)) return text;
  // The usual values, without the 35 ms that it takes to load the YAML parser.
  if (/^\d+$/.test(text)) return Number(text);
  if (text === "true" || text === "false") return text === "true";
  const isBareList = LIST_KEYS.includes(key) && text.includes(",") && !text.startsWith("[");
  return parseYaml(isBareList ? `[${text}]` : text).value;
}

function setKey(game: GameDefinition, path: string[], value: unknown): void {
  let holder: unknown = game;
  for (const [depth, part] of path.entries()) {
    const key = holder === game.rules ? String(ruleIndex(game, part)) : part;
    if (holder !== game.rules && !isKeyed(holder))
      throw new InputError(`${path.slice(0, depth).join(".")} has no keys`);
    const owner = holder as Record<string, unknown>;
    // Own properties only, so that "__proto__" is a misspelt key like any other.
    const next = depth === path.length - 1 ? value : Object.hasOwn(owner, key) ? owner[key] : {};
    Object.defineProperty(owner, key, { value: next, enumerable: true, writable: true, configurable: true });
    holder = next;
  }
}

function ruleIndex({ rules }: GameDefinition, nameOrNumber: string): number {
  const names = rules.map(({ name }) => name);
  const named = names.map(folded).indexOf(folded(nameOrNumber));
  const index = named >= 0 ? named : Number(nameOrNumber) - 1;
  if (!(index in rules)) throw new InputError(`no rule ${quoted(nameOrNumber)}; ${suggestion(nameOrNumber, names)}`);
  return index;
}

/**
 * Ranks come and go at the top, unless the rules name one there. A royal flush needs its ace, and needs it highest,
 * so then fewer ranks go from the bottom, and more go in under the ace.
 */
function setRankCount({ deck, rules }: GameDefinition, count: number, spellings: string[]): void {
  const { ranks, copies } = deck;
  const highestOf = (names: string[]): number =>
    ranks.findLastIndex((rank) => names.some((name) => folded(deck.aliases[name] ?? name) === folded(rank)));
  const minimums = rules.flatMap(({ min = {} }) => Object.values(min));
  const dropped = Math.max(0, highestOf([...deck.wild, ...minimums]) + 1 - count);
  const keepsTop = count > ranks.length && highestOf(minimums) === ranks.length - 1 && !/^\d+$/.test(ranks.at(-1)!);
  deck.ranks = keepsTop
    ? [...resizeRanks(ranks.slice(0, -1), count - 1, spellings), ranks.at(-1)!]
    : resizeRanks(ranks.slice(dropped), count, spellings);
  if (Array.isArray(copies)) deck.copies = deck.ranks.map((rank) => copies[ranks.indexOf(rank)] ?? 1);
}

function followRenames(before: GameDefinition, { rules }: GameDefinition): void {
  for (const rule of rules) {
    const whole = before.rules.findIndex(({ name }) => name === rule.partOf);
    if (whole >= 0) rule.partOf = rules[whole].name;
  }
}

/** An alias goes with the name that it stood for, and gives way to a new name that is spelt like it. */
function dropStaleAliases({ deck }: GameDefinition): void {
  const names = [...deck.suits, ...deck.ranks, "joker"].map(folded);
  deck.aliases = Object.fromEntries(
    Object.entries(deck.aliases).filter(
      ([alias, name]) => names.includes(folded(name)) && !names.includes(folded(alias)),
    ),
  );
}
