import seedrandom from "seedrandom";
import { checkpoint } from "../../host/checkpoint.js";
import type { Dealer } from "./plain-dealer.js";
import type { RngName } from "./rng-names.js";
import { fillWords } from "./sfc32.js";
import { BATCH, generatorState } from "./stream.js";

/** Starts a block's random 32-bit words. */
export type Words = (key: string) => { int32(): number };

/** A second opinion, which shares only its keys with the main stream. */
function seedrandomWords(rng: RngName): Words {
  return rng === "arc4" ? (key) => seedrandom(key) : (key) => seedrandom[rng](key);
}

/** The main stream's words, whole. */
class StreamWords {
  private readonly words = new Int32Array(BATCH);
  private next = BATCH;

  constructor(private readonly state: Int32Array) {}

  int32(): number {
    if (this.next === BATCH) {
      fillWords(this.state, this.words);
      this.next = 0;
    }
    return this.words[this.next++];
  }
}

export function wordsOf(rng: RngName | undefined): Words {
  return rng === undefined ? (key) => new StreamWords(generatorState(key)) : seedrandomWords(rng);
}

export interface ShuffledDeal {
  poolSize: number;
  draws: number;
  replace?: boolean;
}

/** Deals one card at a time: a partial Fisher-Yates shuffle for each deal, or with replacement any card at each draw. */
export class ShuffleDealer implements Dealer {
  readonly places: Uint16Array;
  private readonly order: Uint16Array;
  private random: ReturnType<Words>;

  constructor(
    private readonly words: Words,
    private readonly deal: ShuffledDeal,
  ) {
    this.places = new Uint16Array(BATCH * deal.draws);
    this.order = new Uint16Array(deal.poolSize);
    this.random = words("");
  }

  startBlock(key: string): void {
    this.random = this.words(key);
    for (let place = 0; place < this.order.length; place++) this.order[place] = place;
  }

  nextBatch(): number {
    const { order, places } = this;
    const { draws, replace } = this.deal;
    for (let index = 0, draw = 0; index < places.length; index++, draw = draw + 1 === draws ? 0 : draw + 1) {
      if ((index & 0xffff) === 0xffff) checkpoint(16);
      if (replace) {
        places[index] = randomBelow(this.random, order.length);
        continue;
      }
      const picked = draw + randomBelow(this.random, order.length - draw);
      places[index] = order[picked];
      order[picked] = order[draw];
      order[draw] = places[index];
    }
    return BATCH;
  }
}

/** A whole number below `bound`, by multiply and reject. The product stays below 2^48, so doubles hold it exactly. */
export function randomBelow(random: ReturnType<Words>, bound: number): number {
  for (;;) {
    const word = random.int32();
    const remainder = Math.imul(word, bound) >>> 0;
    if (remainder >= bound || remainder >= 2 ** 32 % bound) return (((word >>> 0) * bound) / 2 ** 32) | 0;
  }
}
