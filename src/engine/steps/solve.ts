// From a task to its graph: first what is live at each instruction, then the states that differ in that, then their
// order, and where the player has decisions, their values.

import { InputError } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import { isDecision } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import type { Budget } from "../question-counter/count-answers.js";
import type { StepsTask } from "../task.js";
import type { Resumable } from "../work/job.js";
import { bestEdges, valuesOf } from "./best-play.js";
import { orderWithoutCycles } from "./cycles.js";
import { Explorer, type ExplorerOptions } from "./explorer.js";
import { Denominator, Sum } from "./fractions.js";
import { Graph } from "./graph.js";
import { Machine } from "./machine.js";
import { Meter, OutOfReach } from "./meter.js";
import { OutcomeFinder } from "./outcomes.js";

export interface StepsOrder {
  task: StepsTask;
  budget: Budget;
  mostPasses: number;
}

export interface SolvedGame {
  graph: Graph;
  explorer: Explorer;
  /** The nodes, each after all that it leads to. */
  order: number[];
  /** By node: the mean of the aim under best play. Undefined in a game without decisions. */
  values: Sum[] | undefined;
}

export function* solve(outcomes: OutcomeFinder, meter: Meter, options: ExplorerOptions): Resumable<SolvedGame> {
  const { machine } = outcomes;
  const explorer = new Explorer(outcomes, meter, options);
  const graph = yield* explorer.explore();
  const order = yield* orderWithoutCycles(graph, machine, meter);
  return { graph, explorer, order, values: machine.task.aim && (yield* valuesOf(graph, order, machine, meter)) };
}

/** Turns the end of a budget into the refusal of a game with decisions, which no simulation can stand in for. */
export function* orRefuse<Result>(steps: Resumable<Result>, meter: Meter): Resumable<Result> {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
    const rule = 'write a rule in place of best, as in "while total < 17"';
    if (error.limit === "length")
      throw new InputError(
        `best play needs a game that ends, and here a number can grow without end; give the loop a limit, or ${rule}`,
      );
    const need =
      error.limit === "memory"
        ? `has over ${counted(meter.states, "state")}, more than fit in memory`
        : `would take ${roughTime(meter.seconds + meter.ahead)}`;
    throw new InputError(`best play is out of reach: this game ${need}; make it smaller, or ${rule}`);
  }
}

function roughTime(seconds: number): string {
  if (seconds < 7200) return `over ${counted(Math.floor(seconds / 60), "minute")}`;
  return seconds < 1e8 ? `over ${counted(Math.floor(seconds / 3600), "hour")}` : "years";
}

/** By ending: the chance to reach it under best play. `onDecision` is told that of each decision, in order of play. */
export function* chancesOf(
  { graph, order, values }: SolvedGame,
  { task }: Machine,
  meter: Meter,
  onDecision?: (node: number, chance: Sum) => void,
): Resumable<(Sum | undefined)[]> {
  const { firstEdges, endEdges, targets, ways } = graph;
  const decides = task.program.instructions.map(isDecision);
  const chances = Array<Sum | undefined>(graph.size).fill(undefined);
  chances[0] = new Sum(1n, new Denominator(meter));
  for (let place = order.length - 1; place >= 0; place--) {
    const node = order[place];
    const chance = chances[node];
    if (!chance || firstEdges[node] === endEdges[node]) continue;
    if (decides[graph.instructions[node]]) {
      onDecision?.(node, chance);
      const best = new Set(bestEdges(graph, values!, node));
      for (const edge of graph.edgesOf(node)) if (!best.has(edge)) ways[edge] = 0n;
    }
    const denominator = chance.denominator.times(graph.totalWays(node));
    let fresh = -1;
    for (let edge = firstEdges[node]; edge < endEdges[node]; edge++) {
      if (ways[edge] === 0n) continue;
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
