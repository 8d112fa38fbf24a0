// Turns the counts of each question's values into the result of `odds`.

import { decimalValue } from "../../basics/decimal.js";
import type { Sample } from "../../engine/plan/sampling.js";
import type { Counts } from "../../engine/question-counter/count-answers.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { quotient, reducedFraction } from "../../engine/stats/fraction.js";
import { wilsonInterval, zScore } from "../../engine/stats/interval.js";
import { moments } from "../../engine/stats/summary.js";
import type { QuestionTask, StepsTask } from "../../engine/task.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { dealCount } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import { changesInWords } from "../../model/deck-words.js";
import { ruleName } from "../../model/game.js";
import type { Quantity } from "../../model/questions/quantity.js";
import type { Question } from "../../model/questions/question.js";
import { Scope } from "../../model/questions/scope.js";
import type { Value } from "../../model/questions/term.js";
import { isOfMulligan } from "../../model/steps/mulligans.js";
import type { Experiment, Scenario } from "./experiment.js";
import type { OddsProvenance, OddsResult, OddsSubject, QuestionAnswer, ValueRow } from "./odds-result.js";
import type { ExactAnswers, ParsedQuestions } from "./parsed-questions.js";

export function exactOdds(asked: ParsedQuestions, exact: readonly Map<Scenario, Counts>[]): OddsResult {
  const answers = asked.questions.flatMap((question, index) =>
    byDraw(exact[index]).map(([scenario, counts]) =>
      answerOf(
        asked,
        true,
        question,
        scenario,
        counts,
        counts.givenChance === undefined ? dealCount(scenario.deal) : totalOfCounts(counts),
        ({ at_least, ...row }, count, total) => {
          const ratio = count === 0n ? Infinity : quotient(total, count);
          const fraction = total === 0n ? null : reducedFraction(count, total);
          return { ...row, one_in: Number.isFinite(ratio) ? ratio : null, at_least, fraction };
        },
      ),
    ),
  );
  return { ...subjectOf(asked), method: "exact", answers };
}

export function simulatedOdds(
  asked: ParsedQuestions,
  samples: ReadonlyMap<Scenario, Sample<QuestionTask | StepsTask>>,
  exact: readonly ExactAnswers[],
  provenance: OddsProvenance,
): OddsResult {
  const criticalValue = criticalZ(provenance.confidence);
  const answers = asked.questions.flatMap((question, index) =>
    byDraw(samples).map(([scenario, { tally, deals }]) => {
      const known: Counts = exact[index]?.get(scenario) ?? new Map();
      const knownTotal = totalOfCounts(known);
      // A value that can occur gets its row even if the sample missed it.
      const counts: Counts = new Map(Array.from(known.keys(), (value) => [value, 0n]));
      tally[index]?.forEach((count, value) => counts.set(value, BigInt(count)));
      return answerOf(
        asked,
        false,
        question,
        scenario,
        counts,
        BigInt(deals),
        ({ at_least, ...row }, count, total, value) => {
          const [hits, kept] = [Number(count), Number(total)];
          const { low = null, high = null } = kept > 0 ? wilsonInterval(hits, kept, criticalValue) : {};
          const chance = knownTotal > 0n ? quotient(known.get(value) ?? 0n, knownTotal) : null;
          const z = chance === null ? null : zScore(hits, kept, chance);
          return { ...row, ci_low: low, ci_high: high, exact: chance, z, at_least, seed: provenance.seed };
        },
      );
    }),
  );
  return { ...subjectOf(asked), method: "simulation", ...provenance, answers };
}

function byDraw<Item>(byScenario: ReadonlyMap<Scenario, Item>): [Scenario, Item][] {
  return [...byScenario].sort(([a], [b]) => a.draw - b.draw);
}

export function totalOfCounts(counts: Counts): bigint {
  return [...counts.values()].reduce((total, count) => total + count, 0n);
}

/** `finish` adds the columns that depend on the method. It puts `at_least` back among them, in the order of the CSV. */
function answerOf<Row>(
  { experiment }: ParsedQuestions,
  isExact: boolean,
  question: Question,
  { draw, copies, deckSize }: Scenario,
  counts: Counts,
  deals: bigint,
  finish: (row: ValueRow, count: bigint, total: bigint, value: Value) => Row,
): QuestionAnswer<Row> {
  const { text, inFull, type, decimals } = question;
  const key = { question: text, draw, copies };
  const total = totalOfCounts(counts);
  const totalText = String(total);
  const share = (count: bigint): number | null => (total === 0n ? null : quotient(count, total));
  let atOrAbove = total;
  const rows = (type === "condition" ? [1] : [...counts.keys()].sort(lowestFirst)).map((value) => {
    const count = counts.get(value) ?? 0n;
    const atLeast = type === "number" || type === "rule" ? share(atOrAbove) : null;
    atOrAbove -= count;
    const counted = {
      ...key,
      value: type === "condition" || shownValue(experiment, question, value),
      count: String(count),
      total: totalText,
    };
    return finish({ ...counted, probability: share(count), at_least: atLeast }, count, total, value);
  });
  const scores = Array.from(counts, ([value, count]) => ({
    score: decimalValue({ digits: Number(value), decimals }),
    count,
  }));
  const spread = type === "number" && total > 0n ? moments(scores) : { mean: null, sd: null };
  return {
    ...key,
    understood: inFull,
    type,
    deck_size: deckSize,
    deals: String(deals),
    total: totalText,
    ...(counts.givenChance !== undefined && { given_chance: counts.givenChance }),
    ...spread,
    ...(isExact && { mean_fraction: spread.mean === null ? null : meanFraction(counts, decimals) }),
    rows,
  };
}

/** A term's value as users know it: a rule by its name, and a number with its decimals. */
export function shownValue({ game }: Experiment, { type, decimals }: Quantity, value: Value): Value {
  if (typeof value === "string") return value;
  return type === "rule" ? ruleName(game!, game!.rules.length - value) : decimalValue({ digits: value, decimals });
}

function meanFraction(counts: Counts, decimals: number): string {
  const all = Array.from(counts).reduce((total, [value, count]) => total + BigInt(value) * count, 0n);
  return reducedFraction(all, totalOfCounts(counts) * 10n ** BigInt(decimals));
}

/** Shapes go by their largest group, then by the next, and so on. */
export function lowestFirst(a: Value, b: Value): number {
  if (typeof a === "number" || typeof b === "number") return Number(a) - Number(b);
  // A shape may have thousands of groups, so only the first that differs is read as a number.
  let place = 0;
  while (place < a.length && a[place] === b[place]) place++;
  const start = place === 0 ? 0 : a.lastIndexOf("-", place - 1) + 1;
  return parseInt(a.slice(start), 10) - parseInt(b.slice(start), 10) || a.length - b.length;
}

const BEFORE_REDRAW = "These are the cards as dealt, before the redraw; enumerate counts the final hands.";

export function subjectOf({ experiment, questions, conditions }: ParsedQuestions): OddsSubject {
  const { game, catalogue, versions, spanned, remarks, played, scenarios, aim, hasDecisions } = experiment;
  const steps = played?.compiledFor(scenarios[0][0].draw);
  const namesOf = (cards: Card[]): string[] => cards.map((card) => catalogue.cardNames[card]);
  const all = [...questions, ...conditions, steps ?? [], aim ?? []].flat();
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
    ...(steps && {
      steps: {
        mulligan: played!.mulligan ?? null,
        lines: steps.understood.map(({ text }) => text),
        mulligan_lines: steps.understood.filter(({ line }) => isOfMulligan(line)).length,
      },
    }),
    ...(hasDecisions && { aim: { understood: aim!.inFull, is_chance: aim!.type === "condition" } }),
    names,
    notes: [
      ...(game ? changesInWords(game) : []),
      ...(game?.definition.redraw && experiment.hold.length === 0 && !played ? [BEFORE_REDRAW] : []),
      ...(aim && !hasDecisions ? [idleAimNote(experiment)] : []),
      ...remarks.map((remark) => `Deck list: ${remark}.`),
      ...new Set(all.flatMap(({ notes }) => notes)),
    ],
  };
}

function idleAimNote({ vocabulary }: Experiment): string {
  const cause = new Scope("", vocabulary).knows("best") ? 'Here "best" is the name of a card' : 'No step says "best"';
  return `${cause}, so the aim decides nothing.`;
}
