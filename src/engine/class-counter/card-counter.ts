import { choose, sum } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import { type Deal, dealCount } from "../../model/deal.js";
import { type Card, type Deck, suitOf } from "../../model/deck.js";
import { placedCard } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import { handSeconds } from "../scorer/cost.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import { measuresBeyondFaces } from "../scorer/reads.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { answerSeconds } from "../search-cost.js";
import { suitsAlikeTo } from "../symmetry/alike-suits.js";
import type { Task } from "../task.js";
import { askedMeasures, ClassAnswers, type ClassCounter, talliesOneHand } from "./class-counter.js";

const MOST_OPTIONS = 500_000;

/**
 * For any game, and for questions about its cards. Where swapping two suits changes nothing, it scores one hand of those that differ by such swaps: about
 * one in 24, for four suits. Each suit has a list of options, which are the cards that a hand may have of it, and suits
 * that are alike take theirs in descending order. A unit is an option for the first suit and one for the second.
 */
export const CARD_COUNTER: ClassCounter<Task> = {
  takes: (task) => talliesOneHand(task) && deckOf(task) !== undefined && task.deal.piles.length <= 2,
  units(task) {
    const [first, second] = suitsOf(task).map((suit) => optionCount(suit, task.deal));
    return first * second;
  },
  seconds(task) {
    const { game, deal } = task;
    const suits = suitsOf(task);
    if (suits.some((suit) => optionCount(suit, deal) > MOST_OPTIONS)) return Infinity;
    const swaps = suits.reduce((ways, { alikeBefore }) => ways * (alikeBefore + 1), 1);
    return (Number(dealCount(deal)) / swaps) * (COSTS.classHand + (game ? handSeconds(game) : 0) + answerSeconds(task));
  },
  prepare(task) {
    const scorer = task.game && scorerOf(task.game);
    if (task.reads !== "questions") {
      const counts = new OutcomeCounts(scorer!);
      const walk = classWalk(task, (hand, ways) => counts.add(scorer!.outcomeOf(hand), ways));
      return (first, count) => {
        walk(first, count);
        return counts.take();
      };
    }
    const answers = new ClassAnswers(task);
    // By place in the hand: what to add to a card to make it a placed card.
    const offsets = task.deal.piles.flatMap(({ known, draws }, pile) =>
      Array<number>(known.length + draws).fill(placedCard(0, pile, task.differentCards)),
    );
    const walk = classWalk(task, (hand, ways) => {
      for (let card = 0; card < hand.length; card++) answers.cards[card] = hand[card] + offsets[card];
      if (!scorer) return answers.add(0, 0, ways);
      const outcome = scorer.outcomeOf(hand);
      answers.add(scorer.rules[outcome], scorer.scores[outcome], ways);
    });
    return (first, count) => {
      walk(first, count);
      return answers.take();
    };
  },
};

function deckOf(task: Task): Deck | undefined {
  return task.game?.deck ?? (task.reads === "questions" ? task.deck : undefined);
}

/** Gives `visit` one hand of each class in some units, with the number of deals that it stands for. */
export function classWalk(
  task: Task,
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
  const piles = deal.piles.length;
  const room = Int32Array.from(deal.piles, ({ draws }) => draws);
  const ends = deal.piles.map((_, pile) =>
    sum(deal.piles.slice(0, pile + 1).map(({ known, draws }) => known.length + draws)),
  );
  const fits = ({ cards }: SuitOption): boolean =>
    cards[0].length <= room[0] && cards[piles - 1].length <= room[piles - 1];
  /** The cards that the suits from each one on have. */
  const supplies = [...suits.keys(), suits.length].map((suit) =>
    sum(suits.slice(suit).flatMap(({ copies }) => copies)),
  );

  const put = (suit: number, option: SuitOption): void => {
    const { cards } = suits[suit];
    for (let pile = 0; pile < piles; pile++) {
      const indexes = option.cards[pile];
      for (let card = 0; card < indexes.length; card++) hand[ends[pile] - room[pile]--] = cards[indexes[card]];
    }
  };
  const takeBack = ({ cards }: SuitOption): void => {
    for (let pile = 0; pile < piles; pile++) room[pile] += cards[pile].length;
  };
  /** Gives a suit an option, and goes on to the next. `repeats` suits in a row have had the option `before`. */
  const extend = (suit: number, place: number, before: number, repeats: number, ways: number, left: number): void => {
    const { alikeBefore } = suits[suit];
    const option = options[suit][place];
    const same = alikeBefore > 0 && place === before ? repeats + 1 : 1;
    // The orders of the suits so far, which are a multinomial coefficient at every step.
    const more = ((ways * (alikeBefore + 1)) / same) * option.ways;
    checkpoint();
    put(suit, option);
    // The jokers are like no other suit, so to take none of them changes nothing.
    if (left === option.size && suit >= suits.length - 2) visit(hand, more);
    else if (left - option.size <= supplies[suit + 1]) fill(suit + 1, place, same, more, left - option.size);
    takeBack(option);
  };
  const fill = (suit: number, before: number, repeats: number, ways: number, left: number): void => {
    const last = suits[suit].alikeBefore > 0 ? before : Infinity;
    for (const places of bySizes[suit]) {
      const sized = options[suit][places[0]];
      if (places[0] > last || sized.size > left) break;
      if (left - sized.size > supplies[suit + 1] || !fits(sized)) continue;
      for (let index = 0; index < places.length && places[index] <= last; index++)
        extend(suit, places[index], before, repeats, ways, left);
    }
  };
  return (first, count) => {
    const width = options[1].length;
    for (let place = Math.floor(first / width); place * width < first + count; place++) {
      const option = options[0][place];
      const end = Math.min(first + count - place * width, suits[1].alikeBefore > 0 ? place + 1 : width);
      const left = deal.draws - option.size;
      put(0, option);
      // The list goes by size, so once one is too large, all that follow are.
      for (let second = Math.max(0, first - place * width); second < end && options[1][second].size <= left; second++)
        if (fits(options[1][second])) extend(1, second, place, 1, option.ways, left);
      takeBack(option);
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
function suitsOf(task: Task): PoolSuit[] {
  const { game, deal } = task;
  const deck = deckOf(task)!;
  const cardsOfSuit = (suit: number): Card[] =>
    [...deck.names.keys()].filter((card) => card !== deck.joker && suitOf(deck, card) === suit);
  const suitWith = (cards: Card[], alikeBefore: number): PoolSuit => ({
    cards,
    copies: cards.map((card) => deal.pool.filter((other) => other === card).length),
    alikeBefore,
  });
  const groups = suitsAlikeTo(
    [...(game ? measuresBeyondFaces(game, game.rules) : []), ...askedMeasures(task)],
    deck,
    deal,
  );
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
      const longer: SuitOption[] = [];
      for (const option of options) {
        checkpoint();
        longer.push(option);
        const { cards, size, ways } = option;
        const left = pile === 0 ? supply : supply - cards[0].filter((other) => other === index).length;
        for (let taken = 1; taken <= Math.min(left, draws - cards[pile].length); taken++) {
          const more = cards.with(pile, cards[pile].concat(Array<number>(taken).fill(index)));
          longer.push({ cards: more, size: size + taken, ways: ways * choose(left, taken) });
        }
      }
      options = longer;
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
