import { subsets } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { parseHand } from "../../model/hand.js";
import { poolWithout, type Situation, situationOf } from "../../model/situation.js";

/** One way to play a hand: a situation whose held cards are those kept, and whose dead ones include the discards. */
export interface CandidateHold extends Situation {
  discard: Card[];
}

export interface StartingHand {
  game: Game;
  hand: Card[];
  dead: Card[];
}

export function parseDealt(game: Game, cards: CardsInput, deadCards: CardsInput = ""): StartingHand {
  if (game.piles.length > 1) throw new InputError("a redraw does not go with own cards and a board");
  return { game, hand: parseHand(game, cards), dead: at("dead", () => parseCards(game.deck, deadCards)) };
}

/** In the order that settles ties: the most cards held, and then those lowest in the pool. Copies make no new hold. */
export function candidateHolds({ game, hand, dead }: StartingHand): CandidateHold[] {
  const { deck, handSize, definition } = game;
  const spare = poolWithout(deck, [...hand, ...dead], 0).length;
  const most = Math.min(definition.redraw || handSize, handSize, spare);
  const inPoolOrder = [...hand.keys()].sort((a, b) => deck.cards.indexOf(hand[a]) - deck.cards.indexOf(hand[b]));
  const candidates = new Map<string, CandidateHold>();
  for (let size = handSize; size >= handSize - most; size--) {
    for (const kept of subsets(inPoolOrder, size)) {
      const key = kept.map((place) => hand[place]).join();
      const [hold, discard] = [true, false].map((isKept) => hand.filter((_, place) => kept.includes(place) === isKept));
      if (!candidates.has(key)) candidates.set(key, { ...situationOf(game, hold, [...dead, ...discard]), discard });
    }
  }
  return [...candidates.values()];
}
