import { InputError } from "../basics/errors.js";
import { onceEach } from "../basics/once-each.js";
import { isPlainAscii } from "../basics/printable.js";
import { counted, folded, quoted } from "../basics/words.js";
import { type Card, cardOf, type Deck } from "./deck.js";
import { SEPARATORS, type Spelling } from "./spellings.js";

/** Cards as text, such as "R5 Y5" or "AsKs", or as a list of such texts. */
export type CardsInput = string | readonly string[];

/**
 * Reads cards in any spelling. A card may span two words ("R 5") only where both are whole words,
 * so that a slip such as "R55 Y" is refused rather than read as two cards.
 */
export function parseCards(deck: Deck, input: CardsInput): Card[] {
  const text = typeof input === "string" ? input : input.join(" ");
  return plainCards(deck, text) ?? spelledCards(deck, text);
}

/** For each deck, the short words met so far, packed seven bits a character: the card, or -1. */
const shortWords = onceEach<Deck, Map<number, Card>>(() => new Map());
const MOST_SHORT_WORDS = 1 << 12;

/** The usual case, fast enough for files of millions: short ASCII words, a card each, apart by spaces or commas. */
function plainCards(deck: Deck, text: string): Card[] | undefined {
  const known = shortWords(deck);
  const cards: Card[] = [];
  for (let index = 0, start = 0, key = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0x20;
    if (code !== 0x20 && code !== 0x2c) {
      if (code < 0x20 || code > 0x7e || index - start === 4) return undefined;
      key = (key << 7) | code;
      continue;
    }
    if (key !== 0) {
      let card = known.get(key);
      if (card === undefined) {
        const spelling = spellingOf(deck, text.slice(start, index));
        card = spelling?.kind === "card" && spelling.index !== deck.joker ? spelling.index : -1;
        if (known.size < MOST_SHORT_WORDS) known.set(key, card);
      }
      if (card < 0) return undefined;
      cards.push(card);
    }
    start = index + 1;
    key = 0;
  }
  return cards;
}

/** Lower case is nearly always all the folding that a word needs, and far cheaper. */
function spellingOf({ spellings }: Deck, word: string): Spelling | undefined {
  return spellings.get(word.toLowerCase()) ?? (isPlainAscii(word) ? undefined : spellings.get(folded(word)));
}

function spelledCards(deck: Deck, text: string): Card[] {
  const words = text.normalize("NFKC").split(SEPARATORS).filter(Boolean);
  const cards: Card[] = [];
  for (let index = 0; index < words.length; index++) {
    const first = spellingOf(deck, words[index]);
    if (!first) cards.push(...splitWord(deck, words[index]));
    else if (first.kind === "card") cards.push(first.index);
    else {
      const second = spellingOf(deck, words[index + 1] ?? "");
      if (!second || second.kind === "card" || second.kind === first.kind) {
        throw unknownCard(deck, words.slice(index, second?.kind === "card" ? index + 1 : index + 2).join(" "));
      }
      const [suit, rank] = first.kind === "suit" ? [first, second] : [second, first];
      cards.push(cardOf(deck, rank.index, suit.index));
      index++;
    }
  }
  if (deck.copies[deck.joker] === 0 && cards.includes(deck.joker)) throw new InputError("this game has no joker");
  return cards;
}

/** Refuses cards that one deck cannot supply all at once. */
export function assertInDeck(deck: Deck, cards: readonly Card[]): void {
  for (const card of cards) {
    let uses = 0;
    for (const other of cards) if (other === card) uses++;
    if (uses > deck.copies[card]) {
      const times = uses === 2 ? "twice" : `${uses} times`;
      throw new InputError(
        `${deck.names[card]} is repeated: it is used ${times}, and the deck has ${deck.copies[card]}`,
      );
    }
  }
}

/** Refuses anything but a whole hand of the deck. */
export function assertHand(deck: Deck, handSize: number, cards: readonly Card[]): void {
  if (cards.length !== handSize) {
    const problem = cards.length < handSize ? "too few cards" : "too many cards";
    throw new InputError(`${problem}: a hand has ${counted(handSize, "card")}, and this has ${cards.length}`);
  }
  assertInDeck(deck, cards);
}

export function cardNames(deck: Deck, cards: readonly Card[]): string[] {
  return cards.map((card) => deck.names[card]);
}

/** Cards written without a gap. Refused unless there is exactly one way to cut the word into cards. */
function splitWord(deck: Deck, word: string): Card[] {
  const text = folded(word);
  const longest = longestSpelling(deck);
  // readings[i] counts the ways to read text from i on, up to 2; ends[i] is where the first card of one ends.
  const readings = Array<number>(text.length + 1).fill(0);
  const ends = Array<number>(text.length).fill(0);
  readings[text.length] = 1;
  for (let start = text.length - 1; start >= 0; start--) {
    for (let end = Math.min(text.length, start + longest); end > start; end--) {
      if (readings[end] === 0 || deck.spellings.get(text.slice(start, end))?.kind !== "card") continue;
      readings[start] = Math.min(2, readings[start] + readings[end]);
      ends[start] = end;
    }
  }
  if (readings[0] === 0) throw unknownCard(deck, word);
  if (readings[0] > 1) throw new InputError(`${quoted(word)} can be read in two ways; put spaces between the cards`);
  const cards: Card[] = [];
  for (let start = 0; start < text.length; start = ends[start]) {
    cards.push(deck.spellings.get(text.slice(start, ends[start]))!.index);
  }
  return cards;
}

const longestSpelling = onceEach((deck: Deck) =>
  [...deck.spellings.keys()].reduce((most, key) => Math.max(most, key.length), 0),
);

function unknownCard({ definition: { suits, ranks } }: Deck, text: string): InputError {
  return new InputError(
    `unknown card ${quoted(text)}: a card is a suit (${suits.join(" ")}) and a rank (${ranks.join(" ")})`,
  );
}
