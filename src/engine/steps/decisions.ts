// Lists the decisions that best play can meet, with all that a strategy may say of each.

import { sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import type { Card } from "../../model/deck.js";
import type { Value } from "../../model/questions/term.js";
import { isDecision } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import { quotient } from "../stats/fraction.js";
import { type Resumable, wholeJobKind } from "../work/job.js";
import { bestChoices, bestEdges } from "./best-play.js";
import { Sum } from "./fractions.js";
import { Live } from "./live.js";
import { livenessOf } from "./liveness.js";
import { type LottedTask, withLots } from "./lots.js";
import { Machine } from "./machine.js";
import { Meter } from "./meter.js";
import { OutcomeFinder } from "./outcomes.js";
import { chancesOf, orRefuse, type SolvedGame, type StepsOrder, solve } from "./solve.js";
import { StateLayout } from "./state.js";
import { alikeBlocks } from "./symmetry.js";

/** So many cards, each of which is one of `kinds`. */
export interface CardCount {
  kinds: Card[];
  count: number;
}

export interface RatedChoice {
  /** For a yes or no: 1 or 0. Else the number of cards. */
  size: number;
  cards: CardCount[];
  /** Of the aim, still scaled up by its decimals. */
  mean: number;
}

export interface Decision {
  instruction: number;
  /** The fewest decisions that come before it. */
  turn: number;
  /** The decisions at the same instruction that can be the next after it, by their places in the list. */
  followers: number[];
  chance: number;
  /** By question of the task: its value, or undefined where nothing that it reads matters. */
  facts: (Value | undefined)[];
  /** By pile: the cards that matter, in their classes. For the deck, those that have left it. */
  piles: CardCount[][];
  /** By pile, likewise: the cards that the live sums read, in one of the states that have those sums. */
  example: CardCount[][];
  best: RatedChoice;
  next: RatedChoice | undefined;
}

export interface DecisionList {
  decisions: Decision[];
  /** Some suits or ranks can change places, so the cards of a decision stand for all that are like them. */
  isSymmetric: boolean;
}

/** The task's questions are not asked at the end. They are the facts by which situations may be told apart. */
export const DECISIONS = wholeJobKind("decisions", (order: StepsOrder) => {
  const meter = new Meter(order.budget);
  return orRefuse(decisionsOf(order, meter), meter);
});

function* decisionsOf({ task: asked, mostPasses }: StepsOrder, meter: Meter): Resumable<DecisionList> {
  const task = withLots(asked);
  const machine = new Machine(task);
  const forAim = yield* livenessOf(task, [task.aim!.term], meter);
  // The facts become live too, or merged states would not agree on them.
  const facts = task.program.instructions.map((instruction, index) =>
    isDecision(instruction)
      ? task.questions.map(({ term }) => term).filter((term) => forAim[index].touches(term))
      : undefined,
  );
  const outcomes = new OutcomeFinder(machine, yield* livenessOf(task, [task.aim!.term], meter, facts), meter);

  const classes = onceEach((live: Live) => classesByPile(live, machine.layout));
  const kindsOf = remembered((lots: number[]) => lots.flatMap((lot) => task.lots[lot].kinds).sort((a, b) => a - b));
  const start = machine.layout.start();
  const seen = new Map<number, Pick<Decision, "instruction" | "facts"> & { counts: number[]; summed: number[] }>();
  const summedSlots = onceEach(({ classes: slots, totals }: Live) =>
    [...slots.keys()].filter((slot) => [...totals.values()].some(({ weights }) => weights[slot] !== 0)),
  );
  /** By edge: for each card that it moves, its kinds. */
  const moved = new Map<number, Card[][]>();
  const onDecision = (node: number, index: number): ((edge: number) => void) => {
    const { state } = machine;
    const counts = classes(outcomes.live[index]).flatMap((inPile, pile) =>
      inPile.map((lots) =>
        sum(lots.map((lot) => Math.abs(state[pile * task.lots.length + lot] - start[pile * task.lots.length + lot]))),
      ),
    );
    const values = task.questions.map(({ term }, fact) =>
      facts[index]!.includes(term) ? machine.answer(fact) : undefined,
    );
    // A slot for each card.
    const summed = summedSlots(outcomes.live[index]).flatMap((slot) =>
      Array<number>(Math.abs(state[slot] - start[slot])).fill(slot),
    );
    seen.set(node, { instruction: index, facts: values, counts, summed });
    meter.keep(COSTS.steps.nodeBytes + 8 * (counts.length + values.length + summed.length));
    return (edge) => {
      if (outcomes.takenGroups.length === 0) return;
      moved.set(
        edge,
        outcomes.takenGroups.map((group) => kindsOf(outcomes.allLotsOf(group))),
      );
      meter.keep(COSTS.steps.rowEntryBytes);
    };
  };
  const symmetries = alikeBlocks(task, true);
  const game = yield* solve(outcomes, meter, { mostPasses, endingValue: () => undefined, symmetries, onDecision });

  const { graph, values } = game;
  const rated = (edge: number): RatedChoice => {
    const cards = moved.get(edge) ?? [];
    return {
      size: graph.sizes[edge],
      cards: [...new Set(cards)].map((kinds) => ({ kinds, count: cards.filter((other) => other === kinds).length })),
      mean: quotientOf(values![graph.targets[edge]]),
    };
  };
  const decisions = new Map<number, Omit<Decision, "turn" | "followers">>();
  yield* chancesOf(game, machine, meter, (node, chance) => {
    const { instruction, facts: known, counts, summed } = seen.get(node)!;
    const [best] = bestEdges(graph, values!, node);
    const others = graph.edgesOf(node).filter((edge) => edge !== best);
    const [next] =
      others.length > 0
        ? bestChoices(
            others,
            (edge) => values![graph.targets[edge]],
            (edge) => graph.sizes[edge],
          )
        : [];
    let place = 0;
    const piles = classes(outcomes.live[instruction]).map((inPile) =>
      inPile.map((lots) => ({ kinds: kindsOf(lots), count: counts[place++] })).filter(({ count }) => count > 0),
    );
    decisions.set(node, {
      instruction,
      chance: quotientOf(chance),
      facts: known,
      piles,
      example: cardsByPile(summed, task),
      best: rated(best),
      next: next === undefined ? undefined : rated(next),
    });
  });
  const [turns, followers] = [turnsOf(game, decisions), yield* followersOf(game, decisions, meter)];
  return {
    decisions: Array.from(decisions, ([node, decision], place) => ({
      ...decision,
      turn: turns[node],
      followers: followers[place],
    })),
    isSymmetric: symmetries.length > 0,
  };
}

function cardsByPile(slots: readonly number[], { lots, program }: LottedTask): CardCount[][] {
  const piles = program.piles.map((): CardCount[] => []);
  for (const slot of new Set(slots))
    piles[Math.floor(slot / lots.length)].push({
      kinds: lots[slot % lots.length].kinds,
      count: slots.lastIndexOf(slot) - slots.indexOf(slot) + 1,
    });
  return piles;
}

function quotientOf({ numerator, denominator }: Sum): number {
  return quotient(numerator, denominator.value);
}

/** By pile: the lots of each class whose count is live by itself. */
function classesByPile({ classes }: Live, { lots, task }: StateLayout): number[][][] {
  return task.program.piles.map((_, pile) => {
    const inPile = classes.subarray(pile * lots, (pile + 1) * lots);
    const isShared = (number: number): boolean =>
      classes.some((other, slot) => other === number && Math.floor(slot / lots) !== pile);
    return [...new Set(inPile)]
      .filter((number) => number >= 0 && !isShared(number))
      .map((number) => [...inPile.keys()].filter((lot) => inPile[lot] === number));
  });
}

/** Equal lists give the same object. */
function remembered(kindsOf: (lots: number[]) => Card[]): typeof kindsOf {
  const known = new Map<string, Card[]>();
  return (lots) => known.get(lots.join()) ?? known.set(lots.join(), kindsOf(lots)).get(lots.join())!;
}

/** By node: the fewest decisions on a way to it. The edges that best play leaves have no ways by now. */
function turnsOf({ graph, order }: SolvedGame, decisions: ReadonlyMap<number, unknown>): Float64Array {
  const turns = new Float64Array(graph.size).fill(Infinity).fill(0, 0, 1);
  for (const node of order.toReversed()) {
    const after = turns[node] + Number(decisions.has(node));
    for (let edge = graph.firstEdges[node]; edge < graph.endEdges[node]; edge++)
      if (graph.ways[edge] > 0n) turns[graph.targets[edge]] = Math.min(turns[graph.targets[edge]], after);
  }
  return turns;
}

function* followersOf(
  { graph, order }: SolvedGame,
  decisions: ReadonlyMap<number, unknown>,
  meter: Meter,
): Resumable<number[][]> {
  const places = new Map(Array.from(decisions.keys(), (node, place) => [node, place]));
  const targetsOf = (node: number): number[] =>
    graph.edgesOf(node).flatMap((edge) => (graph.ways[edge] > 0n ? graph.targets[edge] : []));
  /** By node: the earliest instruction of a decision that can be reached from it. */
  const earliest = new Float64Array(graph.size).fill(Infinity);
  for (const node of order) {
    if (places.has(node)) earliest[node] = graph.instructions[node];
    for (let edge = graph.firstEdges[node]; edge < graph.endEdges[node]; edge++)
      earliest[node] = Math.min(earliest[node], earliest[graph.targets[edge]]);
  }
  const followers: number[][] = [];
  for (const node of places.keys()) {
    const instruction = graph.instructions[node];
    const reached = new Set(targetsOf(node));
    for (const other of reached)
      if (!places.has(other) && earliest[other] <= instruction)
        for (const target of targetsOf(other)) reached.add(target);
    followers.push(
      [...reached].flatMap((other) => (graph.instructions[other] === instruction ? (places.get(other) ?? []) : [])),
    );
    meter.keep(8 * followers[followers.length - 1].length);
    yield meter.share;
  }
  return followers;
}
