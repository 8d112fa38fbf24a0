import { EMPTY } from "../scorer/multisets.js";
import { type ScoreTables, tablesOf } from "../scorer/tables.js";
import type { Tally } from "../tally.js";
import type { Counted } from "./count.js";
import { NO_SUIT, type Seat } from "./seat-classes.js";
import { Settler } from "./settler.js";
import { TableView, type ViewSeat } from "./table-view.js";

/**
 * Tallies all the showdowns whose boards have one multiset of ranks. On any board at most one suit can matter. So each
 * suit's view settles the deals in which a seat has cards enough of that suit, and ranks alone settle all the rest:
 * that is, all the deals, less those.
 */
export class BoardWeigher {
  private readonly tables: ScoreTables;
  private readonly ranks: TableView;
  private readonly suits: TableView[];
  private readonly settler: Settler;
  private readonly ways: Float64Array;
  private readonly knownFaces: number[];
  /** By slot: the cards that the present board draws. */
  private readonly needs: Uint8Array;
  private readonly faces: Uint8Array;

  constructor(task: Counted, seats: readonly Seat[], alikeSuits: readonly number[][]) {
    const { game, deal } = task;
    this.tables = tablesOf(game);
    this.ranks = new TableView(game.deck, deal, seats, [NO_SUIT]);
    this.suits = alikeSuits.map((suits) => new TableView(game.deck, deal, seats, suits, this.ranks));
    this.settler = new Settler(task, seats, this.tables, this.ranks, this.suits);
    this.ways = this.settler.waysTable;
    this.knownFaces = deal.piles[0].known.map((card) => game.deck.faces[card]);
    this.needs = new Uint8Array(2 * game.deck.rankCount);
    this.faces = new Uint8Array(deal.piles[0].draws);
  }

  /** `drawn` is the multiset of the board's drawn cards. */
  weigh(drawn: number): void {
    const { tables, ranks, needs, faces } = this;
    const { multisets } = tables;
    multisets.unpack(drawn, faces);
    needs.fill(0);
    for (const face of faces) if (++needs[2 * face] > ranks.supply[2 * face]) return;

    const board = this.knownFaces.reduce((set, face) => multisets.add(set, face), drawn);
    for (const { count, size, slots, outcomes } of ranks.seats) {
      for (let own = 0, card = 0; own < count; own++) {
        let set = board;
        for (const end = card + size; card < end; card++) set = multisets.add(set, slots[card] >> 1);
        outcomes[own] = tables.unsuited(set);
      }
    }
    for (const view of this.suits) {
      const known = view.knownInSuit.reduce((set, face) => multisets.add(set, face), EMPTY);
      this.chooseSuited(view, 0, known, view.knownInSuit.length);
    }
    this.setRanks();
    this.settler.settleRanks();
    if (this.suits.length === 0) return;
    needs.fill(0);
    this.setRanks();
    this.settler.takeBackSettled();
  }

  take(): Tally {
    return this.settler.take();
  }

  private setRanks(): void {
    this.ranks.setBoard(this.needs, this.ways);
    for (const seat of this.ranks.seats) this.ranks.findUses(seat, seat.count);
  }

  /** Goes through the choices of which drawn cards, from number `card` on, are of the suit. So far the board has `set`, of `size`. */
  private chooseSuited(view: TableView, card: number, set: number, size: number): void {
    const { faces, needs, tables } = this;
    const mostHeld = Math.max(view.suitedCards[0], view.seats[view.seats.length - 1].suitedCards[0]);
    if (size + faces.length - card + mostHeld < tables.suitedSize) return;
    if (card === faces.length) return this.weighSuited(view, set, tables.suitedSize - size);
    const face = faces[card];
    const cards = needs[2 * face];
    for (let suited = 0, longer = set; suited <= Math.min(cards, view.supply[2 * face + 1]); suited++) {
      if (suited > 0) longer = tables.multisets.add(longer, face);
      needs[2 * face] = cards - suited;
      needs[2 * face + 1] = suited;
      if (cards - suited <= view.supply[2 * face]) this.chooseSuited(view, card + cards, longer, size + suited);
    }
    needs[2 * face] = cards;
    needs[2 * face + 1] = 0;
  }

  /** Settles the deals in which some seat holds the `lacking` cards that the board's `set` of the suit still needs. */
  private weighSuited(view: TableView, set: number, lacking: number): void {
    const { seats } = view;
    const last = seats.length - 1;
    view.setBoard(this.needs, this.ways);
    for (let index = 0; index <= last; index++) {
      const seat = seats[index];
      const suited = seat.countWith(lacking);
      // Where no other seat can have the suit, only the last one's suited classes come up.
      const count = index === last && view.suitedCards[0] < lacking ? suited : seat.count;
      view.findUses(seat, count);
      this.score(seat, count, this.ranks.seats[index].outcomes, this.suitedOutcomes(seat, suited, set));
    }
    this.settler.settleSuited(view, lacking);
  }

  private score({ rankClasses, outcomes }: ViewSeat, count: number, unsuited: Int32Array, suited: Int32Array): void {
    const { tables } = this;
    for (let own = 0; own < suited.length; own++) outcomes[own] = tables.better(unsuited[rankClasses[own]], suited[own]);
    for (let own = suited.length; own < count; own++) outcomes[own] = unsuited[rankClasses[own]];
  }

  /** What a seat's first so many classes make of the suit. Boards of many ranks have the same cards of it, so it is kept. */
  private suitedOutcomes({ slots, size, suitedByBoard }: ViewSeat, count: number, board: number): Int32Array {
    const known = suitedByBoard.get(board);
    if (known) return known;
    const { tables } = this;
    const outcomes = new Int32Array(count);
    for (let own = 0; own < count; own++) {
      let set = board;
      for (let card = own * size; card < (own + 1) * size; card++) {
        if (slots[card] % 2 === 1) set = tables.multisets.add(set, slots[card] >> 1);
      }
      outcomes[own] = tables.suited(set);
    }
    suitedByBoard.set(board, outcomes);
    return outcomes;
  }
}
