// Turns terms into code. Every value is an i64, and every condition an i32.

import { type Comparison, type Leaf, leavesOf, type Term } from "../../model/questions/term.js";
import { type Code, f64, i32, i64, select, when } from "./instructions.js";
import type { ModuleBuilder } from "./module.js";

const COMPARE: Record<Comparison, typeof i64.eq> = {
  "<": i64.lt,
  "<=": i64.le,
  "=": i64.eq,
  "!=": i64.ne,
  ">=": i64.ge,
  ">": i64.gt,
};

/** A branch that goes either way at random costs as much as working out so many plain leaves. */
const LEAVES_PER_BRANCH = 24;

export class TermCompiler {
  /** With `giveUpIf`, a number may grow past the safe integers, and that code deals with it. */
  constructor(
    private readonly builder: ModuleBuilder,
    private readonly leafOf: (leaf: Leaf) => Code,
    private readonly giveUpIf?: (condition: Code) => Code,
  ) {}

  value(term: Term): Code {
    if (term.op === "constant") return i64.const(term.value);
    if (!("terms" in term)) return this.leafOf(term);
    const { op } = term;
    if (op === "compare" || op === "and" || op === "or") return i64.fromI32(this.condition(term));
    const [first, ...others] = term.terms;
    const next = (left: Code, part: Term): Code =>
      op === "remainder" ? this.remainder(left, part) : this.operation(op, left, this.value(part));
    return others.reduce(next, this.value(first));
  }

  condition(term: Term): Code {
    if (term.op === "compare") {
      const sides = term.terms.map((side) => this.value(side));
      if (sides.length === 2) return COMPARE[term.signs[0]](sides[0], sides[1]);
      return this.withValues(sides, (values) =>
        term.signs
          .map((sign, index) => COMPARE[sign](values[index], values[index + 1]))
          .reduce((a, b) => i32.and(a, b)),
      );
    }
    if (term.op !== "and" && term.op !== "or") return i64.ne(this.value(term), i64.const(0));
    // A cheap part may spare a costly one. Where code can give up, the order decides whether a fault is met.
    const [first, ...others] = this.giveUpIf
      ? term.terms
      : term.terms.toSorted((a, b) => Number(isCheap(b)) - Number(isCheap(a)));
    return others.reduce((left: Code, part) => {
      const right = this.condition(part);
      if (isCheap(part)) return i32[term.op as "and" | "or"](left, right);
      return term.op === "and" ? when(left, right, i32.const(0), "i32") : when(left, i32.const(1), right, "i32");
    }, this.condition(first));
  }

  operation(op: "add" | "multiply" | "min" | "max", left: Code, right: Code): Code {
    if (op === "add") return this.checked(i64.add(left, right));
    return this.withValues([left, right], ([a, b]) => {
      if (op === "min" || op === "max") return select(a, b, COMPARE[op === "min" ? "<" : ">"](a, b));
      const [size, limit] = [f64.mul(f64.fromI64(a), f64.fromI64(b)), f64.fromI64(i64.const(Number.MAX_SAFE_INTEGER))];
      return [this.giveUpIf?.(f64.gt(f64.abs(size), limit)) ?? [], i64.mul(a, b)];
    });
  }

  /** For code that reads some values more than once. */
  withValues(values: Code[], codeOf: (locals: Code[]) => Code): Code {
    const locals = values.map(() => this.builder.local("i64"));
    return [locals.map((local, index) => local.set(values[index])), codeOf(locals)];
  }

  private checked(value: Code): Code {
    const { giveUpIf } = this;
    if (!giveUpIf) return value;
    const most = BigInt(Number.MAX_SAFE_INTEGER);
    return this.withValues([value], ([sum]) => [
      giveUpIf(i64.gtUnsigned(i64.add(sum, i64.const(most)), i64.const(2n * most))),
      sum,
    ]);
  }

  /** Never negative. Dividing by 1 in place of 0 gives the 0 that is wanted. */
  private remainder(dividend: Code, by: Term): Code {
    const sizeOf = ([value]: Code[]): Code =>
      this.operation("max", this.operation("max", value, i64.sub(i64.const(0), value)), i64.const(1));
    const size = by.op === "constant" ? i64.const(Math.abs(by.value) || 1) : this.withValues([this.value(by)], sizeOf);
    return this.withValues([size], ([divisor]) =>
      this.withValues([i64.rem(dividend, divisor)], ([rest]) =>
        i64.add(rest, i64.and(i64.shr(rest, i64.const(63)), divisor)),
      ),
    );
  }
}

export function isCondition({ op }: Term): boolean {
  return op === "compare" || op === "and" || op === "or";
}

function isCheap(term: Term): boolean {
  const leaves = leavesOf([term]).filter(({ op }) => op !== "constant");
  return leaves.length <= LEAVES_PER_BRANCH && leaves.every(({ op }) => op === "total" || op === "variable");
}
