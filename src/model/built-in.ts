import {
  ACE_LOW_DECK,
  bottomThree,
  CONTEST_DECK,
  FRENCH_DECK,
  flush,
  fullHouse,
  jacksOrBetter,
  OMAHA_USE,
  paying,
  pokerRules,
  quads,
  ROYAL,
  royalFlush,
  rule,
  straight,
  straightFlush,
  topThree,
  trips,
  twoPair,
  unpaired,
  worstAtPoker,
} from "./built-in-parts.js";
import type { DeckDefinition, GameDefinition, RuleDefinition } from "./definition.js";

export const DEFAULT_GAME = "boj2621";

export interface BuiltInGame {
  definition: GameDefinition;
  /** The choices that differ from table to table, and so decide which published counts these match. */
  conventions: string;
}

function game(
  name: string,
  deck: DeckDefinition,
  handSize: number,
  board: number,
  rules: RuleDefinition[],
  rest: Pick<GameDefinition, "use" | "tieBreak" | "splitLow" | "redraw"> = {},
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
        "Hold'em with 6 to A. A flush beats a full house, three of a kind beats a straight, and A-6-7-8-9 is a run. " +
        "For a straight to beat three of a kind, write the game to a file with cardstats games short-deck -o mine.yaml, and swap those two rules.",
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
          ...ACE_LOW_DECK.ranks.slice(4).map((top) => unpaired(top)),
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
          ...[...FRENCH_DECK.ranks.keys()].slice(5).map((top) => worstAtPoker(FRENCH_DECK.ranks, top)),
          rule("One pair", "aabcd"),
          rule("Two pair", "aabbc"),
          rule("Three of a kind", "aaabc"),
          rule("Straight", "abcde", { run: true, when: "distinct(suit) + wild > 1" }),
          rule("Flush", "abcde", { suited: true, when: "run(rank, not wild) < 5" }),
          rule("Full house", "aaabb"),
          rule("Four of a kind", "aaaab"),
          straightFlush,
        ],
        { use: 5, tieBreak: "low" },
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
          rule("Badugi", "abcd", { when: "distinct(suit, not wild) + wild = 4" }),
          rule("Three cards", "abc", { use: 3, when: "distinct(suit, not wild) + wild = 3" }),
          rule("Two cards", "ab", { use: 2, when: "distinct(suit, not wild) + wild = 2" }),
          rule("One card", "a", { use: 1 }),
        ],
        { tieBreak: "low" },
      ),
    },
    "jacks-or-better": {
      conventions: "Video poker with the 9/6 table, for one coin, with the royal flush at the full-bet rate of 800.",
      definition: game(
        "Jacks or better",
        FRENCH_DECK,
        5,
        0,
        [
          paying(800, royalFlush),
          paying(50, straightFlush),
          paying(25, quads),
          paying(9, fullHouse),
          paying(6, flush),
          paying(4, straight),
          paying(3, trips),
          paying(2, twoPair),
          jacksOrBetter,
        ],
        { redraw: 5 },
      ),
    },
    "double-double-bonus": {
      conventions: "Video poker with the 9/6 table, in which four of a kind pays by its rank and its kicker.",
      definition: game(
        "Double double bonus",
        FRENCH_DECK,
        5,
        0,
        [
          paying(800, royalFlush),
          paying(50, straightFlush),
          rule("Four aces with 2-4", "aaaa", { when: "A = 4 and count(2..4) = 1", score: "400" }),
          rule("Four 2-4 with A-4", "aaaa", { when: "A <= 1 and count(A..4) = 5", score: "160" }),
          rule("Four aces", "aaaa", { when: "A = 4", score: "160" }),
          rule("Four 2-4", "aaaa", { when: "count(2..4) >= 4", score: "80" }),
          rule("Four 5-K", "aaaa", { when: "count(5..K) >= 4", score: "50" }),
          paying(9, fullHouse),
          paying(6, flush),
          paying(4, straight),
          paying(3, trips),
          paying(1, twoPair),
          jacksOrBetter,
        ],
        { redraw: 5 },
      ),
    },
    "deuces-wild": {
      conventions: "Video poker with the full-pay table. Each 2 is wild.",
      definition: game(
        "Deuces wild",
        { ...FRENCH_DECK, wild: ["2"] },
        5,
        0,
        [
          rule("Natural royal flush", "abcde", { ...ROYAL, when: "wild = 0", score: "800" }),
          { name: "Four deuces", when: "wild = 4", score: "200" } as RuleDefinition,
          rule("Wild royal flush", "abcde", { ...ROYAL, score: "25" }),
          rule("Five of a kind", "aaaaa", { score: "15" }),
          paying(9, straightFlush),
          paying(5, quads),
          paying(3, fullHouse),
          paying(2, flush),
          paying(2, straight),
          paying(1, trips),
        ],
        { redraw: 5 },
      ),
    },
  }),
);

/** The built-in default game itself, not a copy or a variant of it. */
export function isDefaultGame(definition: GameDefinition): boolean {
  return definition === BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition;
}
