// The ways in which one take can fall. It takes from groups of lots, within which it makes no difference which it gets.

import { sum } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { COSTS } from "../costs.js";
import { Binomials } from "../question-counter/binomials.js";
import { CountedStates } from "../question-counter/state-table.js";
import { Meter } from "./meter.js";

export interface Draw {
  /** By group: its cards in the pile. */
  sizes: number[];
  count: number;
  isReplaced: boolean;
}

/** Hears each way for a draw to fall. */
export interface DrawVisitor {
  /** One more card of a group; and the last one back again. */
  take(group: number): void;
  putBack(): void;
  visit(ways: bigint): void;
}

/** For `taken` cards of a group: which cards, or with replacement which of the `left` draws, and which card in each. */
function waysToTake({ isReplaced }: Draw, size: number, taken: number, left: number, binomials: Binomials): bigint {
  return isReplaced ? binomials.of(left, taken) * BigInt(size) ** BigInt(taken) : binomials.of(size, taken);
}

/** Every number of cards of each group. */
export function visitDraws(draw: Draw, binomials: Binomials, visitor: DrawVisitor): void {
  const { sizes, count, isReplaced } = draw;
  const supplies = suppliesOf(draw);
  const fill = (first: number, left: number, ways: bigint): void => {
    for (let group = first; supplies[group] >= left; group++) {
      const most = isReplaced ? left : Math.min(left, sizes[group]);
      for (let taken = 1; taken <= most; taken++) {
        visitor.take(group);
        if (left - taken > supplies[group + 1]) continue;
        const more = waysToTake(draw, sizes[group], taken, left, binomials);
        const all = ways === 1n ? more : ways * more;
        if (taken === left) visitor.visit(all);
        else fill(group + 1, left - taken, all);
      }
      for (let taken = 0; taken < most; taken++) visitor.putBack();
    }
  };
  fill(0, count, 1n);
}

/** By group: the most cards that it and the later ones can give. */
function suppliesOf({ sizes, isReplaced }: Draw): number[] {
  const supplies = [0];
  for (const size of sizes.toReversed()) supplies.push(isReplaced ? Infinity : supplies[supplies.length - 1] + size);
  return supplies.reverse();
}

/** How many visits that makes, roughly. */
export function drawCount({ sizes, count, isReplaced }: Draw): number {
  const ways = new Float64Array(count + 1).fill(1, 0, 1);
  for (const size of sizes) {
    // Running sums, less those that would take more cards than the group has.
    for (let cards = 1; cards <= count; cards++) ways[cards] += ways[cards - 1];
    for (let cards = count; cards > size && !isReplaced; cards--) ways[cards] -= ways[cards - size - 1];
  }
  return Number.isNaN(ways[count]) ? Infinity : ways[count];
}

/** So many cards of a group, after the picks from the groups before it. */
interface Picks {
  group: number;
  taken: number;
  before: Picks | undefined;
}

/**
 * The same for a draw that only changes a few sums, such as that of twenty dice. It goes a group at a time, and merges
 * the ways that have changed them alike. `changes` has, by group, what one card adds to each.
 */
export function visitMergedDraws(
  draw: Draw,
  changes: number[][],
  binomials: Binomials,
  meter: Meter,
  visitor: DrawVisitor,
): void {
  const { sizes, count, isReplaced } = draw;
  const supplies = suppliesOf(draw);
  const words = (count * Math.log2(sum(sizes))) / 64;
  /** The cards so far, and then the sums. */
  const row = new Float64Array(1 + changes[0].length);
  let states = new CountedStates(row.length);
  let picks: (Picks | undefined)[] = [undefined];
  states.add(row, 1n);
  for (const [group, size] of sizes.entries()) {
    const [next, nextPicks]: [CountedStates, typeof picks] = [new CountedStates(row.length), []];
    for (const [state, ways] of states.ways.entries()) {
      const start = state * row.length;
      const left = count - states.rows[start];
      const [fewest, most] = [Math.max(0, left - supplies[group + 1]), isReplaced ? left : Math.min(left, size)];
      for (let taken = fewest; taken <= most; taken++) {
        row[0] = count - left + taken;
        for (let column = 1; column < row.length; column++)
          row[column] = states.rows[start + column] + taken * changes[group][column - 1];
        const number = next.add(row, taken === 0 ? ways : ways * waysToTake(draw, size, taken, left, binomials));
        if (number === nextPicks.length)
          nextPicks.push(taken === 0 ? picks[state] : { group, taken, before: picks[state] });
      }
      meter.spend((most - fewest + 1) * (2 * COSTS.states.product(words) + COSTS.states.register * row.length));
      checkpoint();
    }
    meter.keep((next.size - states.size) * (16 * row.length + 8 * words + 96));
    [states, picks] = [next, nextPicks];
  }
  for (const [state, ways] of states.ways.entries()) {
    for (let pick = picks[state]; pick; pick = pick.before)
      for (let card = 0; card < pick.taken; card++) visitor.take(pick.group);
    visitor.visit(ways);
    for (let card = 0; card < count; card++) visitor.putBack();
  }
  meter.keep((1 - states.size) * (16 * row.length + 8 * words + 96));
}
