// Spells questions about the order of the cards as steps. Each card that leaves the deck first lies alone in a pile,
// where some added steps look at it. Further piles keep copies of the cards before it, and of those that passed a test.

import { InputError } from "../../basics/errors.js";
import {
  allOf,
  compared,
  constant,
  isMeasure,
  leavesOf,
  type Measure,
  type Operation,
  type OrderTerm,
  type Term,
  tableOfMeasure,
  withLeaves,
  withTable,
} from "../questions/term.js";
import { STEP_LIMITS } from "./limits.js";
import {
  Assembler,
  allLeaves,
  countIn,
  type Jump,
  NOWHERE,
  type PileInPlay,
  type StepProgram,
  type Take,
  termsOf,
  withTerms,
} from "./program.js";
import type { StepText } from "./source.js";

type Tracked = Extract<OrderTerm, { test: Term }>;

/** That of the first or the last card that passes a test. */
const isPosition = (term: Term): boolean => term.op === "fold" && term.value.op === "position" && term.join !== "add";

/** With each other, or with the 0 that stands for no such card. */
function onlyComparesPositions(term: Term): boolean {
  const isOrdinal = (part: Term): boolean => isPosition(part) || (part.op === "constant" && part.value === 0);
  if (term.op === "compare" && term.terms.every(isOrdinal)) return true;
  return "terms" in term ? term.terms.every(onlyComparesPositions) : !allLeaves([term]).some(isPosition);
}

/** The program and its questions without a term of order. */
export function withoutOrder(
  program: StepProgram,
  questions: readonly Term[],
): { program: StepProgram; questions: Term[] } {
  const { deck, differentCards } = program;
  const terms = [...program.instructions.flatMap(termsOf), ...questions];
  const leaves = allLeaves(terms);
  const tracked = [...new Set(leaves.filter((leaf): leaf is Tracked => "test" in leaf && leaf.op !== "filtered"))];
  if (tracked.length === 0) return { program, questions: [...questions] };
  if (tracked.length > STEP_LIMITS.orderTerms)
    throw new InputError(`there may be up to ${STEP_LIMITS.orderTerms} uses of the order of the cards`);

  const piles = [...program.piles];
  const newPile = (capacity: PileInPlay["capacity"], name: string): number => piles.push({ name, capacity }) - 1;
  const code = new Assembler(program.variables);
  const position = code.newVariable();
  // Where positions are only compared with each other, it is enough to number the cards that set one. Far more states merge.
  const clock = terms.every(onlyComparesPositions) ? code.newVariable() : position;
  const inTests = leavesOf(
    tracked.flatMap((term) => [
      term.test,
      "value" in term ? term.value : undefined,
      "continues" in term ? term.continues : undefined,
    ]),
  );
  const oldest = Math.max(0, ...inTests.flatMap((leaf) => (leaf.op === "recent" ? leaf.ages : [])));
  /** By age. */
  const recent = Array.from({ length: oldest + 1 }, (_, age) =>
    newPile(1, age > 1 ? `${age} cards back` : "last card"),
  );
  const ofCard = (term: Term): Term =>
    withLeaves(term, (leaf) => {
      if (leaf.op === "recent")
        return inPiles(
          leaf.measure,
          leaf.ages.map((age) => recent[age]),
          differentCards,
        );
      return leaf.op === "position" ? position : isMeasure(leaf) ? inPiles(leaf, [recent[0]], differentCards) : leaf;
    });
  const moveAll = (at: StepText, from: number, to: number, source: Take["source"] = "removed"): void =>
    void code.instructions.push({
      op: "take",
      at,
      from,
      to,
      count: undefined,
      matching: countIn(from, differentCards),
      source,
    });

  /** What stands for a term in the end, and the steps that keep it up to date. */
  const trackerOf = (term: Tracked): { result: Term; update(at: StepText): void; ticks?: Term } => {
    const test = ofCard(term.test);
    if (term.op === "drawn") {
      const pile = newPile("any", "counted by their order");
      return {
        result: inPiles(term.measure, [pile], differentCards),
        update: (at) => code.when(at, test, () => moveAll(at, recent[0], pile, "copied")),
      };
    }
    const [result, other] = [code.newVariable(), code.newVariable()];
    const join = (at: StepText, op: Operation, value: Term): void =>
      code.set(at, result, { op, terms: [result, value] });
    if (term.op === "streak") {
      // `other` is the length of the row that the last card ended.
      const update = (at: StepText): void => {
        code.when(at, compared(allOf([test, ofCard(term.continues)]), "=", 0), () => code.set(at, other, constant(0)));
        code.when(at, test, () => code.increase(at, other, constant(1)));
        join(at, "max", other);
      };
      return { result, update };
    }
    const value = ofCard(term.value);
    if (isPosition(term)) {
      // Positions only rise, and none is 0.
      const isNew = term.join === "min" ? allOf([compared(result, "=", 0), test]) : test;
      return { result, update: (at) => code.when(at, isNew, () => code.set(at, result, clock)), ticks: isNew };
    }
    // `other` tells whether there has been a value, since the first must not be joined with 0.
    const update = (at: StepText): void =>
      code.when(at, test, () => {
        if (term.join !== "add") {
          code.when(at, compared(other, "=", 0), () => code.set(at, result, value));
          code.set(at, other, constant(1));
        }
        join(at, term.join, value);
      });
    return { result, update };
  };
  const trackers = new Map<Term, ReturnType<typeof trackerOf>>(tracked.map((term) => [term, trackerOf(term)]));
  const spelled = (term: Term): Term =>
    withLeaves(term, (leaf) =>
      leaf.op === "filtered" ? { ...leaf, numbers: leaf.numbers.map(spelled) } : (trackers.get(leaf)?.result ?? leaf),
    );

  /** For the card that has just come to lie alone. */
  const track = (at: StepText, to: number): void => {
    if (inTests.some(({ op }) => op === "position")) code.increase(at, position, constant(1));
    const ticks = [...trackers.values()].flatMap((tracker) => tracker.ticks ?? []);
    if (clock !== position && ticks.length > 0)
      code.when(at, { op: "or", terms: ticks }, () => code.increase(at, clock, constant(1)));
    for (const tracker of trackers.values()) tracker.update(at);
    for (let age = oldest; age > 0; age--) {
      moveAll(at, recent[age], NOWHERE);
      moveAll(at, recent[age - 1], recent[age], "copied");
    }
    moveAll(at, recent[0], to);
  };
  const drawOneByOne = (take: Take & { at: StepText }): void => {
    const { at, count } = take;
    if (take.fewest) {
      // The player chooses the cards, and they come in any order.
      const chosen = newPile("any", "counted by their order");
      code.instructions.push({ ...take, to: chosen });
      const matching = countIn(chosen, differentCards);
      return drawOneByOne({ op: "take", at, from: chosen, to: take.to, count: undefined, matching, source: "removed" });
    }
    let { matching } = take;
    if (matching.op === "filtered") {
      // A step reads its numbers once.
      const numbers = matching.numbers.map((number) => {
        const variable = code.newVariable();
        code.set(at, variable, number);
        return variable;
      });
      matching = { ...matching, numbers };
    }
    const hasCard = compared(matching, ">", 0);
    const drawOne = (): void => {
      code.instructions.push({ ...take, matching, count: constant(1), to: recent[0] });
      track(at, take.to);
    };
    if (!count) code.loop(at, hasCard, drawOne, false);
    else if (count.op === "constant" && count.value === 1) code.when(at, hasCard, drawOne);
    else code.repeat(at, count, drawOne, hasCard);
  };

  const starts: number[] = [];
  const jumps: Jump[] = [];
  for (const instruction of program.instructions.map((written) => withTerms(written, spelled))) {
    starts.push(code.instructions.length);
    if (instruction.op === "take" && instruction.from === deck) drawOneByOne(instruction);
    else if (instruction.op === "add") {
      code.instructions.push({ ...instruction, pile: recent[0] });
      track(instruction.at, instruction.pile);
    } else code.instructions.push(instruction);
    if (instruction.op === "jump") jumps.push(instruction);
  }
  for (const jump of jumps) jump.target = starts[jump.target] ?? Infinity;
  return {
    program: { ...program, piles, instructions: code.instructions, variables: code.variables },
    questions: questions.map(spelled),
  };
}

/** A measure that is by card, or by the cards of the first pile, as one of the cards in some piles. */
function inPiles(measure: Measure, piles: readonly number[], differentCards: number): Measure {
  const [table, neutral] = tableOfMeasure(measure);
  return withTable(measure, (Math.max(...piles) + 1) * differentCards, (placed) =>
    piles.includes(Math.floor(placed / differentCards)) ? table[placed % differentCards] : neutral,
  );
}
