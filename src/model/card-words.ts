// Text as a row of pieces: cards, suits, ranks and other words. cards.ts puts the pieces together.

import { InputError } from "../basics/errors.js";
import { onceEach } from "../basics/once-each.js";
import { isPlainAscii } from "../basics/printable.js";
import { folded, quoted } from "../basics/words.js";
import { commonSpellings } from "./common-spellings.js";
import { type Deck, rankOf, suitOf } from "./deck.js";
import { type Spelling, type Spellings } from "./spellings.js";

export interface CardToken {
  /** "of" joins a rank to its suit, and "filler" is a word such as "and". */
  kind: Spelling["kind"] | "of" | "filler" | "unknown";
  /** The suit, rank or card number. */
  index: number;
  /** As it was written. */
  text: string;
}

/** What a pasted list is wrapped in, a full stop, and what joins the parts of A-S or ace_of_spades. */
const PUNCTUATION = /[[\](){}'"`‘’“”_/\u2010-\u2015-]+|\.$/;
const SMALL_WORDS = new Map<string, CardToken["kind"]>([
  ["of", "of"],
  ["and", "filler"],
  ["the", "filler"],
]);

/** For each deck, the words met so far. A file of hands has few different ones. */
const knownWords = onceEach<Deck, Map<string, CardToken[]>>(() => new Map());
const MOST_KNOWN_WORDS = 1 << 12;
const LONGEST_KNOWN_WORD = 40;

/** The pieces of a word without separators. It is read as the deck spells cards if it can be, and else as people do. */
export function cardTokensOf(deck: Deck, word: string): readonly CardToken[] {
  const known = knownWords(deck);
  let pieces = known.get(word);
  if (pieces) return pieces;
  pieces = spelled(deck.spellings, word) ?? commonPieces(deck, word);
  if (known.size < MOST_KNOWN_WORDS && word.length <= LONGEST_KNOWN_WORD) known.set(word, pieces);
  return pieces;
}

/** Whether the deck's own spellings are enough to read a word. */
export function isOwnSpelling(deck: Deck, word: string): boolean {
  return spelled(deck.spellings, word) !== undefined;
}

function commonPieces(deck: Deck, word: string): CardToken[] {
  const pieces = word
    .split(PUNCTUATION)
    .filter(Boolean)
    .flatMap(
      (text) =>
        spelled(deck.spellings, text) ??
        spelled(commonSpellings(deck), text) ?? { kind: SMALL_WORDS.get(folded(text)) ?? "unknown", index: -1, text },
    );
  if (looksLikeSpan(deck, word, pieces)) {
    throw new InputError(
      `${quoted(word)} may mean two cards or all from one to the other; put spaces between the cards`,
    );
  }
  return pieces;
}

/** Whether two cards of one suit are joined by a dash, as in 2s-6s. */
function looksLikeSpan(deck: Deck, word: string, pieces: readonly CardToken[]): boolean {
  if (pieces.length !== 2 || pieces.some(({ kind, index }) => kind !== "card" || index === deck.joker)) return false;
  const [first, last] = pieces.map(({ index }) => index);
  const isOneSuit = suitOf(deck, first) === suitOf(deck, last);
  return /.[-–]./.test(word) && isOneSuit && Math.abs(rankOf(deck, first) - rankOf(deck, last)) > 1;
}

/** One spelling, or cards written without a gap. Refused if there are several ways to cut the word into cards. */
function spelled(spellings: Spellings, word: string): CardToken[] | undefined {
  // Lower case is nearly always all the folding that a word needs, and far cheaper.
  const text = isPlainAscii(word) ? word.toLowerCase() : folded(word);
  const whole = spellings.get(text);
  if (whole) return [{ kind: whole.kind, index: whole.index, text: word }];
  const longest = longestSpelling(spellings);
  // ways[i] counts the ways to cut the text from i on into cards, up to 2; ends[i] is where the first card of one ends.
  const ways = Array<number>(text.length + 1).fill(0);
  const ends = Array<number>(text.length).fill(0);
  ways[text.length] = 1;
  for (let start = text.length - 1; start >= 0; start--) {
    for (let end = Math.min(text.length, start + longest); end > start; end--) {
      if (ways[end] === 0 || spellings.get(text.slice(start, end))?.kind !== "card") continue;
      ways[start] = Math.min(2, ways[start] + ways[end]);
      ends[start] = end;
    }
  }
  if (ways[0] === 0) return undefined;
  if (ways[0] > 1) throw new InputError(`${quoted(word)} can be read in two ways; put spaces between the cards`);
  const pieces: CardToken[] = [];
  for (let start = 0; start < text.length; start = ends[start]) {
    const name = text.slice(start, ends[start]);
    pieces.push({ kind: "card", index: spellings.get(name)!.index, text: name });
  }
  return pieces;
}

const longestSpelling = onceEach((spellings: Spellings) =>
  [...spellings.keys()].reduce((most, key) => Math.max(most, key.length), 0),
);
