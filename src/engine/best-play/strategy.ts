import { bitCount, lowestBit } from "../../basics/bits.js";
import { choose } from "../../basics/combinatorics.js";
import { digitsOf } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { grouped } from "../../basics/words.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt, dealWeight } from "../../model/redraw.js";
import { scorerOf } from "../scorer/scorer-of.js";
import type { Resumable } from "../work/job.js";
import { between, runToEnd } from "../work/pause.js";
import { Subsets } from "./subsets.js";

const MOST_OUTCOMES = 0xffff;

/** A bit for each card of a hand that is kept. The hand is its places in the pool, lowest first. */
export type Hold = number;

/**
 * Finds the best hold for any deal. It knows, for every few cards, the total score of all the hands that have them.
 * A hold's draws are the hands with its cards and none of its discards, so inclusion and exclusion gives their total.
 */
export class Strategy {
  /** The holds that the redraw allows, the largest first. */
  readonly holds: Hold[];
  /** By hold: how many cards it keeps, and the weight of each of its draws. */
  readonly sizes: Uint8Array;
  readonly weights: Float64Array;
  /** After `best`, by hold: the number of its cards as a set. */
  readonly numbers: Int32Array;
  /** After `best`: the order of the suits may have decided, so the same deal in other suits may be played otherwise. */
  suitsBrokeTie = false;

  private readonly handSize: number;
  /** By place in the pool. */
  private readonly faces: Uint8Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;

  constructor(
    game: Game,
    deal: Deal,
    readonly subsets: Subsets,
    /** By the number of a hand. */
    readonly outcomes: Uint16Array,
    /** Of the scores, and of their squares. By size and set; for whole hands, by outcome. */
    private readonly totals: Float64Array[][],
  ) {
    const { handSize } = game;
    const fewest = handSize - deal.piles[1].draws;
    this.handSize = handSize;
    this.faces = Uint8Array.from(deal.pool, (card) => game.deck.faces[card]);
    this.sizes = Uint8Array.from({ length: 1 << handSize }, (_, hold) => bitCount(hold));
    this.holds = [...this.sizes.keys()]
      .filter((hold) => this.sizes[hold] >= fewest)
      .sort((a, b) => this.sizes[b] - this.sizes[a]);
    this.weights = Float64Array.from(
      this.sizes,
      (size) => dealWeight(deal) / choose(deal.pool.length - handSize, handSize - size),
    );
    this.numbers = new Int32Array(1 << handSize);
    this.means = new Float64Array(1 << handSize);
    this.squares = new Float64Array(1 << handSize);
  }

  /** The hold with the highest mean. Ties go to the lowest deviation, then the most cards, then the lowest places. */
  best(places: Int32Array): Hold {
    const { holds, numbers, sizes, weights, means, squares, subsets } = this;
    for (let card = 0; card < this.handSize; card++) {
      for (let lower = 0; lower < 1 << card; lower++) {
        numbers[lower + (1 << card)] = numbers[lower] + subsets.term(sizes[lower], places[card]);
      }
    }
    this.fillTotals(this.totals[0], means);
    let best = holds[0];
    let hasSquares = false;
    this.suitsBrokeTie = false;
    for (let index = 1; index < holds.length; index++) {
      const hold = holds[index];
      let advantage = compareProducts(means[hold], weights[hold], means[best], weights[best]);
      if (advantage === 0) {
        if (!hasSquares) this.fillTotals(this.totals[1], squares);
        hasSquares = true;
        advantage = compareProducts(squares[best], weights[best], squares[hold], weights[hold]);
      }
      if (advantage < 0 || (advantage === 0 && sizes[hold] < sizes[best])) continue;
      // Of two holds of one size, the one with the lowest card in which they differ.
      const holdLowest = lowestBit(hold & ~best);
      const bestLowest = lowestBit(best & ~hold);
      this.suitsBrokeTie =
        advantage === 0 && (this.suitsBrokeTie || this.faces[places[holdLowest]] === this.faces[places[bestLowest]]);
      if (advantage > 0 || holdLowest < bestLowest) best = hold;
    }
    return best;
  }

  /** For each hold of the present hand, the total over its draws. */
  private fillTotals(bySize: Float64Array[], totals: Float64Array): void {
    const { holds, numbers, sizes } = this;
    const whole = holds[0];
    totals[whole] = bySize[this.handSize][this.outcomes[numbers[whole]]];
    for (let index = 1; index < holds.length; index++)
      totals[holds[index]] = bySize[sizes[holds[index]]][numbers[holds[index]]];
    // Inclusion and exclusion, a card at a time: a hold that discards the card loses the hands that have it.
    for (let card = 1; card <= whole; card <<= 1) {
      for (let hold = card; hold <= whole; hold = (hold + 1) | card) totals[hold - card] -= totals[hold];
    }
  }
}

/** Has the sign of a·b − c·d, exactly, for whole numbers. */
function compareProducts(a: number, b: number, c: number, d: number): number {
  const difference = a * b - c * d;
  if (difference !== 0 || Math.abs(a * b) <= Number.MAX_SAFE_INTEGER) return difference;
  return Number(BigInt(a) * BigInt(b) - BigInt(c) * BigInt(d));
}

function* outcomesOfHands(game: Game, whole: Deal, subsets: Subsets): Resumable<Uint16Array> {
  const { handSize } = game;
  const deal = asDealt(game, whole);
  const hand = scorerOf(game).dealt(deal, deal.piles);
  const outcomes = new Uint16Array(subsets.count(handSize));
  // The highest place first, so that only the last draw changes along a run.
  const draws = new Uint16Array(handSize);
  const last = handSize - 1;
  yield* subsets.forEachRun(handSize, (first, length, _, places) => {
    for (let draw = 0; draw < last; draw++) draws[draw] = places[last - draw];
    for (let lowest = 0; lowest < length; lowest++) {
      draws[last] = lowest;
      outcomes[first + lowest] = hand.outcome(draws, 0, lowest === 0 ? 0 : last);
    }
  });
  if (scorerOf(game).rules.length > MOST_OUTCOMES) {
    throw new InputError(`best play is worked out for games with up to ${grouped(MOST_OUTCOMES)} different scores`);
  }
  return outcomes;
}

/** The totals of `values`, which are by outcome, over the hands that have each set of `fewest` cards or more. */
function* totalsBySize(
  subsets: Subsets,
  outcomes: Uint16Array,
  values: Float64Array,
  handSize: number,
  fewest: number,
): Resumable<Float64Array[]> {
  const bySize: Float64Array[] = [];
  bySize[handSize] = values;
  for (let size = handSize; size > fewest; size--) {
    const summing = subsets.sumOverSupersets(size, bySize[size], size === handSize ? outcomes : undefined);
    // Each size takes about half of what is left.
    const sums = yield* between(1 - 2 ** (size - handSize), 1 - 2 ** (size - handSize - 1), summing);
    // A hand is reached once by way of each of its further cards.
    for (let set = 0; set < sums.length; set++) sums[set] /= handSize - size + 1;
    bySize[size - 1] = sums;
  }
  return bySize;
}

const strategies = onceEach<Game, WeakMap<Deal, Strategy>>(() => new WeakMap());

/** For a deal whose second pile has the replacements. It is worked out once on each thread. */
export function* learnStrategy(game: Game, deal: Deal): Resumable<Strategy> {
  const known = strategies(game).get(deal);
  if (known) return known;
  const { handSize } = game;
  const fewest = handSize - deal.piles[1].draws;
  const subsets = new Subsets(deal.pool.length, handSize);
  const outcomes = yield* between(0, 0.4, outcomesOfHands(game, deal, subsets));
  const points = Float64Array.from(scorerOf(game).scores, (score) =>
    Number.isFinite(score) ? digitsOf(score, game.decimals) : 0,
  );
  const totals = yield* between(0.4, 0.7, totalsBySize(subsets, outcomes, points, handSize, fewest));
  const squared = points.map((value) => value ** 2);
  const squares = yield* between(0.7, 1, totalsBySize(subsets, outcomes, squared, handSize, fewest));
  if (squares[fewest].some((sum) => sum * handSize > Number.MAX_SAFE_INTEGER)) {
    throw new InputError("these scores are too large for best play to be exact; divide them all by one number");
  }
  const strategy = new Strategy(game, deal, subsets, outcomes, [totals, squares]);
  strategies(game).set(deal, strategy);
  return strategy;
}

/** `learnStrategy` without pauses. Call it only after a job has run that, so that it just reads the cache. */
export function strategyOf(game: Game, deal: Deal): Strategy {
  return runToEnd(learnStrategy(game, deal));
}
