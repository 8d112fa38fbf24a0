import { onceEach } from "../../basics/once-each.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt } from "../../model/redraw.js";
import { BATCH } from "../sample/stream.js";
import { type Hold, type Strategy, strategyOf } from "./strategy.js";
import { Symmetry } from "./symmetry.js";

/** All the orders of four suits. */
const MOST_SHUFFLES = 24;

/** By the number of a hand: one more than its best hold, or 0 until that is known. */
const knownHolds = onceEach(
  ({ outcomes, holds }: Strategy) => new (holds[0] < 0xff ? Uint8Array : Uint16Array)(outcomes.length),
);

/**
 * Plays batches of deals as well as they can be played. It works in short passes over columns, which have an entry for
 * each deal. Those have no branch to mispredict, and keep many reads of the large tables under way at once.
 */
export class Player {
  /** After `play`: the outcomes of the final hands. */
  readonly outcomes = new Int32Array(BATCH);
  /** A column for each card: the places of the hands as dealt, and of the final ones. Both end up lowest first. */
  private readonly dealt: Int32Array[];
  private readonly final: Int32Array[];
  private readonly numbers = new Int32Array(BATCH);
  private readonly holds = new Int32Array(BATCH);
  /** Where each deal's next replacement lies. */
  private readonly spares = new Int32Array(BATCH);

  private readonly strategy: Strategy;
  private readonly known: Uint8Array | Uint16Array;
  private readonly shuffles: Int32Array[];
  private readonly hand: Int32Array;
  private readonly variant: Int32Array;

  constructor(
    game: Game,
    private readonly deal: Deal,
  ) {
    const columns = (): Int32Array[] => Array.from({ length: game.handSize }, () => new Int32Array(BATCH));
    this.dealt = columns();
    this.final = columns();
    this.strategy = strategyOf(game, deal);
    this.known = knownHolds(this.strategy);
    this.shuffles = new Symmetry(game, asDealt(game, deal)).shuffles(MOST_SHUFFLES);
    this.hand = new Int32Array(game.handSize);
    this.variant = new Int32Array(game.handSize);
  }

  /** For a batch as a Dealer gives it. */
  play(places: Uint16Array, deals: number): void {
    const { dealt, final, numbers, holds, spares, known, outcomes } = this;
    const { draws } = this.deal;
    for (const [card, column] of dealt.entries()) {
      for (let deal = 0; deal < deals; deal++) column[deal] = places[deal * draws + card];
    }
    this.sortAndNumber(dealt, deals);
    for (let deal = 0; deal < deals; deal++) holds[deal] = known[numbers[deal]] - 1;
    for (let deal = 0; deal < deals; deal++) {
      if (holds[deal] < 0) holds[deal] = known[numbers[deal]] > 0 ? known[numbers[deal]] - 1 : this.learn(deal);
      spares[deal] = deal * draws + dealt.length;
    }
    const last = deals * draws - 1;
    for (const [card, column] of dealt.entries()) {
      const target = final[card];
      for (let deal = 0; deal < deals; deal++) {
        // All ones for a discard.
        const discard = ((holds[deal] >> card) & 1) - 1;
        target[deal] = column[deal] ^ ((column[deal] ^ places[Math.min(spares[deal], last)]) & discard);
        spares[deal] -= discard;
      }
    }
    this.sortAndNumber(final, deals);
    const ofHands = this.strategy.outcomes;
    for (let deal = 0; deal < deals; deal++) outcomes[deal] = ofHands[numbers[deal]];
  }

  /** After `play`: the places that one deal kept. */
  kept(deal: number): number[] {
    return this.dealt.flatMap((column, card) => ((this.holds[deal] >> card) & 1 ? column[deal] : []));
  }

  private sortAndNumber(columns: Int32Array[], deals: number): void {
    for (let card = 1; card < columns.length; card++) {
      for (let earlier = 0; earlier < card; earlier++) putInOrder(columns[earlier], columns[card], deals);
    }
    const { numbers } = this;
    numbers.fill(0);
    for (const [card, column] of columns.entries()) {
      const terms = this.strategy.subsets.termsAt(card);
      for (let deal = 0; deal < deals; deal++) numbers[deal] += terms[column[deal]];
    }
  }

  /** Finds a deal's best hold, and remembers it for the same cards in other suits too, where it must be the same. */
  private learn(deal: number): Hold {
    const { hand, strategy, shuffles } = this;
    for (let card = 0; card < hand.length; card++) hand[card] = this.dealt[card][deal];
    const hold = strategy.best(hand);
    // The first shuffle moves nothing.
    for (let index = 0; index < (strategy.wasArbitrary ? 1 : shuffles.length); index++)
      this.remember(shuffles[index], hold);
    return hold;
  }

  private remember(shuffle: Int32Array, hold: Hold): void {
    const { hand, variant } = this;
    // Each place is doubled, and carries its bit of the hold through the sort.
    for (let card = 0; card < hand.length; card++) {
      const entry = 2 * shuffle[hand[card]] + ((hold >> card) & 1);
      let at = card;
      for (; at > 0 && variant[at - 1] > entry; at--) variant[at] = variant[at - 1];
      variant[at] = entry;
    }
    let number = 0;
    let moved = 0;
    for (let card = 0; card < hand.length; card++) {
      number += this.strategy.subsets.term(card, variant[card] >> 1);
      moved |= (variant[card] & 1) << card;
    }
    this.known[number] = moved + 1;
  }
}

function putInOrder(lower: Int32Array, higher: Int32Array, deals: number): void {
  for (let deal = 0; deal < deals; deal++) {
    const low = lower[deal];
    const lead = higher[deal] - low;
    const drop = lead & (lead >> 31);
    lower[deal] = low + drop;
    higher[deal] = low + lead - drop;
  }
}
