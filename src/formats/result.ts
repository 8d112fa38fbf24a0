import { rowTotal, type Tally } from "../engine/tally.js";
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

/** The numbers of the rule rows: all the game's, and Nothing if the tally has such hands. */
export function ruleRows({ rules }: Game, tally: Tally = []): number[] {
  const hasNothing = rowTotal(tally, rules.length) > 0;
  return Array.from({ length: rules.length + (hasNothing ? 1 : 0) }, (_, rule) => rule);
}

/** For each row, the hands in it and all before it. Neighbours with equal `score` all get the last one's sum. */
export function runningTotals(rows: readonly { count: number; score?: number }[]): number[] {
  let upTo = 0;
  const totals = rows.map(({ count }) => (upTo += count));
  for (let row = rows.length - 2; row >= 0; row--) {
    if (rows[row].score !== undefined && rows[row].score === rows[row + 1].score) totals[row] = totals[row + 1];
  }
  return totals;
}
