// The exact counter for steps: it solves the game for one question, and lets the chance flow from the start to the endings.

import type { Value } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import { greatestCommonDivisor, quotient } from "../stats/fraction.js";
import { type Resumable, wholeJobKind } from "../work/job.js";
import { Sum } from "./fractions.js";
import { Graph } from "./graph.js";
import { livenessOf } from "./liveness.js";
import { finalTerms, withLots } from "./lots.js";
import { Machine } from "./machine.js";
import { Meter, OutOfReach } from "./meter.js";
import { OutcomeFinder } from "./outcomes.js";
import { chancesOf, orRefuse, type StepsOrder, solve } from "./solve.js";

export type StepsCount = { seconds: number } & (
  | { counts: Map<Value, bigint>; givenChance: number }
  | { limit: OutOfReach["limit"] }
);

/** With `refuses`, a game that is out of reach is bad input. */
export const COUNT_STEPS = wholeJobKind(
  "count-steps",
  function* (order: StepsOrder & { refuses: boolean }): Resumable<StepsCount> {
    const meter = new Meter(order.budget);
    try {
      const counting = countAll(order, meter);
      return { ...(yield* order.refuses ? orRefuse(counting, meter) : counting), seconds: meter.seconds };
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      return { limit: error.limit, seconds: meter.seconds };
    }
  },
);

function* countAll({ task, mostPasses }: StepsOrder, meter: Meter): Resumable<ReturnType<typeof countsOf>> {
  const machine = new Machine(withLots(task));
  const outcomes = new OutcomeFinder(machine, yield* livenessOf(machine.task, finalTerms(machine.task), meter), meter);
  const endingValue = (): Value | undefined => (machine.isCounted() ? machine.answer(0) : undefined);
  const game = yield* solve(outcomes, meter, { mostPasses, endingValue });
  return countsOf(game.graph, yield* chancesOf(game, machine, meter), meter);
}

/** The smallest whole numbers in the proportions of the chances. */
function countsOf(
  graph: Graph,
  chances: readonly (Sum | undefined)[],
  meter: Meter,
): { counts: Map<Value, bigint>; givenChance: number } {
  const endings = [...graph.endings].flatMap(([node, { value }]) =>
    chances[node] ? { value, chance: chances[node] } : [],
  );
  const common = endings.reduce(
    (all, { chance }) => all.with(chance.denominator).common,
    endings[0].chance.denominator,
  );
  // Each count is reduced here, and again to its fraction later.
  meter.spend((1 + endings.length) * COSTS.states.fraction(common.words));
  const counted = endings.flatMap(({ value, chance }) =>
    value === undefined ? [] : { value, count: chance.numerator * (common.value / chance.denominator.value) },
  );
  // Endings with different aims may have one value.
  const sums = new Map<Value, bigint>();
  for (const { value, count } of counted) sums.set(value, (sums.get(value) ?? 0n) + count);
  const divisor = [...sums.values()].reduce(greatestCommonDivisor, 0n);
  const total = counted.reduce((all, { count }) => all + count, 0n);
  const counts = new Map(Array.from(sums, ([value, count]) => [value, count / divisor]));
  return { counts, givenChance: quotient(total, common.value) };
}
