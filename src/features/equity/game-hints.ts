import { unlessRefused } from "../../basics/errors.js";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import { compileDeck } from "../../model/deck.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Game } from "../../model/game.js";
import { isAnyHand } from "../../model/ranges/entry.js";
import { parseRange } from "../../model/ranges/notation.js";
import { ownCardCount, type RangeGame } from "../../model/ranges/range.js";

/** The first built-in game that takes all these hands as they are written, with the longest as a whole hand. */
export function gameThatTakes(game: Game, hands: readonly CardsInput[]): string | undefined {
  const deals = (other: RangeGame): boolean => {
    const size = ownCardCount(other);
    const sizeOf = (hand: CardsInput): number => {
      const text = [hand].flat().join(" ");
      const cards = unlessRefused(() => parseCards(other.deck, text));
      if (isAnyHand(text) || (text === "" && typeof hand !== "string")) return 0;
      if (cards) return cards.length || NaN;
      return unlessRefused(() => parseRange(other, text)) ? size : NaN;
    };
    return Math.max(...hands.map(sizeOf)) === size;
  };
  const { name, board } = game.definition;
  return [...BUILT_IN_GAMES].find(
    ([, { definition }]) =>
      definition.name !== name &&
      (definition.board > 0 || board === 0) &&
      deals({ definition, deck: compileDeck(definition.deck) }),
  )?.[0];
}

/** A built-in game that is dealt as this one is, but limits which cards a hand may use, where this one does not. */
export function similarStricterGame({ definition, rules }: Game): string | undefined {
  if (rules.some(({ use }) => use?.length === 2)) return undefined;
  const dealing = ({ deck, handSize, board }: GameDefinition): string =>
    [deck.suits, deck.ranks, handSize, board].join();
  return [...BUILT_IN_GAMES].find(
    ([, { definition: other }]) => typeof other.use === "object" && dealing(other) === dealing(definition),
  )?.[0];
}
