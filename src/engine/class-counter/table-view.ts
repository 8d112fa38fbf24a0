import { choose } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import type { Deck } from "../../model/deck.js";
import { ClassTable, NO_SUIT, type Seat, slotOf } from "./seat-classes.js";

/** One seat's classes, with those that have most cards of the suit first. */
export class ViewSeat {
  readonly count: number;
  /** For each class: its number in the ClassTable, its class in the view of no suit, and its cards of the suit. */
  readonly numbers: Int32Array;
  readonly rankClasses: Int32Array;
  readonly suitedCards: Int32Array;
  /** For each class, the slots of its `size` cards. The last `draws` of them are drawn. */
  readonly slots: Uint8Array;
  readonly size: number;
  readonly draws: number;
  readonly groups: Int32Array;
  /** For each class, on the present board: its outcome, and its part of an index of the ways. */
  readonly outcomes: Int32Array;
  readonly uses: Int32Array;
  /** By the multiset of a board's cards of the suit: the best suited outcome of each class that has cards enough. */
  readonly suitedByBoard = new Map<number, Int32Array>();
  private readonly countsWith: number[];

  constructor(table: ClassTable, ranks: TableView | undefined, index: number, { pile }: Seat) {
    const { slots, groups, ofHands } = table.classes[index];
    const suited = slots.map((own) => own.filter((slot) => slot % 2 === 1).length);
    const byRanks = new Int32Array(slots.length);
    for (const classes of ofHands)
      classes.forEach((own, hand) => (byRanks[own] = ranks?.table.classes[index].ofHands[0][hand] ?? own));
    this.count = slots.length;
    this.numbers = Int32Array.from(slots.keys()).sort((a, b) => suited[b] - suited[a] || a - b);
    this.rankClasses = this.numbers.map((own) => byRanks[own]);
    this.suitedCards = this.numbers.map((own) => suited[own]);
    this.slots = Uint8Array.from([...this.numbers].flatMap((own) => slots[own]));
    [this.size, this.draws] = [pile.known.length + pile.draws, pile.draws];
    this.groups = this.numbers.map((own) => groups[own]);
    this.outcomes = new Int32Array(this.count);
    this.uses = new Int32Array(this.count);
    this.countsWith = Array.from({ length: this.size + 2 }, (_, cards) => suited.filter((own) => own >= cards).length);
  }

  /** How many classes have at least so many cards of the suit. */
  countWith(cards: number): number {
    return this.countsWith[Math.max(0, Math.min(cards, this.size + 1))];
  }

  /** The most cards of one slot that a class draws. */
  mostDrawn(slot: number): number {
    const { slots, size, draws } = this;
    let most = 0;
    for (let end = size; end <= slots.length; end += size)
      most = Math.max(most, slots.subarray(end - draws, end).filter((own) => own === slot).length);
    return most;
  }
}

/** A table of players as one suit sees it, or as no suit does, laid out for the loops of BoardWeigher. */
export class TableView {
  readonly table: ClassTable;
  readonly seats: ViewSeat[];
  /** The rows, with those first in which some seat has most cards of the suit. For each, a class for each of its seats. */
  readonly rows: Int32Array;
  readonly rowCount: number;
  readonly suitedCards: Int32Array;
  /** For each row: its row in the view of no suit. */
  readonly rankRows: Int32Array;
  /** By row, then by class of the last seat. A row has `width` entries, of which the last is 0. */
  readonly width: number;
  readonly weights: Float64Array;
  /** The faces of the suit's known cards on the board. */
  readonly knownInSuit: number[];
  /** By slot: its cards in the pool. */
  readonly supply: Int32Array;
  /** The entries that `setBoard` and its readers may need. */
  readonly mostWays: number;
  /** By slot: the value of its digit in an index of the ways. */
  private readonly steps: Int32Array;
  private readonly mostDrawn: Int32Array;

  /** `ranks` is the view of no suit, unless this is. */
  constructor(deck: Deck, deal: Deal, seats: readonly Seat[], suits: readonly number[], ranks?: TableView) {
    const table = (this.table = new ClassTable(deck, deal, seats, suits));
    this.seats = seats.map((seat, index) => new ViewSeat(table, ranks, index, seat));
    const places = this.seats.map(({ numbers }) =>
      numbers.map((_, place) => place).sort((a, b) => numbers[a] - numbers[b]),
    );
    const rows = table.rows
      .map((numbers, row) => {
        const classes = numbers.map((number, seat) => places[seat][number]);
        return { row, classes, suited: Math.max(...classes.map((own, seat) => this.seats[seat].suitedCards[own])) };
      })
      .sort((a, b) => b.suited - a.suited);
    const last = this.seats[seats.length - 1];
    this.rowCount = rows.length;
    this.rows = Int32Array.from(rows.flatMap(({ classes }) => classes));
    this.suitedCards = Int32Array.from(rows, ({ suited }) => suited);
    this.rankRows = Int32Array.from(rows, ({ classes }) =>
      (ranks?.table ?? table).rowOf(classes.map((own, seat) => this.seats[seat].rankClasses[own])),
    );
    this.weights = new Float64Array(rows.length * (this.width = last.count + 1));
    rows.forEach(({ row }, place) => {
      for (let own = 0; own < last.count; own++)
        this.weights[place * this.width + own] = table.weights[row][last.numbers[own]];
    });

    const [suit = NO_SUIT] = suits;
    const known = deal.piles[0].known.map((card) => slotOf(deck, card, suit));
    this.knownInSuit = known.filter((slot) => slot % 2 === 1).map((slot) => slot >> 1);
    this.supply = new Int32Array(2 * deck.rankCount);
    for (const card of deal.pool) this.supply[slotOf(deck, card, suit)]++;
    this.steps = new Int32Array(this.supply.length);
    this.mostDrawn = this.supply.map((cards, slot) =>
      Math.min(
        cards,
        this.seats.reduce((most, seat) => most + seat.mostDrawn(slot), 0),
      ),
    );
    // Two classes that share a card may add up to twice the last index. Their weight is 0, so any number will do there.
    this.mostWays = 2 * (Math.max(...this.mostDrawn) + 1) ** deal.piles[0].draws;
  }

  /**
   * Fills `ways` for a board that draws `needs[slot]` cards of each slot: the ways to draw it from what the seats leave.
   * An index has a digit for each slot that the board needs, which is how many cards of that slot the seats have drawn.
   */
  setBoard(needs: Uint8Array, ways: Float64Array): void {
    const { supply, steps, mostDrawn } = this;
    let size = (ways[0] = 1);
    for (let slot = 0; slot < needs.length; slot++) {
      steps[slot] = needs[slot] === 0 ? 0 : size;
      if (needs[slot] === 0) continue;
      for (let drawn = mostDrawn[slot]; drawn >= 0; drawn--) {
        const own = choose(supply[slot] - drawn, needs[slot]);
        for (let index = 0; index < size; index++) ways[drawn * size + index] = ways[index] * own;
      }
      size *= mostDrawn[slot] + 1;
    }
  }

  /** Fills a seat's `uses` for its first so many classes. */
  findUses({ slots, size, draws, uses }: ViewSeat, count: number): void {
    const { steps } = this;
    for (let own = 0, end = size; own < count; own++, end += size) {
      let use = 0;
      for (let card = end - draws; card < end; card++) use += steps[slots[card]];
      uses[own] = use;
    }
  }
}
