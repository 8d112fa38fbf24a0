// A loop whose pass can end in the state that it began in makes a cycle in the graph. Its nodes are eliminated one by one,
// as unknowns are from equations, which leaves a graph without cycles in which every ending has the same chance.

import { isDecision } from "../../model/steps/program.js";
import { errorAt } from "../../model/steps/source.js";
import { COSTS } from "../costs.js";
import { greatestCommonDivisor } from "../stats/fraction.js";
import type { Resumable } from "../work/job.js";
import { wordsIn } from "./fractions.js";
import { Graph } from "./graph.js";
import { Machine, NO_LOOP } from "./machine.js";
import { Meter } from "./meter.js";

/** The nodes, each after all that it leads to. */
export function* orderWithoutCycles(graph: Graph, machine: Machine, meter: Meter): Resumable<number[]> {
  // Tarjan's algorithm for strongly connected components, with a stack in place of recursion.
  const { firstEdges, endEdges, targets } = graph;
  const UNSEEN = 0;
  const DONE = graph.size + 1;
  const [numbers, lowest, nextEdges] = [
    new Int32Array(graph.size),
    new Int32Array(graph.size),
    Int32Array.from(firstEdges),
  ];
  const [path, open, order]: number[][] = [[0], [], []];
  for (let seen = 0; path.length > 0; ) {
    const node = path[path.length - 1];
    if (numbers[node] === UNSEEN) {
      numbers[node] = lowest[node] = ++seen;
      open.push(node);
      if (seen % 1024 === 0) yield meter.share;
    }
    let edge = nextEdges[node];
    for (; edge < endEdges[node] && numbers[targets[edge]] !== UNSEEN; edge++)
      lowest[node] = Math.min(lowest[node], lowest[targets[edge]]);
    nextEdges[node] = edge;
    if (edge < endEdges[node]) {
      path.push(targets[edge]);
      continue;
    }
    path.pop();
    if (lowest[node] < numbers[node]) continue;
    const component = open.splice(open.lastIndexOf(node));
    for (const member of component) lowest[member] = DONE;
    if (component.length > 1 || leadsTo(graph, node, node)) yield* eliminate(graph, component, machine, meter);
    for (const member of component) order.push(member);
  }
  return order;
}

function leadsTo({ firstEdges, endEdges, targets }: Graph, node: number, target: number): boolean {
  for (let edge = firstEdges[node]; edge < endEdges[node]; edge++) if (targets[edge] === target) return true;
  return false;
}

/** Afterwards, each node of the component leads only to those before it in the list, and out of it. */
function* eliminate(graph: Graph, component: number[], machine: Machine, meter: Meter): Resumable<void> {
  const decision = component
    .map((node) => machine.task.program.instructions[graph.instructions[node]])
    .find(isDecision);
  if (decision) {
    const advice = 'give the loop a limit, as "while deck and best" or "repeat" does, or write a rule in place of best';
    throw errorAt(decision.at, `this decision is in a loop that can come back to the same state; ${advice}`);
  }
  const rows = new Map(component.map((node) => [node, new Map<number, bigint>()]));
  /** By node: those that lead to it. */
  const sources = new Map(component.map((node) => [node, new Set<number>()]));
  for (const [node, row] of rows) {
    for (let edge = graph.firstEdges[node]; edge < graph.endEdges[node]; edge++) {
      row.set(graph.targets[edge], graph.ways[edge]);
      sources.get(graph.targets[edge])?.add(node);
    }
    meter.keep(COSTS.steps.rowEntryBytes * (4 + row.size));
  }
  for (const node of component.toReversed()) {
    const row = rows.get(node)!;
    rows.delete(node);
    // Coming back to the same state only puts the outcome off.
    row.delete(node);
    if (row.size === 0) {
      const loop = component.reduce((outer, member) => Math.max(outer, graph.loops[member]), NO_LOOP);
      throw errorAt(
        machine.task.program.instructions[loop].at,
        "this loop can never end, once the cards have fallen in some way",
      );
    }
    graph.startEdges(node);
    for (const [target, ways] of row) graph.addEdge(node, target, ways);
    const total = graph.totalWays(node);
    for (const source of sources.get(node)!) {
      const other = rows.get(source);
      if (!other) continue;
      const [through, size] = [other.get(node)!, other.size];
      other.delete(node);
      for (const [target, ways] of other) other.set(target, ways * total);
      for (const [target, ways] of row) {
        other.set(target, (other.get(target) ?? 0n) + through * ways);
        sources.get(target)?.add(source);
      }
      const divisor = [...other.values()].reduce(greatestCommonDivisor);
      for (const [target, ways] of other) other.set(target, ways / divisor);
      const words = wordsIn(total * through);
      meter.keep((other.size - size) * (COSTS.steps.rowEntryBytes + 8 * words));
      meter.spend(2 * COSTS.states.fraction(words) + 8 * other.size * COSTS.states.product(words));
      yield meter.share;
    }
  }
}
