import { onceEach } from "../../basics/once-each.js";
import { type Card, faceCount, isWild, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { Layers, lowestBit } from "./layers.js";
import { Matcher, NO_MATCH } from "./matcher.js";
import { EMPTY, Multisets } from "./multisets.js";
import type { Outcome, Scorer } from "./scorer.js";

/** The top bit of each suit's nibble in a suit counter: set once the suit has cards enough for some suited rule. */
export const SUIT_FLAGS = 0x88888888 | 0;

/**
 * A hand's outcome is the better of the best unsuited rule, which depends on its multiset of faces alone, and the best
 * suited rule, which depends on one suit's faces alone. The matchers fill a table of each as hands ask for them.
 */
export class ScoreTables implements Scorer {
  readonly multisets: Multisets;
  /** Outcome 0 is a placeholder that loses to everything. */
  readonly rules: number[] = [Number.MAX_SAFE_INTEGER];
  readonly scores: number[] = [NO_MATCH];
  /** The cards in the shortest suited pattern; more than a hand has if no suited rule can apply. */
  readonly suitedSize: number;
  /** A suit counter has a nibble for each suit. It starts at this, and each card adds its `suitSteps`. */
  readonly suitStart: number;
  readonly suitSteps: Int32Array;

  private readonly faces: Uint8Array;
  private readonly unsuitedTable: Int32Array;
  private readonly suitedTable: Int32Array;
  /** Highest ceiling first. */
  private readonly unsuitedMatchers: { matcher: Matcher; rule: number }[];
  private readonly suitedMatchers: { matcher: Matcher; rule: number }[];
  private readonly outcomesByRule: Map<number, Outcome>[];
  private readonly layers: Layers;

  constructor(readonly game: Game) {
    const { deck, handSize, rules } = game;
    this.faces = deck.faces;
    this.multisets = new Multisets(faceCount(deck), handSize);
    this.unsuitedTable = new Int32Array(this.multisets.count);
    this.suitedTable = new Int32Array(this.multisets.count);
    this.layers = new Layers(deck.rankCount);
    const matchers = rules
      .map((rule, index) => ({ matcher: new Matcher(deck, rule), rule: index }))
      .sort((a, b) => b.matcher.ceiling - a.matcher.ceiling);
    this.unsuitedMatchers = matchers.filter(({ rule }) => !rules[rule].suited);
    this.suitedMatchers = matchers.filter(({ rule }) => rules[rule].suited);
    this.outcomesByRule = Array.from({ length: rules.length + 1 }, () => new Map());

    this.suitedSize = Math.min(handSize + 1, ...rules.filter(({ suited }) => suited).map(({ size }) => size));
    // A suited pattern has 2 to 7 cards and a hand at most 9, so a nibble stays within 1 to 15.
    const everySuit = this.suitedSize > handSize ? 0 : 0x11111111 >>> (32 - 4 * deck.suitCount);
    this.suitStart = Math.imul(everySuit, 8 - this.suitedSize);
    this.suitSteps = Int32Array.from(deck.faces, (_, card) =>
      isWild(deck, card) ? everySuit : everySuit & (1 << (4 * suitOf(deck, card))),
    );
  }

  outcomeOf(cards: ArrayLike<Card>, start = 0): Outcome {
    let set = EMPTY;
    let suits = this.suitStart;
    for (let index = start; index < start + this.game.handSize; index++) {
      set = this.multisets.add(set, this.faces[cards[index]]);
      suits = (suits + this.suitSteps[cards[index]]) | 0;
    }
    const unsuited = this.unsuited(set);
    return (suits & SUIT_FLAGS) === 0 ? unsuited : this.withSuits(unsuited, suits, cards, start);
  }

  /** The better of `unsuited` and what each suit flagged in the counter `suits` makes of the hand. */
  withSuits(unsuited: Outcome, suits: number, cards: ArrayLike<Card>, start: number): Outcome {
    let best = unsuited;
    for (let flags = suits & SUIT_FLAGS; flags !== 0; flags &= flags - 1) {
      const step = 1 << (lowestBit(flags) - 3);
      let set = EMPTY;
      for (let index = start; index < start + this.game.handSize; index++) {
        if (this.suitSteps[cards[index]] & step) set = this.multisets.add(set, this.faces[cards[index]]);
      }
      best = this.better(best, this.suited(set));
    }
    return best;
  }

  /** The best unsuited rule for a whole hand's faces. */
  unsuited(set: number): Outcome {
    return this.unsuitedTable[set] || (this.unsuitedTable[set] = this.match(set, false));
  }

  /** The best suited rule for one suit's faces, wild cards included. */
  suited(set: number): Outcome {
    return this.suitedTable[set] || (this.suitedTable[set] = this.match(set, true));
  }

  /** The higher score, or on a tie the earlier rule. */
  better(a: Outcome, b: Outcome): Outcome {
    const lead = this.scores[a] - this.scores[b];
    return lead > 0 || (lead === 0 && this.rules[a] < this.rules[b]) ? a : b;
  }

  private match(set: number, suited: boolean): Outcome {
    this.layers.load(this.multisets.faces, this.multisets.unpack(set));
    let bestRule = this.game.rules.length;
    let bestScore = 0;
    const matchers = suited ? this.suitedMatchers : this.unsuitedMatchers;
    // Not for-of, which is slow in a short run that ends before the optimiser starts.
    for (let index = 0; index < matchers.length && matchers[index].matcher.ceiling >= bestScore; index++) {
      const { matcher, rule } = matchers[index];
      const score = matcher.match(this.layers);
      if (score > bestScore || (score === bestScore && rule < bestRule)) {
        bestRule = rule;
        bestScore = score;
      }
    }
    let outcome = this.outcomesByRule[bestRule].get(bestScore);
    if (outcome === undefined) {
      outcome = this.rules.push(bestRule) - 1;
      this.scores.push(bestScore);
      this.outcomesByRule[bestRule].set(bestScore, outcome);
    }
    return outcome;
  }
}

/** A game has one set of tables on each thread, so that they are filled only once. */
export const tablesOf = onceEach((game: Game) => new ScoreTables(game));
