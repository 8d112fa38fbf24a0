import { InputError, type OptionStyle, unlessRefused } from "../basics/errors.js";
import { isDefaultGame } from "./built-in.js";
import { FRENCH_DECK } from "./built-in-parts.js";
import { assertHand, type CardsInput, parseCards } from "./cards.js";
import { type Card, compileDeck } from "./deck.js";
import type { Game } from "./game.js";
import { LIMITS } from "./limits.js";

/** Any number of a game's cards. If they are ordinary cards and no game was named, the error says to name one. */
export function parseGameCards({ deck, definition }: Game, input: CardsInput): Card[] {
  try {
    return parseCards(deck, input);
  } catch (error) {
    const areOrdinary = isDefaultGame(definition) && unlessRefused(() => parseCards(compileDeck(FRENCH_DECK), input));
    if (!areOrdinary || !(error instanceof InputError)) throw error;
    throw new InputError(
      (option) => `${error.messageWith(option)}; for ordinary cards, add ${option("game", "poker")}`,
    );
  }
}

/** One whole hand of a game. */
export function parseHand(game: Game, input: CardsInput): Card[] {
  const hand = parseGameCards(game, input);
  try {
    assertHand(game.deck, game.handSize, hand);
    return hand;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError((option) => error.messageWith(option) + largerHandHint(game, hand.length, option));
  }
}

/** Ends a complaint about too many cards, if the game can be played with so many: five-card Omaha has hands of 10. */
export function largerHandHint({ handSize, rules }: Game, size: number, option: OptionStyle): string {
  const most = rules.every(({ use, size }) => use || size === 0) ? LIMITS.largeHandSize : LIMITS.handSize;
  return size > handSize && size <= most ? `; to play with so many, add ${option("handSize", size)}` : "";
}
