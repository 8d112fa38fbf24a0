// A state's key: what is live of it, as a few numbers. Equal keys are one state.

import { Live } from "./live.js";
import { type GameState, StateLayout } from "./state.js";
import { blockSorter } from "./symmetry.js";

export interface KeyReader {
  key: Float64Array;
  /** Sorts the state's alike blocks, and fills `key`. */
  read(state: GameState): void;
  /** About how many numbers that reads. */
  effort: number;
}

export function keyReader(live: Live, symmetries: readonly number[][][], layout: StateLayout): KeyReader {
  const sums = [
    ...packedClasses(live, symmetries, layout).map((weights) => ({ weights, cap: Infinity })),
    ...live.totals.values(),
  ].map(({ weights, cap }) => ({ parts: [...weights.entries()].filter(([, weight]) => weight !== 0), cap }));
  for (const [variable, cap] of live.variables) sums.push({ parts: [[layout.firstVariable + variable, 1]], cap });

  const parts = sums.flatMap((one) => one.parts);
  const [registers, weights] = [
    Int32Array.from(parts, ([register]) => register),
    Float64Array.from(parts, ([, weight]) => weight),
  ];
  const [lengths, caps] = [Int32Array.from(sums, (one) => one.parts.length), Float64Array.from(sums, ({ cap }) => cap)];
  const sorters = symmetries.flatMap((blocks) => blockSorter(blocks, live, layout) ?? []);
  const key = new Float64Array(sums.length);
  return {
    key,
    effort: parts.length + 2 * sorters.length * layout.firstSize,
    read(state) {
      for (const sort of sorters) sort(state);
      for (let column = 0, part = 0; column < key.length; column++) {
        let value = 0;
        for (const end = part + lengths[column]; part < end; part++) value += weights[part] * state[registers[part]];
        key[column] = Math.min(value, caps[column]);
      }
    },
  };
}

/** The classes' counts as the digits of as few numbers as can hold them. */
function packedClasses(
  { classes }: Live,
  symmetries: readonly number[][][],
  { task, lots }: StateLayout,
): Float64Array[] {
  const copies = task.lots.map(({ size }) => size);
  // After a sort, a lot may hold the cards of any that is like it.
  const largest = Math.max(0, ...symmetries.flat(2).map((lot) => copies[lot]));
  for (const lot of symmetries.flat(2)) copies[lot] = largest;
  const most: number[] = [];
  for (const [slot, number] of classes.entries()) {
    const { capacity } = task.program.piles[Math.floor(slot / lots)];
    if (number >= 0)
      most[number] = (most[number] ?? 0) + (capacity === "deck" ? copies[slot % lots] : capacity === 1 ? 1 : Infinity);
  }
  const packed: Float64Array[] = [];
  let unit = Infinity;
  const digits = most.map((cards) => {
    if (unit * (cards + 1) > Number.MAX_SAFE_INTEGER) {
      packed.push(new Float64Array(classes.length));
      unit = 1;
    }
    const digit = { weights: packed[packed.length - 1], unit };
    unit *= cards + 1;
    return digit;
  });
  for (const [slot, number] of classes.entries()) if (number >= 0) digits[number].weights[slot] = digits[number].unit;
  return packed;
}
