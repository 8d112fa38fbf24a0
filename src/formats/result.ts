import { cardNames } from "../model/cards.js";
import type { GameDefinition } from "../model/definition.js";
import type { Game } from "../model/game.js";
import type { Situation } from "../model/situation.js";

/** The version of the JSON results. */
export const RESULT_FORMAT = 1;

/** What a result is about. */
export interface Subject {
  game: GameDefinition;
  hold: string[];
  dead: string[];
}

export function subjectOf({ game, hold, dead }: Situation): Subject {
  return { game: copyOfDefinition(game), hold: cardNames(game.deck, hold), dead: cardNames(game.deck, dead) };
}

/** A copy, so that a program which edits a result cannot change a built-in game. */
export function copyOfDefinition({ definition }: Game): GameDefinition {
  return JSON.parse(JSON.stringify(definition)) as GameDefinition;
}
