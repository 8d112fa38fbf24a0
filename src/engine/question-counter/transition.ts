import type { Binomials } from "./binomials.js";
import type { LotStep } from "./lot-steps.js";
import type { RegisterUpdates } from "./registers.js";
import { CountedStates } from "./state-table.js";

/** The cards that each counted pile is to draw. Only a pile whose size is a span has room between the two. */
export interface PileSizes {
  least: number[];
  most: number[];
  replace: boolean;
}

/**
 * A state is the cards that each pile has so far, then those that earlier piles took from the present lot, and then
 * the values of the live registers.
 */
export function firstRegisterColumn({ most }: PileSizes): number {
  return most.length + 1;
}

/** One step of the count: from each state before it, every number of the lot's cards leads to a state after it. */
export class Transition {
  readonly after: CountedStates;
  readonly liveAfter: number[];
  /** The state being made. */
  private readonly next: Float64Array;
  /** For each update, the register's value before this step; a new one takes its initial value. */
  private readonly bases: Float64Array;
  private readonly columns: Int32Array;
  /** With replacement: the lot's size to the power of the cards taken. */
  private readonly powers = [1n];

  /** `values` has every register's start, or for a live one anything. */
  constructor(
    private readonly step: LotStep,
    private readonly instructions: RegisterUpdates,
    private readonly sizes: PileSizes,
    private readonly before: CountedStates,
    private readonly liveBefore: readonly number[],
    private readonly values: Float64Array,
    private readonly binomials: Binomials,
  ) {
    this.liveAfter = [...liveBefore, ...instructions.born].filter((index) => !instructions.dead.has(index));
    this.after = new CountedStates(firstRegisterColumn(sizes) + this.liveAfter.length);
    this.next = new Float64Array(this.after.width);
    this.bases = Float64Array.from(instructions.updates, ({ index }) => values[index]);
    const columns = new Map(liveBefore.map((index, place) => [index, firstRegisterColumn(sizes) + place]));
    this.columns = Int32Array.from(instructions.updates, ({ index }) => columns.get(index) ?? -1);
  }

  /** Returns how many numbers of cards it tried. */
  from(state: number): number {
    const { step, sizes, before, liveBefore, liveAfter, values, next } = this;
    const { rows } = before;
    const { pile } = step;
    const piles = sizes.most.length;
    const row = state * before.width;
    for (let index = 0; index < liveBefore.length; index++) values[liveBefore[index]] = rows[row + piles + 1 + index];
    for (let index = 0; index < this.columns.length; index++) {
      if (this.columns[index] >= 0) this.bases[index] = rows[row + this.columns[index]];
    }
    const [drawn, taken] = [rows[row + pile], rows[row + piles]];
    const isLotsEnd = pile === piles - 1;
    // What the later lots cannot supply must come from this one.
    let lacking = 0;
    for (let other = 0; other < piles; other++) {
      next[other] = rows[row + other];
      if (isLotsEnd && other !== pile) lacking += Math.max(0, sizes.least[other] - next[other]);
    }
    const supply = sizes.replace && step.cardsAfter > 0 ? Infinity : step.cardsAfter;
    if (lacking > supply) return 1;
    const fewest = Math.max(0, lacking + sizes.least[pile] - drawn - supply);
    const room = sizes.most[pile] - drawn;
    const most = sizes.replace ? room : Math.min(room, step.cards - taken);

    for (let cards = fewest; cards <= most; cards++) {
      if (!this.passes(cards)) continue;
      next[pile] = drawn + cards;
      next[piles] = isLotsEnd || sizes.replace ? 0 : taken + cards;
      for (let index = 0; index < liveAfter.length; index++) next[piles + 1 + index] = values[liveAfter[index]];
      const ways = before.ways[state];
      this.after.add(next, cards === 0 ? ways : ways * this.waysToTake(cards, taken, room));
    }
    return Math.max(1, most - fewest + 1);
  }

  /** Works the registers out for so many cards, and tells whether the filters let them through. */
  private passes(cards: number): boolean {
    const { values, bases } = this;
    const { updates, formulas, filters } = this.instructions;
    for (let place = 0; place < updates.length; place++) {
      const { index, weight, raises, cap } = updates[place];
      const value = !raises ? bases[place] + cards * weight : cards > 0 ? Math.max(bases[place], weight) : bases[place];
      values[index] = Math.min(cap, value);
    }
    for (let place = 0; place < formulas.length; place++) {
      const { index, inputs, compute } = formulas[place];
      values[index] = compute(values, inputs);
    }
    for (let place = 0; place < filters.length; place++) if (values[filters[place]] === 0) return false;
    return true;
  }

  /** Which cards of the lot; or with replacement, which of the pile's `room` places, and which card in each. */
  private waysToTake(cards: number, taken: number, room: number): bigint {
    const { binomials, powers, step } = this;
    if (!this.sizes.replace) return binomials.of(step.cards - taken, cards);
    while (powers.length <= cards) powers.push(powers[powers.length - 1] * BigInt(step.cards));
    return binomials.of(room, cards) * powers[cards];
  }
}
