// Matches rules' patterns against cards. This is the slow part of scoring, whose results the scorers keep in tables.

import { bitCount, highestBit, lowestBit } from "../../basics/bits.js";
import { checkpoint } from "../../host/checkpoint.js";
import { type Deck, LOW_ACE, valueOf } from "../../model/deck.js";
import { type Run, runsOf } from "../../model/letter-ranks.js";
import { compileTerm, handOf, type TermInput } from "../../model/questions/evaluate.js";
import type { Value } from "../../model/questions/term.js";
import type { Rule } from "../../model/rule.js";
import { Layers } from "./layers.js";
import { NO_MATCH, type Outcome, type OutcomeTable } from "./outcomes.js";

/** Finds the best way to match one rule's pattern. For a suited rule, give it one suit's cards and the wild ones. */
export class Matcher {
  /** No match scores more than this. */
  readonly ceiling: number;
  /** After a match: the rank of each letter. */
  readonly ranks: Int32Array;

  /** The pattern as Layers would hold it, with its last letter at bit 0. `aaabb` is [0b11, 0b11, 0b10]. */
  private readonly wanted: number[] = [];
  private readonly widths: number[];
  /** `headroom[i]` bounds what the letters from i on and the `?` cards can add. */
  private readonly headroom: number[];
  private readonly trial: Int32Array;
  private readonly runs: Run[];
  private readonly when: ((hand: TermInput) => Value) | undefined;
  private readonly formula: ((hand: TermInput) => Value) | undefined;
  /** What the terms look at during a match. */
  private readonly hand = handOf(new Int32Array());
  private readonly hasKickers: boolean;
  private best = NO_MATCH;

  constructor(
    private readonly deck: Deck,
    readonly rule: Rule,
  ) {
    const { letters } = rule;
    const top = deck.values[deck.rankCount - 1];
    this.ranks = new Int32Array(letters.length);
    this.trial = new Int32Array(letters.length);
    this.headroom = [
      rule.formula ? Infinity : rule.kickerWeights.reduce((most, weight) => most + Math.max(0, weight * top), 0),
    ];
    this.hasKickers = rule.kickerWeights.some((weight) => weight !== 0);
    this.when = rule.when && compileTerm(rule.when.term);
    this.formula = rule.formula && compileTerm(rule.formula);
    this.runs = rule.run ? runsOf(deck, rule) : [];
    for (const [bit, { cards, weight }] of letters.toReversed().entries()) {
      for (let layer = 0; layer < cards; layer++) this.wanted[layer] = (this.wanted[layer] ?? 0) | (1 << bit);
      this.headroom.unshift(this.headroom[0] + Math.max(0, weight * top));
    }
    this.widths = this.wanted.map(bitCount);
    this.ceiling = rule.formula ? rule.bound : rule.constant + this.headroom[0];
  }

  /**
   * The highest score that the cards make under this rule, or NO_MATCH. The rule's condition and formula look at
   * `placedCards`. Without those, only the pattern is tested.
   */
  match(hand: Layers, placedCards?: Int32Array): number {
    if (hand.size < this.rule.size) return NO_MATCH;
    // Even with its most plentiful ranks for the longest letters, the hand needs this many wild cards.
    let lacking = 0;
    for (let layer = 0; layer < this.wanted.length; layer++) {
      if (this.widths[layer] > hand.widths[layer]) lacking += this.widths[layer] - hand.widths[layer];
    }
    if (lacking > hand.wilds) return NO_MATCH;
    if (placedCards) this.hand.cards = placedCards;
    if (placedCards && this.when?.(this.hand) === 0) return NO_MATCH;

    this.best = NO_MATCH;
    if (this.rule.run) this.matchRuns(hand);
    else this.matchSets(hand, 0, (2 << this.rule.topRank) - 1, hand.wilds, this.rule.constant);
    return this.best;
  }

  private matchRuns(hand: Layers): void {
    const { letters, constant } = this.rule;
    const { rankCount } = this.deck;
    for (let run = 0; run < this.runs.length; run++) {
      const { ranks, bottom } = this.runs[run];
      let wilds = hand.wilds;
      for (let layer = 0; layer < this.wanted.length; layer++) {
        // The ranks twice over, so that a run may turn the corner.
        const held = (hand.masks[layer] << rankCount) | hand.masks[layer];
        wilds -= bitCount(this.wanted[layer] & ~(held >>> (bottom + rankCount)));
      }
      if (wilds < 0) continue;
      let score = constant;
      for (let index = 0; index < letters.length; index++) {
        this.trial[index] = ranks[index];
        score += letters[index].weight * valueOf(this.deck, this.trial[index]);
      }
      this.keepIfBetter(hand, wilds, score);
    }
  }

  /** Tries ranks for the letter at `index`, most promising first, while they can still beat the best match. */
  private matchSets(hand: Layers, index: number, unused: number, wilds: number, score: number): void {
    if (index === this.trial.length) return this.keepIfBetter(hand, wilds, score);
    const { cards, weight, minRank, below } = this.rule.letters[index];
    let candidates = cards > wilds ? unused & hand.masks[cards - wilds - 1] : unused;
    if (minRank > 0) candidates &= -1 << minRank;
    if (below >= 0) candidates &= (1 << this.trial[below]) - 1;
    while (candidates !== 0) {
      const rank = weight < 0 ? lowestBit(candidates) : highestBit(candidates);
      const reached = score + weight * this.deck.values[rank];
      if (reached + this.headroom[index + 1] <= this.best) return;
      candidates ^= 1 << rank;
      this.trial[index] = rank;
      this.matchSets(hand, index + 1, unused ^ (1 << rank), wilds - Math.max(0, cards - hand.held(rank)), reached);
    }
  }

  private keepIfBetter(hand: Layers, spareWilds: number, letterScore: number): void {
    const score = this.formula
      ? this.formulaScore()
      : this.hasKickers
        ? letterScore + this.kickerScore(hand, spareWilds)
        : letterScore;
    if (score <= this.best) return;
    this.best = score;
    for (let index = 0; index < this.trial.length; index++) this.ranks[index] = this.trial[index];
  }

  private formulaScore(): number {
    // With wild cards, one hand has thousands of ways to fill a pattern, and a formula must try them all.
    checkpoint();
    for (const [index, rank] of this.trial.entries()) this.hand.letters[index] = valueOf(this.deck, rank);
    return (this.formula!(this.hand) as number) + 0;
  }

  /**
   * The `?` cards are the highest that the letters leave, and a spare wild card counts as the top rank. Where lower
   * ranks win they are the lowest, and fill the places from the last.
   */
  private kickerScore(hand: Layers, spareWilds: number): number {
    const { letters, kickerWeights } = this.rule;
    const topRank = this.deck.rankCount - 1;
    const isLow = kickerWeights[0] < 0;
    const last = kickerWeights.length - 1;
    let score = 0;
    let taken = 0;
    for (let rank = isLow ? 0 : topRank, spare = spareWilds, ranks = hand.masks[0]; ; ranks ^= 1 << rank) {
      for (; spare > 0 && taken <= last; spare--, taken++)
        score += kickerWeights[isLow ? last - taken : taken] * this.deck.values[rank];
      if (taken > last) return score;
      rank = isLow ? lowestBit(ranks) : highestBit(ranks);
      spare = hand.held(rank);
      for (let index = 0; index < letters.length; index++) {
        if ((this.trial[index] === LOW_ACE ? topRank : this.trial[index]) === rank) spare -= letters[index].cards;
      }
    }
  }
}

/** Tells whether cards with these faces, and perhaps some more wild ones, meet the rule if their suits allow. */
export function ranksTest(deck: Deck, rule: Rule): (faces: ArrayLike<number>, moreWilds?: number) => boolean {
  const [matcher, layers] = [new Matcher(deck, rule), new Layers(deck.rankCount)];
  return (faces, moreWilds = 0) => {
    layers.load(faces, faces.length).wilds += moreWilds;
    return matcher.match(layers) !== NO_MATCH;
  };
}

/** Some of a game's rules that look at the same cards. */
export class RuleSet {
  /** No rule of them scores more. */
  readonly ceiling: number;
  /** Highest ceiling first. */
  private readonly matchers: { matcher: Matcher; rule: number }[];

  constructor(
    private readonly outcomes: OutcomeTable,
    rules: readonly Rule[],
  ) {
    const { game } = outcomes;
    this.matchers = rules
      .map((rule) => ({ matcher: new Matcher(game.deck, rule), rule: game.rules.indexOf(rule) }))
      .sort((a, b) => b.matcher.ceiling - a.matcher.ceiling);
    this.ceiling = this.matchers[0]?.matcher.ceiling ?? NO_MATCH;
  }

  /** The arguments are those of a Matcher. */
  best(hand: Layers, placedCards?: Int32Array): Outcome {
    const { matchers } = this;
    let bestRule = this.outcomes.game.rules.length;
    let bestScore = NO_MATCH;
    // Not for-of, which is slow in a short run that ends before the optimiser starts.
    for (let index = 0; index < matchers.length && matchers[index].matcher.ceiling >= bestScore; index++) {
      const { matcher, rule } = matchers[index];
      checkpoint();
      const score = matcher.match(hand, placedCards);
      if (score > bestScore || (score === bestScore && score !== NO_MATCH && rule < bestRule)) {
        bestRule = rule;
        bestScore = score;
      }
    }
    return this.outcomes.outcome(bestRule, bestScore);
  }
}
