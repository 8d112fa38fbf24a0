// The code that takes cards in a game of steps. It must pick the very cards that steps/sampler.ts does. A pile is a list
// of lots, since nothing tells the cards of a lot apart.

import { NOWHERE, type Take } from "../../model/steps/program.js";
import { STATE } from "../kernel/assembly/layout.js";
import { block, branchIf, type Code, i32, i64, loop, loopWhile, when } from "./instructions.js";
import { increase, type Local, type ModuleBuilder } from "./module.js";

/** The random words are made so many bytes at a time. */
const WORDS_BYTES = 4096;

/** For one take: whether the card in `Piles.card` matches, if not all do, and what else follows from its move. */
export interface CardCode {
  matches: Code | undefined;
  moved: Code;
}

export class Piles {
  readonly sizes: Local[];
  /** The lot of the card that is being looked at. */
  readonly card: Local;
  /** The byte offset of the next random word. At `wordsEnd`, where it starts, new words are made. */
  readonly nextWord: Local;
  readonly wordsEnd = WORDS_BYTES;

  private readonly lists: number[];
  private readonly bytesPerCard: 1 | 2;
  private readonly words: number;
  private readonly fillWords: Code;
  private readonly place: Local;

  constructor(
    private readonly builder: ModuleBuilder,
    capacities: readonly number[],
    lots: number,
  ) {
    this.bytesPerCard = lots <= 256 ? 1 : 2;
    this.lists = capacities.map((cards) => builder.reserve(cards * this.bytesPerCard));
    this.sizes = capacities.map(() => builder.local("i32"));
    [this.card, this.place, this.nextWord] = [0, 1, 2].map(() => builder.local("i32"));
    this.words = builder.reserve(WORDS_BYTES);
    const fill = builder.import(["i32", "i32", "i32"], [], (kernel) => kernel.fillWords);
    this.fillWords = fill(...[STATE, this.words, WORDS_BYTES].map(i32.const));
  }

  /** Empties all piles but the deck, which gets these lots. */
  reset(deck: number, lots: readonly number[]): Code {
    const list = (this.bytesPerCard === 1 ? Uint8Array : Uint16Array).from(lots);
    return [
      this.builder.copy(this.builder.table(list), this.lists[deck], list.byteLength),
      this.sizes.map((size, pile) => size.set(i32.const(pile === deck ? lots.length : 0))),
    ];
  }

  /** Puts the card at the end of a pile. */
  append(pile: number): Code {
    return pile === NOWHERE ? [] : [this.store(pile, this.sizes[pile], this.card), increase(this.sizes[pile], 1)];
  }

  /** Runs some code with each card of a pile, which may not change its size. */
  forEach(pile: number, body: Code): Code {
    const { place, card } = this;
    return [
      place.set(i32.const(0)),
      loopWhile(i32.lt(place, this.sizes[pile]), [card.set(this.load(pile, place)), body, increase(place, 1)]),
    ];
  }

  /** All that match, in their order. */
  takeAll({ from, to, source }: Take, { matches, moved }: CardCode): Code {
    const kept = this.builder.local("i32");
    const [take, keep] = [
      [this.append(to), moved],
      [this.store(from, kept, this.card), increase(kept, 1)],
    ];
    if (source !== "removed") return this.forEach(from, matches ? when(matches, take) : take);
    return [
      kept.set(i32.const(0)),
      this.forEach(from, matches ? when(matches, take, keep) : take),
      this.sizes[from].set(kept),
    ];
  }

  /** `count` cards among the `matching` ones. Both locals are counted down. */
  takeAtRandom({ from, to, source }: Take, { matches, moved }: CardCode, count: Local, matching: Local): Code {
    const { place, card } = this;
    const [size, before] = [this.sizes[from], this.builder.local("i32")];
    const pick = matches
      ? [
          before.set(this.randomBelow(matching)),
          place.set(i32.const(-1)),
          loop((next) => [
            increase(place, 1),
            card.set(this.load(from, place)),
            before.set(i32.sub(before, matches)),
            branchIf(next, i32.gt(before, i32.const(-1))),
          ]),
        ]
      : [place.set(this.randomBelow(size)), card.set(this.load(from, place))];
    const remove = [increase(size, -1), this.store(from, place, this.load(from, size)), increase(matching, -1)];
    return loopWhile(count, [pick, source === "removed" ? remove : [], this.append(to), moved, increase(count, -1)]);
  }

  /** Multiply and reject, as `randomBelow` of the shuffle dealer. */
  private randomBelow(bound: Code): Code {
    const { nextWord } = this;
    const product = this.builder.local("i64");
    const remainder = i32.fromI64(product);
    return [
      block((accepted) =>
        loop((again) => [
          when(i32.eq(nextWord, i32.const(WORDS_BYTES)), [this.fillWords, nextWord.set(i32.const(0))]),
          product.set(i64.mul(i64.load32(nextWord, this.words), i64.fromI32(bound))),
          increase(nextWord, 4),
          branchIf(accepted, i32.eqz(i32.ltUnsigned(remainder, bound))),
          branchIf(again, i32.ltUnsigned(remainder, i32.remUnsigned(i32.sub(i32.const(0), bound), bound))),
        ]),
      ),
      i32.fromI64(i64.shrUnsigned(product, i64.const(32))),
    ];
  }

  private load(pile: number, place: Code): Code {
    return this.bytesPerCard === 1
      ? i32.load8(place, this.lists[pile])
      : i32.load16(i32.add(place, place), this.lists[pile]);
  }

  private store(pile: number, place: Code, lot: Code): Code {
    const list = this.lists[pile];
    return this.bytesPerCard === 1 ? i32.store8(place, list, lot) : i32.store16(i32.add(place, place), list, lot);
  }
}
