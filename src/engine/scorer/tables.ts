import { lowestBit } from "../../basics/bits.js";
import { sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import type { Deal, Pile } from "../../model/deal.js";
import { type Card, faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { hasTerms, type Rule } from "../../model/rule.js";
import { GrowingHand } from "./growing-hand.js";
import { Layers } from "./layers.js";
import { EMPTY, Multisets } from "./multisets.js";
import { type Outcome, Outcomes } from "./outcomes.js";
import { cardsOfFaces } from "./reads.js";
import { groupedRules, RuleSet } from "./rule-set.js";
import type { DealtHand, Scorer } from "./scorer.js";
import { SUIT_FLAGS, suitCounter } from "./suit-counter.js";

/** Rules whose terms look at so many of the cards, with the best that each multiset offers them. */
interface Choosers {
  rules: RuleSet;
  size: number;
  table: Int32Array;
}

/**
 * The scorer of a game that reads faces. A hand's outcome is the better of the best unsuited rule, which depends on its
 * multiset alone, and the best suited rule, which depends on one suit's multiset alone. The matchers fill a table of
 * each as hands ask for them.
 */
export class ScoreTables extends Outcomes implements Scorer {
  readonly multisets: Multisets;
  /** The cards in the shortest suited pattern; more than a hand has if no suited rule can apply. */
  readonly suitedSize: number;
  /** A counter that flags the suits with that many. */
  readonly suitStart: number;
  readonly suitSteps: Int32Array;

  private readonly faces: Uint8Array;
  private readonly unsuitedTable: Int32Array;
  private readonly suitedTable: Int32Array;
  /** For unsuited rules, and for suited ones. A pattern alone finds its best cards by itself, whatever the `use`. */
  private readonly plain: RuleSet[];
  private readonly choosers: Choosers[][];
  private readonly layers: Layers;

  constructor(game: Game) {
    super(game);
    const { deck, handSize, rules } = game;
    this.faces = deck.faces;
    this.multisets = new Multisets(faceCount(deck), handSize);
    this.unsuitedTable = new Int32Array(this.multisets.count);
    this.suitedTable = new Int32Array(this.multisets.count);
    this.layers = new Layers(deck.rankCount);
    const kinds = [false, true].map((suited) => rules.filter((rule) => rule.suited === suited));
    const sizeOf = ({ use = [handSize] }: Rule): number => sum(use);
    this.plain = kinds.map(
      (own) =>
        new RuleSet(
          this,
          own.filter((rule) => !hasTerms(rule)),
        ),
    );
    this.choosers = kinds.map((own) =>
      groupedRules(own.filter(hasTerms), sizeOf).map((alike) => ({
        rules: new RuleSet(this, alike),
        size: sizeOf(alike[0]),
        table: new Int32Array(this.multisets.count),
      })),
    );

    this.suitedSize = Math.min(handSize + 1, ...kinds[1].map(({ size }) => size));
    ({ start: this.suitStart, steps: this.suitSteps } = suitCounter(
      deck,
      this.suitedSize > handSize ? undefined : this.suitedSize,
    ));
  }

  dealt(deal: Deal, piles: readonly Pile[]): DealtHand {
    return new GrowingHand(this, deal, piles);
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

  private match(set: number, suited: boolean): Outcome {
    const choosers = this.choosers[Number(suited)];
    let best = this.plain[Number(suited)].best(this.layers.load(this.multisets.faces, this.multisets.unpack(set)));
    for (let index = 0; index < choosers.length; index++)
      best = this.better(best, this.bestChoice(choosers[index], set));
    return best;
  }

  /** The best choice among too many cards is the best among all but one of them. */
  private bestChoice(choosers: Choosers, set: number): Outcome {
    const { rules, size, table } = choosers;
    if (table[set] !== 0) return table[set];
    const { multisets } = this;
    const faces = multisets.faces.slice(0, multisets.unpack(set));
    if (faces.length === size) {
      const samples = cardsOfFaces(this.game.deck);
      return (table[set] = rules.best(
        this.layers.load(faces, size),
        new Int32Array(faces).map((face) => samples[face]),
      ));
    }
    let best = 0;
    for (let left = 0; left < faces.length && faces.length > size; left++) {
      if (faces[left] !== faces[left - 1])
        best = this.better(best, this.bestChoice(choosers, multisets.without(faces, left)));
    }
    return (table[set] = best);
  }
}

/** For a game that reads faces. It has one set of tables on each thread, so that they are filled only once. */
export const tablesOf = onceEach((game: Game) => new ScoreTables(game));
