import { insertSorted, sum } from "../../basics/combinatorics.js";
import { type Deal, rangesOf } from "../../model/deal.js";
import type { Range } from "../../model/ranges/range.js";
import { type ConditionTest, conditionTest } from "../evaluators/condition.js";
import type { GameTask } from "../task.js";
import type { Dealer } from "./plain-dealer.js";
import { type PickTable, pick, pickTableOf, rangeKey } from "./range-picks.js";
import type { Words } from "./shuffle-dealer.js";
import { BATCH } from "./stream.js";

export function hasRanges({ piles }: Deal): boolean {
  return piles.some(({ range, condition }) => range ?? condition);
}

/** The draws that come from ranges. They are the deal's first. */
export function rangeDraws(deal: Deal): number {
  return sum(rangesOf(deal).map(({ size }) => size));
}

/**
 * Picks a hand from each range, and has another dealer deal the rest from the cards that those leave. A clash costs
 * the whole try: picking again for the later player alone would favour the earlier one's hands that block it.
 * A batch is BATCH tries.
 */
export class RangeDealer implements Dealer {
  readonly places: Uint16Array;
  private readonly draws: number;
  private readonly ranges: (Range & PickTable)[];
  private readonly conditions: { firstDraw: number; test: ConditionTest }[];
  /** The present try's cards from ranges, in ascending order. */
  private readonly held: Int32Array;
  /** By place: the number of the last try that held it. */
  private readonly lastTries: Float64Array;
  private tries = 0;
  private random: ReturnType<Words>;
  /** The deals of the other dealer's batch, and the next that is unused. */
  private restDeals = 0;
  private nextRest = 0;

  constructor(
    { game, deal }: GameTask,
    private readonly words: Words,
    private readonly rest: Dealer,
  ) {
    this.draws = deal.draws;
    this.places = new Uint16Array(BATCH * deal.draws);
    this.ranges = rangesOf(deal).map((range) => ({ ...range, ...pickTableOf(range) }));
    this.conditions = deal.piles.flatMap(({ firstDraw, draws, condition }) =>
      condition ? { firstDraw, test: conditionTest(game, condition, deal.pool, draws) } : [],
    );
    this.held = new Int32Array(rangeDraws(deal));
    this.lastTries = new Float64Array(deal.pool.length);
    this.random = words("");
  }

  startBlock(key: string): void {
    this.random = this.words(rangeKey(key));
    this.rest.startBlock(key);
    this.restDeals = this.nextRest = 0;
  }

  nextBatch(): number {
    const { places, draws, conditions } = this;
    let deals = 0;
    for (let tries = 0; tries < BATCH; tries++) {
      const start = deals * draws;
      if (!this.pickHands(start)) continue;
      this.dealRest(start);
      if (conditions.every(({ firstDraw, test }) => test(places, start + firstDraw))) deals++;
    }
    return deals;
  }

  /** Returns whether they fit together. Every range takes its word either way. */
  private pickHands(start: number): boolean {
    const { ranges, places, lastTries } = this;
    const thisTry = ++this.tries;
    let fits = true;
    for (let index = 0, draw = start; index < ranges.length; index++) {
      const range = ranges[index];
      const word = this.random.int32();
      const hand: number = fits ? pick(range, word) : -1;
      fits = hand >= 0;
      for (let card = 0; fits && card < range.size; card++) {
        const place: number = (places[draw++] = range.places[hand * range.size + card]);
        fits = lastTries[place] !== thisTry;
        lastTries[place] = thisTry;
      }
    }
    return fits;
  }

  private dealRest(start: number): void {
    const { places, held, rest } = this;
    for (let card = 0; card < held.length; card++) insertSorted(held, card, places[start + card]);
    while (this.nextRest === this.restDeals) [this.nextRest, this.restDeals] = [0, rest.nextBatch()];
    const draws = this.draws - held.length;
    const first = this.nextRest++ * draws;
    for (let draw = 0; draw < draws; draw++) {
      // Each held card is put back, which moves the places at or above it up by one.
      let place = rest.places[first + draw];
      for (let card = 0; card < held.length; card++) place += (held[card] - 1 - place) >>> 31;
      places[start + held.length + draw] = place;
    }
  }
}
