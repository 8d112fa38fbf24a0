import { choose, sum } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { type Deal, dealCount } from "../../model/deal.js";
import { type Card, suitOf } from "../../model/deck.js";
import { placedCard } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import { handSeconds } from "../scorer/cost.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { suitsAlikeInGame } from "../symmetry/alike-suits.js";
import { askedMeasures, ClassAnswers, type ClassCounter, type ScoredTask, talliesOneHand } from "./class-counter.js";

const MOST_OPTIONS = 500_000;

/**
 * For any game. Where swapping two suits changes nothing, it scores one hand of those that differ by such swaps: about
 * one in 24, for four suits. Each suit has a list of options, which are the cards that a hand may have of it, and suits
 * that are alike take theirs in descending order. A unit is an option for the first suit and one for the second.
 */
export const CARD_COUNTER: ClassCounter = {
  takes: (task) => talliesOneHand(task) && task.deal.piles.length <= 2,
  units(task) {
    const [first, second] = suitsOf(task).map((suit) => optionCount(suit, task.deal));
    return first * second;
  },
  seconds(task) {
    const { reads, game, deal } = task;
    const suits = suitsOf(task);
    if (suits.some((suit) => optionCount(suit, deal) > MOST_OPTIONS)) return Infinity;
    const swaps = suits.reduce((ways, { alikeBefore }) => ways * (alikeBefore + 1), 1);
    return (
      (Number(dealCount(deal)) / swaps) *
      (COSTS.classHand + handSeconds(game) + (reads === "questions" ? COSTS.answer : 0))
    );
  },
  prepare(task) {
    const scorer = scorerOf(task.game);
    const answers = task.reads === "questions" ? new ClassAnswers(task) : undefined;
    const counts = new OutcomeCounts(scorer);
    // By place in the hand: what to add to a card to make it a placed card.
    const offsets = task.deal.piles.flatMap(({ known, draws }, pile) =>
      Array<number>(known.length + draws).fill(placedCard(0, pile, task.game.deck.names.length)),
    );
    const walk = classWalk(task, (hand, ways) => {
      const outcome = scorer.outcomeOf(hand);
      if (!answers) return counts.add(outcome, ways);
      for (let card = 0; card < hand.length; card++) answers.cards[card] = hand[card] + offsets[card];
      answers.add(scorer.rules[outcome], scorer.scores[outcome], ways);
    });
    return (first, count) => {
      walk(first, count);
      return (answers ?? counts).take();
    };
  },
};

/** Gives `visit` one hand of each class in some units, with the number of deals that it stands for. */
export function classWalk(
  task: ScoredTask,
  visit: (hand: Int32Array, ways: number) => void,
): (first: number, count: number) => void {
  const { deal } = task;
  const suits = suitsOf(task);
  const options: SuitOption[][] = [];
  for (const suit of suits) options.push(suit.alikeBefore > 0 ? options[options.length - 1] : optionsOf(suit, deal));
  const bySizes = options.map((list) => {
    const places = new Map<string, number[]>();
    for (const [place, { cards }] of list.entries()) {
      checkpoint();
      const sizes = cards.map(({ length }) => length).join();
      if (!places.has(sizes)) places.set(sizes, []);
      places.get(sizes)!.push(place);
    }
    return [...places.values()];
  });
  const hand = Int32Array.from(deal.piles.flatMap(({ known, draws }) => [...known, ...Array<number>(draws).fill(0)]));
  const room = deal.piles.map(({ draws }) => draws);
  const ends = deal.piles.map((_, pile) =>
    sum(deal.piles.slice(0, pile + 1).map(({ known, draws }) => known.length + draws)),
  );
  const fits = ({ cards }: SuitOption): boolean => cards.every(({ length }, pile) => length <= room[pile]);
  /** The cards that the suits from each one on have. */
  const supplies = [...suits.keys(), suits.length].map((suit) =>
    sum(suits.slice(suit).flatMap(({ copies }) => copies)),
  );

  /** `repeats` is how many suits in a row have had the option `before`. */
  const put = (
    suit: number,
    place: number,
    before: number,
    repeats: number,
    ways: number,
    next: (repeats: number, ways: number) => void,
  ): void => {
    const { cards, alikeBefore } = suits[suit];
    const option = options[suit][place];
    for (const [pile, indexes] of option.cards.entries())
      for (const index of indexes) hand[ends[pile] - room[pile]--] = cards[index];
    const same = alikeBefore > 0 && place === before ? repeats + 1 : 1;
    // The orders of the suits so far, which are a multinomial coefficient at every step.
    next(same, ((ways * (alikeBefore + 1)) / same) * option.ways);
    for (const [pile, indexes] of option.cards.entries()) room[pile] += indexes.length;
  };
  const fill = (suit: number, before: number, repeats: number, ways: number): void => {
    checkpoint();
    const left = sum(room);
    if (left === 0 && suit >= suits.length) return visit(hand, ways);
    if (left > supplies[suit]) return;
    const last = suits[suit].alikeBefore > 0 ? before : Infinity;
    for (const places of bySizes[suit]) {
      const sized = options[suit][places[0]];
      if (!fits(sized) || left - sized.size > supplies[suit + 1]) continue;
      for (const place of places) {
        if (place > last) break;
        put(suit, place, before, repeats, ways, (same, more) => fill(suit + 1, place, same, more));
      }
    }
  };
  return (first, count) => {
    const width = options[1].length;
    for (let place = Math.floor(first / width); place * width < first + count; place++) {
      const end = Math.min(first + count - place * width, suits[1].alikeBefore > 0 ? place + 1 : width);
      put(0, place, -1, 0, 1, (_, ways) => {
        // The list goes by size, so once one is too large, all that follow are.
        for (
          let second = Math.max(0, first - place * width);
          second < end && options[1][second].size <= sum(room);
          second++
        ) {
          if (fits(options[1][second])) put(1, second, place, 1, ways, (same, more) => fill(2, second, same, more));
        }
      });
    }
  };
}

/** Some cards of one suit, in each pile. */
interface SuitOption {
  /** By pile: indexes into the suit's different cards. */
  cards: number[][];
  size: number;
  ways: number;
}

/** The pool's cards of one suit. The jokers are a suit of their own. */
interface PoolSuit {
  cards: Card[];
  copies: number[];
  /** How many suits just before it are like it in every way. */
  alikeBefore: number;
}

/** The task's suits, with those that are alike next to each other, and the jokers last. */
function suitsOf(task: ScoredTask): PoolSuit[] {
  const { game, deal } = task;
  const { deck } = game;
  const cardsOfSuit = (suit: number): Card[] =>
    [...deck.names.keys()].filter((card) => card !== deck.joker && suitOf(deck, card) === suit);
  const suitWith = (cards: Card[], alikeBefore: number): PoolSuit => ({
    cards,
    copies: cards.map((card) => deal.pool.filter((other) => other === card).length),
    alikeBefore,
  });
  const groups = suitsAlikeInGame(game, deal, askedMeasures(task));
  return [
    ...groups.flatMap((alike) => alike.map((suit, before) => suitWith(cardsOfSuit(suit), before))),
    suitWith([deck.joker], 0),
  ];
}

/** Every way in which the piles can draw cards of a suit, the fewest cards first. */
function optionsOf({ copies }: PoolSuit, { piles }: Deal): SuitOption[] {
  let options: SuitOption[] = [{ cards: piles.map(() => []), size: 0, ways: 1 }];
  for (const [index, supply] of copies.entries()) {
    for (const [pile, { draws }] of piles.entries()) {
      options = options.flatMap(({ cards, size, ways }) => {
        checkpoint();
        const left = supply - cards.flat().filter((other) => other === index).length;
        return Array.from({ length: Math.min(left, draws - cards[pile].length) + 1 }, (_, taken) => ({
          cards: cards.with(pile, [...cards[pile], ...Array<number>(taken).fill(index)]),
          size: size + taken,
          ways: ways * choose(left, taken),
        }));
      });
    }
  }
  return options.sort((a, b) => a.size - b.size);
}

/** The length of that list, without making it. */
function optionCount({ copies }: PoolSuit, { piles: [hand, board] }: Deal): number {
  // By the cards in the first pile and in the second.
  const table = (entry: (first: number, second: number) => number): number[][] =>
    Array.from({ length: hand.draws + 1 }, (_, first) =>
      Array.from({ length: (board?.draws ?? 0) + 1 }, (_, second) => entry(first, second)),
    );
  const withCard = (sofar: number[][], supply: number): number[][] =>
    table((first, second) =>
      sum(
        sofar.flatMap((row, a) => row.filter((_, b) => a <= first && b <= second && first - a + second - b <= supply)),
      ),
    );
  const noCards = table((first, second) => Number(first + second === 0));
  return sum(copies.reduce(withCard, noCards).flat());
}
