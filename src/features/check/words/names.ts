import { distance } from "fastest-levenshtein";
import { onceEach } from "../../../basics/once-each.js";
import { printable } from "../../../basics/printable.js";
import type { Game } from "../../../model/game.js";
import { isCatchAll } from "../../../model/rule.js";
import { exactKey, looseKey, memoized, plainWords, printedForms } from "./keys.js";
import {
  NOTHING_NAMES,
  namesIn,
  PADDING,
  PAY_NAMES,
  quadsKey,
  REST_NAMES,
  TOP_NAMES,
  TOTAL,
  USUAL_NAMES,
} from "./rule-words.js";

const LONGEST_NAME = 1500;
const MOST_NAME_WORDS = 5;
const AMBIGUOUS = -1;
const ENUMERATOR = /^(?:rule ?|#|\()?\d{1,2}(?:[.):] ?| ?[-–] | )|^[-*•] /;
/** Footnote marks, example cards, and what a name says that it has or lacks. */
const ASIDE =
  /\[\^?[\w ]{1,8}\]|<\/?\w+>|&nbsp;|(?:\b(?:10|[2-9tjqka]) ?[♠-♧]|[♠-♧] ?(?:10|[2-9tjqka])\b)|,? ?\(?\b(?:excl|in[ck]l|except|without|ohne|sans|hors|sin |y compris|(?:not?|non)[ -](?=straight|royal)).*|^at least /g;
const BETWEEN_NAMES = /[/()]| (?:or|oder|ou|o) |(?<=[\u3400-\ud7af]) ?(?=[a-z])|(?<=[a-z]) ?(?=[\u3400-\ud7af])| ?이상/;

/**
 * What a row's name stands for: a rule's place in the game's list; the best straight flush; the hands without a row of
 * their own; all hands; or a row that the user wants left out.
 */
export type RowName = number | "top" | "rest" | "total" | "unwanted";

/** The user's word that `text` means `rule`. */
export interface GivenName {
  text: string;
  rule: string;
}

/** Finds a game's rules by the names that people give them. */
export class RuleNames {
  /** A name overrides a number before it. */
  readonly find = memoized((text) => this.lookUp(text));
  /** The rule whose best hand is "top". */
  readonly topRule: number | undefined;
  private readonly given = new Map<string, RowName>();
  private readonly exact = new Map<string, number>();
  private readonly loose = new Map<string, number>();
  /** By `looseKey` or `quadsKey`. */
  private readonly paying = new Map<string, number>();
  private readonly nothing: number;
  private commonNames: Map<string, RowName> | undefined;

  /** `isNumbered` is for the tables that cardstats prints, where every name follows its number. */
  constructor(
    private readonly game: Game,
    { hasNothing = false, isNumbered = false, given = [] as readonly GivenName[] } = {},
  ) {
    const { rules, definition } = game;
    for (const [rule, { name, definition: written }] of rules.entries()) {
      for (const text of [name, ...(written.aliases ?? [])]) {
        for (const key of printedForms(text)) if (!this.exact.has(key)) this.exact.set(key, rule);
        const key = looseKey(text);
        if (key !== "") this.loose.set(key, (this.loose.get(key) ?? rule) === rule ? rule : AMBIGUOUS);
      }
    }
    for (const [rule, { name }] of rules.entries()) this.exact.set(exactKey(name), rule);
    for (const [rule, { name }] of isNumbered ? rules.entries() : []) {
      this.exact.set(exactKey(`${rule + 1} ${printable(name)}`), rule);
    }
    for (const [rule, { name }] of rules.entries()) {
      const others = Object.hasOwn(PAY_NAMES, name) ? namesIn(PAY_NAMES[name]).map(looseKey) : [];
      for (const key of [...others, quadsKey(name)]) if (key && !this.paying.has(key)) this.paying.set(key, rule);
    }
    this.nothing = hasNothing || !isCatchAll(rules[rules.length - 1]) ? rules.length : rules.length - 1;
    this.topRule = definition.deck.ranks.at(-1) === "A" ? this.exact.get("straight flush") : undefined;
    for (const { text, rule } of given) {
      const name = this.meantBy(rule);
      if (name !== undefined) this.given.set(looseKey(text) || exactKey(text), name);
    }
  }

  /** The right side of --name TEXT=RULE. */
  meantBy(rule: string): RowName | undefined {
    return rule === "" ? "unwanted" : (this.lookUp(rule) ?? ruleByNumber(this.game, rule));
  }

  /** Whether it names some kind of hand, as "Total" and "Other" do not. */
  isHand(text: string): boolean {
    const name = text === "" ? undefined : this.find(text);
    return typeof name === "number" || name === "top";
  }

  /** The rule whose name starts a longer text, and the words after it. */
  atStart(text: string): { rule: number; rest: string } | undefined {
    const words = text.slice(0, 200).split(/\s+/);
    for (let size = Math.min(MOST_NAME_WORDS, words.length - 1); size > 0; size--) {
      const rule = /\p{L}\W?$/u.test(words[size - 1]) ? this.find(words.slice(0, size).join(" ")) : undefined;
      if (typeof rule === "number") return { rule, rest: words.slice(size).join(" ") };
    }
    return undefined;
  }

  /** Whether a line of prose starts with any name of a hand, or has one of the game's own names in it. */
  isMentionedIn(text: string): boolean {
    const words = ` ${plainWords(text).replace(/[^\p{L}\p{N}]+/gu, " ")}`;
    return this.isHand(/^\D*/.exec(text)![0]) || [...this.exact.keys()].some((name) => words.includes(` ${name}`));
  }

  /** The rule that a pay table means by "Wild royal" or "Four 2s-4s w/ A-4". */
  inPayTables(text: string): number | undefined {
    return this.paying.size === 0 ? undefined : this.paying.get(quadsKey(text) ?? looseKey(text));
  }

  isGiven(text: string): boolean {
    return this.given.size > 0 && this.given.has(looseKey(text) || exactKey(text));
  }

  /** The rule that `text` is a typo for. A name a quarter of whose letters differ may be another word altogether. */
  nearest(text: string): number | undefined {
    const key = looseKey(text.slice(0, 200));
    const near = [...this.loose, ...this.usual].flatMap(([choice, rule]) => {
      const edits = distance(key, choice);
      const isNear = edits <= Math.max(choice.length > 4 ? 1 : 0, choice.length / 4);
      return isNear && typeof rule === "number" && rule !== AMBIGUOUS ? { rule, edits } : [];
    });
    return near.sort((a, b) => a.edits - b.edits).at(0)?.rule;
  }

  private lookUp(text: string): RowName | undefined {
    if (text.length > LONGEST_NAME) return undefined;
    const words = plainWords(text);
    const bare = words.replace(ENUMERATOR, "");
    return this.whole(text) ?? this.whole(bare) ?? (TOTAL.test(words) ? "total" : this.inParts(bare));
  }

  private whole(text: string): RowName | undefined {
    const [exact, loose] = [exactKey(text), looseKey(text)];
    const name = this.given.get(loose || exact) ?? this.exact.get(exact) ?? this.loose.get(loose);
    return name === AMBIGUOUS || (name === undefined && loose === "")
      ? undefined
      : (name ?? this.inPayTables(text) ?? this.usual.get(loose));
  }

  /** "No pair / High card", "포카드 (four of a kind)", "Flush (excluding straight flush)". */
  private inParts(text: string): RowName | undefined {
    const parts = text.replace(ASIDE, "").split(BETWEEN_NAMES);
    const names = parts.flatMap((part) => this.whole(part) ?? this.whole(part.trim().replace(PADDING, "")) ?? []);
    const hands = new Set(names.filter((name) => name !== "rest"));
    return hands.size === 0 ? names[0] : hands.size === 1 ? [...hands][0] : undefined;
  }

  /** The game's own names come before these. */
  private get usual(): Map<string, RowName> {
    if (this.commonNames) return this.commonNames;
    const meant = (word: string): RowName | undefined => {
      if (word === "top") return this.topRule === undefined ? undefined : "top";
      return word === "rest" ? "rest" : word === "nothing" ? this.nothing : this.exact.get(word);
    };
    this.commonNames = new Map();
    for (const [word, keys] of vocabulary(USUAL_NAMES)) {
      const name = meant(word);
      if (name !== undefined) for (const key of keys) this.commonNames.set(key, name);
    }
    return this.commonNames;
  }
}

/** Made at the first name that a game does not know. A later list overrides an earlier one. */
const vocabulary = onceEach((usual: typeof USUAL_NAMES) =>
  Object.entries({ rest: REST_NAMES, nothing: NOTHING_NAMES, top: TOP_NAMES, ...usual }).map(
    ([word, lists]) => [exactKey(word), namesIn(lists).map(looseKey)] as const,
  ),
);

/** "3", "3." or "Rule 3": a place in the game's list, from 0. */
export function ruleByNumber({ rules }: Game, text: string): number | undefined {
  const form = /^(?:rule|regel|regle|regla|규칙|規則|规则|no\.?|#)? ?(\d{1,2})(?:\.0*|(?:\.0+)?e\+0+|\)|번)?$/;
  const number = Number(form.exec(plainWords(text))?.[1]);
  return number >= 1 && number <= rules.length ? number - 1 : undefined;
}
