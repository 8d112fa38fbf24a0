import type { DeckDefinition, GameDefinition, RuleDefinition } from "./definition.js";

export const DEFAULT_GAME = "boj2621";

export interface BuiltInGame {
  definition: GameDefinition;
  /** The choices that differ from table to table, and so decide which published counts these match. */
  conventions: string;
}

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

function rule(name: string, pattern: string, rest: Partial<RuleDefinition> = {}): RuleDefinition {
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

const CONTEST_DECK: DeckDefinition = {
  suits: ["R", "B", "Y", "G"],
  ranks: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
  copies: 1,
  jokers: 0,
  wild: [],
  aceLow: false,
  aliases: { red: "R", blue: "B", yellow: "Y", green: "G" },
  rankFirst: false,
};

const FRENCH_DECK: DeckDefinition = {
  suits: ["s", "h", "d", "c"],
  ranks: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"],
  copies: 1,
  jokers: 0,
  wild: [],
  aceLow: true,
  aliases: { T: "10", "♠": "s", "♥": "h", "♦": "d", "♣": "c", "♤": "s", "♡": "h", "♢": "d", "♧": "c" },
  rankFirst: true,
};

const royalFlush = rule("Royal flush", "abcde", { run: true, suited: true, min: { a: "A" }, partOf: "Straight flush" });
const straightFlush = rule("Straight flush", "abcde", { run: true, suited: true });
const quads = rule("Four of a kind", "aaaa?");
const fullHouse = rule("Full house", "aaabb");
const flush = rule("Flush", "?????", { suited: true });
const straight = rule("Straight", "abcde", { run: true });
const trips = rule("Three of a kind", "aaa??");
const topThree = [royalFlush, straightFlush, quads];
const bottomThree = [rule("Two pair", "aabb?"), rule("One pair", "aa???"), rule("High card", "?????")];
const pokerRules = [...topThree, fullHouse, flush, straight, trips, ...bottomThree];

const OMAHA_USE = { own: 2, board: 3 };
const ACE_LOW_DECK: DeckDefinition = { ...FRENCH_DECK, ranks: ["A", ...FRENCH_DECK.ranks.slice(0, -1)], aceLow: false };
const NEITHER_RUN_NOR_FLUSH = "run(rank) < 5 and distinct(suit) > 1";

/** "7 high", "8 high" and so on: five different ranks, by the highest. */
function unpairedRules(tops: string[], alsoWhen?: string): RuleDefinition[] {
  return tops.map((top) =>
    rule(`${top} high`, "abcde", { when: [`max(rank) = ${top}`, alsoWhen ?? []].flat().join(" and ") }),
  );
}

function game(
  name: string,
  deck: DeckDefinition,
  handSize: number,
  board: number,
  rules: RuleDefinition[],
  rest: Pick<GameDefinition, "use" | "tieBreak" | "splitLow"> = {},
): GameDefinition {
  return { format: 1, name, deck, handSize, board, ...rest, rules };
}

export const BUILT_IN_GAMES: ReadonlyMap<string, BuiltInGame> = new Map(
  Object.entries({
    boj2621: {
      conventions: "Baekjoon problem 2621: four colours numbered 1 to 9, nine scoring rules. Runs do not wrap.",
      definition: game("Baekjoon 2621", CONTEST_DECK, 5, 0, [
        rule("Straight flush", "abcde", { run: true, suited: true, score: "900 + a" }),
        rule("Four of a kind", "aaaa", { score: "800 + a" }),
        rule("Full house", "aaabb", { score: "700 + 10*a + b" }),
        rule("Flush", "abcde", { suited: true, score: "600 + a" }),
        rule("Straight", "abcde", { run: true, score: "500 + a" }),
        rule("Three of a kind", "aaa", { score: "400 + a" }),
        rule("Two pair", "aabb", { score: "300 + 10*a + b" }),
        rule("One pair", "aa", { score: "200 + a" }),
        rule("High card", "a", { score: "100 + a" }),
      ]),
    },
    poker: {
      conventions: "Five-card poker. The ace is high or low. Royal flushes are counted apart from straight flushes.",
      definition: game("Poker", FRENCH_DECK, 5, 0, pokerRules),
    },
    holdem: {
      conventions: "Texas hold'em: the best five of seven cards, five of them shared. Ranked as in poker.",
      definition: game("Texas hold'em", FRENCH_DECK, 7, 5, pokerRules),
    },
    "short-deck": {
      conventions:
        "Hold'em with 6 to A. A flush beats a full house, three of a kind beats a straight, and A-6-7-8-9 is a run.",
      definition: game("Short-deck hold'em", { ...FRENCH_DECK, ranks: FRENCH_DECK.ranks.slice(4) }, 7, 5, [
        ...topThree,
        flush,
        fullHouse,
        trips,
        straight,
        ...bottomThree,
      ]),
    },
    "three-card": {
      conventions: "Three-card poker. Three of a kind beats a straight, which beats a flush. A-2-3 is the lowest run.",
      definition: game("Three-card poker", FRENCH_DECK, 3, 0, [
        rule("Straight flush", "abc", { run: true, suited: true }),
        rule("Three of a kind", "aaa"),
        rule("Straight", "abc", { run: true }),
        rule("Flush", "???", { suited: true }),
        rule("One pair", "aa?"),
        rule("High card", "???"),
      ]),
    },
    "joker-poker": {
      conventions:
        "Poker with one fully wild joker. Five of a kind beats a royal flush. A flush has five different ranks, so there is no double-ace flush.",
      definition: game("Joker poker", { ...FRENCH_DECK, jokers: 1 }, 5, 0, [
        rule("Five of a kind", "aaaaa"),
        ...topThree,
        fullHouse,
        rule("Flush", "abcde", { suited: true }),
        straight,
        trips,
        ...bottomThree,
      ]),
    },
    omaha: {
      conventions: "Omaha: exactly two of four own cards and three of five shared ones. Ranked as in poker.",
      definition: game("Omaha", FRENCH_DECK, 9, 5, pokerRules, { use: OMAHA_USE }),
    },
    "omaha-hilo": {
      conventions: "Omaha in which half the pot goes to the best low of eight or better, if there is one.",
      definition: game("Omaha hi-lo", FRENCH_DECK, 9, 5, pokerRules, { use: OMAHA_USE, splitLow: "8" }),
    },
    stud: {
      conventions: "Seven-card stud: the best five of seven cards, none of them shared. Ranked as in poker.",
      definition: game("Seven-card stud", FRENCH_DECK, 7, 0, pokerRules),
    },
    razz: {
      conventions: "Razz: the lowest five of seven cards. The ace is low, and straights and flushes do not count.",
      definition: game(
        "Razz",
        ACE_LOW_DECK,
        7,
        0,
        [
          ...unpairedRules(ACE_LOW_DECK.ranks.slice(4)),
          rule("One pair", "aabcd"),
          rule("Two pair", "aabbc"),
          rule("Three of a kind", "aaabc"),
          rule("Full house", "aaabb"),
          rule("Four of a kind", "aaaab"),
        ],
        { use: 5, tieBreak: "low" },
      ),
    },
    "deuce-seven": {
      conventions:
        "Deuce-to-seven lowball, as dealt: the worst poker hand wins. The ace is only high, so A-2-3-4-5 is no straight.",
      definition: game(
        "Deuce-to-seven lowball",
        { ...FRENCH_DECK, aceLow: false },
        5,
        0,
        [
          ...unpairedRules(FRENCH_DECK.ranks.slice(5), NEITHER_RUN_NOR_FLUSH),
          rule("One pair", "aabcd"),
          rule("Two pair", "aabbc"),
          rule("Three of a kind", "aaabc"),
          rule("Straight", "abcde", { run: true, when: "distinct(suit) > 1" }),
          rule("Flush", "abcde", { suited: true, when: "run(rank) < 5" }),
          rule("Full house", "aaabb"),
          rule("Four of a kind", "aaaab"),
          straightFlush,
        ],
        { tieBreak: "low" },
      ),
    },
    badugi: {
      conventions:
        "Badugi, as dealt: the most cards that differ in both suit and rank, and then the lowest. The ace is low.",
      definition: game(
        "Badugi",
        ACE_LOW_DECK,
        4,
        0,
        [
          rule("Badugi", "abcd", { when: "distinct(suit) = 4" }),
          rule("Three cards", "abc", { use: 3, when: "distinct(suit) = 3" }),
          rule("Two cards", "ab", { use: 2, when: "distinct(suit) = 2" }),
          rule("One card", "a", { use: 1 }),
        ],
        { tieBreak: "low" },
      ),
    },
  }),
);

/** The built-in default game itself, not a copy or a variant of it. */
export function isDefaultGame(definition: GameDefinition): boolean {
  return definition === BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition;
}
