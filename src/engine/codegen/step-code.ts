// A game of steps as code. Where a game goes past a limit, or comes near one, the code gives up: plain code then plays
// it, and says what is wrong.

import { compileTerm, handOf } from "../../model/questions/evaluate.js";
import { type Filtered, type Leaf, type Total } from "../../model/questions/term.js";
import { STEP_LIMITS } from "../../model/steps/limits.js";
import { allLeaves, type Instruction, NOWHERE, type Take, termsOf } from "../../model/steps/program.js";
import type { LottedTask } from "../steps/lots.js";
import { StateLayout } from "../steps/state.js";
import { Answers } from "./answers.js";
import { structured } from "./control-flow.js";
import { type Block, branch, branchIf, type Code, f64, i32, i64, returnWith, select, when } from "./instructions.js";
import { increase, type Local } from "./module.js";
import { Piles } from "./piles.js";
import type { Capacities } from "./running-totals.js";
import { TermCompiler } from "./terms.js";

export const GAVE_UP = -1;
/** The room in a pile that has no limit of its own. */
const MANY_CARDS = (1 << 14) - 1;

const giveUpIf = (condition: Code): Code => when(condition, returnWith(i32.const(GAVE_UP)));

export class StepCode {
  readonly answers: Answers;
  readonly piles: Piles;
  readonly terms: TermCompiler;
  /** Of the present game: at least the moves that the machine would count, and a measure of the time that it took. */
  readonly work: Local;

  private readonly layout: StateLayout;
  private readonly variables: Local[];
  /** The address of the state, which is only kept up to date for plain code. */
  private readonly state: number;

  constructor(private readonly task: LottedTask) {
    const layout = (this.layout = new StateLayout(task));
    const capacities = capacitiesOf(task);
    const questions = task.questions.map(({ term }) => term);
    this.answers = new Answers(capacities, questions, {
      forEach: (pile, codeOf) => this.forEach(pile, codeOf(this.piles.card)),
      plainLeaf: (leaf, memory) => {
        const [evaluate, state] = [layout.compile(leaf), new Float64Array(memory, this.state, layout.length)];
        return () => evaluate(state);
      },
      handOver: () => this.completeState(),
    });
    const { builder } = this.answers;
    this.piles = new Piles(builder, capacities.ofPiles, layout.lots);
    this.work = builder.local("i32");
    this.terms = new TermCompiler(builder, (leaf) => this.leaf(leaf), giveUpIf);
    this.variables = Array.from({ length: task.program.variables }, () => builder.local("i64"));
    this.state = builder.reserve(8 * layout.length);
  }

  /** Plays one game. */
  game(): Code {
    const { answers, layout, task } = this;
    const { builder } = answers;
    const { instructions, deck } = task.program;
    const lots = task.pool.map((card) => task.lotOf[card]);
    return [
      this.work.set(i32.const(0)),
      this.piles.reset(deck, lots),
      answers.totals.reset(lots.map((lot) => deck * layout.lots + lot)),
      this.variables.map((variable) => variable.set(i64.const(0))),
      () =>
        answers.asksPlainCode ? builder.copy(builder.table(layout.start()), this.state, 8 * layout.firstSize) : [],
      structured(instructions, (index, label) => this.instruction(instructions[index], index, label)),
      this.spend(i32.const(instructions.length + (lots.length >> 4))),
    ];
  }

  private instruction(instruction: Instruction, index: number, label: Block): Code {
    const { terms, piles, task } = this;
    switch (instruction.op) {
      case "take":
        return this.take(instruction);
      case "add":
        return [
          piles.card.set(i32.const(task.lotOf[instruction.card])),
          piles.append(instruction.pile),
          this.moved(NOWHERE, instruction.pile),
        ];
      case "set": {
        const [variable, divisor] = [this.variables[instruction.variable], i64.const(instruction.divisor ?? 1)];
        const divide = [
          giveUpIf(i64.ne(i64.rem(variable, divisor), i64.const(0))),
          variable.set(i64.div(variable, divisor)),
        ];
        return [variable.set(terms.value(instruction.value)), instruction.divisor ? divide : []];
      }
      case "jump": {
        // A jump back closes a loop, and pays for one pass. For a jump forward this is empty.
        const pass = task.program.instructions.slice(instruction.target, index + 1);
        const spend = pass.length > 0 ? this.spend(i32.const(1 + (allLeaves(pass.flatMap(termsOf)).length >> 4))) : [];
        return [
          spend,
          instruction.unless ? branchIf(label, i32.eqz(terms.condition(instruction.unless))) : branch(label),
        ];
      }
    }
  }

  private take(take: Take): Code {
    const { piles, terms, answers } = this;
    const { from, to, source } = take;
    const [matching, count] = [answers.builder.local("i32"), answers.builder.local("i32")];
    const { prepare, matches, total } = this.matcher(take);
    const card = { matches, moved: this.moved(source === "removed" ? from : NOWHERE, to) };
    const supply = source === "replaced" ? select(i32.const(MANY_CARDS + 1), i32.const(0), matching) : matching;
    const wanted = take.count && terms.operation("min", terms.value(take.count), i64.fromI32(supply));
    const atRandom = piles.takeAtRandom(take, card, count, matching);
    const all = piles.takeAll(take, card);
    return [
      prepare,
      matching.set(total),
      count.set(wanted ? i32.fromI64(terms.operation("max", wanted, i64.const(0))) : matching),
      to === NOWHERE
        ? []
        : giveUpIf(i32.gt(i32.add(piles.sizes[to], count), i32.const(answers.totals.capacities.ofPiles[to]))),
      // A card that must match is looked for from the start of its pile.
      this.spend(matches ? i32.mul(count, piles.sizes[from]) : count),
      from === this.task.program.deck ? atRandom : wanted ? when(i32.eq(count, matching), all, atRandom) : all,
    ];
  }

  /** For a take: the test of one card, which is undefined if all pass it, and how many do. */
  private matcher({ from, matching }: Take): { prepare: Code; matches: Code | undefined; total: Code } {
    const { lots } = this.layout;
    const { weights } = (matching.op === "total" ? matching : matching.measure) as Total;
    const chosen = Uint8Array.from(weights.subarray(from * lots, (from + 1) * lots));
    if (matching.op === "total" && !chosen.includes(0))
      return { prepare: [], matches: undefined, total: this.piles.sizes[from] };
    const isChosen = i32.load8(this.piles.card, this.answers.builder.table(chosen));
    if (matching.op === "total") return { prepare: [], matches: isChosen, total: i32.fromI64(this.leaf(matching)) };
    const { prepare, passes, total } = this.filter(matching);
    return { prepare, matches: i32.and(isChosen, passes(from)), total: i32.fromI64(total) };
  }

  /** For a total of the cards that pass a test. `prepare` works out the test's numbers. */
  private filter({ measure, test, numbers }: Filtered): { prepare: Code; passes: (pile: number) => Code; total: Code } {
    const { piles, layout } = this;
    const { builder } = this.answers;
    const [sum, letters] = [builder.local("i64"), numbers.map(() => builder.local("i64"))];
    /** A leaf's value for the card that is being looked at, as if that were the whole hand. */
    const valueIn = (pile: number, leaf: Leaf): Code => {
      const [evaluate, slots] = [
        compileTerm(leaf),
        [...Array(layout.lots).keys()].map((lot) => pile * layout.lots + lot),
      ];
      const values = BigInt64Array.from(slots, (slot) => BigInt(evaluate(handOf(Int32Array.of(slot)))));
      return i64.load(i32.shl(piles.card, i32.const(3)), builder.table(values));
    };
    const passes = (pile: number): Code =>
      new TermCompiler(
        builder,
        (leaf) => (leaf.op === "letter" ? letters[leaf.index] : valueIn(pile, leaf)),
        giveUpIf,
      ).condition(test);
    const { start, weights } = measure as Total;
    const addPiles = piles.sizes.map((_, pile) => {
      if (!weights.subarray(pile * layout.lots, (pile + 1) * layout.lots).some(Boolean)) return [];
      const weight = valueIn(pile, { op: "total", start: 0, weights });
      const added = this.terms.operation("add", sum, select(weight, i64.const(0), passes(pile)));
      return this.forEach(pile, sum.set(added));
    });
    return {
      prepare: numbers.map((number, index) => letters[index].set(this.terms.value(number))),
      passes,
      total: [sum.set(i64.const(start)), addPiles, sum],
    };
  }

  private leaf(leaf: Leaf): Code {
    if (leaf.op === "variable") return this.variables[leaf.index];
    if (leaf.op !== "filtered" || leaf.measure.op !== "total") return this.answers.leaf(leaf);
    const { prepare, total } = this.filter(leaf);
    return [prepare, total];
  }

  /** Updates the totals for the card that has just moved, and the state if plain code reads it. */
  private moved(from: number, to: number): Code {
    const { answers, layout, piles } = this;
    const address = i32.shl(piles.card, i32.const(3));
    const addTo = (pile: number, cards: number): Code => {
      const slots = this.state + 8 * pile * layout.lots;
      return pile === NOWHERE
        ? []
        : f64.store(address, slots, f64.add(f64.load(address, slots), f64.fromI32(i32.const(cards))));
    };
    return [
      answers.totals.move(piles.card, from, to),
      () => (answers.asksPlainCode ? [addTo(from, -1), addTo(to, 1)] : []),
    ];
  }

  /** Writes the piles' sizes and the variables to the state, whose slots `moved` keeps up to date. */
  private completeState(): Code {
    const values = [
      ...this.piles.sizes.map((size) => f64.fromI32(size)),
      ...this.variables.map((value) => f64.fromI64(value)),
    ];
    const first = this.state + 8 * this.layout.firstSize;
    return [values.map((value, index) => f64.store(i32.const(0), first + 8 * index, value)), i32.const(0)];
  }

  private forEach(pile: number, body: Code): Code {
    return [this.spend(this.piles.sizes[pile]), this.piles.forEach(pile, body)];
  }

  private spend(work: Code): Code {
    return [increase(this.work, work), giveUpIf(i32.gt(this.work, i32.const(STEP_LIMITS.moves)))];
  }
}

function capacitiesOf({ program, lots }: LottedTask): Capacities {
  const cards = lots.reduce((all, { size }) => all + size, 0);
  const ofPiles = program.piles.map(({ capacity }) => (capacity === "deck" ? cards : capacity === 1 ? 1 : MANY_CARDS));
  const ofSlot = (slot: number): number => {
    const pile = Math.floor(slot / lots.length);
    return program.piles[pile].capacity === "deck" ? lots[slot % lots.length].size : ofPiles[pile];
  };
  return { kinds: lots.length, ofPiles, ofSlot };
}
