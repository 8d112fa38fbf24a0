import { seatRow } from "../evaluators/showdown.js";
import type { Outcomes } from "../scorer/outcomes.js";
import { addCount, type Tally } from "../tally.js";
import type { Counted } from "./count.js";
import type { Seat } from "./seat-classes.js";
import type { TableView } from "./table-view.js";

const ONE_WAY = Float64Array.of(1);

/** Plays each row of a view against each class of the last seat, on one board, and counts as the showdown evaluator does. */
export class Settler {
  /** By the ways in which the pot is shared, then by row of the tally. */
  private readonly counts: Float64Array;
  private readonly tallyRows: number;
  /** By seat: its first row in the tally. The groups' rows come after the seats'. */
  private readonly firstRows: number[];
  private readonly rulesPerSeat: number;
  /** As the weights of the view of no suit: the deals on the present ranks that no suit has settled. */
  private readonly rest: Float64Array;

  // The last seat's classes that can go with the present board, as columns.
  private readonly classes: Int32Array;
  private readonly rankClasses: Int32Array;
  private readonly uses: Int32Array;
  private readonly scores: Float64Array;
  private readonly rows: Int32Array;
  /** Of each column's deals, those that it has not tied, and those that it has won. */
  private readonly untied: Float64Array;
  private readonly won: Float64Array;

  constructor(
    { game }: Counted,
    seats: readonly Seat[],
    private readonly outcomes: Outcomes,
    private readonly ranks: TableView,
  ) {
    const groups = seats[0].range.groups?.reduce((most, group) => Math.max(most, group + 1), 0) ?? 0;
    this.rulesPerSeat = seatRow(game, 1, 0);
    this.firstRows = seats.map(({ number }) => seatRow(game, number, 0));
    this.tallyRows = seatRow(game, seats.length + groups, 0);
    this.counts = new Float64Array((seats.length + 1) * this.tallyRows);
    this.rest = new Float64Array(ranks.weights.length);
    // A class of ranks falls apart by which of its cards are of the suit.
    const last = ranks.seats[seats.length - 1];
    const most = last.count * 2 ** last.draws;
    [this.classes, this.rankClasses, this.uses, this.rows] = [0, 0, 0, 0].map(() => new Int32Array(most));
    [this.scores, this.untied, this.won] = [0, 0, 0].map(() => new Float64Array(most));
  }

  /** The deals in which some seat holds `lacking` cards of the view's suit, or more. */
  settleSuited(view: TableView, lacking: number): void {
    const last = view.seats[view.seats.length - 1];
    const suitedClasses = last.countWith(lacking);
    const suited = this.addColumns(view, view.ways, 0, suitedClasses, 0);
    const all =
      view.suitedCards[0] < lacking ? suited : this.addColumns(view, view.ways, suitedClasses, last.count, suited);
    for (let row = 0; row < view.rowCount; row++) {
      const columns = view.suitedCards[row] >= lacking ? all : suited;
      if (columns === 0) break;
      this.settleRow(view, view.weights, view.ways, row, columns);
    }
    this.countColumns(all);
  }

  /** All the deals on the present ranks that settleSuited has not had. */
  settleRest(): void {
    const { ranks, rest } = this;
    const { weights, ways, seats } = ranks;
    const last = seats[seats.length - 1];
    for (let row = 0, cell = 0; row < ranks.rowCount; row++) {
      const use = useOfRow(ranks, row);
      for (let own = 0; own < last.count; own++, cell++) rest[cell] += weights[cell] * ways[use + last.uses[own]];
    }
    for (const { uses } of seats) uses.fill(0);
    const columns = this.addColumns(ranks, ONE_WAY, 0, last.count, 0);
    for (let row = 0; row < ranks.rowCount; row++) this.settleRow(ranks, rest, ONE_WAY, row, columns);
    this.countColumns(columns);
  }

  take(): Tally {
    const { counts, tallyRows } = this;
    const tally: Tally = [];
    counts.forEach((count, at) => count > 0 && addCount(tally, at % tallyRows, Math.floor(at / tallyRows), count));
    counts.fill(0);
    return tally;
  }

  /** Returns how many columns there then are. */
  private addColumns({ seats }: TableView, ways: Float64Array, first: number, end: number, columns: number): number {
    const { uses, rankClasses, outcomes } = seats[seats.length - 1];
    const { scores, rules } = this.outcomes;
    const firstRow = this.firstRows[seats.length - 1];
    for (let own = first; own < end; own++) {
      if (ways[uses[own]] === 0) continue;
      this.classes[columns] = own;
      this.rankClasses[columns] = rankClasses[own];
      this.uses[columns] = uses[own];
      this.scores[columns] = scores[outcomes[own]];
      this.rows[columns++] = firstRow + rules[outcomes[own]];
    }
    return columns;
  }

  private settleRow(view: TableView, weights: Float64Array, ways: Float64Array, row: number, columns: number): void {
    const use = useOfRow(view, row);
    if (ways[use] === 0) return;
    const { seats, rows } = view;
    const others = seats.length - 1;
    const { counts, tallyRows, outcomes } = this;
    let [best, winners] = [-Infinity, 0];
    for (let seat = 0; seat < others; seat++) {
      const score = outcomes.scores[seats[seat].outcomes[rows[row * others + seat]]];
      winners = score > best ? 1 : winners + Number(score === best);
      best = Math.max(best, score);
    }

    const { classes, rankClasses, uses, scores, untied, won, rest } = this;
    const firstCell = row * seats[others].count;
    const firstRest = view.rankRows[row] * this.ranks.seats[others].count;
    let [all, beaten, tied] = [0, 0, 0];
    for (let column = 0; column < columns; column++) {
      const deals = weights[firstCell + classes[column]] * ways[use + uses[column]];
      rest[firstRest + rankClasses[column]] -= deals;
      if (scores[column] === best) {
        tied += deals;
        counts[(winners + 1) * tallyRows + this.rows[column]] += deals;
      } else {
        // Without a branch, since who wins cannot be predicted.
        const wins = deals * Number(scores[column] > best);
        all += deals;
        beaten += wins;
        untied[column] += deals;
        won[column] += wins;
      }
    }

    for (let seat = 0; seat < others; seat++) {
      const own = rows[row * others + seat];
      const outcome = seats[seat].outcomes[own];
      const [rule, group] = [outcomes.rules[outcome], seats[seat].groups[own]];
      const shares = outcomes.scores[outcome] === best ? winners : 0;
      this.count(this.firstRows[seat] + rule, shares, all - beaten, tied, beaten);
      if (group >= 0) this.count((others + 1 + group) * this.rulesPerSeat + rule, shares, all - beaten, tied, beaten);
    }
  }

  /** For a seat that shares the pot in so many ways, until the last seat is worse than it, as good or better. */
  private count(row: number, shares: number, worse: number, level: number, better: number): void {
    const { counts, tallyRows } = this;
    counts[shares * tallyRows + row] += worse;
    counts[(shares && shares + 1) * tallyRows + row] += level;
    counts[row] += better;
  }

  private countColumns(columns: number): void {
    const { counts, tallyRows, rows, untied, won } = this;
    for (let column = 0; column < columns; column++) {
      counts[rows[column]] += untied[column] - won[column];
      counts[tallyRows + rows[column]] += won[column];
      untied[column] = won[column] = 0;
    }
  }
}

function useOfRow({ seats, rows }: TableView, row: number): number {
  const others = seats.length - 1;
  let use = 0;
  for (let seat = 0; seat < others; seat++) use += seats[seat].uses[rows[row * others + seat]];
  return use;
}
