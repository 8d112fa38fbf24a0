// The code for a term's leaves. Totals are running values, and a measure of a few groups is worked out from their counts.
// Any other leaf is left to plain code, and its answers are remembered by the counts that it reads.

import { isSame } from "../../model/questions/lots.js";
import {
  type Extreme,
  type Grouping,
  isMeasure,
  type Leaf,
  type Measure,
  shapeText,
  tableOfMeasure,
  type Value,
} from "../../model/questions/term.js";
import { type Code, i32, i64, select, when } from "./instructions.js";
import type { ModuleBuilder } from "./module.js";
import type { RunningTotals } from "./running-totals.js";

/** With more, reading every group's count takes longer than remembering. */
const FEW_GROUPS = 32;
const MEMO_BITS = 16;
/** A memo's tag is a key and, in so many bits, the number of its leaf from 1. */
const LEAF_BITS = 10;

/** The address of a value's entry of 16 bytes, in a table with so many bits of entries. It is Fibonacci hashing. */
export function hashed(value: Code, bits: number): Code {
  const hash = i64.shrUnsigned(i64.mul(value, i64.const(0x9e3779b97f4a7c15n)), i64.const(64 - bits));
  return i32.shl(i32.fromI64(hash), i32.const(4));
}

export class LeafCompiler {
  /** A shape's value is its place here. */
  readonly shapes: string[] = [];

  private readonly shapeNumbers = new Map<string, number>();
  private readonly memoised = new Map<string, Code>();
  private memo: number | undefined;

  /** `plainLeaf` gives the code that asks plain code for a leaf's value. */
  constructor(
    private readonly builder: ModuleBuilder,
    private readonly totals: RunningTotals,
    private readonly plainLeaf: (leaf: Leaf) => Code,
  ) {}

  numberOf(value: Value): number {
    if (typeof value === "number") return value;
    return this.shapeNumbers.get(value) ?? this.shapeNumbers.set(value, this.shapes.push(value) - 1).get(value)!;
  }

  compile(leaf: Leaf): Code {
    if (leaf.op === "constant-shape") return i64.const(this.numberOf(shapeText(leaf.sizes)));
    if (!isMeasure(leaf)) return this.plainLeaf(leaf);
    if (leaf.op === "total") {
      const range = this.totals.rangeOf(leaf.weights);
      const isSafe = range.every((end) => Math.abs(end) + Math.abs(leaf.start) <= Number.MAX_SAFE_INTEGER);
      return isSafe ? i64.add(this.totals.read(leaf.weights), i64.const(leaf.start)) : this.plainLeaf(leaf);
    }
    const entries = entriesOf(leaf);
    if (entries.length > FEW_GROUPS || leaf.op === "run" || leaf.op === "shape") return this.remembered(leaf, entries);
    return this.fromCounts(leaf, entries);
  }

  private fromCounts(measure: Extreme | Grouping, ascending: number[]): Code {
    const result = this.builder.local("i64");
    const next = (entry: number): Code => {
      const count = this.totals.read(weightsOf(measure, (other) => Number(other === entry)));
      const isThere = i64.ne(count, i64.const(0));
      if (measure.op === "distinct") return i64.add(result, i64.fromI32(isThere));
      return measure.op === "most"
        ? select(count, result, i64.gt(count, result))
        : select(i64.const(entry), result, isThere);
    };
    const entries = measure.op === "lowest" ? ascending.toReversed() : ascending;
    return [result.set(i64.const(0)), entries.map((entry) => result.set(next(entry))), result];
  }

  /** The key has the count of each entry as a digit. */
  private remembered(measure: Measure, entries: number[]): Code {
    const text = JSON.stringify(measure);
    if (this.memoised.has(text)) return this.memoised.get(text)!;
    const units = new Map<number, number>();
    let unit = 1;
    for (const entry of entries) {
      units.set(entry, unit);
      unit *= 1 + this.totals.rangeOf(weightsOf(measure, (other) => Number(other === entry)))[1];
      if (unit > Number.MAX_SAFE_INTEGER || this.memoised.size + 1 >= 1 << LEAF_BITS) return this.plainLeaf(measure);
    }
    const key = this.totals.read(weightsOf(measure, (entry) => units.get(entry) ?? 0));
    const memo = (this.memo ??= this.builder.reserve(16 << MEMO_BITS));
    const [tag, address] = [this.builder.local("i64"), this.builder.local("i32")];
    const code = [
      tag.set(i64.add(i64.mul(key, i64.const(1 << LEAF_BITS)), i64.const(this.memoised.size + 1))),
      address.set(hashed(tag, MEMO_BITS)),
      when(i64.ne(i64.load(address, memo), tag), [
        i64.store(address, memo + 8, this.plainLeaf(measure)),
        i64.store(address, memo, tag),
      ]),
      i64.load(address, memo + 8),
    ];
    this.memoised.set(text, code);
    return code;
  }
}

/** Its different groups or values, in ascending order. */
function entriesOf(measure: Measure): number[] {
  const [table, neutral] = tableOfMeasure(measure);
  return [...new Set(table)].filter((entry) => !isSame(entry, neutral)).sort((a, b) => a - b);
}

function weightsOf(measure: Measure, weightOf: (entry: number) => number): Float64Array {
  return Float64Array.from(tableOfMeasure(measure)[0], weightOf);
}
