// The working behind a game's `let` and its melds, for one hand.

import { subsets, sum } from "../../basics/combinatorics.js";
import { decimalValue } from "../../basics/decimal.js";
import { termsOfRules } from "../../engine/scorer/reads.js";
import type { Game } from "../../model/game.js";
import { meldFinder } from "../../model/questions/deadwood.js";
import { compileTerm, handOf } from "../../model/questions/evaluate.js";
import type { Quantity } from "../../model/questions/quantity.js";
import {
  combinationsOf,
  constant,
  type Deadwood,
  differentMeasures,
  type Subsets,
  type Term,
  type Value,
  withLeaves,
} from "../../model/questions/term.js";

export interface LetValue {
  name: string;
  value: number | boolean | string;
  /** The sets that its `subsets` found. Each has its worth, where the worths add up to the value. */
  sets: { cards: string[]; worth?: number }[];
}

export interface Melding {
  melds: string[][];
  deadwood: string[];
}

/** `cards` are placed cards. */
export function letValues(game: Game, cards: readonly number[]): LetValue[] {
  return Array.from(game.lets, ([name, quantity]) => letValue(game, cards, name, quantity));
}

function letValue(game: Game, cards: readonly number[], name: string, { term, type, decimals }: Quantity): LetValue {
  const evaluate = (part: Term): Value => compileTerm(part)(handOf(Int32Array.from(cards)));
  const digits = evaluate(term);
  if (typeof digits === "string") return { name, value: digits, sets: [] };
  const found = [...new Set(combinationsOf([term]))].flatMap((leaf) => {
    const sets = leaf.op === "subsets" ? setsFound(leaf, cards) : [];
    // A set is worth what the value would lose without it.
    const withOneFewer = withLeaves(term, (other) => (other === leaf ? constant(sets.length - 1) : other));
    const worth = digits - (evaluate(withOneFewer) as number);
    return sets.map((set) => ({ cards: namesOf(game, set), worth }));
  });
  const addsUp = type === "number" && sum(found.map(({ worth }) => worth)) === digits;
  const number = (scaled: number): number => decimalValue({ digits: scaled, decimals }) + 0;
  return {
    name,
    value: type === "condition" ? digits !== 0 : number(digits),
    sets: found.flatMap(({ cards: set, worth }) =>
      !addsUp ? { cards: set } : worth === 0 ? [] : { cards: set, worth: number(worth) },
    ),
  };
}

function setsFound({ kinds, condition }: Subsets, cards: readonly number[]): number[][] {
  const [chosen, meets] = [cards.filter((card) => kinds[card] >= 0), compileTerm(condition.term)];
  const sizes = condition.size ? [condition.size] : chosen.map((_, place) => place + 1);
  return sizes
    .flatMap((size) => subsets(chosen, size))
    .filter((set) => meets(handOf(Int32Array.from(set, (card) => kinds[card]))) !== 0);
}

/** A best way to lay the cards down, for each `deadwood` of the rule at this index and of the game's `let`. */
export function meldings(game: Game, cards: readonly number[], rule: number): Melding[] {
  const terms = [
    ...termsOfRules(game.rules.slice(rule, rule + 1)),
    ...Array.from(game.lets.values(), ({ term }) => term),
  ];
  const all = differentMeasures(terms).flatMap((leaf) => (leaf.op === "deadwood" ? melding(game, cards, leaf) : []));
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

function melding(game: Game, cards: readonly number[], { kinds, deck }: Deadwood): Melding {
  const chosen = cards
    .filter((card) => kinds[card] >= 0)
    .sort((a, b) => (a % game.deck.names.length) - (b % game.deck.names.length));
  const melds = meldFinder(deck).melds(Int32Array.from(chosen, (card) => kinds[card]));
  const left = chosen.filter((_, place) => !melds.flat().includes(place));
  return {
    melds: melds.map((places) =>
      namesOf(
        game,
        places.map((place) => chosen[place]),
      ),
    ),
    deadwood: namesOf(game, left),
  };
}

function namesOf({ deck: { names } }: Game, cards: readonly number[]): string[] {
  return cards.map((card) => names[card % names.length]);
}
