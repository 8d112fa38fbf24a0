import { printable } from "../../../basics/printable.js";
import { folded } from "../../../basics/words.js";
import { type Game, NOTHING } from "../../../model/game.js";
import { isCatchAll } from "../../../model/rule.js";

const LONGEST_NAME = 1500;
const DIGIT_WORDS = ["", "one", "two", "three", "four", "five"];
const AMBIGUOUS = -1;
export const EXCLUDING = /excl|except|without|\bnot?\b|\bnon|제외|不含|不包/i;

/** The forms that our own writers give a text: as it is, escaped for a terminal, and escaped for a spreadsheet. */
export function printedForms(text: string): string[] {
  return [text, printable(text), `'${text}`].map(exactKey);
}

export function exactKey(text: string): string {
  return folded(text).replace(/\s+/g, " ").trim();
}

/** Finds a game's rules by the names that people give them. */
export class RuleNames {
  private readonly exact = new Map<string, number>();
  private readonly loose = new Map<string, number>();

  /** `isNumbered` is for our own tables for people, where every name follows its number. */
  constructor({ rules }: Game, hasNothing: boolean, isNumbered: boolean) {
    for (const [rule, { name, definition }] of rules.entries()) {
      for (const text of [name, ...(definition.aliases ?? [])]) {
        for (const key of printedForms(text)) if (!this.exact.has(key)) this.exact.set(key, rule);
        const key = looseKey(text);
        if (key !== "") this.loose.set(key, (this.loose.get(key) ?? rule) === rule ? rule : AMBIGUOUS);
      }
    }
    for (const [rule, { name }] of rules.entries()) this.exact.set(exactKey(name), rule);
    for (const [rule, { name }] of rules.entries()) {
      const numbered = exactKey(`${rule + 1} ${printable(name)}`);
      if (isNumbered) this.exact.set(numbered, rule);
    }
    const nothing = hasNothing || !isCatchAll(rules[rules.length - 1]) ? rules.length : rules.length - 1;
    if (!this.loose.has(looseKey(NOTHING))) this.loose.set(looseKey(NOTHING), nothing);
  }

  /** A name overrides a number before it. */
  find(text: string): number | undefined {
    if (text.length > LONGEST_NAME) return undefined;
    const bare = folded(text).replace(/^(?:rule ?|#|\()?\d{1,2}(?:[.):] ?| ?[-–] | )|^[-*•] /, "");
    return this.whole(text) ?? this.whole(bare) ?? this.inParts(bare);
  }

  private whole(text: string): number | undefined {
    const rule = this.exact.get(exactKey(text)) ?? this.loose.get(looseKey(text));
    return rule === AMBIGUOUS ? undefined : rule;
  }

  /** "No pair / High card", "포카드 (four of a kind)", "Flush (excluding straight flush)". */
  private inParts(text: string): number | undefined {
    const parts = text
      .replace(/\[\w{1,3}\]|,? ?\(?\b(?:excl|incl|except|without|not? (?=straight|royal)).*/g, "")
      .split(/[/()]| or |(?<=[\u3400-\ud7af]) ?(?=[a-z])|(?<=[a-z]) ?(?=[\u3400-\ud7af])/);
    const rules = new Set(parts.flatMap((part) => this.whole(part) ?? []));
    return rules.size === 1 ? [...rules][0] : undefined;
  }
}

/** "3", "3." or "Rule 3": a place in the game's list, from 0. */
export function ruleByNumber({ rules }: Game, text: string): number | undefined {
  const number = Number(
    /^(?:rule|규칙|規則|规则|no\.?|#)? ?(\d{1,2})(?:\.0*|(?:\.0+)?e\+0+|\)|번)?$/.exec(exactKey(text))?.[1],
  );
  return number >= 1 && number <= rules.length ? number - 1 : undefined;
}

export function isTotalName(text: string): boolean {
  const name =
    /^(?:(?:grand )?totals?\b.{0,30}|sum|all(?: possible)?(?: hands)?|(?:number of )?possible hands|gesamt|summe|합계|총합|총계|전체|계|[總总合][計计和數数]):?$/;
  return name.test(exactKey(text));
}

/** Letter case, spacing, plurals and "3" for "three" make no difference. */
function looseKey(text: string): string {
  if (!/\p{L}/u.test(text)) return "";
  return folded(text)
    .replace(/(?<!\d)[1-5](?![\d.):])/g, (digit) => DIGIT_WORDS[Number(digit)])
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/^(.+?)s?(?:ofa)?kind/, "$1kind")
    .replace(/(?<=sh)es$|s$/, "");
}
