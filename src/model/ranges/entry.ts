// One entry of a range, without its weight: "ATs+", "AhKh-AhTh", "AA**", "15%" or "random".

import { InputError, unlessRefused } from "../../basics/errors.js";
import { counted, folded, listed, quoted } from "../../basics/words.js";
import { parseCards, unknownCard } from "../cards.js";
import type { Deck } from "../deck.js";
import { isFrenchDeck } from "../french-names.js";
import { bestHands } from "./best-hands.js";
import {
  type CardPattern,
  type Pattern,
  parsePattern,
  patternText,
  raised,
  ranksOf,
  series,
  topOfSeries,
} from "./pattern.js";
import { countOfRanks, handsOfPattern } from "./pattern-hands.js";
import { MOST_LISTED_HANDS, ownCardCount, type RangeGame } from "./range.js";

/** By the number of a player's own cards. */
const EXAMPLES = new Map([
  [2, "QQ+,ATs+,98s-76s"],
  [4, "AA**,KQJT, and double-suited aces as AxAy*x*y"],
]);

/** Whether an entry is every hand, in any game. */
export function isAnyHand(entry: string): boolean {
  return /^(?:random|100 ?%)$/.test(folded(entry));
}

export function patternsOfEntry(game: RangeGame, entry: string, notes: Set<string>): Pattern[] {
  const { deck } = game;
  const size = ownCardCount(game);
  if (isAnyHand(entry)) return [{ cards: anyCards(size), suffix: "" }];
  const [, first = "0", last] = /^(?:(\d+(?:\.\d+)?|\.\d+)%?-)?(\d+(?:\.\d+)?|\.\d+)%$/.exec(entry) ?? [];
  if (last !== undefined) {
    const [from, to] = [Number(first), Number(last)].sort((a, b) => a - b);
    if (to > 100) throw new InputError(`${quoted(entry)}: a percentage is at most 100`);
    return bestHands(game, entry, from, to, notes);
  }

  const alone = parsePattern(deck, size, entry);
  const rises = !alone && entry.endsWith("+");
  const words = alone ? [entry] : rises ? [entry.slice(0, -1)] : entry.split("-", 3);
  const ends = words.flatMap((word) => parsePattern(deck, size, word) ?? []);
  if (ends.length !== words.length || ends.length > 2) throw unknownEntry(game, entry);
  const mistakes = ends.map((end) => mistakeIn(size, end));
  const mistake = mistakes.find(Boolean);
  if (mistake) {
    const meant = mistake.meant.map((_, choice) => ends.map((end, index) => mistakes[index]?.meant[choice] ?? end));
    throw new InputError(`${quoted(entry)}: ${mistake.cause}${advice(game, meant, rises)}`);
  }

  const [start, end = rises ? topOfSeries(deck, start) : start] = ends;
  const patterns = series(start, end);
  if (!patterns) {
    throw new InputError(
      `the ends of ${quoted(entry)} do not match: they must have the same suits, and the ranks that change must change alike, as in QQ-88, A9s-A6s or 98o-65o`,
    );
  }
  if (rises && patterns.length === 1) noteNoRise(deck, start, notes);
  if (start.cards.some(({ suit }) => typeof suit === "string"))
    notes.add("After a rank, each of x, y, z and w is a suit of its own: AxKx is suited, and AxKy is not.");
  return patterns;
}

function anyCards(count: number): CardPattern[] {
  return Array.from({ length: count }, () => ({}));
}

/** What is wrong with a pattern, and what its writer may have meant. */
function mistakeIn(size: number, pattern: Pattern): Mistake | undefined {
  const { cards, suffix } = pattern;
  const inSuits = (suitAt: (index: number) => CardPattern["suit"]): CardPattern[] =>
    cards.map(({ rank }, index) => ({ rank, suit: suitAt(index) }));
  const padded = (first: CardPattern[]): Pattern => ({
    cards: [...first, ...anyCards(size - first.length)],
    suffix: "",
  });
  const miscount = `this is ${counted(cards.length, "card")}, and a hand has ${size}`;
  if (cards.length > size) return { cause: miscount, meant: [] };
  if (suffix !== "" && cards[0].rank !== undefined && cards[0].rank === cards[1].rank)
    return { cause: "a pair is neither suited nor offsuit", meant: [padded(cards)] };

  // By AKh, players mean two hearts, and some programs any ace with the king of hearts.
  const { suit } = cards.at(-1)!;
  if (suit !== undefined && cards.length > 1 && cards.slice(0, -1).every((card) => card.suit === undefined)) {
    const meant = [inSuits(() => suit), cards].map(padded);
    return { cause: "the suit may be that of all the cards, or of the last", meant };
  }
  if (cards.length === size) return undefined;
  const withSuits = suffix === "" ? cards : inSuits((index) => (suffix === "o" && index > 0 ? "y" : "x"));
  return { cause: miscount, meant: [padded(withSuits)] };
}

interface Mistake {
  cause: string;
  meant: Pattern[];
}

/** Offers those of the entries, each given by its ends, that would be accepted. */
function advice(game: RangeGame, entries: Pattern[][], rises: boolean): string {
  const isListable = (pattern: Pattern): boolean =>
    countOfRanks(game.deck, pattern) <= MOST_LISTED_HANDS && handsOfPattern(game.deck, pattern).length > 0;
  const texts = entries
    .map((ends) => ends.map((end) => patternText(game.deck, end)).join("-") + (rises ? "+" : ""))
    .filter((text) => unlessRefused(() => patternsOfEntry(game, text, new Set()))?.some(isListable));
  return texts.length > 0 ? `; write ${listed(texts, "or")}` : "";
}

function noteNoRise(deck: Deck, pattern: Pattern, notes: Set<string>): void {
  const ranks = ranksOf(pattern);
  const room = deck.rankCount - 1 - ranks[0];
  if (!(room > 0)) return;
  const highest = raised(
    pattern,
    ranks.map(() => room),
  );
  const [name, top] = [pattern, highest].map((end) => patternText(deck, end));
  notes.add(`${name}+ is ${name} alone. For ${name} up to ${top}, as some tools mean it, write ${name}-${top}.`);
}

function unknownEntry(game: RangeGame, entry: string): InputError {
  const size = ownCardCount(game);
  const cards = unlessRefused(() => parseCards(game.deck, entry));
  if (cards) return new InputError(`${quoted(entry)} is ${counted(cards.length, "card")}, and a hand has ${size}`);
  if (/^[01]?\.\d+$/.test(entry))
    return new InputError(`${quoted(entry)}: a weight follows its hand after a colon, as in AA:0.5`);
  if (folded(entry) === "where")
    return new InputError(`"where" takes the whole argument, and goes with no other entry`);
  if (/[()[\]{}]/.test(entry))
    return new InputError(`${quoted(entry)}: brackets come in pairs, and stand around whole entries`);
  const example = isFrenchDeck(game.deck.definition) && EXAMPLES.get(size);
  const hint = example ? `; a range is written as in ${example}` : "";
  return new InputError(unknownCard(game.deck, entry).message + hint);
}
