// Turns the decisions of best play into the rows of a strategy.

import { sum } from "../../basics/combinatorics.js";
import { decimalValue } from "../../basics/decimal.js";
import { asFlag, InputError, unlessRefused } from "../../basics/errors.js";
import { groupedBy } from "../../basics/grouped-by.js";
import { onceEach } from "../../basics/once-each.js";
import { listDecisions } from "../../engine/plan/steps.js";
import type { CardCount, Decision, RatedChoice } from "../../engine/steps/decisions.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue } from "../../engine/work/pause.js";
import { ruleName } from "../../model/game.js";
import type { Quantity } from "../../model/questions/quantity.js";
import { parseQuestion } from "../../model/questions/question.js";
import { isMeasure, leavesOf, readsOutcome, type Term, type Value } from "../../model/questions/term.js";
import { type Instruction, type Take, termsOf } from "../../model/steps/program.js";
import { originInWords } from "../../model/steps/source.js";
import { cardNamer, cardsInWords } from "./card-names.js";
import type { Experiment } from "./experiment.js";
import type { OddsResult, StrategyRow } from "./odds-result.js";
import { assertRowLimit } from "./parsed-questions.js";
import { countsTurns, describedSituations, type Fact, OTHERWISE, situationsInWords } from "./situations.js";
import { stepsTaskOf } from "./tasks.js";

/** Where hands are scored, these often settle a choice. */
const FACTS_OF_HANDS = ["shape(rank)", "most(suit)", "run(rank)"];

/** A number that can be worked out at any decision, and the way to say its value. */
interface KnownNumber {
  kind: Fact["kind"];
  term: Term;
  inWords(value: Value): string;
}

export function assertHasStrategy({ hasDecisions, scenarios }: Experiment): void {
  if (!hasDecisions)
    throw new InputError(
      (option) =>
        `${option("strategy")} needs a decision: a step with "best", or a mulligan with ${option("aim")} and without ${option("keep")}`,
    );
  if (scenarios.flat().length > 1)
    throw new InputError((option) => `${option("strategy")} is for one game, so it does not go with a span`);
}

export async function strategyTable(
  experiment: Experiment,
  isForced: boolean,
  work: WorkOptions,
): Promise<Pick<OddsResult, "strategy" | "strategy_is_symmetric">> {
  const [[scenario]] = experiment.scenarios;
  const numbers = numbersOf(experiment);
  const task = stepsTaskOf(
    experiment,
    scenario,
    numbers.map(({ term }) => ({ text: "", term })),
    undefined,
  );
  const { decisions, isSymmetric } = await listDecisions(task, isForced, work);

  const { instructions, piles, deck } = task.program;
  const nameOf = cardNamer(experiment.catalogue, experiment.versions[0].cards);
  const ofNumbers = numbers.map(
    (number, index): Fact => ({
      kind: number.kind,
      of: ({ facts }) => (facts[index] === undefined ? undefined : number.inWords(facts[index])),
    }),
  );
  const pileInWords = (cards: CardCount[], pile: number): string =>
    cards.length > 0
      ? `${pile === deck ? "out of the deck" : piles[pile].name || "drawn"}: ${cardsInWords(cards, nameOf)}`
      : "";
  const ofPiles = piles.map(
    (_, pile): Fact => ({
      kind: "pile",
      of: onceEach((decision: Decision) => pileInWords(decision.piles[pile], pile)),
    }),
  );
  const ofExample: Fact = {
    kind: "example",
    of: ({ example }) => `as with ${example.map(pileInWords).filter(Boolean).join(", ") || "no such cards"}`,
  };
  const facts = [...ofNumbers, ...ofPiles.toSpliced(deck, 1), ofPiles[deck], ofExample];

  const rows = new Map<StrategyRow, { turn: number; index: number }>();
  for (const [index, alike] of groupedBy(decisions, ({ instruction }) => instruction)) {
    const instruction = instructions[index];
    const inWords = onceEach(({ size, cards }: RatedChoice): string =>
      instruction.op === "jump"
        ? instruction.choices![size === 1 ? "accept" : "decline"]
        : `${(instruction as Take).from === deck ? "draw" : "move"} ${cardsInWords(cards, nameOf).replace(/^\d+$/, "the $&")}`,
    );
    const always = [
      ...ofNumbers
        .filter((fact, number) => numbers[number].term.op === "variable" && countsTurns(fact, alike))
        .slice(0, 1),
      // A choice of cards means little without the cards that it is made from.
      ...(instruction.op === "take" && instruction.from !== deck ? [ofPiles[instruction.from]] : []),
    ];
    const followersOf = ({ followers }: Decision): Decision[] => followers.map((place) => decisions[place]);
    const situations = describedSituations(alike, {
      facts,
      always,
      choiceOf: ({ best }) => inWords(best),
      followersOf,
    });
    const texts = situationsInWords(situations, facts);
    // Rows that start alike stay together, at the first turn of any of them.
    const openingOf = (place: number): string => texts[place].split(",")[0];
    const turns = new Map<string, number>();
    for (const [place, { members }] of situations.entries())
      for (const { turn } of members) turns.set(openingOf(place), Math.min(turn, turns.get(openingOf(place)) ?? turn));
    for (const [place, { members }] of situations.entries()) {
      const mean = (choiceOf: (decision: Decision) => RatedChoice): number =>
        weightedMean(members, (decision) => choiceOf(decision).mean) / 10 ** experiment.aim!.decimals;
      const others = new Set(members.flatMap(({ next }) => (next ? inWords(next) : [])));
      const row = {
        ...placeOf(instruction),
        situation: texts[place],
        // Without the noise of adding doubles, which would show next to 100%.
        chance: Number(sum(members.map(({ chance }) => chance)).toPrecision(members.length > 1 ? 13 : 17)),
        choice: inWords(members[0].best),
        mean: mean(({ best }) => best),
        next_choice: others.size > 1 ? "another" : ([...others][0] ?? null),
        next_mean: others.size > 0 ? mean(({ best, next }) => next ?? best) : null,
      };
      rows.set(row, { turn: turns.get(openingOf(place))!, index });
      await pauseIfDue(work);
    }
  }
  assertRowLimit(rows.size);
  // Numbers in text sort by their value once they are all as long.
  const sortable = onceEach(({ situation }: StrategyRow) =>
    situation.replace(/\d+/g, (digits) => digits.padStart(16, "0")).replace(OTHERWISE, "\uffff"),
  );
  const inOrder = [...rows].sort(
    ([a, here], [b, there]) =>
      here.turn - there.turn || here.index - there.index || (sortable(a) < sortable(b) ? -1 : 1),
  );
  return { strategy: inOrder.map(([row]) => row), strategy_is_symmetric: isSymmetric };
}

function placeOf({ op, at: { line } }: Instruction): Pick<StrategyRow, "line" | "step"> {
  const { origin, text } = line;
  if ("option" in origin) return { line: origin.option, step: op === "jump" ? "Keep or mulligan" : "Which cards go" };
  return { line: origin.number!, step: `${originInWords(origin, asFlag)}: ${text.trim()}` };
}

/** Those that the game's author has named or written. */
function numbersOf({ played, aim, vocabulary, scenarios, game }: Experiment): KnownNumber[] {
  const steps = played!.compiledFor(scenarios[0][0].draw);
  const named = [...(vocabulary.numbers ?? [])].flatMap(
    // A game's own names may be about piles that these steps lack.
    ([key, number]): [string, Quantity][] => unlessRefused(() => [[key, number().quantity]]) ?? [],
  );
  const isScored = readsOutcome([aim!.term, ...steps.instructions.flatMap(termsOf)]);
  const ofHands = (isScored ? FACTS_OF_HANDS : []).flatMap(
    (text) => unlessRefused(() => parseQuestion(text, vocabulary)) ?? [],
  );
  const written = new Map([...aim!.measures, ...steps.measures, ...ofHands.flatMap(({ measures }) => [...measures])]);
  const isPlain = (term: Term): boolean =>
    leavesOf([term]).every((leaf) => isMeasure(leaf) || leaf.op === "variable" || leaf.op === "constant");
  const known = ([text, { term, type, decimals }]: [string, Quantity]): KnownNumber => ({
    kind: vocabulary.numbers?.has(text) ? "named" : "measured",
    term,
    inWords(value) {
      if (typeof value === "string") return `${text} = ${value}`;
      if (type === "condition") return value ? text : `not ${text}`;
      return `${text} = ${type === "rule" ? ruleName(game!, game!.rules.length - value) : decimalValue({ digits: value, decimals })}`;
    },
  });
  return [
    ...[...named, ...written].filter(([, { term }]) => isPlain(term)).map(known),
    ...steps.counters.map(
      (term): KnownNumber => ({
        kind: "named",
        term,
        inWords: (left: Value) => (left === 0 ? "last round" : `${Number(left) + 1} rounds left`),
      }),
    ),
  ].sort((a, b) => Number(b.term.op === "variable") - Number(a.term.op === "variable"));
}

function weightedMean(members: readonly Decision[], valueOf: (decision: Decision) => number): number {
  const chance = sum(members.map((decision) => decision.chance));
  if (members.length === 1 || chance === 0) return valueOf(members[0]);
  return sum(members.map((decision) => decision.chance * valueOf(decision))) / chance;
}
