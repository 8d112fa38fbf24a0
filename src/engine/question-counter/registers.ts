import { sum } from "../../basics/combinatorics.js";
import type { Grouping } from "../../model/questions/term.js";
import type { LotStep } from "./lot-steps.js";

/** The place of one value among those that the counter works with, and the step after which it is final. */
export interface Register {
  index: number;
  /** -1 for a value that no step changes. */
  lastStep: number;
}

/** What `k` cards of a step's lot do to a register: they add `k` times the weight, or raise it to the weight. */
export interface Update {
  index: number;
  weight: number;
  raises: boolean;
  cap: number;
}

/** `inputs` are places in `values`. */
type Formula = (values: Float64Array, inputs: Int32Array) => number;

export interface RegisterUpdates {
  updates: Update[];
  /** Registers that can be worked out now, since all that they depend on is final. */
  formulas: { index: number; inputs: Int32Array; compute: Formula }[];
  /** Registers that must not be 0, or the deal is not counted. */
  filters: number[];
  /** Registers that join the state with this step, and that leave it. */
  born: number[];
  dead: Set<number>;
  /** What its formulas take, where that is more than a few operations. */
  seconds: number;
}

/**
 * A question as instructions for each step. A state holds only the registers that have begun to change and are still
 * needed: once the hearts are dealt, `h >= 2 and ...` keeps one bit of them, and drops their count.
 */
export class RegisterProgram {
  readonly instructions: RegisterUpdates[];
  /** Each register's value before any step. */
  readonly starts: number[] = [];
  /** The held cards alone fail a filter. */
  isImpossible = false;

  /** `held` are placed cards. */
  constructor(
    private readonly steps: readonly LotStep[],
    private readonly held: readonly number[],
  ) {
    this.instructions = steps.map(() => ({
      updates: [],
      formulas: [],
      filters: [],
      born: [],
      dead: new Set(),
      seconds: 0,
    }));
  }

  constant(value: number): Register {
    return { index: this.starts.push(value) - 1, lastStep: -1 };
  }

  /** `start` and the cards' weights. It stops at `cap`, so with a cap no weight may be negative. */
  total(start: number, weights: ArrayLike<number>, cap: number): Register {
    const register = this.constant(Math.min(cap, start + sum(this.held.map((card) => weights[card]))));
    for (const [step, { placed }] of this.steps.entries()) {
      if (weights[placed] !== 0) this.update(register, step, { weight: weights[placed], raises: false, cap });
    }
    return register;
  }

  /** The highest of the cards' values that are not NaN, or -Infinity. */
  highest(values: ArrayLike<number>, cap: number): Register {
    const register = this.constant(
      this.held.reduce((best, card) => (values[card] > best ? Math.min(cap, values[card]) : best), -Infinity),
    );
    for (const [step, { placed }] of this.steps.entries()) {
      if (!Number.isNaN(values[placed])) this.update(register, step, { weight: values[placed], raises: true, cap });
    }
    return register;
  }

  /** The number of cards in each group, from `first` on. */
  groupSizes({ groups, groupCount }: Pick<Grouping, "groups" | "groupCount">, cap: number, first = 0): Register[] {
    const sizes = Array.from({ length: groupCount - first }, () => this.constant(0));
    for (const group of this.held.map((card) => groups[card] - first).filter((other) => other >= 0)) {
      this.starts[sizes[group].index] = Math.min(cap, this.starts[sizes[group].index] + 1);
    }
    for (const [step, { placed }] of this.steps.entries()) {
      if (groups[placed] >= first) this.update(sizes[groups[placed] - first], step, { weight: 1, raises: false, cap });
    }
    return sizes;
  }

  /** A register that follows from others, as soon as they are all final. It uses them up. */
  derived(inputs: readonly Register[], compute: Formula, seconds = 0): Register {
    const indices = Int32Array.from(inputs, ({ index }) => index);
    const lastStep = Math.max(...inputs.map((input) => input.lastStep));
    if (lastStep < 0) {
      return this.constant(
        compute(
          Float64Array.from(indices, (index) => this.starts[index]),
          indices.map((_, place) => place),
        ),
      );
    }
    const index = this.starts.push(0) - 1;
    const { formulas, born, dead } = this.instructions[lastStep];
    formulas.push({ index, inputs: indices, compute });
    this.instructions[lastStep].seconds += seconds;
    born.push(index);
    for (const input of indices) dead.add(input);
    return { index, lastStep };
  }

  mapped(register: Register, change: (value: number) => number): Register {
    return this.derived([register], (values, inputs) => change(values[inputs[0]]));
  }

  /** Joins registers from left to right. */
  joined(registers: readonly Register[], join: (sofar: number, next: number) => number): Register {
    const compute: Formula = (values, inputs) => join(values[inputs[0]], values[inputs[1]]);
    return registers.reduce((sofar, next) => this.derived([sofar, next], compute));
  }

  filter({ index, lastStep }: Register): void {
    if (lastStep < 0) this.isImpossible ||= this.starts[index] === 0;
    else {
      this.instructions[lastStep].filters.push(index);
      this.instructions[lastStep].dead.add(index);
    }
  }

  private update(register: Register, step: number, update: Omit<Update, "index">): void {
    if (register.lastStep < 0) this.instructions[step].born.push(register.index);
    register.lastStep = step;
    this.instructions[step].updates.push({ index: register.index, ...update });
  }
}
