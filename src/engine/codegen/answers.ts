// What the generated code for deals and for steps has in common: it works out questions, asks plain code about the leaves
// that it cannot, and counts the answers.

import type { Leaf, Term, Value } from "../../model/questions/term.js";
import { addCount, type Tally } from "../tally.js";
import { checkpoint } from "../work/checkpoint.js";
import { type Code, f64, i32, i64, when } from "./instructions.js";
import { hashed, LeafCompiler } from "./leaves.js";
import { ModuleBuilder } from "./module.js";
import { type Capacities, RunningTotals } from "./running-totals.js";
import type { TermCompiler } from "./terms.js";

/** Each question has a table of values and their counts. A value that loses its entry to another moves to the tally. */
const COUNTER_BITS = 11;

/** Gives the function that works a leaf out in plain code, for the deal or game with some number. */
export type PlainLeaves = (leaf: Leaf, memory: ArrayBuffer) => (number: number) => Value;

export class Answers {
  readonly builder = new ModuleBuilder();
  readonly totals: RunningTotals;
  readonly leaves: LeafCompiler;
  /** Whether any code so far asks plain code. */
  asksPlainCode = false;

  private readonly counters: number;
  private readonly tally: Tally<Value> = [];

  /** `prepare` gives the code for the number, which may first do what else plain code needs. */
  constructor(
    capacities: Capacities,
    private readonly questions: readonly Term[],
    plain: { leaves: PlainLeaves; prepare(): Code },
  ) {
    const { builder } = this;
    this.totals = new RunningTotals(builder, capacities);
    this.counters = builder.reserve(questions.length * (16 << COUNTER_BITS));
    this.leaves = new LeafCompiler(builder, this.totals, (leaf) => {
      this.asksPlainCode = true;
      const ask = builder.import(["i32"], ["f64"], ({ memory }) => {
        const evaluate = plain.leaves(leaf, memory.buffer);
        return (number) => {
          checkpoint();
          return this.leaves.numberOf(evaluate(number));
        };
      });
      return i64.fromF64(ask(plain.prepare()));
    });
  }

  /** The code that counts one deal or game, if it meets the condition. */
  count(terms: TermCompiler, given: Term | undefined): Code {
    const { builder } = this;
    const [value, address] = [builder.local("i64"), builder.local("i32")];
    const evict = builder.import(["i32", "f64", "i32"], [], () => (row, old, count) => this.add(row, old, count));
    const counting = this.questions.map((question, row) => {
      const values = this.counters + row * (16 << COUNTER_BITS);
      const count = i32.load(address, values + 8);
      return [
        value.set(terms.value(question)),
        address.set(hashed(value, COUNTER_BITS)),
        when(i64.ne(i64.load(address, values), value), [
          evict(i32.const(row), f64.fromI64(i64.load(address, values)), count),
          i64.store(address, values, value),
          i32.store(address, values + 8, i32.const(0)),
        ]),
        i32.store(address, values + 8, i32.add(count, i32.const(1))),
      ];
    });
    return given ? when(terms.condition(given), counting) : counting;
  }

  /** Hands over what was counted, which must be under 2^31 deals, and starts again. */
  take(memory: ArrayBuffer): Tally<Value> {
    const entries = this.questions.length << COUNTER_BITS;
    const values = new BigInt64Array(memory, this.counters, 2 * entries);
    const counts = new Int32Array(memory, this.counters, 4 * entries);
    for (let entry = 0; entry < entries; entry++) {
      if (counts[4 * entry + 2] > 0) this.add(entry >> COUNTER_BITS, Number(values[2 * entry]), counts[4 * entry + 2]);
      counts[4 * entry + 2] = 0;
    }
    return this.tally.splice(0);
  }

  private add(row: number, value: number, count: number): void {
    if (count > 0)
      addCount(this.tally, row, this.questions[row].op === "shape" ? this.leaves.shapes[value] : value, count);
  }
}
