import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { lowGameOf } from "../../model/low-game.js";
import type { DealtHand, Scorer } from "../scorer/scorer.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { addCount, type Tally } from "../tally.js";
import type { GameTask } from "../task.js";
import type { Evaluator } from "./evaluator.js";

/** The row of a showdown's tally for the deals in which this seat ends with this rule, or with Nothing. */
export function seatRow({ rules }: Game, seat: number, rule: number): number {
  return seat * (rules.length + 1) + rule;
}

/** Where the first seat's range has groups, an exact tally has that seat's rows again for each group. */
export function groupRow({ game, deal }: GameTask, group: number, rule: number): number {
  return seatRow(game, deal.piles.length - 1 + group, rule);
}

/** Among how many this seat shares the high hand and the low one: 1 for a win, more for a tie, 0 for a loss. */
export interface Shares {
  high: number;
  /** Undefined where nobody has a low, so that the high hand takes the whole pot. */
  low: number | undefined;
}

/** From a value of a showdown's tally. Without a low, the value is simply `high`. */
export function sharesOf(value: number, seats: number): Shares {
  const low = Math.floor(value / (seats + 1));
  return { high: value % (seats + 1), low: low === 0 ? undefined : low - 1 };
}

/**
 * The first pile is the board, and each other is a seat's own cards. The highest score takes the pot, or half of it if
 * any seat has a low. In the tally, a row is a `seatRow`, and `sharesOf` decodes a value.
 */
export function showdownEvaluator(game: Game, deal: Deal): Evaluator {
  const seats = deal.piles.length - 1;
  const lowGame = lowGameOf(game);
  const [high, low] = [new RankedSeats(game, deal), lowGame && new RankedSeats(lowGame, deal)];
  const rows = seatRow(game, seats, 0);
  /** By value, then by row. At a large table most values never come up. */
  let counts: Float64Array[] = [];
  return {
    add(places, start, firstChanged) {
      high.rank(places, start, firstChanged);
      // Nothing scores 0, and any low more.
      const hasLow = low !== undefined && low.rank(places, start, firstChanged) > 0;
      for (let seat = 0; seat < seats; seat++) {
        const value = high.sharers(seat) + (hasLow ? (seats + 1) * (1 + low.sharers(seat)) : 0);
        (counts[value] ??= new Float64Array(rows))[seatRow(game, seat, high.rule(seat))]++;
      }
    },
    take() {
      const tally: Tally = [];
      counts.forEach((byRow, value) => byRow.forEach((count, row) => count > 0 && addCount(tally, row, value, count)));
      counts = [];
      return tally;
    },
  };
}

/** Finds the winners of one deal after another, under one game's rules. */
class RankedSeats {
  private readonly scorer: Scorer;
  private readonly hands: DealtHand[];
  private readonly outcomes: Int32Array;
  private best = -Infinity;
  private winners = 0;

  constructor(game: Game, deal: Deal) {
    const [board, ...seats] = deal.piles;
    this.scorer = scorerOf(game);
    this.hands = seats.map((seat) => this.scorer.dealt(deal, [seat, board]));
    this.outcomes = new Int32Array(seats.length);
  }

  /** Scores a deal, and returns the best score. */
  rank(places: Uint16Array, start: number, firstChanged: number): number {
    const { hands, outcomes } = this;
    let best = -Infinity;
    let winners = 0;
    for (let seat = 0; seat < hands.length; seat++) {
      const score = this.scorer.scores[(outcomes[seat] = hands[seat].outcome(places, start, firstChanged))];
      if (score > best) winners = 0;
      if (score >= best) winners++;
      best = Math.max(best, score);
    }
    this.winners = winners;
    return (this.best = best);
  }

  sharers(seat: number): number {
    return this.scorer.scores[this.outcomes[seat]] === this.best ? this.winners : 0;
  }

  rule(seat: number): number {
    return this.scorer.rules[this.outcomes[seat]];
  }
}
