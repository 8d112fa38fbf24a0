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
  /** The states found so far. */
  states = 0;
  /** The seconds that are known to be still needed. */
  ahead = 0;
  private bytes = 0;

  constructor(public budget: Readonly<Budget>) {}

  /** About how much of the count is done, from 0 to 1. It ends with its work, or with its budget. */
  get share(): number {
    const { seconds, ahead, budget } = this;
    return Math.max(
      ahead > seconds ? seconds / (seconds + ahead) : 0,
      seconds / budget.seconds,
      this.bytes / budget.bytes,
    );
  }

  spend(seconds: number): void {
    if ((this.seconds += seconds) > this.budget.seconds) throw new OutOfReach("time");
  }

  /** Gives up now on work that is sure to take so long. */
  foresee(seconds: number): void {
    if (this.seconds + (this.ahead = seconds) > this.budget.seconds) throw new OutOfReach("time");
  }

  /** A negative number gives memory back. */
  keep(bytes: number): void {
    if ((this.bytes += bytes) > this.budget.bytes) throw new OutOfReach("memory");
  }
}
