// The decks and rules that the built-in games share.

import type { DeckDefinition, RuleDefinition } from "./definition.js";

// English, Korean, and traditional and simplified Chinese.
const ALIASES: Record<string, string> = {
  "Five of a kind": "Quints, 파이브 카드, 五條, 五条",
  "Royal flush":
    "Royal, Royal straight flush, 로열 플러시, 로얄 플러시, 로열 스트레이트 플러시, 로얄 스트레이트 플러시, " +
    "로열 스트레이트 플러쉬, 로얄 스트레이트 플러쉬, 皇家同花順, 皇家同花顺, 同花大順, 同花大顺",
  "Straight flush": "Pure sequence, Running flush, 스트레이트 플러시, 스트레이트 플러쉬, 同花順, 同花顺",
  "Four of a kind": "Quads, Four card, 포카드, 포커, 四條, 四条, 鐵支",
  "Full house": "Full boat, Boat, 풀하우스, 葫蘆, 葫芦",
  Flush: "Colour, Color, 플러시, 플러쉬, 同花",
  Straight: "Sequence, Run, 스트레이트, 順子, 顺子",
  "Three of a kind": "Trips, Set, Trail, Trio, Triple, 트리플, 쓰리카드, 三條, 三条",
  "Two pair": "투페어, 兩對, 两对",
  "One pair": "Pair, 원페어, 一對, 一对, 對子, 对子",
  "High card": "No pair, Junk, 하이카드, 노페어, 탑, 散牌, 高牌",
};

export function rule(name: string, pattern: string, rest: Partial<RuleDefinition> = {}): RuleDefinition {
  // In the order of formats/game-file/schema.ts, so that a printed game loads back to the same bytes.
  const { partOf, ...shape } = rest;
  return {
    name,
    pattern,
    ...shape,
    ...(name in ALIASES && { aliases: ALIASES[name].split(", ") }),
    ...(partOf && { partOf }),
  };
}

export function withoutPattern(name: string, when: string, score: string): RuleDefinition {
  return { name, when, score } as RuleDefinition;
}

export const CONTEST_DECK: DeckDefinition = {
  suits: ["R", "B", "Y", "G"],
  ranks: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
  copies: 1,
  jokers: 0,
  wild: [],
  aceLow: false,
  aliases: { red: "R", blue: "B", yellow: "Y", green: "G" },
  rankFirst: false,
};

export const FRENCH_DECK: DeckDefinition = {
  suits: ["s", "h", "d", "c"],
  ranks: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"],
  copies: 1,
  jokers: 0,
  wild: [],
  aceLow: true,
  aliases: { T: "10", "♠": "s", "♥": "h", "♦": "d", "♣": "c", "♤": "s", "♡": "h", "♢": "d", "♧": "c" },
  rankFirst: true,
};

export const ROYAL = { run: true, suited: true, min: { a: "A" } };

/** The best first. */
export const POKER_RULES = [
  rule("Royal flush", "abcde", { ...ROYAL, partOf: "Straight flush" }),
  rule("Straight flush", "abcde", { run: true, suited: true }),
  rule("Four of a kind", "aaaa?"),
  rule("Full house", "aaabb"),
  rule("Flush", "?????", { suited: true }),
  rule("Straight", "abcde", { run: true }),
  rule("Three of a kind", "aaa??"),
  rule("Two pair", "aabb?"),
  rule("One pair", "aa???"),
  rule("High card", "?????"),
];

export function pokerRule(name: string): RuleDefinition {
  return POKER_RULES.find((known) => known.name === name)!;
}

export const ACE_LOW_DECK: DeckDefinition = {
  ...FRENCH_DECK,
  ranks: ["A", ...FRENCH_DECK.ranks.slice(0, -1)],
  aceLow: false,
};

/** "7 high" and its like: five different ranks, of which this is the highest. A wild card may be any of them. */
export function unpaired(top: string, ...conditions: string[]): RuleDefinition {
  return rule(`${top} high`, "abcde", {
    min: { a: top },
    when: [`max(rank, not wild) <= ${top}`, ...conditions].join(" and "),
  });
}

/** The same without a straight, which needs all four ranks below the top, and without a flush. */
export function worstAtPoker(ranks: string[], top: number): RuleDefinition {
  return unpaired(
    ranks[top],
    `distinct(rank, ${ranks[top - 4]}..${ranks[top - 1]} and not wild) < 4`,
    "distinct(suit) + wild > 1",
  );
}

/** Poker's rules as a pay table has them: each with a fixed score, and without kickers. */
export function paying(pays: Record<string, number>): RuleDefinition[] {
  return Object.entries(pays).map(([name, pay]) => {
    const { aliases: _, pattern, ...rest } = pokerRule(name);
    return rule(name, rest.suited ? pattern : pattern.replaceAll("?", ""), { ...rest, score: String(pay) });
  });
}

export const JACKS_OR_BETTER = rule("Jacks or better", "aa", { min: { a: "J" }, score: "1" });
