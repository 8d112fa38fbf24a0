// Plays games of steps with real cards, as docs/sampler.md specifies. Seeded results depend on every step here: on the
// order of the cards in a pile, and on when a random number is used.

import { sum } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Card } from "../../model/deck.js";
import type { Value } from "../../model/questions/term.js";
import { NOWHERE, type Take } from "../../model/steps/program.js";
import type { Sampler } from "../sample/sampler.js";
import { randomBelow, type Words } from "../sample/shuffle-dealer.js";
import { addCount, type Tally } from "../tally.js";
import type { LottedTask } from "./lots.js";
import { Machine, type Mover, type Taking } from "./machine.js";
import { type Move, Policy } from "./policy.js";
import type { GameState } from "./state.js";

export class StepSampler implements Sampler, Mover {
  /** How many cards it has picked at random. */
  picks = 0;

  readonly machine: Machine;
  private readonly start: GameState;
  private readonly pool: Uint16Array;
  private readonly lotOf: Int32Array;
  private readonly deck: number;
  /** By pile: its cards. The state has its size. One more pile has the cards that go nowhere. */
  private readonly piles: Uint16Array[];
  /** By lot, during a take: 1 if it matches. */
  private readonly matches: Uint8Array;
  private readonly tally: Tally<Value> = [];
  private random: ReturnType<Words>;

  /** `policy` is for a game with decisions. */
  constructor(
    task: LottedTask,
    private readonly words: Words,
    private readonly policy?: Policy,
  ) {
    this.machine = new Machine(task);
    this.start = this.machine.layout.start();
    this.pool = Uint16Array.from(task.pool);
    this.lotOf = task.lotOf;
    this.deck = task.program.deck;
    this.piles = [...task.program.piles, NOWHERE].map(() => new Uint16Array(task.pool.length));
    this.matches = new Uint8Array(task.lots.length);
    this.random = words("");
  }

  addBlock(key: string, games: number): void {
    const { machine, tally } = this;
    const questions = machine.task.questions.length;
    this.startBlock(key);
    for (let game = 0; game < games; game++) {
      this.play();
      if (machine.isCounted()) for (let row = 0; row < questions; row++) addCount(tally, row, machine.answer(row), 1);
      checkpoint();
    }
  }

  startBlock(key: string): void {
    this.random = this.words(key);
  }

  /** The block's next game. Another `mover` may watch it, and must pass every call on. */
  play(mover: Mover = this): void {
    this.machine.state.set(this.start);
    this.piles[this.deck].set(this.pool);
    this.machine.run(0, mover);
  }

  cardsIn(pile: number): Card[] {
    return Array.from(this.piles[pile].subarray(0, this.machine.state[this.machine.layout.firstSize + pile]));
  }

  take(): Tally<Value> {
    return this.tally.splice(0);
  }

  add(card: Card, pile: number): void {
    const size = this.machine.state[this.machine.layout.firstSize + pile];
    this.withRoom(pile, size)[size - 1] = card;
  }

  decide(index: number): boolean {
    return this.policy!.movesIn(this.machine.state, index)[0].size === 1;
  }

  move(taking: Taking): boolean {
    const { index, take, lots, matching, count, fewest } = taking;
    const isForced = fewest === count && count === matching && take.source !== "replaced";
    if (!take.fewest || isForced) this.moveAtRandom(take, lots, matching, count);
    else {
      const { state, layout } = this.machine;
      for (const group of this.pickMove(this.policy!.movesIn(state, index)).cards)
        this.moveAtRandom(take, group, sum(group.map((lot) => state[take.from * layout.lots + lot])), 1);
    }
    return true;
  }

  /** Each with the chance of its sets of cards among all that are equally good. */
  private pickMove(moves: readonly Move[]): Move {
    if (moves.length === 1) return moves[0];
    const total = moves.reduce((all, { ways }) => all + ways, 0n);
    let picked = randomBigBelow(this.random, total);
    return moves.find(({ ways }) => (picked -= ways) < 0n)!;
  }

  private moveAtRandom(take: Take, lots: readonly number[], matching: number, count: number): void {
    const { state, layout } = this.machine;
    const { lotOf, matches, random } = this;
    const { from, to } = take;
    const cards = this.piles[from];
    const size = state[layout.firstSize + from] | 0;
    const filled = to === NOWHERE ? 0 : state[layout.firstSize + to] | 0;
    const taken = this.withRoom(to === NOWHERE ? this.piles.length - 1 : to, filled + count);
    const isAny = matching === size;
    const isRemoved = take.source === "removed";
    if (!isAny) for (let lot = 0; lot < matches.length; lot++) matches[lot] = 0;
    if (!isAny) for (let index = 0; index < lots.length; index++) matches[lots[index]] = 1;

    const end = filled + count;
    if (count === matching && from !== this.deck) {
      for (let place = 0, kept = 0, next = filled; place < size; place++) {
        if (isAny || matches[lotOf[cards[place]]] === 1) taken[next++] = cards[place];
        else if (isRemoved) cards[kept++] = cards[place];
      }
    } else {
      for (let next = filled, left = matching | 0, last = size - 1; next < end; next++) {
        const picked = randomBelow(random, left);
        const place = isAny ? picked : this.placeOfMatch(cards, picked);
        taken[next] = cards[place];
        if (!isRemoved) continue;
        cards[place] = cards[last--];
        left--;
      }
      this.picks += count;
      checkpoint(count >> 4);
    }

    const fromSlots = from * layout.lots;
    const toSlots = to * layout.lots;
    for (let place = filled; place < end; place++) {
      const lot = lotOf[taken[place]];
      if (isRemoved) state[fromSlots + lot]--;
      if (to !== NOWHERE) state[toSlots + lot]++;
    }
    if (isRemoved) state[layout.firstSize + from] = size - count;
    if (to !== NOWHERE) state[layout.firstSize + to] = end;
  }

  /** Of the matching card that has so many others before it. */
  private placeOfMatch(cards: Uint16Array, before: number): number {
    const { lotOf, matches } = this;
    for (let place = 0, left = before; ; place++) if ((left -= matches[lotOf[cards[place]]]) < 0) return place;
  }

  private withRoom(pile: number, size: number): Uint16Array {
    const cards = this.piles[pile];
    if (size <= cards.length) return cards;
    this.piles[pile] = new Uint16Array(2 * size);
    this.piles[pile].set(cards);
    return this.piles[pile];
  }
}

/** A whole number below `bound`, from as many words as have its bits. One that is too large is drawn again. */
function randomBigBelow(random: ReturnType<Words>, bound: bigint): bigint {
  const bits = (bound - 1n).toString(2).length;
  for (;;) {
    let number = 0n;
    for (let known = 0; known < bits; known += 32) number = (number << 32n) | BigInt(random.int32() >>> 0);
    if (BigInt.asUintN(bits, number) < bound) return BigInt.asUintN(bits, number);
  }
}
