import { InputError } from "../basics/errors.js";
import { onceEach } from "../basics/once-each.js";
import { counted, quoted } from "../basics/words.js";
import { type CardToken, cardTokensOf } from "./card-words.js";
import { type Card, cardOf, type Deck } from "./deck.js";
import { SEPARATORS } from "./spellings.js";

/** Cards as text, such as "R5 Y5" or "AsKs", or as a list of such texts. */
export type CardsInput = string | readonly string[];

/**
 * Reads cards in any spelling: "As", "A-S", "ace of spades", "🂡", "['As']". A card may span two words ("R 5") only where
 * both are whole words, so that a mistake such as "R55 Y" is refused rather than read as two cards.
 */
export function parseCards(deck: Deck, input: CardsInput): Card[] {
  const text = typeof input === "string" ? input : input.join(" ");
  return plainCards(deck, text) ?? spelledCards(deck, text);
}

/** For each deck, the short words met so far, packed seven bits a character: the card, or -1. */
const shortWords = onceEach<Deck, Map<number, Card>>(() => new Map());
const MOST_SHORT_WORDS = 1 << 12;

/** The usual case, fast enough for files of millions: short ASCII words, a card each, separated by spaces or commas. */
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
        const spelling = deck.spellings.get(text.slice(start, index).toLowerCase());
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

function spelledCards(deck: Deck, text: string): Card[] {
  const pieces: CardToken[] = [];
  for (const word of text.normalize("NFKC").split(SEPARATORS)) {
    if (word !== "") for (const piece of cardTokensOf(deck, word)) pieces.push(piece);
  }
  const cards: Card[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const first = pieces[index];
    if (first.kind === "card") cards.push(first.index);
    else if (first.kind === "unknown" || first.kind === "of") throw unknownCard(deck, first.text);
    else if (first.kind !== "filler") {
      const last = index + (first.kind === "rank" && pieces[index + 1]?.kind === "of" ? 2 : 1);
      const second = pieces[last] as CardToken | undefined;
      if (deck.suitCount === 1 && first.kind === "rank" && second?.kind !== "suit") {
        cards.push(cardOf(deck, first.index, 0));
        continue;
      }
      if (second?.kind !== (first.kind === "suit" ? "rank" : "suit")) {
        const written = pieces.slice(index, second?.kind === "card" ? last : last + 1).map((piece) => piece.text);
        throw unknownCard(deck, written.join(" "));
      }
      const [suit, rank] = first.kind === "suit" ? [first, second] : [second, first];
      cards.push(cardOf(deck, rank.index, suit.index));
      index = last;
    }
  }
  // An empty list is no cards, but a dash or a word is a mistake.
  if (cards.length === 0 && /[^\s,;、\u200b[\]]/.test(text.normalize("NFKC"))) throw unknownCard(deck, text.trim());
  if (deck.copies[deck.joker] === 0 && cards.includes(deck.joker)) throw new InputError("this game has no joker");
  return cards;
}

/** Refuses cards that one deck cannot supply all at once. */
export function assertInDeck(deck: Pick<Deck, "names" | "copies">, cards: readonly Card[]): void {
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

export function unknownCard({ definition: { suits, ranks } }: Deck, text: string): InputError {
  return new InputError(
    `unknown card ${quoted(text)}: a card is a suit (${suits.join(" ")}) and a rank (${ranks.join(" ")})`,
  );
}
