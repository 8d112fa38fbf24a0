import type { Budget } from "../question-counter/count-answers.js";

/** The count has outgrown its time or its memory, or has no end. */
export class OutOfReach extends Error {
  constructor(readonly limit: "time" | "memory" | "length") {
    super(limit);
  }
}

/** Spends a budget as a count goes on, and throws when it is used up. */
export class Meter {
  seconds = 0;
  private bytes = 0;

  constructor(readonly budget: Readonly<Budget>) {}

  /** How much of the budget is used, from 0 to 1. Nobody knows beforehand how many states there are. */
  get share(): number {
    return Math.max(this.seconds / this.budget.seconds, this.bytes / this.budget.bytes);
  }

  spend(seconds: number): void {
    if ((this.seconds += seconds) > this.budget.seconds) throw new OutOfReach("time");
  }

  /** Gives up now on work that is sure to take so long. */
  foresee(seconds: number): void {
    if (this.seconds + seconds > this.budget.seconds) throw new OutOfReach("time");
  }

  /** A negative number gives memory back. */
  keep(bytes: number): void {
    if ((this.bytes += bytes) > this.budget.bytes) throw new OutOfReach("memory");
  }
}
