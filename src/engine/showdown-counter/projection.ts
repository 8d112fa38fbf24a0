import { checkpoint } from "../../host/checkpoint.js";
import type { Deal } from "../../model/deal.js";
import type { Deck } from "../../model/deck.js";
import { type Seat, SeatingMatrix, slotOf } from "./seat-classes.js";

/** One seat's classes, with those that have most cards of the suit first. */
export class ProjectedSeat {
  /** From 0, in the order of the deal. */
  readonly number: number;
  readonly count: number;
  /** For each class: its number in the SeatingMatrix, its class in the rank projection, and its cards of the suit. */
  readonly numbers: Int32Array;
  readonly rankClasses: Int32Array;
  readonly suitedCards: Int32Array;
  /** For each class, the slots of its `size` cards. The last `draws` of them are drawn. */
  readonly slots: Uint8Array;
  readonly size: number;
  readonly draws: number;
  readonly groups: Int32Array;
  private readonly countsWith: number[];

  constructor(matrix: SeatingMatrix, ranks: Projection | undefined, index: number, { number, pile }: Seat) {
    const { slots, groups, ofHands } = matrix.classes[index];
    const suited = slots.map((ofClass) => ofClass.filter((slot) => slot % 2 === 1).length);
    const byRanks = new Int32Array(slots.length);
    for (const classes of ofHands)
      classes.forEach((id, hand) => (byRanks[id] = ranks?.matrix.classes[index].ofHands[0][hand] ?? id));
    this.number = number;
    this.count = slots.length;
    this.numbers = Int32Array.from(slots.keys()).sort((a, b) => suited[b] - suited[a] || a - b);
    this.rankClasses = this.numbers.map((id) => byRanks[id]);
    this.suitedCards = this.numbers.map((id) => suited[id]);
    this.slots = Uint8Array.from([...this.numbers].flatMap((id) => slots[id]));
    [this.size, this.draws] = [pile.known.length + pile.draws, pile.draws];
    this.groups = this.numbers.map((id) => groups[id]);
    this.countsWith = Array.from(
      { length: this.size + 1 },
      (_, cards) => suited.filter((held) => held >= cards).length,
    );
  }

  /** How many classes have at least so many cards of the suit. */
  countWith(cards: number): number {
    return this.countsWith[Math.max(0, cards)] ?? 0;
  }

  /** The most cards of one slot that a class draws. */
  mostDrawn(slot: number): number {
    const { slots, size, draws } = this;
    let most = 0;
    for (let end = size; end <= slots.length; end += size)
      most = Math.max(most, slots.subarray(end - draws, end).filter((other) => other === slot).length);
    return most;
  }
}

/** A showdown's seats and seatings in one projection, laid out for the kernel. seat-classes.ts defines the words. */
export class Projection {
  readonly matrix: SeatingMatrix;
  readonly seats: ProjectedSeat[];
  /** The rows, with those first in which some seat has most cards of the suit. For each, a class for each of its seats. */
  readonly rows: Int32Array;
  readonly rowCount: number;
  /** For each row: its row in the rank projection. */
  readonly rankRows: Int32Array;
  /** By row, then by class of the last seat. A row has `width` entries, of which the last is 0. */
  readonly width: number;
  readonly weights: Float64Array;
  /** The faces of the suit's known cards on the board. */
  readonly knownInSuit: number[];
  /** By slot: its cards in the pool. */
  readonly supply: Int32Array;
  /** By slot: the most cards of it that the seats draw. */
  readonly mostDrawn: Int32Array;
  /** The ways to draw a board depend on how many of each of its slots the seats have drawn. They need this many entries. */
  readonly mostWays: number;
  private readonly rowCounts: number[];

  /** `ranks` is the rank projection, unless this is. */
  constructor(deck: Deck, deal: Deal, seats: readonly Seat[], suits: readonly number[], ranks?: Projection) {
    const matrix = (this.matrix = new SeatingMatrix(deck, deal, seats, suits));
    this.seats = seats.map((seat, index) => new ProjectedSeat(matrix, ranks, index, seat));
    const places = this.seats.map(({ numbers }) =>
      numbers.map((_, place) => place).sort((a, b) => numbers[a] - numbers[b]),
    );
    const rows = matrix.rows
      .map((numbers, row) => {
        checkpoint();
        const classes = numbers.map((number, seat) => places[seat][number]);
        return {
          row,
          classes,
          suited: Math.max(...classes.map((id, seat) => this.seats[seat].suitedCards[id])),
        };
      })
      .sort((a, b) => b.suited - a.suited);
    const last = this.seats[seats.length - 1];
    this.rowCount = rows.length;
    this.rows = Int32Array.from(rows.flatMap(({ classes }) => classes));
    this.rowCounts = Array.from(
      { length: last.size + 1 },
      (_, cards) => rows.filter(({ suited }) => suited >= cards).length,
    );
    this.rankRows = Int32Array.from(rows, ({ classes }) => {
      checkpoint();
      return (ranks?.matrix ?? matrix).rowOf(classes.map((id, seat) => this.seats[seat].rankClasses[id]));
    });
    this.weights = new Float64Array(rows.length * (this.width = last.count + 1));
    rows.forEach(({ row }, place) => {
      for (let id = 0; id < last.count; id++)
        this.weights[place * this.width + id] = matrix.weights[row][last.numbers[id]];
    });

    const [suit] = suits;
    const known = deal.piles[0].known.map((card) => slotOf(deck, card, suit));
    this.knownInSuit = known.filter((slot) => slot % 2 === 1).map((slot) => slot >> 1);
    this.supply = new Int32Array(2 * deck.rankCount);
    for (const card of deal.pool) this.supply[slotOf(deck, card, suit)]++;
    this.mostDrawn = this.supply.map((cards, slot) =>
      Math.min(
        cards,
        this.seats.reduce((most, seat) => most + seat.mostDrawn(slot), 0),
      ),
    );
    // Two classes that share a card may add up to twice the last index. Their weight is 0, so any number will do there.
    this.mostWays = 2 * (Math.max(...this.mostDrawn) + 1) ** deal.piles[0].draws;
  }

  /** How many rows have a seat with at least so many cards of the suit. */
  rowsWith(cards: number): number {
    return this.rowCounts[Math.max(0, cards)] ?? 0;
  }
}
