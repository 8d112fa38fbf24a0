// Works out what is live at each instruction, backwards from the questions, as a compiler does for its variables.
// That is how a count forgets a discard pile, a number that is not read again, or all of a hand but its total.

import { measuresOf, type Term, tableOfMeasure } from "../../model/questions/term.js";
import { type Instruction, NOWHERE, type Take } from "../../model/steps/program.js";
import { COSTS } from "../costs.js";
import type { Resumable } from "../work/job.js";
import { Live } from "./live.js";
import { type LottedTask, slotsOf } from "./lots.js";
import { Meter } from "./meter.js";

/**
 * By instruction, and last for the end of the game: what is live before it. `finals` are the terms that are worked out
 * at the end, and `wanted` has any further ones, by the instruction before which they are.
 */
export function* livenessOf(
  task: LottedTask,
  finals: readonly Term[],
  meter: Meter,
  wanted: readonly (Term[] | undefined)[] = [],
): Resumable<Live[]> {
  const { instructions, piles } = task.program;
  const slots = piles.length * task.lots.length;
  const nothing = (): Live => new Live(new Int32Array(slots).fill(-1));
  const live = Array.from({ length: instructions.length + 1 }, nothing);
  const atEnd = nothing();
  for (const term of finals) atEnd.use(term, task);
  live[instructions.length].join(atEnd);

  const hasLoops = instructions.some((instruction, index) => instruction.op === "jump" && instruction.target <= index);
  for (let isChanged = true; isChanged; isChanged &&= hasLoops) {
    isChanged = false;
    for (let index = instructions.length - 1; index >= 0; index--) {
      const before = liveBefore(instructions[index], live[index + 1], live, task);
      for (const term of wanted[index] ?? []) before.use(term, task);
      if (live[index].join(before)) isChanged = true;
      meter.spend(COSTS.steps.liveSlot * slots * (2 + before.totals.size));
      yield meter.share;
    }
  }
  return live;
}

function liveBefore(instruction: Instruction, after: Live, all: readonly Live[], task: LottedTask): Live {
  if (instruction.op === "take") return beforeTake(instruction, after, task);
  if (instruction.op === "jump") {
    const live = all[Math.min(instruction.target, all.length - 1)].copy();
    if (instruction.unless ?? instruction.choices) live.join(after);
    if (instruction.unless) live.use(instruction.unless, task);
    return live;
  }
  const live = after.copy();
  const cap = instruction.op === "set" ? after.variables.get(instruction.variable) : undefined;
  if (instruction.op === "set" && cap !== undefined) {
    live.variables.delete(instruction.variable);
    live.use(instruction.value, task, instruction.divisor ? Infinity : cap);
  }
  return live;
}

function beforeTake(take: Take, after: Live, task: LottedTask): Live {
  const lots = task.lots.length;
  const { from, to, count, matching, source } = take;
  const matches = new Set(slotsOf(matching.op === "total" ? matching : matching.measure));
  const live = new Live(after.classes, new Map(), new Map(after.variables));
  if (!count && matching.op === "total") {
    // All that match are taken, so they can be counted now as what they will be.
    const landing = (slot: number): number => (to === NOWHERE ? -1 : slot + (to - from) * lots);
    if (source === "removed")
      live.classes = after.classes.map((old, slot) => (matches.has(slot) ? (after.classes[landing(slot)] ?? -1) : old));
    else
      live.split((slot) =>
        matches.has(slot) && after.classes[landing(slot)] >= 0 ? after.classes[landing(slot)] : undefined,
      );
    for (const { weights, cap } of after.totals.values()) {
      const changes = changesOf(weights, take, lots);
      live.addTotal({
        weights: weights.map((weight, slot) => weight + (matches.has(slot) ? changes[slot % lots] : 0)),
        cap,
      });
    }
    return live;
  }

  const groups = groupsOf(take, after, lots);
  live.split((slot) => (matches.has(slot) ? groups[slot % lots] : undefined));
  for (const { weights, cap } of after.totals.values()) {
    const changes = changesOf(weights, take, lots);
    live.addTotal({ weights, cap: [...matches].every((slot) => changes[slot % lots] >= 0) ? cap : Infinity });
  }
  for (const term of [count ?? [], take.fewest ?? [], matching.op === "filtered" ? matching.numbers : []].flat())
    live.use(term, task);
  return live;
}

/** By lot: what taking one card of it adds to a total. */
export function changesOf(weights: Float64Array, { from, to, source }: Take, lots: number): Float64Array {
  return Float64Array.from(
    { length: lots },
    (_, lot) => (weights[to * lots + lot] ?? 0) - (source === "removed" ? weights[from * lots + lot] : 0),
  );
}

/** By lot: a number, which is the same for lots of which it makes no difference which a take gets. */
export function groupsOf(take: Take, after: Live, lots: number): number[] {
  const { from, to, source, matching } = take;
  const changes = Array.from(after.totals.values(), ({ weights }) => changesOf(weights, take, lots));
  const tests = measuresOf([matching.op === "filtered" ? matching.test : undefined]).map(
    (measure) => tableOfMeasure(measure)[0],
  );
  const numbers = new Map<string, number>();
  return Array.from({ length: lots }, (_, lot) => {
    const [left, joined] = [
      source === "removed" ? after.classes[from * lots + lot] : -1,
      after.classes[to * lots + lot] ?? -1,
    ];
    const classes = left === joined ? [] : [left, joined];
    const key = [classes, changes.map((byLot) => byLot[lot]), tests.map((table) => table[from * lots + lot])].join(" ");
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
}
