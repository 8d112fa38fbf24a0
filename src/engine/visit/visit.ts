// Cuts the visit of all deals into units of work, and applies the weights of ranges and of symmetry.

import { choose } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { rangesOf } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { handOfRange } from "../../model/ranges/range.js";
import { mostSeatings, Seatings } from "../../model/ranges/seating.js";
import { groupRow } from "../evaluators/showdown.js";
import { addCount, type Tally } from "../tally.js";
import type { GameTask, Task } from "../task.js";
import type { Runner } from "../work/job.js";
import { listedPilesOf, listedRanges, representativeHands, stabilizer } from "./listed-piles.js";
import { type Position, positionOf, type Visitor } from "./visitor.js";

/** A unit fixes the hands of some listed piles, and has up to this many deals for each seating of the others. */
const UNIT = 1 << 14;
/** More piles are fixed until a unit has at most this many seatings and deals. */
const LARGEST_UNIT = { seatings: 1 << 16, deals: 1 << 22 };
/** A prime above any number of hands, so that multiplying by it only reorders the choices. */
const SCATTER = 2n ** 61n - 1n;

export function visitRunner(task: Task, visitor: Visitor): Runner<Tally<Value>> {
  const { piles, dealsPerSeating } = listedPilesOf(task);
  if (piles.length > 0) return seatingRunner(task as GameTask, visitor);
  return (first, count) => {
    visitor.visit(positionOf(task.deal, first * UNIT), Math.min(count * UNIT, dealsPerSeating - first * UNIT));
    return visitor.take();
  };
}

export function visitUnits(task: Task): number {
  return fixedChoices(task).reduce(
    (units, hands) => units * hands,
    Math.ceil(listedPilesOf(task).dealsPerSeating / UNIT),
  );
}

/** For each pile that a unit fixes, its number of hands. Units must be small, since progress waits for their end. */
function fixedChoices(task: Task): number[] {
  const { piles, dealsPerSeating } = listedPilesOf(task);
  if (piles.length === 0) return [];
  const ranges = listedRanges(task);
  const most = Math.min(LARGEST_UNIT.seatings, LARGEST_UNIT.deals / Math.min(dealsPerSeating, UNIT));
  const choices = [representativeHands(task).length];
  let seatings = mostSeatings(ranges, task.deal.pool.length) / ranges[0].weights.length;
  for (let pile = 1; seatings > most; seatings /= choices[pile++]) choices.push(ranges[pile].weights.length);
  return choices;
}

/** About how many seatings a visit walks. */
export function seatingCount(task: Task): number {
  const { piles, suitPermutations } = listedPilesOf(task);
  if (piles.length === 0) return 1;
  const { pool } = task.deal;
  const all = piles[0].range ? mostSeatings(rangesOf(task.deal), pool.length) : choose(pool.length, piles[0].draws);
  // Doubled, since a hand that some permutations map to itself has a smaller orbit.
  return Math.min(all, (2 * all) / suitPermutations.length);
}

function seatingRunner(task: GameTask, visitor: Visitor): Runner<Tally<Value>> {
  const { dealsPerSeating, suitPermutations } = listedPilesOf(task);
  const [ranges, choices] = [listedRanges(task), fixedChoices(task)];
  const seatings = new Seatings(ranges, task.deal.pool.length);
  const unitsPerSeating = Math.ceil(dealsPerSeating / UNIT);
  const tally: Tally<Value> = [];
  /** Of the deals that the visitor has tallied since the last `collect`. */
  let [weight, group] = [0, -1];

  const collect = (): void => {
    for (const [row, counts] of visitor.take().entries()) {
      const rows = group >= 0 && row <= task.game.rules.length ? [row, groupRow(task, group, row)] : [row];
      counts?.forEach((count, value) => rows.forEach((to) => addCount(tally, to, value, count * weight)));
    }
  };
  /** How many seatings the present one stands for; 0 if an earlier one stands for it. */
  const orbitSize = (): number => {
    let fixing: Int32Array[] | undefined = suitPermutations;
    for (let pile = 0; fixing && pile < ranges.length; pile++)
      fixing = stabilizer(ranges[pile], seatings.hands[pile], fixing);
    return fixing ? suitPermutations.length / fixing.length : 0;
  };
  const allChoices = choices.reduce((all, hands) => all * BigInt(hands), 1n);
  /**
   * The hands of the fixed piles, one digit of `choice` for each. The choices are scattered: those whose hands share a
   * card cost nothing, and after a long run of them the scheduler would make the next slice far too large.
   */
  const fixedHands = (choice: number): number[] => {
    let left = Number((BigInt(choice) * SCATTER) % allChoices);
    const hands = choices.map((count) => {
      const hand = left % count;
      left = (left - hand) / count;
      return hand;
    });
    return hands.with(0, representativeHands(task)[hands[0]]);
  };
  /** Writes the present seating into a position, which counts a pile's places among those that earlier piles leave. */
  const writeSeating = (position: Position): void => {
    const earlier: number[] = [];
    for (const [pile, range] of ranges.entries()) {
      const places = handOfRange(range, seatings.hands[pile]);
      for (let card = 0; card < places.length; card++)
        position[pile][card] = earlier.reduce((place, other) => place - Number(other < places[card]), places[card]);
      for (const place of places) earlier.push(place);
    }
  };

  return (first, count) => {
    for (let unit = first; unit < first + count; ) {
      const [fixed, start] = [fixedHands(Math.floor(unit / unitsPerSeating)), unit % unitsPerSeating];
      const units = Math.min(first + count - unit, unitsPerSeating - start);
      const position = positionOf(task.deal, start * UNIT);
      checkpoint();
      const seatingGroup = ranges[0].groups?.[fixed[0]] ?? -1;
      seatings.each((rangeWeight) => {
        checkpoint();
        const seatingWeight = rangeWeight * orbitSize();
        if (seatingWeight === 0) return;
        if (seatingWeight !== weight || seatingGroup !== group) collect();
        [weight, group] = [seatingWeight, seatingGroup];
        writeSeating(position);
        visitor.visit(position, Math.min(units * UNIT, dealsPerSeating - start * UNIT));
      }, fixed);
      unit += units;
    }
    collect();
    return tally.splice(0);
  };
}
