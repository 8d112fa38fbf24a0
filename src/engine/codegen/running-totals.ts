// Totals that are kept up to date as cards move, and not added up when they are read. Each is a field of a 64-bit word,
// so one addition from a table updates many. A field is stored less its lowest value, and so never borrows from the next.

import { sum } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { NOWHERE } from "../../model/steps/program.js";
import { type Code, i32, i64 } from "./instructions.js";
import type { Local, ModuleBuilder } from "./module.js";

/** What the piles can hold. Cards that nothing tells apart are one kind, and a slot is a kind in a pile. */
export interface Capacities {
  kinds: number;
  /** The most cards in each pile, and in each slot. */
  ofPiles: number[];
  ofSlot(slot: number): number;
}

interface Word {
  local: Local;
  usedBits: number;
  /** Without any cards, and what a card in each slot adds. */
  empty: bigint;
  weights: bigint[];
}

export class RunningTotals {
  private readonly words: Word[] = [];
  private readonly fields = new Map<string, Code>();
  private readonly tables = new Map<string, number>();

  constructor(
    private readonly builder: ModuleBuilder,
    readonly capacities: Capacities,
  ) {}

  /** The lowest and the highest that a sum of these weights, which are by slot, can be. */
  rangeOf(weights: ArrayLike<number>): [lowest: number, highest: number] {
    const { kinds, ofPiles } = this.capacities;
    checkpoint(weights.length >> 8);
    const furthest = (sign: number): number =>
      sum(
        ofPiles.map((cards, pile) => {
          let [largest, all] = [0, 0];
          for (let slot = pile * kinds; slot < (pile + 1) * kinds; slot++) {
            if (!(sign * weights[slot] > 0)) continue;
            largest = Math.max(largest, sign * weights[slot]);
            all += sign * weights[slot] * this.capacities.ofSlot(slot);
          }
          return Math.min(all, largest * cards);
        }),
      );
    return [-furthest(-1), furthest(1)];
  }

  /** The code for such a sum, as an i64. Its range must be of safe integers. */
  read(weights: Float64Array): Code {
    checkpoint(weights.length >> 8);
    const key = weights.join();
    return this.fields.get(key) ?? this.fields.set(key, this.newField(weights)).get(key)!;
  }

  /** Sets all totals to those of some cards. */
  reset(slots: readonly number[]): Code {
    return () =>
      this.words.map(({ local, empty, weights }) =>
        local.set(i64.const(slots.reduce((all, slot) => all + weights[slot], empty))),
      );
  }

  /**
   * For a card that leaves one pile and joins another, either of which may be NOWHERE. `index` is its kind, or with `kindOf`
   * an index into that.
   */
  move(index: Code, from: number, to: number, kindOf?: readonly number[]): Code {
    const { kinds } = this.capacities;
    const tableOf = ({ weights }: Word): number => {
      checkpoint(kinds >> 6);
      const weight = (pile: number, kind: number): bigint => (pile === NOWHERE ? 0n : weights[pile * kinds + kind]);
      const changes = (kindOf ?? [...Array(kinds).keys()]).map((kind) => weight(to, kind) - weight(from, kind));
      return changes.some(Boolean) ? this.builder.table(BigInt64Array.from(changes)) : -1;
    };
    return () =>
      this.words.map((word, number) => {
        const key = [number, from, to].join();
        const table = this.tables.get(key) ?? this.tables.set(key, tableOf(word)).get(key)!;
        return table < 0 ? [] : word.local.set(i64.add(word.local, i64.load(i32.shl(index, i32.const(3)), table)));
      });
  }

  private newField(weights: Float64Array): Code {
    const [lowest, highest] = this.rangeOf(weights).map(BigInt);
    const bits = (highest - lowest).toString(2).length;
    const word = this.words.find(({ usedBits }) => usedBits + bits <= 64) ?? this.newWord();
    const shift = BigInt(word.usedBits);
    word.usedBits += bits;
    word.empty -= lowest << shift;
    for (let slot = 0; slot < Math.min(weights.length, word.weights.length); slot++)
      if (weights[slot] !== 0) word.weights[slot] += BigInt(weights[slot]) << shift;
    const field = i64.and(i64.shrUnsigned(word.local, i64.const(shift)), i64.const((1n << BigInt(bits)) - 1n));
    return i64.add(field, i64.const(lowest));
  }

  private newWord(): Word {
    const { kinds, ofPiles } = this.capacities;
    const weights = Array<bigint>(kinds * ofPiles.length).fill(0n);
    this.words.push({ local: this.builder.local("i64"), usedBits: 0, empty: 0n, weights });
    return this.words[this.words.length - 1];
  }
}
