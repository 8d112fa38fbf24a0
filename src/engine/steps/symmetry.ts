// Suits, ranks or names that no step and no question treats differently can change places without changing any chance.
// Sorting them by their cards makes one state of all those that differ only so. The order of the sort is a matter of
// speed alone: whatever it is, the sorted state has the same future.

import { checkpoint } from "../../host/checkpoint.js";
import { survives } from "../symmetry/alike-suits.js";
import { Live } from "./live.js";
import { allMeasures, allTerms, type LottedTask } from "./lots.js";
import { type GameState, StateLayout } from "./state.js";

/** The lots of one suit, rank or name, in an order that is the same for all that are like it. */
type Block = number[];

/** A game with more lots is out of reach with symmetry too. A year's birthdays fit. */
const MOST_LOTS = 512;
/** Each block is compared with one of every list, so the search ends where nearly all blocks differ. */
const MOST_LISTS = 64;

/**
 * Lists of blocks that can change places. With `keepsKnownCards`, no held or dead card becomes another, so that a sorted
 * state is one that a player can really meet.
 */
export function alikeBlocks(task: LottedTask, keepsKnownCards = false): Block[][] {
  const { lots, properties, scored } = task;
  if (lots.length > MOST_LOTS) return [];
  const measures = [...allMeasures(allTerms(task)), ...scored];
  const starts = keepsKnownCards ? startsOfLots(task) : [];
  const areAlike = (a: Block, b: Block): boolean => {
    if (a.length !== b.length || a.some((lot, place) => starts[lot] !== starts[b[place]])) return false;
    const swaps = Int32Array.from(lots.keys());
    for (const [place, lot] of a.entries()) [swaps[lot], swaps[b[place]]] = [b[place], lot];
    checkpoint();
    return measures.every((measure) => survives(measure, (lot) => swaps[lot], lots.length));
  };
  const labellings = properties.map((values) =>
    lots.map(({ kinds }) => (kinds.every((card) => values[card] === values[kinds[0]]) ? values[kinds[0]] : -1)),
  );
  const found = new Map<string, Block[]>();
  for (const labels of [...labellings, [...lots.keys()]]) {
    const lists: Block[][] = [];
    for (const label of new Set(labels.filter((value) => value >= 0))) {
      const block = [...lots.keys()].filter((lot) => labels[lot] === label);
      const alike = lists.find(([other]) => areAlike(block, other));
      if (alike) alike.push(block);
      else if (lists.push([block]) > MOST_LISTS) break;
    }
    for (const list of lists) if (list.length > 1) found.set(JSON.stringify(list), list);
  }
  // A list that is part of a longer one adds nothing.
  const isWithin = (list: Block[], other: Block[]): boolean =>
    list.every((block) => other.some((same) => same.join() === block.join()));
  return [...found.values()].filter(
    (list, _, all) => !all.some((other) => other.length > list.length && isWithin(list, other)),
  );
}

/** By lot: how many cards it has and which piles hold some at the start, as text to compare. */
function startsOfLots({ lots, lotOf, program }: LottedTask): string[] {
  const holders = lots.map((): number[] => []);
  for (const instruction of program.instructions)
    if (instruction.op === "add") holders[lotOf[instruction.card]].push(instruction.pile);
  return lots.map(({ size }, lot) => [size, ...holders[lot].sort((a, b) => a - b)].join());
}

/** Gives a function that sorts a state's blocks by what is live of them; undefined if nothing is. */
export function blockSorter(
  blocks: Block[],
  live: Live,
  { lots, firstSize }: StateLayout,
): ((state: GameState) => void) | undefined {
  const [first] = blocks;
  const isInFirst = (slot: number): boolean => first.includes(slot % lots);
  const slots = [...live.classes.keys()];
  const sets = [
    ...[...new Set(live.classes)].map((number) =>
      number < 0 ? [] : slots.filter((slot) => live.classes[slot] === number),
    ),
    ...Array.from(live.totals.values(), ({ weights }) => slots.filter((slot) => weights[slot] !== 0)),
  ].filter((set) => set.length > 0 && set.every(isInFirst));
  if (sets.length === 0) return undefined;
  // A block's signature is a hash of those counts. The factors are arbitrary, and small enough for sums to be exact.
  const parts = sets.flatMap((set, index) =>
    set.map((slot) => ({ slot, factor: 1 + (((Math.imul(index + 1, 0x9e3779b1) >>> 4) * (index + 1)) % 0xfffffff) })),
  );
  const factors = Float64Array.from(parts, ({ factor }) => factor);
  const inBlock = (block: Block, slot: number): number => slot - (slot % lots) + block[first.indexOf(slot % lots)];
  const read = Int32Array.from(blocks.flatMap((block) => parts.map(({ slot }) => inBlock(block, slot))));
  const allInFirst = slots.filter(isInFirst);
  const moved = Int32Array.from(blocks.flatMap((block) => allInFirst.map((slot) => inBlock(block, slot))));
  const [width, signatures, order] = [
    allInFirst.length,
    new Float64Array(blocks.length),
    new Int32Array(blocks.length),
  ];
  const before = new Float64Array(firstSize);

  return (state) => {
    let isSorted = true;
    for (let block = 0, index = 0; block < order.length; block++) {
      let signature = 0;
      for (let part = 0; part < factors.length; part++) signature += factors[part] * state[read[index++]];
      let place = block;
      for (; place > 0 && signatures[place - 1] < signature; place--) {
        signatures[place] = signatures[place - 1];
        order[place] = order[place - 1];
        isSorted = false;
      }
      signatures[place] = signature;
      order[place] = block;
    }
    if (isSorted) return;
    for (let index = 0; index < moved.length; index++) before[index] = state[moved[index]];
    for (let place = 0, index = 0; place < order.length; place++)
      for (let from = order[place] * width, end = from + width; from < end; from++)
        state[moved[index++]] = before[from];
  };
}
