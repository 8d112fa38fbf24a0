// Runs the instructions of a game of steps. The counter and the sampler share it, and differ only in how they take cards.

import { sum } from "../../basics/combinatorics.js";
import { grouped } from "../../basics/words.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Card } from "../../model/deck.js";
import { isMeasure, type Leaf, type Term, type Value } from "../../model/questions/term.js";
import { STEP_LIMITS } from "../../model/steps/limits.js";
import { allLeaves, type Instruction, type Jump, type Take, termsOf } from "../../model/steps/program.js";
import { errorAt, type StepText } from "../../model/steps/source.js";
import { COSTS } from "../costs.js";
import type { FinalTerm } from "../task.js";
import { finalTerms, type LottedTask, slotsOf } from "./lots.js";
import { type GameState, PlayError, StateLayout } from "./state.js";

/** A take, as it stands in the present state. */
export interface Taking {
  readonly index: number;
  readonly take: Take;
  /** The lots that match. It may list some that the pile has no card of. */
  lots: number[];
  /** How many cards match, and how many of them are to be taken. */
  matching: number;
  count: number;
  /** Where the player chooses: the fewest that may be. */
  fewest: number;
}

export interface Mover {
  /** Takes at least one card. If it returns false, the machine stops before the take. */
  move(taking: Taking): boolean;
  /** Whether the player accepts. If it returns undefined, the machine stops before the decision. */
  decide(index: number): boolean | undefined;
  /** Told of a held card, which the machine has counted already. */
  add?(card: Card, pile: number): void;
}

/** One shape for all instructions, so that the loop stays fast. */
interface Operation {
  op: Instruction["op"] | "decide";
  value: ((state: GameState) => Value) | undefined;
  fewest: ((state: GameState) => Value) | undefined;
  /** A jump's target, a variable's register, or the cards of a take without a `value`: -1 for all. */
  target: number;
  taking: Taking | undefined;
  /** Brings the taking's lots up to date, and tells how many cards match. Undefined where the whole pile does. */
  match: ((state: GameState) => number) | undefined;
  /** About how many numbers it reads. */
  effort: number;
}

/** Loops go by the jump that closes them, so an outer loop has a higher number, and this is below all. */
export const NO_LOOP = -1;

export class Machine {
  readonly layout: StateLayout;
  readonly state: GameState;
  /** The index at which a game has ended. */
  readonly end: number;
  /** Of all that it has run, for the estimates of time. */
  effort = 0;
  /** In the last run: the jump that closed the outermost loop that may never end, if any did. */
  loop = NO_LOOP;

  private readonly operations: Operation[];
  private readonly questions: ((state: GameState) => Value)[];
  private readonly given: ((state: GameState) => Value) | undefined;
  private readonly aim: ((state: GameState) => Value) | undefined;
  private readonly finalEffort: number;

  constructor(readonly task: LottedTask) {
    const layout = (this.layout = new StateLayout(task));
    this.state = layout.start();
    this.operations = task.program.instructions.map((instruction, index) => this.operationOf(instruction, index));
    this.end = this.operations.length;
    this.questions = task.questions.map(({ term }) => layout.compile(term));
    this.given = task.given && layout.compile(task.given.term);
    this.aim = task.aim && layout.compile(task.aim.term);
    this.finalEffort = effortOf(finalTerms(task), layout);
  }

  taking(index: number): Taking {
    const { taking, match, value, fewest, target } = this.operations[index];
    const { state, layout } = this;
    const matching = (taking!.matching = (match ? match(state) : state[layout.firstSize + taking!.take.from]) | 0);
    const supply = taking!.take.source === "replaced" && matching > 0 ? STEP_LIMITS.moves + 1 : matching;
    taking!.count = value
      ? Math.max(0, Math.min(value(this.state) as number, supply)) | 0
      : Math.min(target < 0 ? matching : target, supply);
    taking!.fewest = fewest ? Math.max(0, Math.min(fewest(this.state) as number, taking!.count)) | 0 : taking!.count;
    return taking!;
  }

  /** Runs from one instruction on, and tells at which it stopped. */
  run(first: number, mover: Mover): number {
    const { operations, state, end } = this;
    let index = first;
    let moves = 0;
    this.loop = NO_LOOP;
    try {
      while (index < end) {
        const { op, value, target, effort } = operations[index];
        this.effort += effort;
        if (op === "take") {
          const taking = this.taking(index);
          if (taking.count > 0) {
            if ((moves += taking.count) > STEP_LIMITS.moves) break;
            if (!mover.move(taking)) return index;
          }
        } else if (op === "set") state[target] = value!(state) as number;
        else if (op === "add") this.addHeld(index, mover);
        else if (op === "decide") {
          const accepts = mover.decide(index);
          if (accepts === undefined) return index;
          if (!accepts) index = target - 1;
        } else if (!value || value(state) === 0) {
          if (target <= index && !this.goBack(index, ++moves)) break;
          index = target - 1;
        }
        index++;
      }
    } catch (error) {
      throw placedError(error, this.task.program.instructions[index].at);
    }
    if (index >= end) return end;
    const { at } = this.task.program.instructions[this.loop === NO_LOOP ? index : this.loop];
    const limit = `${grouped(STEP_LIMITS.moves)} moves of a card or passes through a loop`;
    throw errorAt(
      at,
      `${this.loop === NO_LOOP ? "this goes" : "this loop may never end: it went"} past the limit of ${limit} in one game`,
    );
  }

  /** Where a decision goes on if the player declines. */
  declined(index: number): number {
    return this.operations[index].target;
  }

  /** Whether the game that has ended meets the given condition. */
  isCounted(): boolean {
    return !this.given || this.final(this.given, this.task.given!) !== 0;
  }

  answer(question: number): Value {
    return this.final(this.questions[question], this.task.questions[question]);
  }

  /** 0 in a game without decisions. */
  aimed(): number {
    this.effort += this.finalEffort;
    return this.aim ? (this.final(this.aim, this.task.aim!) as number) : 0;
  }

  private final(evaluate: (state: GameState) => Value, { at }: FinalTerm): Value {
    try {
      return evaluate(this.state);
    } catch (error) {
      throw placedError(error, at);
    }
  }

  private goBack(jump: number, moves: number): boolean {
    checkpoint();
    // The loop to blame is one that is still going round, and not one that has ended early on.
    if (moves > STEP_LIMITS.moves / 4 && moves < STEP_LIMITS.moves / 2) this.loop = NO_LOOP;
    else if ((this.task.program.instructions[jump] as Jump).closesLoop) this.loop = Math.max(this.loop, jump);
    return moves <= STEP_LIMITS.moves;
  }

  private addHeld(index: number, mover: Mover): void {
    const { card, pile } = this.task.program.instructions[index] as Instruction & { op: "add" };
    this.layout.add(this.state, pile, this.task.lotOf[card], 1);
    mover.add?.(card, pile);
  }

  private operationOf(instruction: Instruction, index: number): Operation {
    const { layout } = this;
    const { op } = instruction;
    const term = op === "take" ? instruction.count : termsOf(instruction)[0];
    const operation: Operation = {
      op: op === "jump" && instruction.choices ? "decide" : op,
      value:
        op === "set" && instruction.divisor
          ? divided(layout.compile(instruction.value), instruction.divisor)
          : term && layout.compile(term),
      fewest: op === "take" ? instruction.fewest && layout.compile(instruction.fewest) : undefined,
      target:
        op === "set"
          ? layout.firstVariable + instruction.variable
          : op === "jump"
            ? Math.min(instruction.target, this.task.program.instructions.length)
            : 0,
      taking: undefined,
      match: undefined,
      effort: effortOf(termsOf(instruction), layout),
    };
    if (op !== "take") return operation;
    const { matching, count } = instruction;
    // Most counts are plain numbers, which need no call.
    const isPlain = count?.op === "constant" && count.value >= 0 && count.value <= STEP_LIMITS.moves;
    Object.assign(operation, isPlain ? { value: undefined, target: count.value | 0 } : { target: -1 });
    const lots = Array.from(
      slotsOf(matching.op === "total" ? matching : matching.measure),
      (slot) => slot % layout.lots,
    );
    const taking = (operation.taking = { index, take: instruction, lots, matching: 0, count: 0, fewest: 0 });
    if (matching.op === "total" && lots.length === layout.lots) return operation;
    if (matching.op === "total") return Object.assign(operation, { match: layout.compile(matching) });
    const filter = layout.filter(matching);
    operation.match = (state) => {
      let cards = 0;
      taking.lots = [];
      filter(state, (slot) => {
        cards += state[slot];
        taking.lots.push(slot % layout.lots);
      });
      return cards;
    };
    return operation;
  }
}

function divided(evaluate: (state: GameState) => Value, divisor: number): (state: GameState) => number {
  return (state) => {
    const value = evaluate(state) as number;
    if (value % divisor === 0) return value / divisor;
    throw new PlayError(`a number here needs more than the limit of ${STEP_LIMITS.decimals} decimals`);
  };
}

function placedError(error: unknown, at: StepText): unknown {
  return error instanceof PlayError ? errorAt(at, error.message) : error;
}

function effortOf(terms: readonly Term[], { lots }: StateLayout): number {
  const { operation, score, filter } = COSTS.steps.effort;
  const ofLeaf = (leaf: Leaf): number => {
    if (leaf.op === "filtered") return filter * slotsOf(leaf.measure).length;
    return (
      operation +
      (isMeasure(leaf) ? slotsOf(leaf).length : leaf.op === "score" || leaf.op === "rule" ? score + lots : 0)
    );
  };
  return operation + sum(allLeaves(terms).map(ofLeaf));
}
