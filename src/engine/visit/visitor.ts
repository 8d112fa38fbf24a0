import { choose } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { type Deal, drawingPiles } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { evaluatorOf } from "../evaluators/evaluator-of.js";
import type { Tally } from "../tally.js";
import type { Task } from "../task.js";

/** Tallies deals one by one, in the order of their numbers. */
export interface Visitor {
  visit(first: Position, deals: number): void;
  /** What was tallied since the last call. */
  take(): Tally<Value>;
}

export function plainVisitor(task: Task): Visitor {
  const evaluator = evaluatorOf(task);
  const walk = new DealWalk(task.deal);
  return {
    visit(first, deals) {
      walk.moveTo(first);
      for (let left = deals, changed = 0; left > 0; left--, changed = walk.advance()) {
        evaluator.add(walk.drawn, 0, changed);
        checkpoint();
      }
    },
    take: () => evaluator.take(),
  };
}

/**
 * Deals are numbered like an odometer with a wheel for each pile that draws, the last turning fastest. A wheel goes
 * through the pile's combinations in dictionary order, whatever its range. A position has, for each wheel, the ascending
 * places of its cards among those that the earlier wheels leave.
 */
export type Position = Int32Array[];

export function positionOf(deal: Deal, number: number): Position {
  let rest = number;
  const lastFirst = drawingPiles(deal)
    .toReversed()
    .map(({ firstDraw, draws }) => {
      const cards = deal.pool.length - firstDraw;
      let skip = rest % choose(cards, draws);
      // Dividing only a multiple keeps it exact up to 2^53.
      rest = (rest - skip) / choose(cards, draws);
      const places = new Int32Array(draws);
      for (let index = 0, place = 0; index < draws; index++, place++) {
        const startingAt = (start: number): number => choose(cards - 1 - start, draws - 1 - index);
        for (; skip >= startingAt(place); place++) skip -= startingAt(place);
        places[index] = place;
      }
      return places;
    });
  return lastFirst.toReversed();
}

interface Wheel {
  firstDraw: number;
  places: Int32Array;
  /** The cards that the earlier piles leave. */
  cards: Int32Array;
}

/** Steps through the deals in the order of their numbers. */
export class DealWalk {
  /** The cards of the present deal, as places in the pool. */
  readonly drawn: Uint16Array;
  private readonly wheels: Wheel[];

  constructor(deal: Deal) {
    this.drawn = new Uint16Array(deal.draws);
    this.wheels = drawingPiles(deal).map(({ firstDraw, draws }) => ({
      firstDraw,
      places: new Int32Array(draws),
      cards: Int32Array.from(deal.pool.keys()).slice(firstDraw),
    }));
  }

  moveTo(position: Position): void {
    for (let pile = 0; pile < position.length; pile++) this.wheels[pile].places.set(position[pile]);
    this.draw(0, 0);
  }

  /** Moves on to the next deal, and returns the first draw that changed. */
  advance(): number {
    for (let pile = this.wheels.length - 1; pile >= 0; pile--) {
      const { places, cards, firstDraw } = this.wheels[pile];
      let moved = places.length - 1;
      while (moved >= 0 && places[moved] === cards.length - places.length + moved) moved--;
      // A wheel at its end starts again, and the one before it turns.
      let place = moved < 0 ? 0 : places[moved] + 1;
      for (let index = Math.max(0, moved); index < places.length; index++) places[index] = place++;
      if (moved < 0) continue;
      this.draw(pile, moved);
      return firstDraw + moved;
    }
    return 0;
  }

  /** Brings `drawn` up to date, from one card of one pile on. */
  private draw(firstPile: number, firstIndex: number): void {
    const { wheels, drawn } = this;
    for (let pile = firstPile, index = firstIndex; pile < wheels.length; pile++, index = 0) {
      const { places, cards, firstDraw } = wheels[pile];
      for (; index < places.length; index++) drawn[firstDraw + index] = cards[places[index]];
      if (pile + 1 === wheels.length) return;
      const left = wheels[pile + 1].cards;
      for (let place = 0, taken = 0; place < cards.length; place++) {
        if (taken < places.length && places[taken] === place) taken++;
        else left[place - taken] = cards[place];
      }
    }
  }
}
