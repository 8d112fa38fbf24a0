// Finds the graph of a game of steps. It follows every outcome, but from only one of the states that have the same key.
// What is certain is played straight through, so only the states before real chance or a decision are kept.

import { sum } from "../../basics/combinatorics.js";
import type { Value } from "../../model/questions/term.js";
import { isDecision } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import { StateTable } from "../question-counter/state-table.js";
import type { Resumable } from "../work/job.js";
import { Graph } from "./graph.js";
import { type KeyReader, keyReader } from "./keys.js";
import { Machine, NO_LOOP } from "./machine.js";
import { Meter, OutOfReach } from "./meter.js";
import { OutcomeFinder } from "./outcomes.js";
import type { GameState } from "./state.js";
import { alikeBlocks } from "./symmetry.js";

/** The states at one instruction. */
interface InstructionStates {
  reader: KeyReader;
  states: StateTable;
  /** By the number of a state. */
  nodes: number[];
  /** How many of them have their edges, and the estimated seconds that those took. */
  done: number;
  seconds: number;
}

/** A node whose edges are still to be found. */
interface Waiting {
  node: number;
  index: number;
  /** Through `while` and `until`, on the way here. */
  passes: number;
  /** One of its states, as pairs of a register and its value where that differs from the start. */
  changes: number[];
}

/** The first few states at each instruction go first, to show early what the rest will cost. */
const FIRST_FEW = 8;

export interface ExplorerOptions {
  /** A game with more passes through its loops has a number that grows without end, or is as good as one. */
  mostPasses: number;
  /** Endings are told apart by the aim, and by this. */
  endingValue(): Value | undefined;
  /** The lists of blocks to sort. Default: all that are alike. */
  symmetries?: number[][][];
  /** Told of each decision while the machine has its state. What it gives is told of each edge that is made for it. */
  onDecision?(node: number, index: number): (edge: number) => void;
}

export class Explorer {
  readonly graph = new Graph();
  private readonly machine: Machine;
  private readonly start: GameState;
  private readonly byInstruction = new Map<number, InstructionStates>();
  private readonly symmetries: number[][][];
  /** By aim, then by value. */
  private readonly endings = new Map<number, Map<Value | undefined, number>>();
  private readonly urgent: Waiting[] = [];
  private queue: Waiting[] = [];
  private passes = 0;

  constructor(
    readonly outcomes: OutcomeFinder,
    private readonly meter: Meter,
    private readonly options: ExplorerOptions,
  ) {
    this.machine = outcomes.machine;
    this.start = this.machine.layout.start();
    this.symmetries = options.symmetries ?? alikeBlocks(this.machine.task);
  }

  /** Breadth first, so that the states which are waiting tell early of a game that is out of reach. */
  *explore(): Resumable<Graph> {
    const { machine, meter, urgent } = this;
    this.nodeAt(machine.run(0, this.outcomes));
    let yieldAt = 0;
    for (let layer: Waiting[] = []; urgent.length + layer.length + this.queue.length > 0; ) {
      if (layer.length === 0) [layer, this.queue] = [this.queue.reverse(), []];
      this.findEdges(urgent.pop() ?? layer.pop()!);
      if (meter.seconds < yieldAt) continue;
      yieldAt = meter.seconds + 1e-3;
      meter.foresee(this.secondsAhead());
      yield meter.share;
    }
    meter.foresee(0);
    return this.graph;
  }

  /** The node of the machine's state, which has stopped at this instruction. That may sort the state's alike blocks. */
  nodeAt(index: number): number {
    const { machine, graph, meter, start } = this;
    if (index === machine.end) return this.ending();
    const { reader, states, nodes } = this.byInstruction.get(index) ?? this.newStates(index);
    const { state } = machine;
    reader.read(state);
    machine.effort += reader.effort;
    const number = states.numberOf(reader.key);
    if (number < nodes.length) return nodes[number];

    const changes: number[] = [];
    for (let register = 0; register < state.length; register++)
      if (state[register] !== start[register]) changes.push(register, state[register]);
    const passes = this.passes + Number(machine.loop !== NO_LOOP);
    (number < FIRST_FEW ? this.urgent : this.queue).push({ node: graph.size, index, passes, changes });
    meter.states++;
    meter.keep(COSTS.steps.nodeBytes + 16 * states.width + waitingBytes(changes));
    meter.spend(COSTS.steps.node);
    return (nodes[number] = graph.addNode(index));
  }

  private findEdges({ node, index, passes, changes }: Waiting): void {
    const { machine, graph, meter } = this;
    if (passes > this.options.mostPasses) throw new OutOfReach("length");
    this.passes = passes;
    machine.state.set(this.start);
    for (let place = 0; place < changes.length; place += 2) machine.state[changes[place]] = changes[place + 1];
    const isChosen = isDecision(machine.task.program.instructions[index]);
    const onEdge = isChosen ? this.options.onDecision?.(node, index) : undefined;
    const before = meter.seconds;
    graph.startEdges(node);
    this.outcomes.forEach(index, (stoppedAt, ways, size) => {
      graph.loops[node] = Math.max(graph.loops[node], machine.loop);
      if (!graph.addEdge(node, this.nodeAt(stoppedAt), ways, isChosen ? size : 0)) return;
      meter.keep(COSTS.steps.edgeBytes);
      onEdge?.(graph.targets.length - 1);
    });
    const statesHere = this.byInstruction.get(index)!;
    statesHere.done++;
    statesHere.seconds += meter.seconds - before;
    meter.keep(-waitingBytes(changes));
  }

  /** For the states that are waiting, at the pace of those that are done, with room for that to be too slow. */
  private secondsAhead(): number {
    const ahead = ({ nodes, done, seconds }: InstructionStates): number =>
      done < FIRST_FEW ? 0 : ((nodes.length - done) * seconds) / done;
    return 0.75 * sum(Array.from(this.byInstruction.values(), ahead));
  }

  private ending(): number {
    const { endings, graph } = this;
    const aim = this.machine.aimed();
    const value = this.options.endingValue();
    const byValue = endings.get(aim) ?? endings.set(aim, new Map()).get(aim)!;
    const known = byValue.get(value);
    if (known !== undefined) return known;
    this.meter.keep(3 * COSTS.steps.nodeBytes);
    byValue.set(value, graph.size);
    graph.endings.set(graph.size, { aim, value });
    return graph.addNode(this.machine.end);
  }

  private newStates(index: number): InstructionStates {
    const reader = keyReader(this.outcomes.live[index], this.symmetries, this.machine.layout);
    return this.byInstruction
      .set(index, { reader, states: new StateTable(reader.key.length), nodes: [], done: 0, seconds: 0 })
      .get(index)!;
  }
}

function waitingBytes(changes: readonly number[]): number {
  return COSTS.steps.nodeBytes + 12 * changes.length;
}
