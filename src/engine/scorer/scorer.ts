import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { tablesOf } from "./tables.js";

/** A rule and a score, as an index into one scorer's `rules` and `scores`. Numbered from 1 as they are first met. */
export type Outcome = number;

export interface Scorer {
  readonly rules: readonly number[];
  readonly scores: readonly number[];
  /** Of the whole hand that starts at `cards[start]`. */
  outcomeOf(cards: ArrayLike<Card>, start?: number): Outcome;
}

export function scorerOf(game: Game): Scorer {
  return tablesOf(game);
}
