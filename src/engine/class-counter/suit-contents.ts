import { choose, sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import { type Card, cardOf, type Deck, rankOf, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { isSame } from "../../model/questions/lots.js";
import { type Measure, tableOfMeasure } from "../../model/questions/term.js";
import { measuresBeyondFaces } from "../scorer/reads.js";
import { checkpoint } from "../work/checkpoint.js";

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
export function suitsOf(game: Game, { pool, piles }: Deal): Suit[] {
  const { deck } = game;
  const measures = measuresBeyondFaces(game, game.rules);
  // As printed on the cards. The deck of a low has fewer in its definition.
  const ranks = Array.from({ length: rankOf(deck, deck.joker) }, (_, rank) => rank);
  const copiesIn = (cards: readonly Card[], card: Card): number => cards.filter((other) => other === card).length;
  const areAlike = (a: number, b: number): boolean => {
    const swapped = swapOfSuits(deck, a, b);
    const lists = [pool, ...piles.map(({ known }) => known)];
    return (
      lists.every((cards) =>
        ranks.every((rank) => copiesIn(cards, cardOf(deck, rank, a)) === copiesIn(cards, cardOf(deck, rank, b))),
      ) && measures.every((measure) => survives(measure, swapped, deck.names.length))
    );
  };
  const groups: number[][] = [];
  for (const suit of deck.definition.suits.keys()) {
    const alike = groups.find(([other]) => areAlike(suit, other));
    if (alike) alike.push(suit);
    else groups.push([suit]);
  }
  const suitWith = (kinds: Card[], alikeBefore: number): Suit => ({
    kinds,
    copies: kinds.map((card) => copiesIn(pool, card)),
    alikeBefore,
  });
  return [
    ...groups.flatMap((alike) =>
      alike.map((suit, before) =>
        suitWith(
          ranks.map((rank) => cardOf(deck, rank, suit)),
          before,
        ),
      ),
    ),
    suitWith([deck.joker], 0),
  ];
}

export function swapOfSuits(deck: Deck, a: number, b: number): (card: Card) => Card {
  return (card) => {
    const suit = suitOf(deck, card);
    return card === deck.joker || (suit !== a && suit !== b) ? card : cardOf(deck, rankOf(deck, card), a + b - suit);
  };
}

/** Whether a measure stays the same when cards are swapped. Groups may swap with them, unless their order counts. */
function survives(measure: Measure, swapped: (card: Card) => Card, differentCards: number): boolean {
  const [table] = tableOfMeasure(measure);
  const becomes = new Map([[-1, -1]]);
  return table.every((entry, placed) => {
    const card = placed % differentCards;
    const other = table[placed - card + swapped(card)];
    if (!("groups" in measure) || measure.op === "run") return isSame(entry, other);
    return (becomes.get(entry) ?? becomes.set(entry, other).get(entry)) === other;
  });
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
