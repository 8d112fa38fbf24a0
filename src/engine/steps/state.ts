// The state of a game of steps, and the terms that read it.

import { counted, listed } from "../../basics/words.js";
import type { Game } from "../../model/game.js";
import { LIMITS } from "../../model/limits.js";
import { tooManyCards } from "../../model/questions/combinations.js";
import { compileTerm, compileWith, GROUPINGS, handOf, outcomeValue, searchOf } from "../../model/questions/evaluate.js";
import {
  type Combination,
  type Extreme,
  type Filtered,
  type Grouping,
  type Leaf,
  OPERATIONS,
  type Term,
  type Total,
  type Value,
} from "../../model/questions/term.js";
import { HAND } from "../../model/steps/names.js";
import { NOWHERE, type Take } from "../../model/steps/program.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { searchSeconds } from "../search-cost.js";
import { type LottedTask, slotsOf } from "./lots.js";

/** The count in each slot, then the size of each pile, then the variables. */
export type GameState = Float64Array;

/** Something that only play can show to be wrong. The machine adds the line. */
export class PlayError extends Error {}

export class StateLayout {
  readonly lots: number;
  readonly firstSize: number;
  readonly firstVariable: number;
  readonly length: number;
  /** An estimate of what its combinations have taken, which depends on how many cards they met. */
  searchSeconds = 0;

  constructor(readonly task: LottedTask) {
    const { piles, variables } = task.program;
    this.lots = task.lots.length;
    this.firstSize = piles.length * this.lots;
    this.firstVariable = this.firstSize + piles.length;
    this.length = this.firstVariable + variables;
  }

  /** With all cards in the deck. */
  start(): GameState {
    const state = new Float64Array(this.length);
    for (const card of this.task.pool) this.add(state, this.task.program.deck, this.task.lotOf[card], 1);
    return state;
  }

  add(state: GameState, pile: number, lot: number, cards: number): void {
    if (pile === NOWHERE) return;
    state[pile * this.lots + lot] += cards;
    state[this.firstSize + pile] += cards;
  }

  /** Moves some cards of a lot as a step does. A negative number takes that back. */
  move(state: GameState, { from, to, source }: Take, lot: number, cards: number): void {
    if (source === "removed") this.add(state, from, lot, -cards);
    this.add(state, to, lot, cards);
  }

  compile(term: Term): (state: GameState) => Value {
    return compileWith(term, (leaf) => this.leaf(leaf), CHECKED_OPERATIONS);
  }

  /** Gives a function that finds which of the measure's slots have cards that pass the test. */
  filter({ measure, test, numbers }: Filtered): (state: GameState, passed: (slot: number) => void) => void {
    const [slots, passes, values] = [slotsOf(measure), compileTerm(test), numbers.map((term) => this.compile(term))];
    const card = handOf(new Int32Array(1));
    return (state, passed) => {
      for (let index = 0; index < values.length; index++) card.letters[index] = values[index](state) as number;
      for (const slot of slots) {
        card.cards[0] = slot;
        if (state[slot] > 0 && passes(card) !== 0) passed(slot);
      }
    };
  }

  private leaf(leaf: Leaf): (state: GameState) => Value {
    if ("groups" in leaf) return grouping(leaf);
    if ("values" in leaf) return extreme(leaf);
    if ("kinds" in leaf) return this.combination(leaf);
    if (leaf.op === "total") return this.total(leaf);
    if (leaf.op === "score" || leaf.op === "rule") return this.outcome(leaf.op, leaf.piles);
    if (leaf.op === "variable") {
      const register = this.firstVariable + leaf.index;
      return (state) => state[register];
    }
    if (leaf.op !== "filtered") throw new Error(`a ${leaf.op} should have been spelled as steps`);
    const [filter, measure, passing] = [this.filter(leaf), this.leaf(leaf.measure), new Float64Array(this.length)];
    return (state) => {
      passing.fill(0);
      for (let index = this.firstVariable; index < this.length; index++) passing[index] = state[index];
      filter(state, (slot) => this.add(passing, Math.floor(slot / this.lots), slot % this.lots, state[slot]));
      return measure(passing);
    };
  }

  private total({ start, weights }: Total): (state: GameState) => number {
    const { lots, firstSize } = this;
    // A pile whose cards all weigh alike is read by its size.
    const parts = this.task.program.piles.flatMap((_, pile) => {
      const inPile = Array.from(weights.subarray(pile * lots, (pile + 1) * lots), (weight, lot) => [
        pile * lots + lot,
        weight,
      ]);
      return inPile.every(([, weight]) => weight === inPile[0][1]) ? [[firstSize + pile, inPile[0][1]]] : inPile;
    });
    const read = parts.filter(([, weight]) => weight !== 0);
    const [registers, factors] = [
      Int32Array.from(read, ([register]) => register),
      Float64Array.from(read, ([, weight]) => weight),
    ];
    // Most are a single count, which is read twice as fast without the loop.
    const [[register], [factor]] = [registers, factors];
    if (read.length === 1 && start === 0 && factor === 1) return (state) => state[register];
    return (state) => {
      let value = start;
      for (let index = 0; index < registers.length; index++) value += factors[index] * state[registers[index]];
      return checked(value);
    };
  }

  private combination(combination: Combination): (state: GameState) => number {
    const [slots, search, most] = [slotsOf(combination), searchOf(combination), combination.mostCards];
    const variables = combination.op === "subsets" ? combination.condition.variables : [];
    const [kinds, values] = [new Int32Array(most), variables.map(() => 0)];
    const costs: number[] = [];
    return (state) => {
      let cards = 0;
      for (let index = 0; index < slots.length; index++)
        for (let copies = state[slots[index]]; copies > 0; copies--) kinds[cards++] = combination.kinds[slots[index]];
      if (cards > most) throw new PlayError(tooManyCards(combination, cards));
      for (let index = 0; index < values.length; index++) values[index] = state[this.firstVariable + variables[index]];
      this.searchSeconds += costs[cards] ??= searchSeconds([combination], cards);
      return search(kinds, cards, values);
    };
  }

  private outcome(op: "score" | "rule", named: number[] | undefined): (state: GameState) => number {
    const { lots, firstSize } = this;
    const { program, games } = this.task;
    const piles = named ?? [...program.piles.keys()].slice(0, program.deck);
    const samples = Int32Array.from(this.task.lots, ({ kinds }) => kinds[0]);
    const scorers = games.map(scorerOf);
    const cards = new Int32Array(LIMITS.largeHandSize);
    return (state) => {
      const index = gameOfPiles(games, piles, state, firstSize);
      if (index < 0)
        throw notAHand(
          games[0],
          piles.map((pile) => [program.piles[pile].name, state[firstSize + pile]]),
        );
      let size = 0;
      for (const pile of piles) {
        for (let slot = pile * lots, end = size + state[firstSize + pile]; size < end; slot++)
          for (let copies = state[slot]; copies > 0; copies--) cards[size++] = samples[slot - pile * lots];
      }
      const scorer = scorers[index];
      const outcome = scorer.outcomeOf(cards);
      return outcomeValue(games[index], op, scorer.rules[outcome], scorer.scores[outcome]);
    };
  }
}

/** Which game's hand the piles make, or -1. The own cards must end where a pile does. */
function gameOfPiles(games: readonly Game[], piles: readonly number[], state: GameState, firstSize: number): number {
  for (let index = 0; index < games.length; index++) {
    let size = 0;
    let hasOwnCards = false;
    for (const pile of piles) hasOwnCards = (size += state[firstSize + pile]) === games[index].piles[0] || hasOwnCards;
    if (hasOwnCards && size === games[index].handSize) return index;
  }
  return -1;
}

function notAHand({ piles: [own, board] }: Game, piles: [name: string, size: number][]): PlayError {
  const needed =
    board === undefined ? counted(own, "card") : `${counted(own, "own card")} and then ${board} of the board`;
  const found = listed(piles.map(([name, size]) => `${name || HAND} may have ${size}`));
  return new PlayError(`a hand of this game is ${needed}, and here ${found}; the game's handSize sets that`);
}

function checked(value: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new PlayError("a number here grows past the limit of 15 digits");
}

const CHECKED_OPERATIONS: typeof OPERATIONS = {
  ...OPERATIONS,
  add: (a, b) => checked(a + b),
  // Adding 0 turns -0 into 0.
  multiply: (a, b) => checked(a * b) + 0,
};

function extreme(measure: Extreme): (state: GameState) => number {
  const { op, values } = measure;
  const slots = slotsOf(measure).sort((a, b) => (op === "highest" ? values[b] - values[a] : values[a] - values[b]));
  return (state) => {
    for (let index = 0; index < slots.length; index++) if (state[slots[index]] > 0) return values[slots[index]];
    return 0;
  };
}

function grouping(measure: Grouping): (state: GameState) => Value {
  const { groups, groupCount, op } = measure;
  const slots = slotsOf(measure).sort((a, b) => groups[a] - groups[b]);
  if (op === "distinct" || op === "most") {
    // With the slots in the order of their groups, these two need no list.
    const endsGroup = Uint8Array.from(slots, (slot, index) => Number(groups[slot] !== groups[slots[index + 1]]));
    const isMost = op === "most";
    return (state) => {
      let value = 0;
      let size = 0;
      for (let index = 0; index < slots.length; index++) {
        size += state[slots[index]] | 0;
        if (endsGroup[index] === 0) continue;
        value = isMost ? Math.max(value, size) : value + Math.min(1, size);
        size = 0;
      }
      return value;
    };
  }
  const [sizes, finish] = [new Int32Array(groupCount), GROUPINGS[op]];
  return (state) => {
    const seen: number[] = [];
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (state[slot] === 0) continue;
      if (sizes[groups[slot]] === 0) seen.push(groups[slot]);
      sizes[groups[slot]] += state[slot];
    }
    const value = finish(sizes, seen, measure);
    for (const group of seen) sizes[group] = 0;
    return value;
  };
}
