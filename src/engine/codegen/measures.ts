// The code for a measure. A total is a running value, and so is the size of each group where there are few. With many
// groups, the code goes through the cards.

import { isSame } from "../../model/questions/lots.js";
import { type Extreme, type Grouping, type Measure, type Total, tableOfMeasure } from "../../model/questions/term.js";
import { type Code, hashed, i32, i64, select, when } from "./instructions.js";
import type { Local, ModuleBuilder } from "./module.js";
import type { RunningTotals } from "./running-totals.js";

/** With more, reading every group's size takes longer than going through the cards. */
const FEW_GROUPS = 20;
const MEMO_BITS = 10;

export interface Cards {
  /** Runs some code for each card of a pile, which is given the card's kind as an i32. */
  forEach: (pile: number, codeOf: (kind: Code) => Code) => Code;
  /** Asks plain code for a value. */
  ask(measure: Measure): Code;
}

export class MeasureCompiler {
  private readonly shapes = new Map<string, Code>();

  constructor(
    private readonly builder: ModuleBuilder,
    private readonly totals: RunningTotals,
    private readonly cards: Cards,
  ) {}

  compile(measure: Measure): Code {
    if (measure.op === "total") return this.total(measure);
    if (measure.op === "shape") return this.shape(measure);
    if (measure.op === "run") return this.run(measure);
    if ("kinds" in measure) return this.cards.ask(measure);
    const result = this.builder.local("i64");
    const code = "values" in measure ? this.extreme(measure, result) : this.grouping(measure, result);
    return [result.set(i64.const(0)), code, result];
  }

  private total(total: Total): Code {
    const range = this.totals.rangeOf(total.weights);
    const isSafe = range.every((end) => Math.abs(end) + Math.abs(total.start) <= Number.MAX_SAFE_INTEGER);
    return isSafe ? i64.add(this.totals.read(total.weights), i64.const(total.start)) : this.cards.ask(total);
  }

  private extreme(measure: Extreme, result: Local): Code {
    const values = entriesOf(measure);
    if (measure.op === "lowest") values.reverse();
    if (values.length <= FEW_GROUPS)
      return values.map((value) => result.set(select(i64.const(value), result, this.isPresent(measure, value))));
    // The result is first a place among the values, from 1.
    const places = new Map(values.map((value, place) => [value, place + 1]));
    const byPlace = this.builder.table(BigInt64Array.from([0, ...values], BigInt));
    return [
      this.forEachCard(
        measure,
        (value) => places.get(value) ?? 0,
        (place) => result.set(larger(result, i64.fromI32(place))),
      ),
      result.set(i64.load(i32.shl(i32.fromI64(result), i32.const(3)), byPlace)),
    ];
  }

  private grouping(measure: Grouping, result: Local): Code {
    const isMost = measure.op === "most";
    const groups = entriesOf(measure);
    if (groups.length > FEW_GROUPS)
      return this.asGroupsGrow(measure, (size) =>
        result.set(isMost ? larger(result, size) : i64.add(result, i64.fromI32(i64.eq(size, i64.const(1))))),
      );
    return groups.map((group) =>
      result.set(
        isMost
          ? larger(result, this.sizeOf(measure, group))
          : i64.add(result, i64.fromI32(this.isPresent(measure, group))),
      ),
    );
  }

  private run(measure: Grouping): Code {
    const { groupCount, wrapping } = measure;
    if (groupCount > FEW_GROUPS) return this.cards.ask(measure);
    const [ending, length] = [this.builder.local("i64"), this.builder.local("i64")];
    const order = Array.from({ length: wrapping + groupCount }, (_, at) => (at + groupCount - wrapping) % groupCount);
    const next = (group: number): Code => [
      ending.set(select(i64.add(ending, i64.const(1)), i64.const(0), this.isPresent(measure, group))),
      length.set(larger(length, ending)),
    ];
    const most = i64.const(groupCount);
    return [
      ending.set(i64.const(0)),
      length.set(i64.const(0)),
      order.map(next),
      select(most, length, i64.gt(length, most)),
    ];
  }

  /**
   * Plain code names a shape, once for each key. The key's digits are how many groups have at least one card, at least
   * two, and so on.
   */
  private shape(measure: Grouping): Code {
    const text = measure.groups.join();
    if (this.shapes.has(text)) return this.shapes.get(text)!;
    const { builder, totals } = this;
    const groups = entriesOf(measure);
    const mostCards = (isCounted: (group: number) => boolean): number =>
      totals.rangeOf(weightsOf(measure, isCounted))[1];
    const cards = mostCards((group) => group >= 0);
    const largest = Math.max(0, ...groups.map((group) => mostCards((other) => other === group)));
    // By size: what a group adds to the key as it reaches that, and what it has added in all.
    const [units, sums] = [[0n], [0n]];
    for (let size = 1, unit = 1n; size <= largest; size++) {
      units.push(unit);
      sums.push(sums[size - 1] + unit);
      unit *= BigInt(1 + Math.min(groups.length, Math.floor(cards / size)));
      if (unit >= 1n << 63n) return this.cards.ask(measure);
    }
    const [key, address, memo] = [builder.local("i64"), builder.local("i32"), builder.reserve(16 << MEMO_BITS)];
    const bySize = builder.table(BigInt64Array.from(groups.length > FEW_GROUPS ? units : sums));
    const add = (size: Code): Code => key.set(i64.add(key, i64.load(i32.shl(i32.fromI64(size), i32.const(3)), bySize)));
    const code = [
      // From 1, since an empty entry has the key 0.
      key.set(i64.const(1)),
      groups.length > FEW_GROUPS
        ? this.asGroupsGrow(measure, add)
        : groups.map((group) => add(this.sizeOf(measure, group))),
      address.set(hashed(key, MEMO_BITS)),
      when(i64.ne(i64.load(address, memo), key), [
        i64.store(address, memo + 8, this.cards.ask(measure)),
        i64.store(address, memo, key),
      ]),
      i64.load(address, memo + 8),
    ];
    return this.shapes.set(text, code).get(text)!;
  }

  private sizeOf(measure: Measure, entry: number): Code {
    return this.totals.read(weightsOf(measure, (other) => other === entry));
  }

  private isPresent(measure: Measure, entry: number): Code {
    return i64.ne(this.sizeOf(measure, entry), i64.const(0));
  }

  /** Adds the cards to their groups one by one, and gives the group's new size each time. It is 0 for a card without one. */
  private asGroupsGrow(measure: Grouping, codeOf: (size: Code) => Code): Code {
    const [size, sizes] = [this.builder.local("i64"), this.builder.reserve(8 * (measure.groupCount + 1))];
    const addressOf = (group: number): number => 8 * (group + 1);
    return [
      this.forEachCard(measure, addressOf, (address) => [
        size.set(i64.add(i64.load(address, sizes), i64.fromI32(i32.ne(address, i32.const(0))))),
        i64.store(address, sizes, size),
        codeOf(size),
      ]),
      this.forEachCard(measure, addressOf, (address) => i64.store(address, sizes, i64.const(0))),
    ];
  }

  /** For each card in the piles that the measure looks at, `codeOf` is given the number that stands for its entry. */
  private forEachCard(measure: Measure, numberOf: (entry: number) => number, codeOf: (number: Code) => Code): Code {
    const { kinds, ofPiles } = this.totals.capacities;
    const [[table, neutral], number] = [tableOfMeasure(measure), this.builder.local("i32")];
    return ofPiles.map((_, pile) => {
      const entries = [...table.subarray(pile * kinds, (pile + 1) * kinds)];
      if (entries.every((entry) => isSame(entry, neutral))) return [];
      const numbers = this.builder.table(Int32Array.from(entries, numberOf));
      return this.cards.forEach(pile, (kind) => [
        number.set(i32.load(i32.shl(kind, i32.const(2)), numbers)),
        codeOf(number),
      ]);
    });
  }
}

const larger = (a: Code, b: Code): Code => select(a, b, i64.gt(a, b));

/** Its different groups or values, in ascending order. */
function entriesOf(measure: Measure): number[] {
  const [table, neutral] = tableOfMeasure(measure);
  return [...new Set(table)].filter((entry) => !isSame(entry, neutral)).sort((a, b) => a - b);
}

function weightsOf(measure: Measure, isCounted: (entry: number) => boolean): Float64Array {
  return Float64Array.from(tableOfMeasure(measure)[0], (entry) => Number(isCounted(entry)));
}
