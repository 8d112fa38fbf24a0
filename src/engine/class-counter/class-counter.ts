import { sizeOfDeal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { compileTerm, handOf, outcomeValue, type TermInput } from "../../model/questions/evaluate.js";
import { constant, type Measure, measuresOf, type Value } from "../../model/questions/term.js";
import { addCount, type Tally } from "../tally.js";
import type { QuestionTask, Task } from "../task.js";
import type { Runner } from "../work/job.js";

/** A task whose deals are scored. */
export type ScoredTask = Task & { game: Game };

/** A way to tally all of a task's deals by classes, without visiting each. */
export interface ClassCounter<Taken extends Task = ScoredTask> {
  takes(task: Taken): boolean;
  units(task: Taken): number;
  /** An estimate for one thread, without filling the scorer's tables. */
  seconds(task: Taken): number;
  prepare(task: Taken): Runner<Tally<Value>>;
}

/** Whether a task tallies one hand's outcomes, or questions about them. Any other needs its own evaluator or counter. */
export function talliesOneHand({ reads }: Task): boolean {
  return reads === "hand" || reads === "questions";
}

/** What a task's questions look at besides the score and the rule. A class may not mix hands that these tell apart. */
export function askedMeasures(task: Task): Measure[] {
  return task.reads === "questions" ? measuresOf([...task.terms, task.given]) : [];
}

/** Tallies the answers to a task's questions, a class of deals at a time. */
export class ClassAnswers {
  /** One hand of the class, as placed cards. */
  readonly cards: Int32Array;
  private readonly hand: TermInput;
  private readonly terms: ((hand: TermInput) => Value)[];
  private readonly given: (hand: TermInput) => Value;
  private readonly tally: Tally<Value> = [];
  private rule = 0;
  private score = 0;

  constructor({ game, deal, terms, given }: QuestionTask) {
    this.cards = new Int32Array(sizeOfDeal(deal));
    this.hand = handOf(this.cards);
    if (game) this.hand.outcome = (part) => outcomeValue(game, part, this.rule, this.score);
    this.terms = terms.map(compileTerm);
    this.given = compileTerm(given ?? constant(1));
  }

  add(rule: number, score: number, deals: number): void {
    const { terms, hand } = this;
    this.rule = rule;
    this.score = score;
    if (this.given(hand) === 0) return;
    for (let row = 0; row < terms.length; row++) addCount(this.tally, row, terms[row](hand), deals);
  }

  take(): Tally<Value> {
    return this.tally.splice(0);
  }
}
