// The one compiled form of a game of steps: plain data, which the engine counts or plays.

import type { Card } from "../deck.js";
import {
  allOf,
  compared,
  constant,
  type Filtered,
  type Leaf,
  leavesOf,
  placedCard,
  type Term,
  type Total,
} from "../questions/term.js";
import type { StepText } from "./source.js";

/** As the target of a take: the cards are gone. */
export const NOWHERE = -1;

/** Takes cards at random among those that match, or all if there are fewer. */
export interface Take {
  op: "take";
  from: number;
  to: number;
  /** Undefined for all that match. Below 0 it is 0. */
  count: Term | undefined;
  /** How many cards of `from` match. A card matches if it would add to this. */
  matching: Total | Filtered;
  /** What becomes of a card in `from`. Where it is replaced, it may be taken again, so there are never too few. */
  source: "removed" | "copied" | "replaced";
  /** Present where the player chooses the cards, and any number of them from this to `count`. */
  fewest?: Term;
}

export type Instruction = { at: StepText } & (
  | Take
  /** A held card. These come before any chance. */
  | { op: "add"; card: Card; pile: number }
  /** A value with more decimals than its variable has a divisor, which must leave no remainder. */
  | { op: "set"; variable: number; value: Term; divisor?: number }
  | Jump
);

export interface Jump {
  op: "jump";
  /** An index among the instructions. Past the last, the game ends. */
  target: number;
  /** Undefined to jump always. */
  unless: Term | undefined;
  /** It goes back to the start of a loop that may never end. */
  closesLoop?: boolean;
  /** Present where the player decides. To decline is to jump. These are the two choices in words. */
  choices?: { accept: string; decline: string };
}

export interface PileInPlay {
  name: string;
  /** The most copies of a card that it can hold: those of the deck, one, or any number. */
  capacity: "deck" | 1 | "any";
}

export interface StepProgram {
  instructions: Instruction[];
  piles: PileInPlay[];
  /** The index of the deck. The piles before it are the hand, or those that are dealt in its place. */
  deck: number;
  variables: number;
  differentCards: number;
}

/** How many of the chosen cards lie in one pile. */
export function countIn(pile: number, differentCards: number, isChosen: (card: Card) => boolean = () => true): Total {
  const weights = new Float64Array((pile + 1) * differentCards);
  for (let card = 0; card < differentCards; card++)
    weights[placedCard(card, pile, differentCards)] = Number(isChosen(card));
  return { op: "total", start: 0, weights };
}

export function isDecision(instruction: Instruction): boolean {
  return instruction.op === "take"
    ? instruction.fewest !== undefined
    : instruction.op === "jump" && instruction.choices !== undefined;
}

export function termsOf(instruction: Instruction): Term[] {
  if (instruction.op === "take")
    return [instruction.matching, instruction.count ?? [], instruction.fewest ?? []].flat();
  return instruction.op === "set"
    ? [instruction.value]
    : instruction.op === "jump" && instruction.unless
      ? [instruction.unless]
      : [];
}

export function withTerms(instruction: Instruction, change: (term: Term) => Term): Instruction {
  switch (instruction.op) {
    case "take":
      return {
        ...instruction,
        fewest: instruction.fewest && change(instruction.fewest),
        count: instruction.count && change(instruction.count),
        matching: change(instruction.matching) as Take["matching"],
      };
    case "set":
      return { ...instruction, value: change(instruction.value) };
    case "jump":
      return { ...instruction, unless: instruction.unless && change(instruction.unless) };
    case "add":
      return instruction;
  }
}

/** The leaves of some terms, with those in the numbers of their filters, and the variables that `subsets` reads. */
export function allLeaves(terms: readonly Term[]): Leaf[] {
  return leavesOf(terms).flatMap((leaf) => [leaf, ...allLeaves(numbersIn(leaf))]);
}

/** The terms that a leaf works out before it looks at the cards. */
export function numbersIn(leaf: Leaf): Term[] {
  if (leaf.op === "subsets") return leaf.condition.variables.map((index) => ({ op: "variable", index }));
  return leaf.op === "filtered" ? [...leaf.numbers, ...numbersIn(leaf.measure)] : [];
}

/** Writes instructions one after the other, and makes jumps of blocks and loops. */
export class Assembler {
  readonly instructions: Instruction[] = [];

  /** For each `repeat`: the passes that are left after the present one. */
  readonly counters: Term[] = [];

  constructor(public variables: number) {}

  /** One that no question can name. */
  newVariable(): Term & { op: "variable" } {
    return { op: "variable", index: this.variables++ };
  }

  set(at: StepText, { index }: { index: number }, value: Term, divisor = 1): void {
    this.instructions.push({ op: "set", at, variable: index, value, ...(divisor > 1 && { divisor }) });
  }

  increase(at: StepText, variable: Term & { op: "variable" }, amount: Term): void {
    this.set(at, variable, { op: "add", terms: [variable, amount] });
  }

  /** A jump forward, which `land` ends. */
  jump(at: StepText, unless?: Term): Jump {
    const jump: Instruction = { op: "jump", at, unless, target: Infinity };
    this.instructions.push(jump);
    return jump;
  }

  /** The same, which is taken where the player declines. */
  decide(at: StepText, choices: Jump["choices"]): Jump {
    return Object.assign(this.jump(at), { choices });
  }

  land(...jumps: Jump[]): void {
    for (const jump of jumps) jump.target = this.instructions.length;
  }

  when(at: StepText, condition: Term, body: () => void): void {
    const skip = this.jump(at, condition);
    body();
    this.land(skip);
  }

  /** `body` gets the list of the jumps that leave the loop. */
  loop(at: StepText, condition: Term | undefined, body: (exits: Jump[]) => void, mayNotEnd = true): void {
    const start = this.instructions.length;
    const exits = condition ? [this.jump(at, condition)] : [];
    body(exits);
    this.instructions.push({ op: "jump", at, unless: undefined, target: start, closesLoop: mayNotEnd });
    this.land(...exits);
  }

  /** `count` is read once. The loop also ends when `condition` fails. */
  repeat(at: StepText, count: Term, body: (exits: Jump[]) => void, condition?: Term): void {
    const left = this.newVariable();
    this.counters.push(left);
    this.set(at, left, count);
    const pass = (exits: Jump[]): void => {
      this.increase(at, left, constant(-1));
      body(exits);
    };
    this.loop(at, allOf([compared(left, ">", 0), ...(condition ? [condition] : [])]), pass, false);
  }
}
