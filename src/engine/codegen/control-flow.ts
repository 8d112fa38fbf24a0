// WebAssembly has blocks and loops, and no jumps. A program's jumps were made from those, so they nest again.

import type { Instruction } from "../../model/steps/program.js";
import { type Block, block, type Code, loop } from "./instructions.js";

/** A loop, or the span of the jumps forward to one target: from `start` up to, but without, `end`. */
interface Span {
  isLoop: boolean;
  start: number;
  end: number;
}

/** `codeOf` gives one instruction's code, and for a jump is told the label that it branches to. */
export function structured(instructions: readonly Instruction[], codeOf: (index: number, label: Block) => Code): Code {
  const spanOfJump = new Map<number, Span>();
  const spans = new Map<string, Span>();
  for (const [index, instruction] of instructions.entries()) {
    if (instruction.op !== "jump") continue;
    const target = Math.min(instruction.target, instructions.length);
    const isLoop = target <= index;
    const key = `${isLoop} ${target}`;
    const span = spans.get(key) ?? { isLoop, start: Math.min(index, target), end: target };
    span.end = Math.max(span.end, index + 1);
    spanOfJump.set(index, spans.set(key, span).get(key)!);
  }
  // A block may start earlier than its first jump, and must where that lies within a span that ends sooner.
  const byEnd = [...spans.values()].sort((a, b) => a.end - b.end || Number(b.isLoop) - Number(a.isLoop));
  for (const [place, span] of byEnd.entries())
    for (const inner of byEnd.slice(0, place))
      if (inner.start < span.start && span.start < inner.end) span.start = inner.start;

  const labels = new Map<Span | undefined, Block>();
  const range = (start: number, end: number): Code => {
    const code: Code[] = [];
    for (let index = start; index < end; ) {
      const [first, span] = [index, byEnd.findLast((other) => other.start === index && !labels.has(other))];
      index = span?.end ?? index + 1;
      if (!span) code.push(codeOf(first, labels.get(spanOfJump.get(first))!));
      else code.push((span.isLoop ? loop : block)((label) => labels.set(span, label) && range(first, span.end)));
    }
    return code;
  };
  return range(0, instructions.length);
}
