import { choose, sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import { type Card, suitOf } from "../../model/deck.js";
import { suitsAlikeInGame } from "../symmetry/alike-suits.js";
import { checkpoint } from "../work/checkpoint.js";
import { askedMeasures, type ScoredTask } from "./class-counter.js";

/** Some cards of one suit, in each pile. */
export interface Content {
  /** By pile: places among the suit's different cards. */
  kinds: number[][];
  size: number;
  ways: number;
}

/** The pool's cards of one suit. The jokers are a suit of their own. */
export interface Suit {
  kinds: Card[];
  copies: number[];
  /** How many suits just before it are like it in every way. */
  alikeBefore: number;
}

/** Those that are alike stand together, and the jokers last. */
export function suitsOf(task: ScoredTask): Suit[] {
  const { game, deal } = task;
  const { deck } = game;
  const cardsOfSuit = (suit: number): Card[] =>
    [...deck.names.keys()].filter((card) => card !== deck.joker && suitOf(deck, card) === suit);
  const suitWith = (kinds: Card[], alikeBefore: number): Suit => ({
    kinds,
    copies: kinds.map((card) => deal.pool.filter((other) => other === card).length),
    alikeBefore,
  });
  const groups = suitsAlikeInGame(game, deal, askedMeasures(task));
  return [
    ...groups.flatMap((alike) => alike.map((suit, before) => suitWith(cardsOfSuit(suit), before))),
    suitWith([deck.joker], 0),
  ];
}

/** All that the piles can draw of a suit, smallest first. */
export function contentsOf({ copies }: Suit, { piles }: Deal): Content[] {
  let contents: Content[] = [{ kinds: piles.map(() => []), size: 0, ways: 1 }];
  for (const [kind, supply] of copies.entries()) {
    for (const [pile, { draws }] of piles.entries()) {
      contents = contents.flatMap(({ kinds, size, ways }) => {
        checkpoint();
        const left = supply - kinds.flat().filter((other) => other === kind).length;
        return Array.from({ length: Math.min(left, draws - kinds[pile].length) + 1 }, (_, cards) => ({
          kinds: kinds.with(pile, [...kinds[pile], ...Array<number>(cards).fill(kind)]),
          size: size + cards,
          ways: ways * choose(left, cards),
        }));
      });
    }
  }
  return contents.sort((a, b) => a.size - b.size);
}

/** The length of that list, without making it. */
export function contentCount({ copies }: Suit, { piles: [own, board] }: Deal): number {
  // By the cards in the first pile and in the second.
  const table = (entry: (first: number, second: number) => number): number[][] =>
    Array.from({ length: own.draws + 1 }, (_, first) =>
      Array.from({ length: (board?.draws ?? 0) + 1 }, (_, second) => entry(first, second)),
    );
  const withKind = (sofar: number[][], supply: number): number[][] =>
    table((first, second) =>
      sum(
        sofar.flatMap((row, a) => row.filter((_, b) => a <= first && b <= second && first - a + second - b <= supply)),
      ),
    );
  return sum(
    copies
      .reduce(
        withKind,
        table((first, second) => Number(first + second === 0)),
      )
      .flat(),
  );
}
