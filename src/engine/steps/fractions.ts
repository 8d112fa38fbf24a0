// Exact chances that add quickly. Very many states share a few denominators, so those are objects that remember their
// products and common multiples, and nothing is reduced until the end.

import { COSTS } from "../costs.js";
import { greatestCommonDivisor } from "../stats/fraction.js";
import { Meter } from "./meter.js";

/** About how many 64-bit words a number has. */
export function wordsIn(number: bigint): number {
  return number.toString(16).length / 16;
}

export class Denominator {
  readonly words: number;
  private readonly products = new Map<bigint, Denominator>();
  private readonly multiples = new Map<Denominator, { common: Denominator; factor: bigint; otherFactor: bigint }>();

  /** Without the last two, it is a new 1, from which the others of one count come. */
  constructor(
    private readonly meter: Meter,
    readonly value = 1n,
    private readonly all = new Map<bigint, Denominator>(),
  ) {
    this.words = wordsIn(value);
    all.set(value, this);
    meter.keep(COSTS.steps.denominatorBytes + 8 * this.words);
  }

  times(factor: bigint): Denominator {
    return this.products.get(factor) ?? this.products.set(factor, this.withValue(this.value * factor)).get(factor)!;
  }

  /** Their least common multiple, and what each must be multiplied by to become it. */
  with(other: Denominator): { common: Denominator; factor: bigint; otherFactor: bigint } {
    const known = this.multiples.get(other);
    if (known) return known;
    const divisor = greatestCommonDivisor(this.value, other.value);
    const [factor, otherFactor] = [other.value / divisor, this.value / divisor];
    // Euclid's steps go by what is not common to them.
    const uncommon = Math.min(wordsIn(factor), wordsIn(otherFactor));
    this.meter.spend(COSTS.steps.node + (COSTS.states.fraction(this.words) * uncommon) / this.words);
    this.meter.keep(COSTS.steps.rowEntryBytes + 8 * this.words);
    return this.multiples.set(other, { common: this.withValue(this.value * factor), factor, otherFactor }).get(other)!;
  }

  private withValue(value: bigint): Denominator {
    return this.all.get(value) ?? new Denominator(this.meter, value, this.all);
  }
}

/** A running sum of fractions. */
export class Sum {
  constructor(
    public numerator: bigint,
    public denominator: Denominator,
  ) {}

  add(numerator: bigint, denominator: Denominator): void {
    if (denominator === this.denominator) {
      this.numerator += numerator;
      return;
    }
    const { common, factor, otherFactor } = this.denominator.with(denominator);
    this.numerator = this.numerator * factor + numerator * otherFactor;
    this.denominator = common;
  }
}

/** Has the sign of their difference. */
export function compareSums(a: Sum, b: Sum): number {
  if (a === b) return 0;
  const isAlike = a.denominator === b.denominator;
  const left = isAlike ? a.numerator : a.numerator * b.denominator.value;
  const right = isAlike ? b.numerator : b.numerator * a.denominator.value;
  return left > right ? 1 : left < right ? -1 : 0;
}
