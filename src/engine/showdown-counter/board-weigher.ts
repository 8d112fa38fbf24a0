import type { ScoredTask } from "../class-counter/class-counter.js";
import { EMPTY } from "../scorer/multisets.js";
import { type ScoreTables, tablesOf } from "../scorer/tables.js";
import type { Tally } from "../tally.js";
import { checkpoint } from "../work/checkpoint.js";
import { BoardPlayer, type LoadedView, strengthOf } from "./board-player.js";
import { NO_SUIT, type Seat } from "./seat-classes.js";
import { TableView, type ViewSeat } from "./table-view.js";

/**
 * Tallies all the showdowns whose boards have one multiset of ranks. On any board at most one suit can matter. So each
 * suit's view settles the deals in which a seat has cards enough of that suit, and ranks alone settle all the rest.
 */
export class BoardWeigher {
  private readonly tables: ScoreTables;
  private readonly player: BoardPlayer;
  private readonly knownFaces: number[];
  private readonly faces: Uint8Array;
  /** For a seat of a view, by the multiset of a board's cards of the suit: what `suitedStrengths` gave. */
  private readonly suited = new Map<ViewSeat, Map<number, Float64Array>>();

  constructor({ game, deal }: ScoredTask, seats: readonly Seat[], alikeSuits: readonly number[][]) {
    const ranks = new TableView(game.deck, deal, seats, [NO_SUIT]);
    const suits = alikeSuits.map((alike) => new TableView(game.deck, deal, seats, alike, ranks));
    for (const seat of suits.flatMap((view) => view.seats)) this.suited.set(seat, new Map());
    this.tables = tablesOf(game);
    this.player = new BoardPlayer(game, ranks, suits);
    this.knownFaces = deal.piles[0].known.map((card) => game.deck.faces[card]);
    this.faces = new Uint8Array(deal.piles[0].draws);
  }

  /** `drawn` is the multiset of the board's drawn cards. */
  weigh(drawn: number): void {
    const { tables, player, faces } = this;
    const { multisets } = tables;
    const { needs, ranks } = player;
    multisets.unpack(drawn, faces);
    needs.fill(0);
    for (const face of faces) if (++needs[2 * face] > ranks.view.supply[2 * face]) return;

    const board = this.knownFaces.reduce((set, face) => multisets.add(set, face), drawn);
    ranks.view.seats.forEach((seat, index) => this.scoreRanks(seat, board, ranks.seats[index].strengths));
    for (const suit of player.suits) {
      const { knownInSuit } = suit.view;
      const known = knownInSuit.reduce((set, face) => multisets.add(set, face), EMPTY);
      this.chooseSuited(suit, 0, known, tables.suitedSize - knownInSuit.length);
    }
    player.settleRest();
  }

  take(): Tally {
    return this.player.take();
  }

  private scoreRanks({ count, size, slots }: ViewSeat, board: number, strengths: Float64Array): void {
    const { tables } = this;
    for (let own = 0, card = 0; own < count; own++) {
      let set = board;
      for (const end = card + size; card < end; card++) set = tables.multisets.add(set, slots[card] >> 1);
      strengths[own] = strengthOf(tables, tables.unsuited(set));
    }
  }

  /**
   * Goes through the choices of which drawn cards, from number `card` on, are of the suit. So far the board has `set` of
   * it, and a suited rule would need `lacking` more.
   */
  private chooseSuited(suit: LoadedView, card: number, set: number, lacking: number): void {
    const { faces, tables, player } = this;
    const { seats, supply } = suit.view;
    const fewestHeld = lacking - (faces.length - card);
    if (suit.view.rowsWith(fewestHeld) + seats[seats.length - 1].countWith(fewestHeld) === 0) return;
    if (card === faces.length) {
      checkpoint(8);
      for (let seat = 0; seat < seats.length; seat++)
        player.setSuited(suit, seat, this.suitedStrengths(seats[seat], set, lacking));
      return player.settleSuited(suit, suit.view.rowsWith(lacking));
    }
    const { needs } = player;
    const face = faces[card];
    const cards = needs[2 * face];
    for (let suited = 0, longer = set; suited <= Math.min(cards, supply[2 * face + 1]); suited++) {
      if (suited > 0) longer = tables.multisets.add(longer, face);
      needs[2 * face] = cards - suited;
      needs[2 * face + 1] = suited;
      if (cards - suited <= supply[2 * face]) this.chooseSuited(suit, card + cards, longer, lacking - suited);
    }
    needs[2 * face] = cards;
    needs[2 * face + 1] = 0;
  }

  /** What the classes with cards enough make of the suit. Boards of many ranks have the same cards of it, so it is kept. */
  private suitedStrengths(seat: ViewSeat, board: number, lacking: number): Float64Array {
    const byBoard = this.suited.get(seat)!;
    const known = byBoard.get(board);
    if (known) return known;
    const { tables } = this;
    const { slots, size } = seat;
    const strengths = new Float64Array(seat.countWith(lacking));
    for (let own = 0; own < strengths.length; own++) {
      let set = board;
      for (let card = own * size; card < (own + 1) * size; card++) {
        if (slots[card] % 2 === 1) set = tables.multisets.add(set, slots[card] >> 1);
      }
      strengths[own] = strengthOf(tables, tables.suited(set));
    }
    byBoard.set(board, strengths);
    return strengths;
  }
}
