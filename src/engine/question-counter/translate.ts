import type { Deal } from "../../model/deal.js";
import {
  COMPARISONS,
  constant,
  type Grouping,
  holds,
  OPERATIONS,
  sumOf,
  type Term,
  timesConstant,
} from "../../model/questions/term.js";
import { combinationRegister } from "./combinations.js";
import type { Register, RegisterProgram } from "./registers.js";
import type { Shapes } from "./shapes.js";

/** A run's state is `longest * RUN_BASE + current`. */
const RUN_BASE = 1 << 14;

/** Adds a term to a program, and gives the register that holds its value in the end. */
export function translate(program: RegisterProgram, shapes: Shapes, whole: Term, deal: Deal): Register {
  const bySteps = (registers: Register[]): Register[] => registers.sort((a, b) => a.lastStep - b.lastStep);

  /** Values from `cap` up make no difference to the caller, so they may all be given as `cap`. */
  const registerOf = (term: Term, cap = Infinity): Register => {
    switch (term.op) {
      case "constant":
        return program.constant(term.value);
      case "constant-shape":
        return program.constant(shapes.numberOf(term.sizes));
      case "total":
        return program.total(term.start, term.weights, term.weights.some((weight) => weight < 0) ? Infinity : cap);
      case "highest":
        return program.mapped(program.highest(term.values, cap), (best) => (best === -Infinity ? 0 : best));
      case "lowest":
        return program.mapped(
          program.highest(
            term.values.map((value) => -value),
            Infinity,
          ),
          (best) => (best === -Infinity ? 0 : -best),
        );
      case "distinct":
        return program.joined(bySteps(program.groupSizes(term, 1)), (a, b) => Math.min(cap, a + b));
      case "most":
        return program.joined(bySteps(program.groupSizes(term, cap)), OPERATIONS.max);
      case "shape":
        return program.joined([program.constant(0), ...bySteps(program.groupSizes(term, Infinity))], (shape, size) =>
          shapes.add(shape, size),
        );
      case "run":
        return run(program, term, cap);
      case "subsets":
      case "deadwood":
        return combinationRegister(program, term, deal);
      case "compare":
        return comparison(
          term.terms,
          term.signs.map((sign) => COMPARISONS[sign]),
        );
      default: {
        if (!("terms" in term)) throw new Error(`a ${term.op} needs whole hands, or steps`);
        const parts = term.terms.map((part) =>
          registerOf(part, term.op === "min" || term.op === "max" ? cap : Infinity),
        );
        return program.joined(term.op === "remainder" ? parts : bySteps(parts), OPERATIONS[term.op]);
      }
    }
  };

  const comparison = (terms: Term[], comparisons: number[]): Register => {
    // Woman > Man needs one running value, their difference, rather than two.
    const isDifference = terms.length === 2 && terms.every(({ op }) => op === "total");
    const sides = isDifference ? [sumOf([terms[0], timesConstant(terms[1], -1)]), constant(0)] : terms;
    // Beside 3, all that is above 3 is alike.
    const capBeside = (side?: Term): number => (!side ? -Infinity : side.op === "constant" ? side.value + 1 : Infinity);
    const registers = sides.map((side, index) =>
      registerOf(side, Math.max(capBeside(sides[index - 1]), capBeside(sides[index + 1]))),
    );
    return program.derived(registers, (values, inputs) => {
      for (let index = 1; index < inputs.length; index++) {
        if (!holds(comparisons[index - 1], values[inputs[index - 1]], values[inputs[index]])) return 0;
      }
      return 1;
    });
  };
  return registerOf(whole);
}

function run(program: RegisterProgram, term: Grouping, cap: number): Register {
  const { groupCount, wrapping } = term;
  const most = Math.max(0, Math.min(cap, groupCount));
  const state = program.joined([program.constant(0), ...program.groupSizes(term, 1)], (sofar, isPresent) => {
    const current = isPresent ? (sofar % RUN_BASE) + 1 : 0;
    const longest = Math.max(current, Math.floor(sofar / RUN_BASE));
    return longest >= most ? most * RUN_BASE : longest * RUN_BASE + current;
  });
  const longest = program.mapped(state, (final) => Math.floor(final / RUN_BASE));
  if (wrapping === 0) return longest;
  // The ace comes last, and a run that began with it would keep every rank's register alive until then. So the run from
  // the lowest rank is followed apart: twice its length, plus one once it has ended.
  const lowest = program.joined([program.constant(0), ...program.groupSizes(term, 1)], (sofar, isPresent) =>
    sofar % 2 === 0 && isPresent && sofar < 2 * most ? sofar + 2 : sofar | 1,
  );
  const highest = program.joined(program.groupSizes(term, 1, groupCount - wrapping), (sofar, isPresent) =>
    isPresent ? Math.min(most, sofar + 1) : 0,
  );
  const turning = program.joined([lowest, highest], (low, high) => (high > 0 ? Math.min(most, (low >> 1) + high) : 0));
  return program.joined([longest, turning], OPERATIONS.max);
}
