// The questions evaluator as generated code, for a sample's batches of deals.

import { sum } from "../../basics/combinatorics.js";
import { compileTerm } from "../../model/questions/evaluate.js";
import { heldCards } from "../../model/questions/term.js";
import type { BatchEvaluator } from "../evaluators/evaluator.js";
import { handReader } from "../evaluators/questions.js";
import { BATCH } from "../sample/stream.js";
import type { QuestionTask } from "../task.js";
import { Answers, type PlainLeaves } from "./answers.js";
import { type Code, i32, loopWhile } from "./instructions.js";
import { increase } from "./module.js";
import type { Capacities } from "./running-totals.js";
import { TermCompiler } from "./terms.js";

/** So many draws of a pile are written out, in each pass of a loop if it has more. */
const UNROLLED_DRAWS = 16;

/** Undefined where the code would be too long, or this machine cannot run it. */
export function generatedEvaluator(task: QuestionTask): BatchEvaluator | undefined {
  const { deal, differentCards } = task;
  const { hand, load } = handReader(task);
  const plainLeaves: PlainLeaves = (leaf, memory) => {
    const [evaluate, places] = [compileTerm(leaf), new Uint16Array(memory, batch, BATCH * deal.draws)];
    return (offset) => {
      load(places, offset >> 1, 0);
      return evaluate(hand);
    };
  };
  const answers: Answers = new Answers(capacitiesOf(task), task.terms, { leaves: plainLeaves, prepare: () => start });
  const { builder, totals, leaves } = answers;
  const batch = builder.reserve(2 * BATCH * deal.draws);
  // Byte offsets in the batch: of the deal, and of some of its draws.
  const [start, offset, place] = [builder.local("i32"), builder.local("i32"), builder.local("i32")];

  const addDraws = (pile: number, from: Code, first: number, draws: number): Code =>
    Array.from({ length: draws }, (_, draw) => [
      place.set(i32.load16(from, batch + 2 * (first + draw))),
      totals.move(place, -1, pile, deal.pool),
    ]);
  const addPiles = deal.piles.map(({ firstDraw, draws }, pile) => {
    const looped = draws - (draws % UNROLLED_DRAWS);
    const inLoop = [addDraws(pile, offset, firstDraw, UNROLLED_DRAWS), increase(offset, 2 * UNROLLED_DRAWS)];
    return [
      looped > 0 ? [offset.set(start), loopWhile(i32.lt(offset, i32.add(start, i32.const(2 * looped))), inLoop)] : [],
      addDraws(pile, start, firstDraw + looped, draws - looped),
    ];
  });
  const deals = builder.argument;
  const instance = builder.build([
    loopWhile(deals, [
      totals.reset(heldCards(deal, differentCards)),
      addPiles,
      answers.count(new TermCompiler(builder, (leaf) => leaves.compile(leaf)), task.given),
      increase(start, 2 * deal.draws),
      increase(deals, -1),
    ]),
    deals,
  ]);
  if (!instance) return undefined;
  const copied = new Uint16Array(instance.memory, batch, BATCH * deal.draws);
  return {
    addBatch(places, count) {
      copied.set(places);
      instance.run(count);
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
