import { checkpoint } from "../../host/checkpoint.js";
import type { Deal, Pile } from "../../model/deal.js";
import { type Card, type Deck, suitOf } from "../../model/deck.js";
import { handOfRange, type Range } from "../../model/ranges/range.js";
import { Seatings } from "../../model/ranges/seating.js";

// A projection tells cards apart only by their rank, and by whether they are of one chosen suit. The rank projection
// has no such suit. Cards that a projection cannot tell apart share a slot, and hands with the same slots are one
// class: a hold'em hand has 338 classes in a suit's projection, and 91 in the rank projection.

/** Twice the rank, plus one for the chosen suit. */
export function slotOf(deck: Deck, card: Card, suit: number): number {
  return 2 * deck.faces[card] + Number(suitOf(deck, card) === suit);
}

export const NO_SUIT = -1;

/** A seat, with the hands that it may draw. */
export interface Seat {
  /** From 0, in the order of the deal. */
  number: number;
  pile: Pile;
  range: Range;
}

export interface SeatClasses {
  /** By class: the slots of the known cards and then of the drawn ones. */
  slots: number[][];
  /** By class: the group of its hands, or -1. */
  groups: number[];
  /** By suit of the projection, then by hand: its class. */
  ofHands: Int32Array[];
}

/** One projection may stand for several suits, if they are alike in the pool and in the known cards. */
export function seatClassesOf(
  deck: Deck,
  { pool }: Deal,
  { pile, range }: Seat,
  suits: readonly number[],
): SeatClasses {
  const classes: SeatClasses = { slots: [], groups: [], ofHands: [] };
  const numbers = new Map<number, number>();
  const known = pile.known.map((card) => slotOf(deck, card, suits[0]));
  classes.ofHands = suits.map((suit) =>
    Int32Array.from(range.weights, (_, hand) => {
      checkpoint();
      const slots = handOfRange(range, hand)
        .map((place) => slotOf(deck, pool[place], suit))
        .sort();
      const group = range.groups?.[hand] ?? -1;
      const key = slots.reduce((digits, slot) => digits * 2 * deck.rankCount + slot, group + 1);
      if (!numbers.has(key)) {
        numbers.set(key, classes.slots.push([...known, ...slots]) - 1);
        classes.groups.push(group);
      }
      return numbers.get(key)!;
    }),
  );
  return classes;
}

/** The seatings by class: a row for the classes of all seats but the last, a column for its class. */
export class SeatingMatrix {
  readonly classes: SeatClasses[];
  /** For each row, the class of each of its seats. */
  readonly rows: number[][] = [];
  /** For each row and column, the weight of its seatings, summed over the suits of the projection. */
  readonly weights: Float64Array[] = [];
  /** For each seat but the last, and a row of the seats before it with this one's class: that longer row. */
  private readonly longer: Map<number, number>[];

  constructor(deck: Deck, deal: Deal, seats: readonly Seat[], suits: readonly number[]) {
    this.classes = seats.map((seat) => seatClassesOf(deck, deal, seat, suits));
    this.longer = seats.slice(1).map(() => new Map());
    const last = seats.length - 1;
    const { size, places, weights } = seats[last].range;
    const seatings = new Seatings(
      seats.slice(0, last).map(({ range }) => range),
      deal.pool.length,
    );
    const { held, hands } = seatings;
    const free = new Float64Array(weights.length);
    const row = Array<number>(last).fill(0);
    seatings.each((weight) => {
      checkpoint();
      for (let hand = 0, card = 0; hand < weights.length; hand++) {
        let clashes = 0;
        for (const end = card + size; card < end; card++) clashes |= held[places[card]];
        free[hand] = (1 - clashes) * weight * weights[hand];
      }
      for (let suit = 0; suit < suits.length; suit++) {
        for (let seat = 0; seat < last; seat++) row[seat] = this.classes[seat].ofHands[suit][hands[seat]];
        const [sums, columns] = [this.weights[this.rowOf(row)], this.classes[last].ofHands[suit]];
        for (let hand = 0; hand < free.length; hand++) sums[columns[hand]] += free[hand];
      }
    });
  }

  /** The number of the row with these classes, which is made if it is new. */
  rowOf(classes: readonly number[]): number {
    let row = 0;
    for (let seat = 0; seat < classes.length; seat++) {
      const longer = this.longer[seat];
      const key = row * this.classes[seat].slots.length + classes[seat];
      if (!longer.has(key)) longer.set(key, longer.size);
      row = longer.get(key)!;
    }
    if (row === this.rows.length) {
      this.rows.push([...classes]);
      this.weights.push(new Float64Array(this.classes[classes.length].slots.length));
    }
    return row;
  }
}
