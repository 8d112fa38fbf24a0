import {
  ACE_LOW_DECK,
  CONTEST_DECK,
  FRENCH_DECK,
  JACKS_OR_BETTER,
  POKER_RULES,
  paying,
  pokerRule,
  ROYAL,
  rule,
  unpaired,
  withoutPattern,
  worstAtPoker,
} from "./built-in-parts.js";
import type { GameDefinition, RuleDefinition } from "./definition.js";

export const DEFAULT_GAME = "boj2621";

export interface BuiltInGame {
  definition: GameDefinition;
  /** The choices that differ from table to table, and so decide which published counts these match. */
  conventions: string;
}

/** Five cards of an ordinary deck, none of them shared, unless `rest` says otherwise. */
function game(name: string, rest: Partial<GameDefinition>, rules: RuleDefinition[]): GameDefinition {
  return { format: 1, name, deck: FRENCH_DECK, handSize: 5, board: 0, ...rest, rules };
}

const SEVEN_WITH_BOARD = { handSize: 7, board: 5 };
const OMAHA = { handSize: 9, board: 5, use: { own: 2, board: 3 } };

const CRIBBAGE_POINTS = {
  fifteens: "2 * subsets(sum(pips) = 15)",
  pairs: "2 * subsets(2, distinct(rank) = 1)",
  runs: [3, 4, 5].map((size) => `${size} * (run(rank) = ${size}) * subsets(${size}, run(rank) = ${size})`).join(" + "),
  flush: "4 * (most(suit, own) = 4) + (most(suit) = 5)",
  nobs: "subsets(2, count(J in own) = 1 and board = 1 and distinct(suit) = 1)",
};
const CRIBBAGE_SCORE = Object.keys(CRIBBAGE_POINTS).join(" + ");

export const BUILT_IN_GAMES: ReadonlyMap<string, BuiltInGame> = new Map(
  Object.entries({
    boj2621: {
      conventions: "Baekjoon problem 2621: four colours numbered 1 to 9, nine scoring rules. Runs do not wrap.",
      definition: game("Baekjoon 2621", { deck: CONTEST_DECK }, [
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
      definition: game("Poker", {}, POKER_RULES),
    },
    holdem: {
      conventions: "Texas hold'em: the best five of seven cards, five of them shared. Ranked as in poker.",
      definition: game("Texas hold'em", SEVEN_WITH_BOARD, POKER_RULES),
    },
    "short-deck": {
      conventions:
        "Hold'em with 6 to A. A flush beats a full house, three of a kind beats a straight, and A-6-7-8-9 is a run. " +
        "For a straight to beat three of a kind, swap those two rules in a copy of the game's file.",
      definition: game(
        "Short-deck hold'em",
        { ...SEVEN_WITH_BOARD, deck: { ...FRENCH_DECK, ranks: FRENCH_DECK.ranks.slice(4) } },
        POKER_RULES.toSpliced(3, 4, ...["Flush", "Full house", "Three of a kind", "Straight"].map(pokerRule)),
      ),
    },
    "three-card": {
      conventions: "Three-card poker. Three of a kind beats a straight, which beats a flush. A-2-3 is the lowest run.",
      definition: game("Three-card poker", { handSize: 3 }, [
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
      definition: game("Joker poker", { deck: { ...FRENCH_DECK, jokers: 1 } }, [
        rule("Five of a kind", "aaaaa"),
        ...POKER_RULES.map((usual) => (usual.name === "Flush" ? { ...usual, pattern: "abcde" } : usual)),
      ]),
    },
    omaha: {
      conventions: "Omaha: exactly two of four own cards and three of five shared ones. Ranked as in poker.",
      definition: game("Omaha", OMAHA, POKER_RULES),
    },
    "omaha-hilo": {
      conventions: "Omaha in which half the pot goes to the best low of eight or better, if there is one.",
      definition: game("Omaha hi-lo", { ...OMAHA, splitLow: "8" }, POKER_RULES),
    },
    stud: {
      conventions: "Seven-card stud: the best five of seven cards, none of them shared. Ranked as in poker.",
      definition: game("Seven-card stud", { handSize: 7 }, POKER_RULES),
    },
    razz: {
      conventions: "Razz: the lowest five of seven cards. The ace is low, and straights and flushes do not count.",
      definition: game("Razz", { deck: ACE_LOW_DECK, handSize: 7, use: 5, tieBreak: "low" }, [
        ...ACE_LOW_DECK.ranks.slice(4).map((top) => unpaired(top)),
        rule("One pair", "aabcd"),
        rule("Two pair", "aabbc"),
        rule("Three of a kind", "aaabc"),
        rule("Full house", "aaabb"),
        rule("Four of a kind", "aaaab"),
      ]),
    },
    "deuce-seven": {
      conventions:
        "Deuce-to-seven lowball, as dealt: the worst poker hand wins. The ace is only high, so A-2-3-4-5 is no straight.",
      definition: game("Deuce-to-seven lowball", { deck: { ...FRENCH_DECK, aceLow: false }, use: 5, tieBreak: "low" }, [
        ...[...FRENCH_DECK.ranks.keys()].slice(5).map((top) => worstAtPoker(FRENCH_DECK.ranks, top)),
        rule("One pair", "aabcd"),
        rule("Two pair", "aabbc"),
        rule("Three of a kind", "aaabc"),
        rule("Straight", "abcde", { run: true, when: "distinct(suit) + wild > 1" }),
        rule("Flush", "abcde", { suited: true, when: "run(rank, not wild) < 5" }),
        rule("Full house", "aaabb"),
        rule("Four of a kind", "aaaab"),
        pokerRule("Straight flush"),
      ]),
    },
    badugi: {
      conventions:
        "Badugi, as dealt: the most cards that differ in both suit and rank, and then the lowest. The ace is low.",
      definition: game("Badugi", { deck: ACE_LOW_DECK, handSize: 4, tieBreak: "low" }, [
        rule("Badugi", "abcd", { when: "distinct(suit, not wild) + wild = 4" }),
        rule("Three cards", "abc", { use: 3, when: "distinct(suit, not wild) + wild = 3" }),
        rule("Two cards", "ab", { use: 2, when: "distinct(suit, not wild) + wild = 2" }),
        rule("One card", "a", { use: 1 }),
      ]),
    },
    "jacks-or-better": {
      conventions: "Video poker with the 9/6 table, for one coin, with the royal flush at the full-bet rate of 800.",
      definition: game("Jacks or better", { redraw: 5 }, [
        ...paying({ "Royal flush": 800, "Straight flush": 50, "Four of a kind": 25 }),
        ...paying({ "Full house": 9, Flush: 6, Straight: 4, "Three of a kind": 3, "Two pair": 2 }),
        JACKS_OR_BETTER,
      ]),
    },
    "double-double-bonus": {
      conventions: "Video poker with the 9/6 table, in which four of a kind pays by its rank and its kicker.",
      definition: game("Double double bonus", { redraw: 5 }, [
        ...paying({ "Royal flush": 800, "Straight flush": 50 }),
        rule("Four aces with 2-4", "aaaa", { when: "A = 4 and count(2..4) = 1", score: "400" }),
        rule("Four 2-4 with A-4", "aaaa", { when: "A <= 1 and count(A..4) = 5", score: "160" }),
        rule("Four aces", "aaaa", { when: "A = 4", score: "160" }),
        rule("Four 2-4", "aaaa", { when: "count(2..4) >= 4", score: "80" }),
        rule("Four 5-K", "aaaa", { when: "count(5..K) >= 4", score: "50" }),
        ...paying({ "Full house": 9, Flush: 6, Straight: 4, "Three of a kind": 3, "Two pair": 1 }),
        JACKS_OR_BETTER,
      ]),
    },
    "deuces-wild": {
      conventions: "Video poker with the full-pay table. Each 2 is wild.",
      definition: game("Deuces wild", { deck: { ...FRENCH_DECK, wild: ["2"] }, redraw: 5 }, [
        rule("Natural royal flush", "abcde", { ...ROYAL, when: "wild = 0", score: "800" }),
        withoutPattern("Four deuces", "wild = 4", "200"),
        rule("Wild royal flush", "abcde", { ...ROYAL, score: "25" }),
        rule("Five of a kind", "aaaaa", { score: "15" }),
        ...paying({ "Straight flush": 9, "Four of a kind": 5, "Full house": 3 }),
        ...paying({ Flush: 2, Straight: 2, "Three of a kind": 1 }),
      ]),
    },
    "joker-wild": {
      conventions: "Video poker with one joker, kings or better, and the full-pay table.",
      definition: game("Joker wild", { deck: { ...FRENCH_DECK, jokers: 1 }, redraw: 5 }, [
        rule("Natural royal flush", "abcde", { ...ROYAL, when: "wild = 0", score: "800" }),
        rule("Five of a kind", "aaaaa", { score: "200" }),
        rule("Wild royal flush", "abcde", { ...ROYAL, score: "100" }),
        ...paying({ "Straight flush": 50, "Four of a kind": 20, "Full house": 7 }),
        ...paying({ Flush: 5, Straight: 3, "Three of a kind": 2, "Two pair": 1 }),
        rule("Kings or better", "aa", { min: { a: "K" }, score: "1" }),
      ]),
    },
    cribbage: {
      conventions:
        "The show of a cribbage hand: four own cards, and then the starter. Four of a suit are a flush, as they are not in the crib.",
      definition: game("Cribbage", { deck: ACE_LOW_DECK, board: 1, use: { own: 4, board: 1 }, let: CRIBBAGE_POINTS }, [
        withoutPattern("Scoring hand", `${CRIBBAGE_SCORE} > 0`, CRIBBAGE_SCORE),
      ]),
    },
    gin: {
      conventions: "Gin rummy, as dealt: ten cards, ace low. The score is minus the deadwood.",
      definition: game("Gin rummy", { deck: ACE_LOW_DECK, handSize: 10, let: { deadwood: "deadwood(pips)" } }, [
        withoutPattern("Gin", "deadwood = 0", "0"),
        withoutPattern("Knock", "1 <= deadwood <= 10", "-deadwood"),
        withoutPattern("No knock", "deadwood > 10", "-deadwood"),
      ]),
    },
  }),
);

/** The built-in default game itself, not a copy or a variant of it. */
export function isDefaultGame(definition: GameDefinition): boolean {
  return definition === BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition;
}
