import type { Card } from "../../model/deck.js";
import { NOWHERE } from "../../model/steps/program.js";
import type { Mover, Taking } from "./machine.js";
import type { StepSampler } from "./sampler.js";

/** `index` is that of the instruction. */
export type GameEvent =
  | { index: number; cards: Card[] }
  | { index: number; accepts: boolean }
  /** A variable that has changed since the last move. */
  | { variable: number; value: number };

/** Passes each call on to the sampler, and notes what came of it. */
export class GameRecord implements Mover {
  private readonly events: GameEvent[] = [];
  private readonly values: Float64Array;

  constructor(private readonly sampler: StepSampler) {
    this.values = new Float64Array(sampler.machine.task.program.variables);
  }

  /** The events of the game that has just ended. The next one starts afresh. */
  take(): GameEvent[] {
    this.noteVariables();
    this.values.fill(0);
    return this.events.splice(0);
  }

  add(card: Card, pile: number): void {
    this.sampler.add(card, pile);
  }

  decide(index: number): boolean {
    this.noteVariables();
    const accepts = this.sampler.decide(index);
    this.events.push({ index, accepts });
    return accepts;
  }

  move(taking: Taking): boolean {
    this.noteVariables();
    const { index, take } = taking;
    const watched = take.to === NOWHERE ? take.from : take.to;
    const before = this.sampler.cardsIn(watched);
    this.sampler.move(taking);
    const after = this.sampler.cardsIn(watched);
    if (take.to === NOWHERE) for (const card of after) before.splice(before.indexOf(card), 1);
    this.events.push({ index, cards: take.to === NOWHERE ? before : after.slice(before.length) });
    return true;
  }

  private noteVariables(): void {
    const { state, layout } = this.sampler.machine;
    for (const [variable, known] of this.values.entries()) {
      const value = (this.values[variable] = state[layout.firstVariable + variable]);
      if (value !== known) this.events.push({ variable, value });
    }
  }
}
