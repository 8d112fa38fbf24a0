import { lowestBit } from "../../basics/bits.js";
import { choose, sum } from "../../basics/combinatorics.js";
import { EMPTY, Multisets } from "../../basics/multisets.js";
import { onceEach } from "../../basics/once-each.js";
import type { Deal, Pile } from "../../model/deal.js";
import { type Card, countsForSuit, type Deck, faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Outcome } from "./outcomes.js";
import { packedSuitCounts, SUIT_FLAGS } from "./packed-suit-counts.js";
import type { DealtHand, Scorer } from "./scorer.js";
import { ScoreTables } from "./tables.js";

/**
 * The scorer of a game such as Omaha, whose rules use so many own cards and so many of the board. For each multiset
 * of the board it keeps a row with the best that each choice of own faces can make: 91 pairs, for 13 ranks. So a hand
 * takes 6 look-ups rather than 60, and as many again for a suit in which both piles have enough cards.
 * Its outcomes are in order, so the better of two is the larger.
 */
export class PileTables implements Scorer {
  readonly rules: number[];
  readonly scores: number[];
  readonly multisets: Multisets;
  /** How many cards the rules use of the own ones and of the board. */
  readonly use: readonly number[];
  readonly hasSuitedRules: boolean;
  /** For unsuited rules and for suited ones: the rows, one after the other. 0 until a row is filled. */
  private readonly rows: Uint16Array[];
  readonly rowLength: number;
  /** For each multiset of own cards, `choiceCount` places in a row, some of them repeated. */
  private readonly choices: Uint16Array;
  private readonly hasChoices: Uint8Array;
  readonly choiceCount: number;
  /** For unsuited rules and for suited ones, by the multiset of the cards used. */
  private readonly usedOutcomes: Uint16Array[];
  private readonly packedSuits: { start: number; steps: Int32Array }[];

  constructor(readonly game: Game) {
    const { deck, piles } = game;
    this.use = game.rules[0].use!;
    const [ownUsed, size] = [this.use[0], sum(this.use)];
    this.multisets = new Multisets(faceCount(deck), Math.max(size, ...piles));
    const { firstOfSize } = this.multisets;
    this.hasSuitedRules = game.rules.some(({ suited }) => suited);
    this.packedSuits = this.use.map((enough) => packedSuitCounts(deck, this.hasSuitedRules ? enough : undefined));
    this.rowLength = firstOfSize[ownUsed + 1] - firstOfSize[ownUsed];
    this.rows = [0, 1].map(() => new Uint16Array(firstOfSize[piles[1] + 1] * this.rowLength));
    this.choiceCount = choose(piles[0], ownUsed);
    this.choices = new Uint16Array(firstOfSize[piles[0] + 1] * this.choiceCount);
    this.hasChoices = new Uint8Array(firstOfSize[piles[0] + 1]);

    const used = new ScoreTables({ ...game, handSize: size, piles: [size] });
    const sets = Array.from(
      { length: firstOfSize[size + 1] - firstOfSize[size] },
      (_, index) => firstOfSize[size] + index,
    );
    const outcomes = [sets.map((set) => used.unsuited(set)), sets.map((set) => used.suited(set))];
    const inOrder = [...used.rules.keys()].sort((a, b) => (used.better(a, b) === a ? 1 : -1));
    const places = new Map(inOrder.map((outcome, place) => [outcome, place]));
    this.rules = inOrder.map((outcome) => used.rules[outcome]);
    this.scores = inOrder.map((outcome) => used.scores[outcome]);
    this.usedOutcomes = outcomes.map((all) => Uint16Array.from(all, (outcome) => places.get(outcome)!));
  }

  outcomeOf(cards: ArrayLike<Card>, start = 0): Outcome {
    const { multisets } = this;
    const { deck, piles, handSize } = this.game;
    const [middle, end] = [start + piles[0], start + handSize];
    const setOf = (from: number, to: number, suit?: number): number => {
      let set = EMPTY;
      for (let index = from; index < to; index++) {
        if (suit === undefined || countsForSuit(deck, cards[index], suit))
          set = multisets.add(set, deck.faces[cards[index]]);
      }
      return set;
    };
    let best = this.best(0, this.rowOf(0, setOf(middle, end)), setOf(start, middle));
    for (let suit = 0; this.hasSuitedRules && suit < deck.suitCount; suit++) {
      const board = setOf(middle, end, suit);
      if (board < multisets.firstOfSize[this.use[1]]) continue;
      const own = setOf(start, middle, suit);
      if (own >= multisets.firstOfSize[this.use[0]]) best = Math.max(best, this.best(1, this.rowOf(1, board), own));
    }
    return best;
  }

  dealt(deal: Deal, piles: readonly Pile[]): DealtHand {
    const [own, board] = piles.map(
      (pile, index) => new DealtPile(this.multisets, this.game.deck, this.packedSuits[index], deal, pile),
    );
    // Where the own cards are all known, as in a match-up, the board's multiset alone decides.
    const known = piles[0].draws === 0 ? new Uint16Array(this.multisets.count) : undefined;
    return {
      outcome: (places, start, firstChanged) => {
        own.read(places, start, firstChanged);
        board.read(places, start, firstChanged);
        let best = known?.[board.set] || this.best(0, this.rowOf(0, board.set), own.set);
        if (known) known[board.set] = best;
        for (let flags = own.suits & board.suits & SUIT_FLAGS; flags !== 0; flags &= flags - 1) {
          const nibble = lowestBit(flags) - 3;
          best = Math.max(
            best,
            this.best(1, this.rowOf(1, board.inSuit(places, start, nibble)), own.inSuit(places, start, nibble)),
          );
        }
        return best;
      },
    };
  }

  /** Where the row of a board's multiset starts. `kind` is 0 for unsuited rules, and 1 for one suit's cards. */
  rowOf(kind: number, board: number): number {
    const row = board * this.rowLength;
    if (this.rows[kind][row] === 0) this.fillRow(kind, board, row);
    return row;
  }

  row(kind: number, board: number): Uint16Array {
    const start = this.rowOf(kind, board);
    return this.rows[kind].subarray(start, start + this.rowLength);
  }

  /** The places in a row that a multiset of own cards may choose from. */
  choicesOf(own: number): Uint16Array {
    if (this.hasChoices[own] === 0) this.fillChoices(own);
    return this.choices.subarray(own * this.choiceCount, (own + 1) * this.choiceCount);
  }

  /** The best that a multiset of own cards makes with a row. */
  best(kind: number, row: number, own: number): Outcome {
    const { choices, choiceCount } = this;
    const rows = this.rows[kind];
    if (this.hasChoices[own] === 0) this.fillChoices(own);
    let best = 0;
    for (let choice = own * choiceCount, end = choice + choiceCount; choice < end; choice++) {
      // The larger, without a branch that the processor could not predict.
      const difference = best - rows[row + choices[choice]];
      best -= difference & (difference >> 31);
    }
    return best;
  }

  private subsetsOf(set: number, size: number): number[] {
    const { multisets } = this;
    let sets = [set];
    while (sets[0] >= multisets.firstOfSize[size + 1]) {
      const smaller = new Set<number>();
      for (const larger of sets) {
        const faces = multisets.faces.subarray(0, multisets.unpack(larger));
        for (let omitted = 0; omitted < faces.length; omitted++) smaller.add(multisets.without(faces, omitted));
      }
      sets = [...smaller];
    }
    return sets;
  }

  private fillChoices(own: number): void {
    const sets = this.subsetsOf(own, this.use[0]);
    for (let choice = 0; choice < this.choiceCount; choice++) {
      this.choices[own * this.choiceCount + choice] =
        sets[choice % sets.length] - this.multisets.firstOfSize[this.use[0]];
    }
    this.hasChoices[own] = 1;
  }

  /** A board's row is the best of the rows with one card fewer, down to those with just the cards that are used. */
  private fillRow(kind: number, board: number, row: number): void {
    const { multisets, rowLength } = this;
    const { firstOfSize } = multisets;
    const rows = this.rows[kind];
    const faces = multisets.faces.slice(0, multisets.unpack(board));
    if (faces.length === this.use[1]) {
      for (let choice = 0; choice < rowLength; choice++) {
        const set = faces.reduce((sofar, face) => multisets.add(sofar, face), firstOfSize[this.use[0]] + choice);
        rows[row + choice] = this.usedOutcomes[kind][set - firstOfSize[sum(this.use)]];
      }
      return;
    }
    for (let omitted = 0; omitted < faces.length; omitted++) {
      const other = this.rowOf(kind, multisets.without(faces, omitted));
      for (let choice = 0; choice < rowLength; choice++)
        rows[row + choice] = Math.max(rows[row + choice], rows[other + choice]);
    }
  }
}

export const pileTablesOf = onceEach((game: Game) => new PileTables(game));

/** One pile in deal after deal: the multiset of its faces, and its packed suit counts. */
class DealtPile {
  set = EMPTY;
  suits = 0;
  /** By place in the pool. */
  private readonly faces: Uint8Array;
  private readonly steps: Int32Array;
  /** By draw: `set` and `suits` as they were before it. */
  private readonly setsBefore: Int32Array;
  private readonly suitsBefore: Int32Array;
  private readonly knownBySuit: Int32Array;
  private readonly first: number;
  private readonly end: number;

  constructor(
    private readonly multisets: Multisets,
    deck: Deck,
    packed: { start: number; steps: Int32Array },
    { pool }: Deal,
    { known, firstDraw, draws }: Pile,
  ) {
    const setOf = (cards: Card[]): number => cards.reduce((set, card) => multisets.add(set, deck.faces[card]), EMPTY);
    this.faces = Uint8Array.from(pool, (card) => deck.faces[card]);
    this.steps = Int32Array.from(pool, (card) => packed.steps[card]);
    this.set = setOf(known);
    this.suits = known.reduce((suits, card) => (suits + packed.steps[card]) | 0, packed.start);
    this.knownBySuit = Int32Array.from(deck.definition.suits, (_, suit) =>
      setOf(known.filter((card) => countsForSuit(deck, card, suit))),
    );
    this.setsBefore = new Int32Array(firstDraw + draws + 1).fill(this.set);
    this.suitsBefore = new Int32Array(firstDraw + draws + 1).fill(this.suits);
    [this.first, this.end] = [firstDraw, firstDraw + draws];
  }

  /** For a deal as an Evaluator gets it. */
  read(places: Uint16Array, start: number, firstChanged: number): void {
    const { multisets, faces, steps, setsBefore, suitsBefore, end } = this;
    let draw = Math.max(firstChanged, this.first);
    if (draw >= end) return;
    let set = setsBefore[draw];
    let suits = suitsBefore[draw];
    while (draw < end) {
      const place = places[start + draw++];
      setsBefore[draw] = set = multisets.add(set, faces[place]);
      suitsBefore[draw] = suits = (suits + steps[place]) | 0;
    }
    this.set = set;
    this.suits = suits;
  }

  /** The multiset of the suit whose nibble starts at bit `nibble`. */
  inSuit(places: Uint16Array, start: number, nibble: number): number {
    const { multisets, faces, steps } = this;
    let set = this.knownBySuit[nibble >> 2];
    for (let index = start + this.first, end = start + this.end; index < end; index++) {
      if ((steps[places[index]] >> nibble) & 1) set = multisets.add(set, faces[places[index]]);
    }
    return set;
  }
}
