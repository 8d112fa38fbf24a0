// The questions evaluator as generated code, for a sample's batches of deals.

import { sum } from "../../basics/combinatorics.js";
import { compileTerm } from "../../model/questions/evaluate.js";
import { heldCards } from "../../model/questions/term.js";
import { NOWHERE } from "../../model/steps/program.js";
import type { BatchEvaluator } from "../evaluators/evaluator.js";
import { handReader } from "../evaluators/questions.js";
import { BATCH } from "../sample/stream.js";
import type { QuestionTask } from "../task.js";
import { Answers } from "./answers.js";
import { type Code, i32, loopWhile } from "./instructions.js";
import { increase } from "./module.js";
import type { Capacities } from "./running-totals.js";
import { TermCompiler } from "./terms.js";

/** A pile with more draws gets a loop. */
const UNROLLED_DRAWS = 16;

/** Undefined where the code would be too long, or this machine cannot run it. */
export function generatedEvaluator(task: QuestionTask): BatchEvaluator | undefined {
  const { deal, differentCards } = task;
  const { hand, load } = handReader(task);
  const answers: Answers = new Answers(capacitiesOf(task), task.terms, {
    forEach: (pile, codeOf) => [
      deal.piles[pile].known.map((card) => codeOf(i32.const(card))),
      forEachDraw(pile, codeOf(i32.load16(i32.add(place, place), pool))),
    ],
    plainLeaf(leaf, memory) {
      const [evaluate, places] = [compileTerm(leaf), new Uint16Array(memory, batch, BATCH * deal.draws)];
      return (bytes) => {
        load(places, bytes >> 1, 0);
        return evaluate(hand);
      };
    },
    handOver: () => start,
  });
  const { builder, totals } = answers;
  const pool = builder.table(Uint16Array.from(deal.pool));
  const batch = builder.reserve(2 * BATCH * deal.draws);
  // Byte offsets in the batch: of the deal, and of some of its draws.
  const [start, offset, place] = [builder.local("i32"), builder.local("i32"), builder.local("i32")];

  /** Runs some code with each place that a pile drew. */
  const forEachDraw = (pile: number, body: Code): Code => {
    const { firstDraw, draws } = deal.piles[pile];
    const unrolled = (from: Code, first: number, count: number): Code =>
      Array.from({ length: count }, (_, draw) => [place.set(i32.load16(from, batch + 2 * (first + draw))), body]);
    const looped = draws > UNROLLED_DRAWS ? draws - (draws % 4) : 0;
    const inLoop = [unrolled(offset, firstDraw, 4), increase(offset, 8)];
    return [
      looped > 0 ? [offset.set(start), loopWhile(i32.lt(offset, i32.add(start, i32.const(2 * looped))), inLoop)] : [],
      unrolled(start, firstDraw + looped, draws - looped),
    ];
  };
  const deals = builder.argument;
  const { count, finish } = answers.counting(new TermCompiler(builder, (leaf) => answers.leaf(leaf)), task.given);
  const instance = builder.build([
    loopWhile(deals, [
      totals.reset(heldCards(deal, differentCards)),
      deal.piles.map((_, pile) => forEachDraw(pile, totals.move(place, NOWHERE, pile, deal.pool))),
      count,
      increase(start, 2 * deal.draws),
      increase(deals, -1),
    ]),
    finish,
    deals,
  ]);
  if (!instance) return undefined;
  const copied = new Uint16Array(instance.memory, batch, BATCH * deal.draws);
  return {
    addBatch(places, size) {
      copied.set(places);
      instance.run(size);
    },
    take: () => answers.take(instance.memory),
  };
}

function capacitiesOf({ deal, differentCards: kinds }: QuestionTask): Capacities {
  const copies = new Float64Array(kinds);
  for (const card of [...deal.pool, ...deal.piles.flatMap(({ known }) => known)]) copies[card]++;
  const ofPiles = deal.piles.map(({ known, draws }) => known.length + draws);
  return { kinds, ofPiles, ofSlot: (slot) => (deal.replace ? sum(ofPiles) : copies[slot % kinds]) };
}
