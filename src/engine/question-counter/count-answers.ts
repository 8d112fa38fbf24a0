// The exact counter for questions, after the method of Albert Julius Liu's Icepool. It takes the cards a lot at a time,
// and keeps only the number of ways to reach each state of the question's running values.

import { bigChoose, sum } from "../../basics/combinatorics.js";
import { dealCount, dealOf } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import { countedPiles, lotsOf } from "../../model/questions/lots.js";
import { heldCards, measuresOf, operandsOf, type Value } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import type { QuestionTask } from "../task.js";
import type { Resumable } from "../work/job.js";
import { Binomials } from "./binomials.js";
import { combinationCosts } from "./combinations.js";
import { lotSteps } from "./lot-steps.js";
import { RegisterProgram } from "./registers.js";
import { Shapes } from "./shapes.js";
import { CountedStates } from "./state-table.js";
import { firstRegisterColumn, type PileSizes, Transition } from "./transition.js";
import { translate } from "./translate.js";

/** For each value of a question, the number of deals that give it. */
export interface Counts extends Map<Value, bigint> {
  /** Only for a game of steps, whose counts are the smallest in the right proportions: how often its condition holds. */
  givenChance?: number;
}

/** Estimated seconds that may still be spent. They follow from the work done, not from a clock, so all machines agree. */
export interface Budget {
  seconds: number;
  /** The most memory for states. */
  bytes: number;
}

const SECONDS_BETWEEN_YIELDS = 0.002;
const STATES_BETWEEN_YIELDS = 64;

/**
 * The counts of one term, for tasks that are alike but for the size of one pile, in one pass. Undefined if the budget or
 * the memory runs out first.
 */
export function* countAnswers(tasks: readonly QuestionTask[], budget: Budget): Resumable<Counts[] | undefined> {
  const deals = tasks.map(({ deal }) => deal);
  const [
    {
      differentCards,
      terms: [term],
      given,
    },
  ] = tasks;
  const [{ pool, piles, replace = false }] = deals;
  const measures = measuresOf([given, term]);
  // A combination keeps all its cards in the state, so it is known beforehand when they will not fit.
  const foreseen = given ? undefined : combinationCosts(tasks[tasks.length - 1]);
  if (foreseen && (foreseen.seconds > budget.seconds || foreseen.bytes > budget.bytes)) return undefined;
  const counted = countedPiles(measures, piles.length, differentCards);
  const draws = deals.map((deal) => counted.map((alike) => sum(alike.map((pile) => deal.piles[pile].draws))));
  const [least, most] = [Math.min, Math.max].map((pick) =>
    counted.map((_, pile) => pick(...draws.map((own) => own[pile]))),
  );
  const sizes: PileSizes = { least, most, replace };

  const firsts = counted.map(([first]) => first);
  const steps = lotSteps(lotsOf(measures, pool, firsts, differentCards), firsts, differentCards);
  const program = new RegisterProgram(steps, heldCards(deals[0], differentCards));
  const shapes = new Shapes();
  // Each part of an `and` can turn deals away on its own, and so the sooner.
  for (const part of given ? operandsOf(given, "and") : [])
    program.filter(translate(program, shapes, part, deals[deals.length - 1]));
  const answer = translate(program, shapes, term, deals[deals.length - 1]);

  // The size of the counts, in 64-bit words, from an upper bound on their bits.
  const words =
    Math.min(sum(most) * Math.log2(pool.length + 1), replace ? Infinity : pool.length * Math.log2(1 + most.length)) /
    64;
  const product = COSTS.states.product(words);
  const binomials = new Binomials();
  const values = Float64Array.from(program.starts);
  let states = new CountedStates(firstRegisterColumn(sizes));
  let live: number[] = [];
  if (!program.isImpossible) states.add(new Float64Array(states.width), 1n);
  budget.seconds -= COSTS.states.card * (pool.length + differentCards * piles.length * measures.length);
  const allowed = budget.seconds;
  // Outside the generator, which would take 25 ms to optimise. Node waits for that before it exits.
  const advance = (transition: Transition, first: number, perTry: number): number => {
    const end = Math.min(states.ways.length, first + STATES_BETWEEN_YIELDS);
    let state = first;
    for (let spent = 0; state < end && spent < SECONDS_BETWEEN_YIELDS; state++) {
      const aside = binomials.work + shapes.stored / 4;
      const seconds = transition.from(state) * perTry + (binomials.work + shapes.stored / 4 - aside) * product;
      spent += seconds;
      budget.seconds -= seconds;
    }
    return state;
  };
  for (const [index, step] of steps.entries()) {
    const instructions = program.instructions[index];
    const transition = new Transition(step, instructions, sizes, states, live, values, binomials);
    const { after } = transition;
    const perTry =
      product +
      instructions.seconds +
      COSTS.states.register * (after.width + instructions.updates.length + 2 * instructions.formulas.length);
    for (let state = 0; state < states.ways.length; ) {
      state = advance(transition, state, perTry);
      const bytes = (after.ways.length + binomials.stored) * (16 * after.width + 8 * words + 48) + 8 * shapes.stored;
      if (budget.seconds < 0 || bytes > budget.bytes) return undefined;
      // It ends with its steps or with its budget.
      yield Math.max(
        (index + state / states.ways.length) / steps.length,
        1 - budget.seconds / allowed || bytes / budget.bytes,
      );
    }
    [states, live] = [after, transition.liveAfter];
  }

  budget.seconds -= states.ways.length * COSTS.states.fraction(words);
  if (budget.seconds < 0) return undefined;
  const byDraws = new Map(draws.map((own): [string, Counts] => [own.join(), new Map()]));
  for (const [state, ways] of states.ways.entries()) {
    const row = states.rows.subarray(state * states.width, (state + 1) * states.width);
    // All other registers are used up by now.
    const value = answer.lastStep < 0 ? program.starts[answer.index] : row[firstRegisterColumn(sizes)];
    byDraws.get(row.subarray(0, most.length).join())?.set(term.op === "shape" ? shapes.text(value) : value, ways);
  }
  return deals.map((deal, index) => {
    const [all, inCount] = [dealCount(deal), waysCounted(pool, draws[index], sizes)];
    return new Map(Array.from(byDraws.get(draws[index].join())!, ([value, ways]) => [value, (ways * all) / inCount]));
  });
}

/**
 * What the ways of all states would add up to without a filter. It differs from the number of deals where piles were
 * joined or left out, and where a pile with replacement chose its places among those of the largest size in its span.
 */
function waysCounted(pool: Card[], draws: readonly number[], { most, replace }: PileSizes): bigint {
  const deals = dealCount({
    ...dealOf(
      pool,
      draws.map((size) => ({ known: [], size })),
    ),
    replace,
  });
  return replace ? draws.reduce((ways, size, pile) => ways * bigChoose(most[pile], size), deals) : deals;
}
