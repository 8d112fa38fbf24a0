import { InputError } from "../../basics/errors.js";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import { compileDeck } from "../../model/deck.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Game } from "../../model/game.js";

const ownCards = ({ handSize, board }: GameDefinition): number => handSize - board;

/** The first built-in game whose players hold just as many cards as the longest of these hands, all of its deck. */
export function gameThatDeals(hands: readonly CardsInput[], needsBoard: boolean): string | undefined {
  const deals = (definition: GameDefinition): boolean => {
    try {
      const deck = compileDeck(definition.deck);
      return Math.max(...hands.map((hand) => parseCards(deck, hand).length)) === ownCards(definition);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return [...BUILT_IN_GAMES].find(
    ([, { definition }]) => (definition.board > 0 || !needsBoard) && deals(definition),
  )?.[0];
}

/** A built-in game that is dealt as this one is, but limits which cards a hand may use, where this one does not. */
export function stricterTwin({ definition, rules }: Game): string | undefined {
  if (rules.some(({ use }) => use?.length === 2)) return undefined;
  const dealing = ({ deck, handSize, board }: GameDefinition): string =>
    [deck.suits, deck.ranks, handSize, board].join();
  return [...BUILT_IN_GAMES].find(
    ([, { definition: other }]) => typeof other.use === "object" && dealing(other) === dealing(definition),
  )?.[0];
}
