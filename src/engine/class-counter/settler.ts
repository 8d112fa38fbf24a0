import { seatRow } from "../evaluators/showdown.js";
import { ColumnPlayer } from "../kernel/column-player.js";
import type { Outcomes } from "../scorer/outcomes.js";
import { addCount, type Tally } from "../tally.js";
import type { Counted } from "./count.js";
import type { Seat } from "./seat-classes.js";
import type { TableView } from "./table-view.js";

/** Plays each row of a view against each class of the last seat, on one board, and counts as the showdown evaluator does. */
export class Settler {
  /** By the ways in which the pot is shared, then by row of the tally. */
  private readonly counts: Float64Array;
  private readonly tallyRows: number;
  /** By seat: its first row in the tally. The groups' rows come after the seats'. */
  private readonly firstRows: number[];
  private readonly rulesPerSeat: number;
  private readonly last: number;

  private readonly player: ColumnPlayer;
  private readonly mostColumns: number;
  /** By column: its row in the tally. */
  private readonly columnRows: Int32Array;
  // Places in the player's tables.
  /** By view: its weights. */
  private readonly weights = new Map<TableView, number>();
  /** As the weights of the view of no suit: minus the deals on the present ranks that suits have settled. */
  private readonly settled: number;
  /** One such row, which is never read. */
  private readonly scrap: number;
  /** For each number of other winners from 1, the columns' ties. */
  private readonly tied: number;
  private readonly ways: number;

  constructor(
    { game }: Counted,
    seats: readonly Seat[],
    private readonly outcomes: Outcomes,
    private readonly ranks: TableView,
    suits: readonly TableView[],
  ) {
    const groups = seats[0].range.groups?.reduce((most, group) => Math.max(most, group + 1), 0) ?? 0;
    this.rulesPerSeat = seatRow(game, 1, 0);
    this.firstRows = seats.map(({ number }) => seatRow(game, number, 0));
    this.tallyRows = seatRow(game, seats.length + groups, 0);
    this.counts = new Float64Array((seats.length + 1) * this.tallyRows);
    this.last = seats.length - 1;

    const views = [ranks, ...suits];
    this.mostColumns = Math.max(...views.map(({ width }) => width)) + 1;
    this.columnRows = new Int32Array(this.mostColumns);
    let end = 0;
    const reserve = (size: number): number => (end += size) - size;
    for (const view of views) this.weights.set(view, reserve(view.weights.length));
    this.settled = reserve(ranks.weights.length);
    this.scrap = reserve(ranks.width);
    this.tied = reserve(this.last * this.mostColumns);
    this.ways = reserve(Math.max(...views.map(({ mostWays }) => mostWays)));
    this.player = new ColumnPlayer(end, this.mostColumns);
    for (const [view, start] of this.weights) this.player.tables.set(view.weights, start);
  }

  /** Where a view is to write the present board's ways. */
  get waysTable(): Float64Array {
    return this.player.tables.subarray(this.ways);
  }

  /** The deals in which some seat holds `lacking` cards of the view's suit, or more. */
  settleSuited(view: TableView, lacking: number): void {
    const last = view.seats[this.last];
    const suitedClasses = last.countWith(lacking);
    const suited = this.addColumns(view, 0, suitedClasses, 0);
    const all = view.suitedCards[0] < lacking ? suited : this.addColumns(view, suitedClasses, last.count, suited);
    const weights = this.weights.get(view)!;
    for (let row = 0; row < view.rowCount; row++) {
      const columns = view.suitedCards[row] >= lacking ? all : suited;
      if (columns === 0) break;
      this.settleRow(view, row, weights, this.settled + view.rankRows[row] * this.ranks.width, columns);
    }
    this.countColumns(all);
  }

  /** All the deals on the present ranks, as if no suit mattered. */
  settleRanks(): void {
    const { ranks } = this;
    const columns = this.addColumns(ranks, 0, ranks.seats[this.last].count, 0);
    const weights = this.weights.get(ranks)!;
    for (let row = 0; row < ranks.rowCount; row++) this.settleRow(ranks, row, weights, this.scrap, columns);
    this.countColumns(columns);
  }

  /** Takes back those of them that suits have settled. They are weighed already, so the board must need no cards. */
  takeBackSettled(): void {
    const { ranks, settled } = this;
    const columns = this.addColumns(ranks, 0, ranks.seats[this.last].count, 0);
    // Taking each entry off itself also clears it for the next board.
    for (let row = 0; row < ranks.rowCount; row++)
      this.settleRow(ranks, row, settled, settled + row * ranks.width, columns);
    this.countColumns(columns);
  }

  take(): Tally {
    const { counts, tallyRows } = this;
    const tally: Tally = [];
    counts.forEach((count, at) => count > 0 && addCount(tally, at % tallyRows, Math.floor(at / tallyRows), count));
    counts.fill(0);
    return tally;
  }

  /** Adds the last seat's classes from `first` to `end` that can go with the board. Returns how many columns there then are. */
  private addColumns(view: TableView, first: number, end: number, start: number): number {
    const { player, columnRows, ways } = this;
    const { uses, rankClasses, outcomes, count } = view.seats[this.last];
    const { scores, rules } = this.outcomes;
    const firstRow = this.firstRows[this.last];
    let column = start;
    for (let own = first; own < end; own++) {
      if (player.tables[ways + uses[own]] === 0) continue;
      player.classes[column] = own;
      player.rankClasses[column] = rankClasses[own];
      player.uses[column] = uses[own];
      player.scores[column] = scores[outcomes[own]];
      columnRows[column++] = firstRow + rules[outcomes[own]];
    }
    if (column % 2 === 0) return column;
    // The class after the last has no weight.
    player.classes[column] = count;
    player.rankClasses[column] = player.uses[column] = 0;
    return column + 1;
  }

  private settleRow(view: TableView, row: number, weights: number, rest: number, columns: number): void {
    const { seats, rows } = view;
    const { player, last } = this;
    const { scores, rules } = this.outcomes;
    let ways = this.ways;
    for (let seat = 0; seat < last; seat++) ways += seats[seat].uses[rows[row * last + seat]];
    if (player.tables[ways] === 0) return;
    let best = -Infinity;
    let winners = 0;
    for (let seat = 0; seat < last; seat++) {
      const score = scores[seats[seat].outcomes[rows[row * last + seat]]];
      winners = score > best ? 1 : score === best ? winners + 1 : winners;
      if (score > best) best = score;
    }
    player.play(weights + row * view.width, ways, rest, this.tied + (winners - 1) * this.mostColumns, best, columns);

    for (let seat = 0; seat < last; seat++) {
      const own = rows[row * last + seat];
      const outcome = seats[seat].outcomes[own];
      const group = seats[seat].groups[own];
      const shares = scores[outcome] === best ? winners : 0;
      this.countRow(this.firstRows[seat] + rules[outcome], shares);
      if (group >= 0) this.countRow((last + 1 + group) * this.rulesPerSeat + rules[outcome], shares);
    }
  }

  /** For a seat that shares the pot in so many ways, unless the last seat ties or wins. */
  private countRow(row: number, shares: number): void {
    const { counts, tallyRows } = this;
    const { sums } = this.player;
    counts[shares * tallyRows + row] += sums[0] - sums[1] - sums[2];
    counts[row] += sums[1];
    counts[(shares && shares + 1) * tallyRows + row] += sums[2];
  }

  private countColumns(columns: number): void {
    const { counts, tallyRows, columnRows } = this;
    const { played, won, tables } = this.player;
    for (let column = 0; column < columns; column++) {
      const row = columnRows[column];
      let lost = played[column] - won[column];
      for (let others = 1, at = this.tied + column; others <= this.last; others++, at += this.mostColumns) {
        if (tables[at] === 0) continue;
        counts[(others + 1) * tallyRows + row] += tables[at];
        lost -= tables[at];
        tables[at] = 0;
      }
      counts[row] += lost;
      counts[tallyRows + row] += won[column];
      played[column] = won[column] = 0;
    }
  }
}
