// What the generated code for deals and for steps has in common: it works out questions, asks plain code about the leaves
// that it cannot, and counts the answers.

import { checkpoint } from "../../host/checkpoint.js";
import { isMeasure, type Leaf, shapeText, type Term, type Value } from "../../model/questions/term.js";
import { addCount, type Tally } from "../tally.js";
import { type Code, f64, hashed, i32, i64, when } from "./instructions.js";
import { type Cards, MeasureCompiler } from "./measures.js";
import { increase, ModuleBuilder } from "./module.js";
import { type Capacities, RunningTotals } from "./running-totals.js";
import { isCondition, type TermCompiler } from "./terms.js";

/**
 * Each number that is asked for has a hash table, whose entries of 16 bytes hold an i64 value and an i32 count. A value
 * that loses its entry to another moves to the tally.
 */
const COUNTER_BITS = 11;

/** What the code for deals and that for steps each do in their own way. */
export interface Dealing extends Pick<Cards, "forEach"> {
  /** Gives the function that works a leaf out in plain code. Its argument is the i32 that `handOver` leaves. */
  plainLeaf(leaf: Leaf, memory: ArrayBuffer): (argument: number) => Value;
  /** The code that lets plain code find the present cards. */
  handOver(): Code;
}

export class Answers {
  readonly builder = new ModuleBuilder();
  readonly totals: RunningTotals;
  /** Whether any code so far asks plain code. */
  asksPlainCode = false;

  private readonly measures: MeasureCompiler;
  private readonly counters: number;
  private readonly tally: Tally<Value> = [];
  /** In code, a shape is its place here. */
  private readonly shapes: string[] = [];
  private readonly shapeNumbers = new Map<string, number>();

  constructor(
    capacities: Capacities,
    private readonly questions: readonly Term[],
    private readonly dealing: Dealing,
  ) {
    const { builder } = this;
    this.totals = new RunningTotals(builder, capacities);
    this.counters = builder.reserve(questions.length * (16 << COUNTER_BITS));
    this.measures = new MeasureCompiler(builder, this.totals, {
      forEach: dealing.forEach,
      ask: (leaf) => this.ask(leaf),
    });
  }

  leaf(leaf: Leaf): Code {
    if (leaf.op === "constant-shape") return i64.const(this.numberOf(shapeText(leaf.sizes)));
    return isMeasure(leaf) ? this.measures.compile(leaf) : this.ask(leaf);
  }

  /** The code that counts one deal or game, if it meets the condition, and the code that must end the function. */
  counting(terms: TermCompiler, given: Term | undefined): { count: Code; finish: Code } {
    const { builder } = this;
    const [value, address, counted] = [builder.local("i64"), builder.local("i32"), builder.local("i32")];
    const add = builder.import(["i32", "f64", "i32"], [], () => (row, found, count) => this.add(row, found, count));
    const rows = this.questions.map((question, row) => {
      const tally = (found: Code, count: Code): Code => add(i32.const(row), f64.fromI64(found), count);
      if (isCondition(question)) {
        const hits = builder.local("i32");
        const finish = [tally(i64.const(1), hits), tally(i64.const(0), i32.sub(counted, hits))];
        return { count: increase(hits, terms.condition(question)), finish };
      }
      const values = this.counters + row * (16 << COUNTER_BITS);
      const sofar = i32.load(address, values + 8);
      const count = [
        value.set(terms.value(question)),
        address.set(hashed(value, COUNTER_BITS)),
        when(i64.ne(i64.load(address, values), value), [
          tally(i64.load(address, values), sofar),
          i64.store(address, values, value),
          i32.store(address, values + 8, i32.const(0)),
        ]),
        i32.store(address, values + 8, i32.add(sofar, i32.const(1))),
      ];
      return { count, finish: [] };
    });
    const count = [increase(counted, 1), rows.map((row) => row.count)];
    return { count: given ? when(terms.condition(given), count) : count, finish: rows.map((row) => row.finish) };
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

  private ask(leaf: Leaf): Code {
    this.asksPlainCode = true;
    const call = this.builder.import(["i32"], ["f64"], ({ memory }) => {
      const evaluate = this.dealing.plainLeaf(leaf, memory.buffer);
      return (argument) => {
        checkpoint();
        return this.numberOf(evaluate(argument));
      };
    });
    return i64.fromF64(call(this.dealing.handOver()));
  }

  private numberOf(value: Value): number {
    if (typeof value === "number") return value;
    const { shapes, shapeNumbers } = this;
    return shapeNumbers.get(value) ?? shapeNumbers.set(value, shapes.push(value) - 1).get(value)!;
  }

  private add(row: number, value: number, count: number): void {
    if (count > 0) addCount(this.tally, row, isShape(this.questions[row]) ? this.shapes[value] : value, count);
  }
}

function isShape(term: Term): boolean {
  return term.op === "filtered" ? isShape(term.measure) : term.op === "shape";
}
