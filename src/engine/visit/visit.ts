import { choose } from "../../basics/combinatorics.js";
import { rangesOf } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { handOfRange } from "../../model/ranges/range.js";
import { mostSeatings, Seatings } from "../../model/ranges/seating.js";
import { groupRow } from "../evaluators/showdown.js";
import { addCount, type Tally } from "../tally.js";
import type { GameTask, Task } from "../task.js";
import { checkpoint } from "../work/checkpoint.js";
import type { Runner } from "../work/job.js";
import { type Position, positionOf } from "./deal-walk.js";
import { firstHands, leadRanges, leadsOf, shufflesKeeping } from "./leads.js";
import type { Visitor } from "./visitor.js";

/** A unit of work is up to this many deals of a stretch, for one hand of each fixed lead and all seatings of the others. */
const UNIT = 1 << 14;
/** Leads are fixed until a unit has no more seatings than this, and no more deals. */
const LARGEST_UNIT = { seatings: 1 << 16, deals: 1 << 22 };
/** A prime above any number of hands, so that multiplying by it only reorders the choices. */
const SCATTER = 2n ** 61n - 1n;

export function visitRunner(task: Task, visitor: Visitor): Runner<Tally<Value>> {
  const { piles, stretch } = leadsOf(task);
  if (piles.length > 0) return ledRunner(task as GameTask, visitor);
  return (first, count) => {
    visitor.visit(positionOf(task.deal, first * UNIT), Math.min(count * UNIT, stretch - first * UNIT));
    return visitor.take();
  };
}

export function visitUnits(task: Task): number {
  return fixedChoices(task).reduce((units, hands) => units * hands, Math.ceil(leadsOf(task).stretch / UNIT));
}

/** For each lead that a unit fixes, how many hands there are to choose from. Progress waits for a unit's end. */
function fixedChoices(task: Task): number[] {
  const { piles, stretch } = leadsOf(task);
  if (piles.length === 0) return [];
  const ranges = leadRanges(task);
  const most = Math.min(LARGEST_UNIT.seatings, LARGEST_UNIT.deals / Math.min(stretch, UNIT));
  const choices = [firstHands(task).length];
  let seatings = mostSeatings(ranges, task.deal.pool.length) / ranges[0].weights.length;
  for (let lead = 1; seatings > most; seatings /= choices[lead++]) choices.push(ranges[lead].weights.length);
  return choices;
}

/** About how many stretches a visit walks. */
export function stretchCount(task: Task): number {
  const { piles, shuffles } = leadsOf(task);
  if (piles.length === 0) return 1;
  const { pool } = task.deal;
  const all = piles[0].range ? mostSeatings(rangesOf(task.deal), pool.length) : choose(pool.length, piles[0].draws);
  // A hand that some shuffles leave as it is stands for fewer.
  return Math.min(all, (2 * all) / shuffles.length);
}

function ledRunner(task: GameTask, visitor: Visitor): Runner<Tally<Value>> {
  const { stretch, shuffles } = leadsOf(task);
  const [ranges, choices] = [leadRanges(task), fixedChoices(task)];
  const seatings = new Seatings(ranges, task.deal.pool.length);
  const unitsPerStretch = Math.ceil(stretch / UNIT);
  const tally: Tally<Value> = [];
  /** Of the deals that the visitor has tallied. */
  let [weight, group] = [0, -1];

  const collect = (): void => {
    for (const [row, counts] of visitor.take().entries()) {
      const rows = group >= 0 && row <= task.game.rules.length ? [row, groupRow(task, group, row)] : [row];
      counts?.forEach((count, value) => rows.forEach((to) => addCount(tally, to, value, count * weight)));
    }
  };
  /** How many seatings the present one stands for; 0 if an earlier one stands for it. */
  const twins = (): number => {
    let keeping: Int32Array[] | undefined = shuffles;
    for (let lead = 0; keeping && lead < ranges.length; lead++)
      keeping = shufflesKeeping(ranges[lead], seatings.hands[lead], keeping);
    return keeping ? shuffles.length / keeping.length : 0;
  };
  const allChoices = choices.reduce((all, hands) => all * BigInt(hands), 1n);
  /**
   * The hands of the fixed leads, one digit for each. The choices are scattered: those that clash cost nothing, and
   * after a long run of them the next slice would be far too large.
   */
  const fixedHands = (choice: number): number[] => {
    let left = Number((BigInt(choice) * SCATTER) % allChoices);
    const hands = choices.map((count) => {
      const hand = left % count;
      left = (left - hand) / count;
      return hand;
    });
    return hands.with(0, firstHands(task)[hands[0]]);
  };
  /** Writes the present seating into a position, which counts a pile's places among those that earlier piles leave. */
  const turnLeads = (position: Position): void => {
    const earlier: number[] = [];
    for (const [lead, range] of ranges.entries()) {
      const places = handOfRange(range, seatings.hands[lead]);
      for (let card = 0; card < places.length; card++)
        position[lead][card] = earlier.reduce((place, other) => place - Number(other < places[card]), places[card]);
      for (const place of places) earlier.push(place);
    }
  };

  return (first, count) => {
    for (let unit = first; unit < first + count; ) {
      const [fixed, start] = [fixedHands(Math.floor(unit / unitsPerStretch)), unit % unitsPerStretch];
      const units = Math.min(first + count - unit, unitsPerStretch - start);
      const position = positionOf(task.deal, start * UNIT);
      checkpoint();
      const ownGroup = ranges[0].groups?.[fixed[0]] ?? -1;
      seatings.each((seated) => {
        checkpoint();
        const ownWeight = seated * twins();
        if (ownWeight === 0) return;
        if (ownWeight !== weight || ownGroup !== group) collect();
        [weight, group] = [ownWeight, ownGroup];
        turnLeads(position);
        visitor.visit(position, Math.min(units * UNIT, stretch - start * UNIT));
      }, fixed);
      unit += units;
    }
    collect();
    return tally.splice(0);
  };
}
