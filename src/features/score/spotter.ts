import { unlessRefused } from "../../basics/errors.js";
import { isOwnSpelling } from "../../model/card-words.js";
import { parseCards } from "../../model/cards.js";
import { commonSpellings } from "../../model/common-spellings.js";
import type { Deck } from "../../model/deck.js";
import { SEPARATORS, type Spellings } from "../../model/spellings.js";

/** Tells cards from other text, while a file's columns are being found. */
export interface Spotter {
  spellings: Spellings;
  /** How many cards a cell holds; 0 if it is anything else. */
  cardsIn(cell: string): number;
}

const LONGEST_CELL = 2000;

export function anySpelling(deck: Deck): Spotter {
  return {
    spellings: commonSpellings(deck),
    cardsIn: (cell) => (cell.length > LONGEST_CELL ? 0 : (unlessRefused(() => parseCards(deck, cell).length) ?? 0)),
  };
}

/** Sees only the deck's own spellings, perhaps in a list. To it, the room "C-2" and the heading "h_2" are no cards. */
export function ownSpelling(deck: Deck): Spotter {
  const any = anySpelling(deck);
  const isOwn = (cell: string): boolean =>
    (/^\[.*\]$/s.test(cell) ? cell.slice(1, -1).replace(/['"]/g, "") : cell)
      .split(SEPARATORS)
      .every((word) => isOwnSpelling(deck, word));
  return {
    spellings: deck.spellings,
    cardsIn: (cell) => (cell.length <= LONGEST_CELL && unlessRefused(() => isOwn(cell)) ? any.cardsIn(cell) : 0),
  };
}

/** One short letter-and-number word, or several run together; or a word with a suit's sign or a card's picture. */
export function looksLikeCard(word: string): boolean {
  return /^(?:\p{L}\d{1,2}|\d{1,2}\p{L}){1,9}$|^\w{1,2}[♠-♧]|^[♠-♧]\w{1,2}$|[\u{1f0a0}-\u{1f0ff}]/u.test(word);
}
