// The exact counter for steps. It finds what is live at each instruction, then the graph of the states that differ in
// that, and last it lets the chance flow from the start to the endings.

import type { Value } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import type { Budget } from "../question-counter/count-answers.js";
import { greatestCommonDivisor, quotient } from "../stats/fraction.js";
import type { StepsTask } from "../task.js";
import { type Resumable, wholeJobKind } from "../work/job.js";
import { orderWithoutCycles } from "./cycles.js";
import { Explorer } from "./explorer.js";
import { Denominator, Sum } from "./fractions.js";
import { Graph } from "./graph.js";
import { livenessOf } from "./liveness.js";
import { withLots } from "./lots.js";
import { Machine } from "./machine.js";
import { Meter, OutOfReach } from "./meter.js";

export interface StepsOrder {
  /** With one question. */
  task: StepsTask;
  budget: Budget;
  mostPasses: number;
}

export type StepsCount = { seconds: number } & (
  | { counts: Map<Value, bigint>; givenChance: number }
  | { limit: OutOfReach["limit"] }
);

export const COUNT_STEPS = wholeJobKind(
  "count-steps",
  function* ({ task, budget, mostPasses }: StepsOrder): Resumable<StepsCount> {
    const meter = new Meter(budget);
    try {
      const machine = new Machine(withLots(task));
      const graph = yield* new Explorer(machine, yield* livenessOf(machine.task, meter), meter, mostPasses).explore();
      const order = yield* orderWithoutCycles(graph, machine, meter);
      const counted = countsOf(graph, yield* chancesOf(graph, order, meter), meter);
      return { ...counted, seconds: meter.seconds };
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      return { limit: error.limit, seconds: meter.seconds };
    }
  },
);

/** By ending: the chance to reach it. `order` has each node after all that it leads to. */
function* chancesOf(graph: Graph, order: readonly number[], meter: Meter): Resumable<(Sum | undefined)[]> {
  const { firstEdges, endEdges, targets, ways } = graph;
  const chances = Array<Sum | undefined>(graph.size).fill(undefined);
  chances[0] = new Sum(1n, new Denominator(meter));
  for (let place = order.length - 1; place >= 0; place--) {
    const node = order[place];
    const chance = chances[node];
    if (!chance || firstEdges[node] === endEdges[node]) continue;
    const denominator = chance.denominator.times(graph.totalWays(node));
    let fresh = -1;
    for (let edge = firstEdges[node]; edge < endEdges[node]; edge++) {
      const numerator = chance.numerator * ways[edge];
      const reached = chances[targets[edge]];
      if (reached) reached.add(numerator, denominator);
      else chances[targets[edge]] = new Sum(numerator, denominator);
      if (!reached) fresh++;
    }
    chances[node] = undefined;
    const seconds = (endEdges[node] - firstEdges[node]) * COSTS.steps.flow(denominator.words);
    meter.spend(seconds);
    meter.keep(fresh * (COSTS.steps.edgeBytes + 8 * denominator.words));
    if (place % 64 === 0 || seconds > 1e-4) yield meter.share;
  }
  return chances;
}

/** The smallest whole numbers in the proportions of the chances. */
function countsOf(
  graph: Graph,
  chances: readonly (Sum | undefined)[],
  meter: Meter,
): { counts: Map<Value, bigint>; givenChance: number } {
  const endings = [...graph.values].flatMap(([node, value]) => (chances[node] ? { value, chance: chances[node] } : []));
  const common = endings.reduce(
    (all, { chance }) => all.with(chance.denominator).common,
    endings[0].chance.denominator,
  );
  // Each count is reduced here, and again to its fraction later.
  meter.spend((1 + endings.length) * COSTS.states.fraction(common.words));
  const counted = endings.flatMap(({ value, chance }) =>
    value === undefined ? [] : { value, count: chance.numerator * (common.value / chance.denominator.value) },
  );
  const divisor = counted.reduce((all, { count }) => greatestCommonDivisor(all, count), 0n);
  const total = counted.reduce((all, { count }) => all + count, 0n);
  const counts = new Map(counted.map(({ value, count }) => [value, count / divisor]));
  return { counts, givenChance: quotient(total, common.value) };
}
