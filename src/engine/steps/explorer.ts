// Finds the graph of a game of steps. It follows every outcome of every take, but from only one of the states that have
// the same key. What is certain is played straight through, so only the states before real chance are kept.

import type { Value } from "../../model/questions/term.js";
import type { Take } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import { Binomials } from "../question-counter/binomials.js";
import { StateTable } from "../question-counter/state-table.js";
import { checkpoint } from "../work/checkpoint.js";
import type { Resumable } from "../work/job.js";
import { type Draw, type DrawVisitor, drawCount, visitDraws, visitMergedDraws } from "./draws.js";
import { Graph } from "./graph.js";
import { type KeyReader, keyReader } from "./keys.js";
import { Live } from "./live.js";
import { changesOf, groupsOf } from "./liveness.js";
import { Machine, type Mover, NO_LOOP, type Taking } from "./machine.js";
import { Meter, OutOfReach } from "./meter.js";
import type { GameState } from "./state.js";
import { alikeBlocks } from "./symmetry.js";

/** A draw with more outcomes than this is worth merging as it goes. */
const MANY_DRAWS = 2000;

/** What is known of a take wherever it comes up. */
interface TakePlan {
  /** By lot. */
  groups: number[];
  reader: KeyReader;
  states: StateTable;
  /** By the number of a state. */
  nodes: number[];
  /** By lot: what one card adds to each sum that is live afterwards. Undefined if that tells all groups apart. */
  changes: number[][] | undefined;
}

export class Explorer implements Mover, DrawVisitor {
  readonly graph = new Graph();
  private readonly plans: TakePlan[] = [];
  private readonly symmetries: number[][][];
  private readonly endings = new Map<Value | undefined, number>();
  private readonly binomials = new Binomials();
  /** The nodes whose edges are still to be found, and one after the other a state of each. */
  private readonly waiting: { node: number; index: number; passes: number }[] = [];
  private waitingStates = new Float64Array();

  // Of the node whose edges are being found.
  private present = { node: 0, index: 0, passes: 0 };
  private readonly drawn: GameState;
  private lotsByGroup: number[][] = [];
  /** By group: its place in `lotsByGroup`. */
  private readonly placesOfGroups: Int32Array;
  private readonly takenLots: number[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly live: readonly Live[],
    private readonly meter: Meter,
    /** A game with more passes through `while` and `until` has a number that grows without end, or is as good as one. */
    private readonly mostPasses: number,
  ) {
    this.symmetries = alikeBlocks(machine.task);
    this.placesOfGroups = new Int32Array(machine.layout.lots);
    this.drawn = new Float64Array(machine.layout.length);
  }

  *explore(): Resumable<Graph> {
    const { machine, waiting } = this;
    const { length } = machine.layout;
    this.nodeAt(machine.run(0, this));
    for (let next = waiting.pop(), nodes = 0; next; next = waiting.pop()) {
      if (next.passes > this.mostPasses) throw new OutOfReach("length");
      machine.state.set(this.waitingStates.subarray(waiting.length * length, (waiting.length + 1) * length));
      this.present = next;
      const spent = this.meter.seconds;
      this.findEdges(machine.taking(next.index));
      if (++nodes % 64 === 0 || this.meter.seconds - spent > 1e-4) yield this.meter.share;
    }
    return this.graph;
  }

  /** Makes a take whose outcome is certain, and stops at any other. */
  move({ index, take, lots, matching, count }: Taking): boolean {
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
    const take = this.presentTake();
    const lots = this.lotsByGroup[group];
    let place = 0;
    while (drawn[take.from * machine.layout.lots + lots[place]] === 0) place++;
    machine.layout.move(drawn, take, lots[place], 1);
    this.takenLots.push(lots[place]);
    machine.effort += COSTS.steps.effort.operation;
  }

  putBack(): void {
    this.machine.layout.move(this.drawn, this.presentTake(), this.takenLots.pop()!, -1);
  }

  visit(ways: bigint): void {
    const { machine, graph, meter } = this;
    const { node, index } = this.present;
    machine.state.set(this.drawn);
    const target = this.nodeAt(machine.run(index + 1, this));
    graph.loops[node] = Math.max(graph.loops[node], machine.loop);
    if (graph.addEdge(node, target, ways)) meter.keep(COSTS.steps.edgeBytes);
    meter.spend(COSTS.steps.outcome + COSTS.steps.read * (machine.effort + machine.layout.length / 8));
    machine.effort = 0;
    checkpoint();
  }

  private presentTake(): Take {
    return this.machine.task.program.instructions[this.present.index] as Take;
  }

  private findEdges({ index, take, lots, matching, count }: Taking): void {
    const { state, layout } = this.machine;
    const { groups, changes } = this.planOf(index);
    const { drawn, meter, graph, binomials, placesOfGroups } = this;
    const sizes: number[] = [];
    const lotsByGroup: number[][] = (this.lotsByGroup = []);
    for (const lot of lots) placesOfGroups[groups[lot]] = -1;
    for (const lot of lots) {
      const cards = state[take.from * layout.lots + lot];
      if (cards === 0) continue;
      const place = placesOfGroups[groups[lot]];
      if (place < 0) placesOfGroups[groups[lot]] = sizes.push(cards) - 1;
      else sizes[place] += cards;
      if (place < 0) lotsByGroup.push([lot]);
      else lotsByGroup[place].push(lot);
    }
    drawn.set(state);
    graph.startEdges(this.present.node);
    if (count === 1) {
      for (let group = 0; group < sizes.length; group++) {
        this.take(group);
        this.visit(binomials.of(sizes[group], 1));
        this.putBack();
      }
      return;
    }

    const draw: Draw = { sizes, count, isReplaced: take.source === "replaced" };
    const outcomes = drawCount(draw);
    const { work, stored } = binomials;
    if (changes && outcomes > MANY_DRAWS && count > 2) {
      visitMergedDraws(
        draw,
        lotsByGroup.map(([lot]) => changes[lot]),
        binomials,
        meter,
        this,
      );
    } else {
      meter.foresee(outcomes * COSTS.steps.outcome);
      visitDraws(draw, binomials, this);
    }
    // Large draws have large counts.
    const words = Math.min(count * Math.log2(matching), draw.isReplaced ? Infinity : matching) / 64;
    const edges = graph.endEdges[this.present.node] - graph.firstEdges[this.present.node];
    meter.keep(8 * words * (edges + binomials.stored - stored));
    meter.spend(COSTS.states.product(words) * (binomials.work - work + edges));
  }

  /** The node of the machine's state, which has stopped at this instruction. */
  private nodeAt(index: number): number {
    const { machine, graph, waiting, meter } = this;
    if (index === machine.end) {
      const value = machine.isCounted() ? machine.answer(0) : undefined;
      const known = this.endings.get(value);
      if (known !== undefined) return known;
      meter.keep(2 * COSTS.steps.nodeBytes);
      graph.values.set(graph.size, value);
      return this.endings.set(value, graph.addNode()).get(value)!;
    }
    const { reader, states, nodes } = this.planOf(index);
    reader.read(machine.state);
    machine.effort += reader.effort;
    const number = states.numberOf(reader.key);
    if (number < nodes.length) return nodes[number];

    const { length } = machine.state;
    if ((waiting.length + 1) * length > this.waitingStates.length) {
      const larger = new Float64Array(2 * (waiting.length + 1) * length);
      meter.keep(larger.byteLength - this.waitingStates.byteLength);
      larger.set(this.waitingStates);
      this.waitingStates = larger;
    }
    this.waitingStates.set(machine.state, waiting.length * length);
    waiting.push({ node: graph.size, index, passes: this.present.passes + Number(machine.loop !== NO_LOOP) });
    meter.keep(COSTS.steps.nodeBytes + 16 * states.width);
    meter.spend(COSTS.steps.node);
    return (nodes[number] = graph.addNode());
  }

  private planOf(index: number): TakePlan {
    if (this.plans[index]) return this.plans[index];
    const { layout, task } = this.machine;
    const [take, after] = [task.program.instructions[index] as Take, this.live[index + 1]];
    const groups = groupsOf(take, after, layout.lots);
    const reader = keyReader(this.live[index], this.symmetries, layout);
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
    return (this.plans[index] = { groups, reader, states: new StateTable(reader.key.length), nodes: [], changes });
  }
}
