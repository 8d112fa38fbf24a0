// Plays games of steps with generated code, with the results of the plain sampler.

import { checkpoint } from "../../host/checkpoint.js";
import type { Value } from "../../model/questions/term.js";
import { STATE } from "../kernel/assembly/layout.js";
import type { Sampler } from "../sample/sampler.js";
import { generatorState } from "../sample/stream.js";
import type { LottedTask } from "../steps/lots.js";
import { PlayError } from "../steps/state.js";
import { addTally, type Tally } from "../tally.js";
import { i32, loopWhile } from "./instructions.js";
import { increase } from "./module.js";
import { GAVE_UP, StepCode } from "./step-code.js";

/** The code returns after so much work, which is about a millisecond. */
const WORK_PER_CALL = 1 << 18;

/** For a game without decisions. Undefined where the code would be too long, or this machine cannot run it. */
export function generatedStepSampler(task: LottedTask, plain: Sampler): Sampler | undefined {
  const code = new StepCode(task);
  const { answers, piles, work } = code;
  const { builder } = answers;
  const [games, spent, nextWord] = [builder.argument, builder.local("i32"), builder.reserve(4)];
  const { count, finish } = answers.counting(code.terms, task.given?.term);
  const instance = builder.build([
    piles.nextWord.set(i32.load(i32.const(0), nextWord)),
    loopWhile(i32.and(i32.gt(games, i32.const(0)), i32.lt(spent, i32.const(WORK_PER_CALL))), [
      code.game(),
      count,
      increase(spent, work),
      increase(games, -1),
    ]),
    finish,
    i32.store(i32.const(0), nextWord, piles.nextWord),
    games,
  ]);
  if (!instance) return undefined;

  /** False if the code gave up. Its counts are then left unread, and plain code plays the whole block. */
  const tryBlock = (key: string, size: number): boolean => {
    new Int32Array(instance.memory, STATE).set(generatorState(key));
    new Int32Array(instance.memory, nextWord)[0] = piles.wordsEnd;
    try {
      let left = size;
      for (; left > 0; checkpoint(Infinity)) left = instance.run(left);
      return left !== GAVE_UP;
    } catch (error) {
      if (error instanceof PlayError) return false;
      throw error;
    }
  };
  const tally: Tally<Value> = [];
  let hasGivenUp = false;
  return {
    addBlock(key, size) {
      hasGivenUp ||= !tryBlock(key, size);
      if (hasGivenUp) plain.addBlock(key, size);
      else addTally(tally, answers.take(instance.memory));
    },
    take: () => addTally(tally.splice(0), plain.take()),
  };
}
