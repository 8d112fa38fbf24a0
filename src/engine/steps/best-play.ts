// Best play. The graph is valued from its end: chance takes the mean of what follows, and a decision the highest. All
// values are exact, so no rounding picks a move.

import { isDecision } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import type { Resumable } from "../work/job.js";
import { compareSums, Denominator, Sum } from "./fractions.js";
import { Graph } from "./graph.js";
import { Machine } from "./machine.js";
import { Meter } from "./meter.js";

/** By node: the mean of the aim from there on. `order` has each node after all that it leads to. */
export function* valuesOf(graph: Graph, order: readonly number[], { task }: Machine, meter: Meter): Resumable<Sum[]> {
  const { firstEdges, endEdges, targets, ways } = graph;
  const decides = task.program.instructions.map(isDecision);
  const one = new Denominator(meter);
  const values = Array<Sum>(graph.size).fill(new Sum(0n, one));
  for (const [node, { aim }] of graph.endings) values[node] = new Sum(BigInt(aim), one);
  for (const [place, node] of order.entries()) {
    const first = firstEdges[node];
    if (first === endEdges[node]) continue;
    let value = values[targets[first]];
    if (decides[graph.instructions[node]]) {
      for (let edge = first + 1; edge < endEdges[node]; edge++)
        if (compareSums(values[targets[edge]], value) > 0) value = values[targets[edge]];
    } else {
      value = new Sum(0n, value.denominator);
      for (let edge = first; edge < endEdges[node]; edge++)
        value.add(ways[edge] * values[targets[edge]].numerator, values[targets[edge]].denominator);
      value.denominator = value.denominator.times(graph.totalWays(node));
      meter.keep(COSTS.steps.edgeBytes + 8 * value.denominator.words);
    }
    values[node] = value;
    const seconds = (endEdges[node] - first) * COSTS.steps.flow(value.denominator.words);
    meter.spend(seconds);
    if (place % 64 === 0 || seconds > 1e-4) yield meter.share;
  }
  return values;
}

/**
 * The choices that the player makes, of some that are in order of size. On a tie the player declines, or moves the fewest
 * cards; and of the sets of so many cards that are equally good, takes any with equal chance. That last rule needs no
 * order of the cards, so it treats alike suits alike.
 */
export function bestChoices<Choice>(
  choices: readonly Choice[],
  valueOf: (choice: Choice) => Sum,
  sizeOf: (choice: Choice) => number,
): Choice[] {
  const best = choices.reduce((leader, choice) =>
    compareSums(valueOf(choice), valueOf(leader)) > 0 ? choice : leader,
  );
  return choices.filter(
    (choice) => sizeOf(choice) === sizeOf(best) && compareSums(valueOf(choice), valueOf(best)) === 0,
  );
}

/** The edges of a decision that best play takes. */
export function bestEdges(graph: Graph, values: readonly Sum[], node: number): number[] {
  return bestChoices(
    graph.edgesOf(node),
    (edge) => values[graph.targets[edge]],
    (edge) => graph.sizes[edge],
  );
}
