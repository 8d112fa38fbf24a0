import { lowestBit } from "../../basics/bits.js";
import { sum } from "../../basics/combinatorics.js";
import { groupedBy } from "../../basics/grouped-by.js";
import { EMPTY, Multisets } from "../../basics/multisets.js";
import { onceEach } from "../../basics/once-each.js";
import type { Deal, Pile } from "../../model/deal.js";
import { type Card, faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { hasTerms, type Rule } from "../../model/rule.js";
import { Layers } from "./layers.js";
import { RuleSet } from "./matcher.js";
import { type Outcome, OutcomeTable } from "./outcomes.js";
import { packedSuitCounts, SUIT_FLAGS } from "./packed-suit-counts.js";
import { cardsOfFaces } from "./reads.js";
import type { DealtHand, Scorer } from "./scorer.js";

/** Rules with a condition or a formula that all use `size` cards, and their best outcome for each multiset. */
interface RulesWithTerms {
  rules: RuleSet;
  size: number;
  table: Int32Array;
}

/**
 * The scorer of a game that reads faces. A hand's outcome is the better of the best unsuited rule, which depends on its
 * multiset alone, and the best suited rule, which depends on one suit's multiset alone. The matchers fill a table of
 * each as hands ask for them.
 */
export class ScoreTables extends OutcomeTable implements Scorer {
  readonly multisets: Multisets;
  /** The cards in the shortest suited pattern; more than a hand has if no suited rule can apply. */
  readonly suitedSize: number;
  /** The most cards that any rule reads. */
  readonly mostRead: number;
  /** Packed suit counts that flag the suits with that many cards. */
  readonly suitStart: number;
  readonly suitSteps: Int32Array;

  private readonly faces: Uint8Array;
  private readonly unsuitedTable: Int32Array;
  private readonly suitedTable: Int32Array;
  /** For unsuited rules, and for suited ones. A pattern alone finds its best cards by itself, whatever the `use`. */
  private readonly withoutTerms: RuleSet[];
  private readonly withTerms: RulesWithTerms[][];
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
    const patternsOnly = kinds.map((ofKind) => ofKind.filter((rule) => !hasTerms(rule)));
    this.withoutTerms = patternsOnly.map((ofKind) => new RuleSet(this, ofKind));
    this.withTerms = kinds.map((ofKind) =>
      Array.from(groupedBy(ofKind.filter(hasTerms), sizeOf), ([size, alike]) => ({
        rules: new RuleSet(this, alike),
        size,
        table: new Int32Array(this.multisets.count),
      })),
    );

    this.mostRead = Math.max(...rules.map((rule) => (hasTerms(rule) ? sizeOf(rule) : rule.size)));
    this.suitedSize = Math.min(handSize + 1, ...kinds[1].map(({ size }) => size));
    const packed = packedSuitCounts(deck, this.suitedSize > handSize ? undefined : this.suitedSize);
    this.suitStart = packed.start;
    this.suitSteps = packed.steps;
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

  /** The better of `unsuited` and what each suit flagged in `suits` makes of the hand. */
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
    const withTerms = this.withTerms[Number(suited)];
    let best = this.withoutTerms[Number(suited)].best(
      this.layers.load(this.multisets.faces, this.multisets.unpack(set)),
    );
    for (let index = 0; index < withTerms.length; index++)
      best = this.better(best, this.bestChoice(withTerms[index], set));
    return best;
  }

  /** The best choice among too many cards is the best among all but one of them. */
  private bestChoice(withTerms: RulesWithTerms, set: number): Outcome {
    const { rules, size, table } = withTerms;
    if (table[set] !== 0) return table[set];
    const { multisets } = this;
    const faces = multisets.faces.slice(0, multisets.unpack(set));
    if (faces.length === size) {
      const faceCards = cardsOfFaces(this.game.deck);
      return (table[set] = rules.best(
        this.layers.load(faces, size),
        new Int32Array(faces).map((face) => faceCards[face]),
      ));
    }
    let best = 0;
    for (let omitted = 0; omitted < faces.length && faces.length > size; omitted++) {
      if (faces[omitted] !== faces[omitted - 1])
        best = this.better(best, this.bestChoice(withTerms, multisets.without(faces, omitted)));
    }
    return (table[set] = best);
  }
}

/** For a game that reads faces. It has one set of tables on each thread, so that they are filled only once. */
export const tablesOf = onceEach((game: Game) => new ScoreTables(game));

/** A hand that remembers its state after each card. Where only the last cards change, only those cost time. */
class GrowingHand implements DealtHand {
  private readonly faces: Uint8Array;
  private readonly pool: Int32Array;
  /** The known cards, then the drawn ones. */
  private readonly cards: Int32Array;
  /** By place in the hand: the draw that fills it, or -1 for a known card. */
  private readonly draws: Int32Array;
  /** By draw: the first place in the hand that it or a later draw fills. */
  private readonly firstPlaces: Uint8Array;
  /** By number of cards so far: the multiset of their faces, and their packed suit counts. */
  private readonly sets: Int32Array;
  private readonly suits: Int32Array;
  private latest: Outcome = 0;

  constructor(
    private readonly tables: ScoreTables,
    deal: Deal,
    piles: readonly Pile[],
  ) {
    const { game } = tables;
    const known = piles.flatMap((pile) => pile.known);
    const drawn = piles
      .flatMap(({ firstDraw, draws }) => Array.from({ length: draws }, (_, card) => firstDraw + card))
      .sort((a, b) => a - b);
    this.faces = game.deck.faces;
    this.pool = Int32Array.from(deal.pool);
    this.cards = new Int32Array(game.handSize);
    this.draws = Int32Array.from([...known.map(() => -1), ...drawn]);
    this.firstPlaces = new Uint8Array(deal.draws + 1).map(
      (_, draw) => this.draws.filter((other) => other < draw).length,
    );
    this.sets = new Int32Array(game.handSize + 1);
    this.suits = new Int32Array(game.handSize + 1).fill(this.tables.suitStart);
    for (const [place, card] of known.entries()) this.put(place, card);
  }

  outcome(places: Uint16Array, start: number, firstChanged: number): Outcome {
    const { tables, cards, draws, pool } = this;
    const size = cards.length;
    let place = this.firstPlaces[firstChanged];
    if (place === size && this.latest !== 0) return this.latest;
    for (; place < size; place++) this.put(place, pool[places[start + draws[place]]]);
    const unsuited = tables.unsuited(this.sets[size]);
    const suits = this.suits[size];
    return (this.latest = (suits & SUIT_FLAGS) === 0 ? unsuited : tables.withSuits(unsuited, suits, cards, 0));
  }

  private put(place: number, card: Card): void {
    this.cards[place] = card;
    this.sets[place + 1] = this.tables.multisets.add(this.sets[place], this.faces[card]);
    this.suits[place + 1] = this.suits[place] + this.tables.suitSteps[card];
  }
}
