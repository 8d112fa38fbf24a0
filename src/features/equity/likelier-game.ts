import { unlessRefused } from "../../basics/errors.js";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import { compileDeck } from "../../model/deck.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Game } from "../../model/game.js";
import { parseRange } from "../../model/ranges/notation.js";

const ownCards = ({ handSize, board }: GameDefinition): number => handSize - board;

/** Another game, the first built-in one whose players hold just as many cards as the longest of these hands, all of its deck. */
export function gameThatDeals(game: Game, hands: readonly CardsInput[]): string | undefined {
  const deals = (definition: GameDefinition): boolean => {
    const [deck, size] = [compileDeck(definition.deck), ownCards(definition)];
    const sizeOf = (hand: CardsInput): number =>
      unlessRefused(() => parseCards(deck, hand).length) ??
      (hand === "random" ? 0 : unlessRefused(() => parseRange(deck, 2, String(hand)) && 2)) ??
      NaN;
    return Math.max(...hands.map(sizeOf)) === size && definition.name !== game.definition.name;
  };
  const needsBoard = game.definition.board > 0;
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
