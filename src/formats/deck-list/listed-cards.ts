import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { nearestFew } from "../../basics/nearest.js";
import { listed, quoted } from "../../basics/words.js";
import type { CardsInput } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import { type Catalogue, meaningsOf } from "../../model/questions/catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { inlineParts, splitCount, tooManyCards, unquoted } from "./inline-list.js";

/** Known cards of a deck list: names apart by commas, each perhaps with a count, as in "2 Land, Lightning Bolt". */
export function parseListedCards(catalogue: Catalogue, input: CardsInput): Card[] {
  const cardsNamed = (name: string): Card[] | undefined => {
    const plain = unquoted(name);
    return meaningsOf([catalogue.ownNames], plain, ({ property }) => property === "name")[0]?.cards;
  };
  const cardNamed = (name: string): Card => {
    const [card, ...others] = cardsNamed(name) ?? [];
    if (card === undefined) {
      const near = nearestFew(unquoted(name), catalogue.cardNames).map(quoted);
      throw new InputError(
        `the list has no card ${quoted(unquoted(name))}${near.length > 0 ? `; did you mean ${listed(near, "or")}?` : ""}`,
      );
    }
    if (others.length > 0)
      throw new InputError(`${quoted(name)} is the name of different cards; give each its own name in the list`);
    return card;
  };
  const texts = typeof input === "string" ? [input] : input;
  return texts
    .flatMap((text) => (cardsNamed(text) ? [text] : inlineParts(text)))
    .flatMap((part) => {
      if (cardsNamed(part)) return cardNamed(part);
      // "5 6" is two cards, as it would be in a game. Five sixes are 5x6.
      const words = part.split(" ");
      if (words.every(cardsNamed) || words.every(parseDecimal)) return words.map(cardNamed);
      const { name, count = 1, upTo } = splitCount(part);
      if (upTo !== undefined) throw new InputError("known cards have one count, not a span");
      if (count > QUESTION_LIMITS.cards) throw tooManyCards();
      return Array<Card>(count).fill(cardNamed(name));
    });
}
