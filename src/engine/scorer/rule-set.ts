import type { Rule } from "../../model/rule.js";
import { checkpoint } from "../work/checkpoint.js";
import type { Layers } from "./layers.js";
import { Matcher, NO_MATCH } from "./matcher.js";
import type { Outcome, Outcomes } from "./outcomes.js";

/** Some of a game's rules that look at the same cards. */
export class RuleSet {
  /** No rule of them scores more. */
  readonly ceiling: number;
  /** Highest ceiling first. */
  private readonly matchers: { matcher: Matcher; rule: number }[];

  constructor(
    private readonly outcomes: Outcomes,
    rules: readonly Rule[],
  ) {
    const { game } = outcomes;
    this.matchers = rules
      .map((rule) => ({ matcher: new Matcher(game.deck, rule), rule: game.rules.indexOf(rule) }))
      .sort((a, b) => b.matcher.ceiling - a.matcher.ceiling);
    this.ceiling = this.matchers[0]?.matcher.ceiling ?? NO_MATCH;
  }

  /** The arguments are those of a Matcher. */
  best(hand: Layers, seen?: Int32Array): Outcome {
    const { matchers } = this;
    let bestRule = this.outcomes.game.rules.length;
    let bestScore = NO_MATCH;
    // Not for-of, which is slow in a short run that ends before the optimiser starts.
    for (let index = 0; index < matchers.length && matchers[index].matcher.ceiling >= bestScore; index++) {
      const { matcher, rule } = matchers[index];
      checkpoint();
      const score = matcher.match(hand, seen);
      if (score > bestScore || (score === bestScore && score !== NO_MATCH && rule < bestRule)) {
        bestRule = rule;
        bestScore = score;
      }
    }
    return this.outcomes.outcome(bestRule, bestScore);
  }
}

/** The rules with equal keys, in lists. */
export function groupedRules(rules: readonly Rule[], keyOf: (rule: Rule) => unknown): Rule[][] {
  return [...new Set(rules.map(keyOf))].map((key) => rules.filter((rule) => keyOf(rule) === key));
}
