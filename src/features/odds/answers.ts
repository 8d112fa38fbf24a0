import { decimalValue } from "../../basics/decimal.js";
import type { QuestionTask } from "../../engine/evaluators/questions.js";
import type { Counts } from "../../engine/question-counter/count-answers.js";
import type { Sample } from "../../engine/sample/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { quotient, reducedFraction } from "../../engine/stats/fraction.js";
import { wilsonInterval, zScore } from "../../engine/stats/interval.js";
import { moments } from "../../engine/stats/summary.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { dealCount } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import { changesInWords } from "../../model/deck-words.js";
import { ruleName } from "../../model/game.js";
import type { Question } from "../../model/questions/question.js";
import type { Value } from "../../model/questions/term.js";
import type { Asked } from "./asked.js";
import type { ExactAnswers } from "./exact-answers.js";
import type { Scenario } from "./experiment.js";
import type { About, Answer, OddsResult, SampleFacts, ValueRow } from "./odds-result.js";

export function exactOdds(asked: Asked, exact: readonly Map<Scenario, Counts>[]): OddsResult {
  const answers = asked.questions.flatMap((question, index) =>
    inOrder(exact[index]).map(([scenario, counts]) =>
      answerOf(asked, question, scenario, counts, dealCount(scenario.deal), (row, count, total) => {
        const { at_least, ...rest } = row;
        const ratio = count === 0n ? Infinity : quotient(total, count);
        return {
          ...rest,
          one_in: Number.isFinite(ratio) ? ratio : null,
          at_least,
          fraction: total === 0n ? null : reducedFraction(count, total),
        };
      }),
    ),
  );
  return { ...about(asked), method: "exact", answers };
}

export function simulatedOdds(
  asked: Asked,
  samples: ReadonlyMap<Scenario, Sample<QuestionTask>>,
  exact: readonly ExactAnswers[],
  facts: SampleFacts,
): OddsResult {
  const z = criticalZ(facts.confidence);
  const answers = asked.questions.flatMap((question, index) =>
    inOrder(samples).map(([scenario, { tally, deals }]) => {
      const known = exact[index]?.get(scenario);
      const knownTotal = totalOfCounts(known ?? new Map());
      const counts: Counts = new Map(Array.from(known?.keys() ?? [], (value) => [value, 0n]));
      tally[index]?.forEach((count, value) => counts.set(value, BigInt(count)));
      return answerOf(asked, question, scenario, counts, BigInt(deals), (row, count, total, value) => {
        const { at_least, ...rest } = row;
        const [hits, kept] = [Number(count), Number(total)];
        const { low = null, high = null } = kept > 0 ? wilsonInterval(hits, kept, z) : {};
        const truth = knownTotal > 0n ? quotient(known?.get(value) ?? 0n, knownTotal) : null;
        return {
          ...rest,
          ci_low: low,
          ci_high: high,
          exact: truth,
          z: truth === null ? null : zScore(hits, kept, truth),
          at_least,
          seed: facts.seed,
        };
      });
    }),
  );
  return { ...about(asked), method: "simulation", ...facts, answers };
}

function inOrder<Item>(byScenario: ReadonlyMap<Scenario, Item>): [Scenario, Item][] {
  return [...byScenario].sort(([a], [b]) => a.draw - b.draw);
}

function totalOfCounts(counts: Counts): bigint {
  return [...counts.values()].reduce((total, count) => total + count, 0n);
}

function answerOf<Row>(
  { experiment }: Asked,
  { text, inFull, type, decimals }: Question,
  { draw, copies, deckSize }: Scenario,
  counts: Counts,
  deals: bigint,
  finish: (row: ValueRow, count: bigint, total: bigint, value: Value) => Row,
): Answer<Row> {
  const place = { question: text, draw, copies };
  const total = totalOfCounts(counts);
  const totalText = String(total);
  const share = (count: bigint): number | null => (total === 0n ? null : quotient(count, total));
  const shown = (value: Value): ValueRow["value"] => {
    if (type === "condition" || typeof value === "string") return type === "condition" || value;
    const { game } = experiment;
    return type === "rule" ? ruleName(game!, game!.rules.length - value) : decimalValue({ digits: value, decimals });
  };
  let fromHere = total;
  const rows = (type === "condition" ? [1] : [...counts.keys()].sort(lowestFirst)).map((value) => {
    const count = counts.get(value) ?? 0n;
    const atLeast = type === "number" || type === "rule" ? share(fromHere) : null;
    fromHere -= count;
    const row = {
      ...place,
      value: shown(value),
      count: String(count),
      total: totalText,
      probability: share(count),
      at_least: atLeast,
    };
    return finish(row, count, total, value);
  });
  const scores = Array.from(counts, ([value, count]) => ({
    score: decimalValue({ digits: Number(value), decimals }),
    count,
  }));
  const spread = type === "number" && total > 0n ? moments(scores) : { mean: null, sd: null };
  return {
    ...place,
    understood: inFull,
    type,
    deck_size: deckSize,
    deals: String(deals),
    total: totalText,
    ...spread,
    rows,
  };
}

/** Shapes go by their largest group, then by the next, and so on. */
export function lowestFirst(a: Value, b: Value): number {
  if (typeof a === "number" || typeof b === "number") return Number(a) - Number(b);
  const [left, right] = [a, b].map((shape) => shape.split("-").map(Number));
  const place = left.findIndex((size, index) => size !== right[index]);
  return place < 0 ? left.length - right.length : left[place] - (right[place] ?? 0);
}

const BEFORE_REDRAW = "These are the cards as dealt, before the redraw; enumerate counts the final hands.";

function about({ experiment, questions, conditions }: Asked): About {
  const { game, catalogue, versions, spanned, remarks } = experiment;
  const namesOf = (cards: Card[]): string[] => cards.map((card) => catalogue.cardNames[card]);
  const all = [...questions, ...conditions];
  const names = Array.from(new Map(all.flatMap(({ matches }) => [...matches])), ([name, cards]) => {
    const matched = new Set(cards);
    const ends = [versions[0], versions[versions.length - 1]].map(
      (deck) => deck.cards.filter((card) => matched.has(card)).length,
    );
    return { name, least: Math.min(...ends), most: Math.max(...ends) };
  });
  return {
    format: RESULT_FORMAT,
    kind: "odds",
    game: game ? copyOfDefinition(game) : null,
    hold: namesOf(experiment.hold),
    dead: namesOf(experiment.dead),
    piles: experiment.piles.map(({ name, least, most }) => ({ name: name || null, least, most })),
    spanned: spanned === undefined ? null : catalogue.cardNames[spanned],
    replace: experiment.replace,
    given: conditions.map(({ inFull }) => inFull),
    names,
    notes: [
      ...(game ? changesInWords(game) : []),
      ...(game?.definition.redraw && experiment.hold.length === 0 ? [BEFORE_REDRAW] : []),
      ...remarks.map((remark) => `Deck list: ${remark}.`),
      ...new Set(all.flatMap(({ notes }) => notes)),
    ],
  };
}
