import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { nearestFew } from "../../basics/nearest.js";
import { listed, quoted } from "../../basics/words.js";
import type { CardsInput } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import { type Catalogue, meaningsOf } from "../../model/questions/catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { inlineParts, splitCount, tooManyCards, unquoted } from "./inline-list.js";

/** A list's deck, while its known cards are being picked from it. */
export interface UnpickedCards {
  catalogue: Catalogue;
  /** The copies that have not been picked yet. */
  left: Card[];
  /** The card whose count is a span. */
  spanned: Card | undefined;
  remarks: string[];
}

/**
 * Known cards of a deck list: names apart by commas, each perhaps with a count, as in "2 Land, Lightning Bolt".
 * With `isPutBack`, one copy may be named again and again.
 */
export function parseListedCards(
  { catalogue, left, spanned, remarks }: UnpickedCards,
  input: CardsInput,
  isPutBack = false,
): Card[] {
  const cardsNamed = (name: string): Card[] | undefined => {
    const [meaning, other] = meaningsOf([catalogue.deckNames], unquoted(name), ({ property }) => property === "name");
    return other ? undefined : meaning?.cards;
  };
  const cardNamed = (name: string): Card => {
    const cards = cardsNamed(name);
    const shown = quoted(unquoted(name));
    if (!cards) {
      const near = nearestFew(unquoted(name), catalogue.cardNames).map(quoted);
      throw new InputError(
        `the list has no card ${shown}${near.length > 0 ? `; did you mean ${listed(near, "or")}?` : ""}`,
      );
    }
    const place = left.findIndex((card) => cards.includes(card));
    if (place < 0)
      throw new InputError(
        `the list has too few copies of ${shown}${cards.some((card) => card === spanned) ? " at the start of its span" : ""}`,
      );
    const remark = `the entries of ${shown} differ, and its known copies are the earliest`;
    if (cards.length > 1 && !remarks.includes(remark)) remarks.push(remark);
    return isPutBack ? left[place] : left.splice(place, 1)[0];
  };
  const texts = typeof input === "string" ? [input] : input;
  return texts
    .filter((text) => text.trim() !== "")
    .flatMap((text) => (cardsNamed(text) ? [text] : inlineParts(text)))
    .flatMap((part) => {
      if (cardsNamed(part)) return cardNamed(part);
      // "5 6" is two cards, as it would be in a game. Five sixes are 5x6.
      const words = part.split(" ");
      if (words.every(cardsNamed) || words.every(parseDecimal)) return words.map(cardNamed);
      const { name, count = 1, upTo } = splitCount(part);
      if (upTo !== undefined) throw new InputError("known cards have one count, not a span");
      if (count > QUESTION_LIMITS.cards) throw tooManyCards();
      return Array.from({ length: count }, () => cardNamed(name));
    });
}
