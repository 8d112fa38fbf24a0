// Finds what can follow a state: every way in which a take can fall, or every choice that the player has. Each is played
// on for as long as all is certain.

import { checkpoint } from "../../host/checkpoint.js";
import type { Take } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import { Binomials } from "../question-counter/binomials.js";
import { type Draw, type DrawVisitor, drawCount, visitDraws, visitMergedDraws } from "./draws.js";
import { Live } from "./live.js";
import { changesOf, groupsOf } from "./liveness.js";
import { slotsOf } from "./lots.js";
import { Machine, type Mover, type Taking } from "./machine.js";
import { Meter } from "./meter.js";
import type { GameState } from "./state.js";

/** A draw with more outcomes than this is worth merging as it goes. */
const MANY_DRAWS = 2000;

/** What is known of a take wherever it comes up. */
interface TakePlan {
  /** By lot. */
  groups: number[];
  /** By lot: what one card adds to each sum that is live afterwards. Undefined if that tells all groups apart. */
  changes: number[][] | undefined;
}

/**
 * Hears of one outcome, while the machine has its state and has stopped at an instruction. `size` is the number of
 * cards taken; for a yes or no, it is 1 or 0.
 */
export type OutcomeListener = (stoppedAt: number, ways: bigint, size: number) => void;

export class OutcomeFinder implements Mover, DrawVisitor {
  /** Of the take that is being gone through. */
  lotsByGroup: number[][] = [];
  /** Of the present outcome: the group of each card taken. */
  readonly takenGroups: number[] = [];

  private readonly takenLots: number[] = [];
  private readonly plans: TakePlan[] = [];
  private readonly binomials = new Binomials();
  /** By group of the plan: its place in `lotsByGroup`. */
  private readonly placesOfGroups: Int32Array;
  /** The state before the take, with the cards taken so far. */
  private readonly drawn: GameState;
  private index = 0;
  private listener: OutcomeListener = () => {};

  constructor(
    readonly machine: Machine,
    readonly live: readonly Live[],
    private readonly meter: Meter,
  ) {
    this.placesOfGroups = new Int32Array(machine.layout.lots);
    this.drawn = new Float64Array(machine.layout.length);
  }

  /** For the machine's state, which has stopped at this instruction. */
  forEach(index: number, listener: OutcomeListener): void {
    const { machine, drawn, binomials } = this;
    this.index = index;
    this.listener = listener;
    drawn.set(machine.state);
    if (machine.task.program.instructions[index].op === "jump") {
      this.playOn(machine.declined(index), 1n, 0);
      return this.playOn(index + 1, 1n, 1);
    }
    // Playing on may come to the same take again, which would change these.
    const { take, lots, matching, count, fewest } = machine.taking(index);
    const sizes = this.groupCards(take, lots);
    for (let cards = fewest; cards <= count; cards++) {
      if (cards === 0) this.visit(1n);
      else if (cards > 1)
        this.visitLargeDraw({ sizes, count: cards, isReplaced: take.source === "replaced" }, matching);
      else {
        for (let group = 0; group < sizes.length; group++) {
          this.take(group);
          this.visit(binomials.of(sizes[group], 1));
          this.putBack();
        }
      }
    }
  }

  /** Of a group of the present take: also those that this state has no card of, as another with its key may. */
  allLotsOf(group: number): number[] {
    const { groups } = this.planOf(this.index);
    const { matching } = this.machine.task.program.instructions[this.index] as Take;
    const lots = Array.from(
      slotsOf(matching.op === "total" ? matching : matching.measure),
      (slot) => slot % groups.length,
    );
    return lots.filter((lot) => groups[lot] === groups[this.lotsByGroup[group][0]]);
  }

  decide(): undefined {}

  /** Makes a take whose outcome is certain, and stops at any other. */
  move({ index, take, lots, matching, count, fewest }: Taking): boolean {
    if (fewest < count) return false;
    const { state, layout } = this.machine;
    const first = take.from * layout.lots;
    const isReplaced = take.source === "replaced";
    if (isReplaced || count < matching) {
      const { groups } = this.planOf(index);
      let only = -1;
      for (const lot of lots) {
        if (state[first + lot] === 0) continue;
        if (only >= 0 && groups[lot] !== only) return false;
        only = groups[lot];
      }
    }
    for (let place = 0, left = count; left > 0; place++) {
      const cards = state[first + lots[place]];
      if (cards === 0) continue;
      const taken = isReplaced ? left : Math.min(left, cards);
      layout.move(state, take, lots[place], taken);
      left -= taken;
    }
    return true;
  }

  take(group: number): void {
    const { drawn, machine } = this;
    const take = machine.task.program.instructions[this.index] as Take;
    const lots = this.lotsByGroup[group];
    let place = 0;
    while (drawn[take.from * machine.layout.lots + lots[place]] === 0) place++;
    machine.layout.move(drawn, take, lots[place], 1);
    this.takenLots.push(lots[place]);
    this.takenGroups.push(group);
    machine.effort += COSTS.steps.effort.operation;
  }

  putBack(): void {
    const { layout, task } = this.machine;
    layout.move(this.drawn, task.program.instructions[this.index] as Take, this.takenLots.pop()!, -1);
    this.takenGroups.pop();
  }

  visit(ways: bigint): void {
    this.playOn(this.index + 1, ways, this.takenLots.length);
  }

  private playOn(next: number, ways: bigint, size: number): void {
    const { machine } = this;
    machine.state.set(this.drawn);
    this.listener(machine.run(next, this), ways, size);
    this.meter.spend(COSTS.steps.outcome + COSTS.steps.read * (machine.effort + machine.layout.length / 8));
    this.meter.spend(machine.layout.searchSeconds);
    machine.effort = machine.layout.searchSeconds = 0;
    checkpoint();
  }

  /** Sorts the matching cards into `lotsByGroup`, and gives the size of each group. */
  private groupCards({ from }: Take, lots: readonly number[]): number[] {
    const { drawn, placesOfGroups } = this;
    const { groups } = this.planOf(this.index);
    const sizes: number[] = [];
    this.lotsByGroup = [];
    for (const lot of lots) placesOfGroups[groups[lot]] = -1;
    for (const lot of lots) {
      const cards = drawn[from * this.machine.layout.lots + lot];
      const place = placesOfGroups[groups[lot]];
      if (cards > 0 && place < 0) {
        placesOfGroups[groups[lot]] = sizes.push(cards) - 1;
        this.lotsByGroup.push([lot]);
      } else if (cards > 0) {
        sizes[place] += cards;
        this.lotsByGroup[place].push(lot);
      }
    }
    return sizes;
  }

  private visitLargeDraw(draw: Draw, matching: number): void {
    const { meter, binomials } = this;
    const { changes } = this.planOf(this.index);
    const { work, stored } = binomials;
    const outcomes = drawCount(draw);
    // Large draws have large counts.
    const words = Math.min(draw.count * Math.log2(matching), draw.isReplaced ? Infinity : matching) / 64;
    if (changes && outcomes > MANY_DRAWS && draw.count > 2) {
      visitMergedDraws(
        draw,
        this.lotsByGroup.map(([lot]) => changes[lot]),
        binomials,
        meter,
        this,
      );
    } else {
      if (outcomes > MANY_DRAWS) meter.foresee(outcomes * COSTS.steps.outcome);
      meter.spend(outcomes * COSTS.states.product(words));
      visitDraws(draw, binomials, this);
      if (words > 1) meter.keep(8 * words * outcomes);
    }
    meter.keep(8 * words * (binomials.stored - stored));
    meter.spend(COSTS.states.product(words) * (binomials.work - work));
  }

  private planOf(index: number): TakePlan {
    if (this.plans[index]) return this.plans[index];
    const { layout, task } = this.machine;
    const [take, after] = [task.program.instructions[index] as Take, this.live[index + 1]];
    const groups = groupsOf(take, after, layout.lots);
    const piles = [take.to, ...(take.source === "removed" ? [take.from] : [])];
    const classes = new Set(
      after.classes.filter((number, slot) => number >= 0 && piles.includes(Math.floor(slot / layout.lots))),
    );
    const groupCount = new Set(groups).size;
    const sums = [
      ...Array.from(after.totals.values(), ({ weights }) => weights),
      ...(classes.size < groupCount
        ? Array.from(classes, (number) => Float64Array.from(after.classes, (other) => Number(other === number)))
        : []),
    ]
      .map((weights) => changesOf(weights, take, layout.lots))
      .filter((byLot) => byLot.some((change) => change !== byLot[0]));
    const changes =
      classes.size < groupCount && sums.length < groupCount - 1
        ? groups.map((_, lot) => sums.map((byLot) => byLot[lot]))
        : undefined;
    return (this.plans[index] = { groups, changes });
  }
}
