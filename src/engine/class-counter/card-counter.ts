import { sum } from "../../basics/combinatorics.js";
import { dealCount } from "../../model/deal.js";
import { placedCard } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import { handSeconds } from "../scorer/cost.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { checkpoint } from "../work/checkpoint.js";
import { ClassAnswers, type ClassCounter, type ScoredTask } from "./class-counter.js";
import { type Content, contentCount, contentsOf, suitsOf } from "./suit-contents.js";

const MOST_CONTENTS = 500_000;

/**
 * For any game. Where swapping two suits changes nothing, it scores one hand of those that differ by such swaps: about
 * one in 24, for four suits. The suits that are alike take their contents in descending order of a list.
 * A unit is a content for the first suit and one for the second.
 */
export const CARD_COUNTER: ClassCounter = {
  takes: ({ reads, deal }) => reads !== "showdown" && deal.piles.length <= 2,
  units(task) {
    const [first, second] = suitsOf(task).map((suit) => contentCount(suit, task.deal));
    return first * second;
  },
  seconds(task) {
    const { reads, game, deal } = task;
    const suits = suitsOf(task);
    if (suits.some((suit) => contentCount(suit, deal) > MOST_CONTENTS)) return Infinity;
    const swaps = suits.reduce((ways, { alikeBefore }) => ways * (alikeBefore + 1), 1);
    return (
      (Number(dealCount(deal)) / swaps) *
      (COSTS.classHand + handSeconds(game) + (reads === "questions" ? COSTS.answer : 0))
    );
  },
  prepare(task) {
    const scorer = scorerOf(task.game);
    const answers = task.reads === "questions" ? new ClassAnswers(task) : undefined;
    const counter = new Counter(scorer);
    // What a card's number gains by its place in the hand, to become a placed card.
    const offsets = task.deal.piles.flatMap(({ known, draws }, pile) =>
      Array<number>(known.length + draws).fill(placedCard(0, pile, task.game.deck.names.length)),
    );
    const walk = classWalk(task, (hand, ways) => {
      const outcome = scorer.outcomeOf(hand);
      if (!answers) return counter.add(outcome, ways);
      for (let card = 0; card < hand.length; card++) answers.cards[card] = hand[card] + offsets[card];
      answers.add(scorer.rules[outcome], scorer.scores[outcome], ways);
    });
    return (first, count) => {
      walk(first, count);
      return (answers ?? counter).take();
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
  const contents: Content[][] = [];
  for (const suit of suits)
    contents.push(suit.alikeBefore > 0 ? contents[contents.length - 1] : contentsOf(suit, deal));
  const bySizes = contents.map((list) => {
    const places = new Map<string, number[]>();
    for (const [place, { kinds }] of list.entries()) {
      checkpoint();
      const sizes = kinds.map(({ length }) => length).join();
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
  const fits = ({ kinds }: Content): boolean => kinds.every(({ length }, pile) => length <= room[pile]);
  /** The cards that the suits from each one on have. */
  const supplies = [...suits.keys(), suits.length].map((suit) =>
    sum(suits.slice(suit).flatMap(({ copies }) => copies)),
  );

  /** `repeats` is how many suits in a row have had the content before this one. */
  const put = (
    suit: number,
    place: number,
    before: number,
    repeats: number,
    ways: number,
    next: (repeats: number, ways: number) => void,
  ): void => {
    const { kinds, alikeBefore } = suits[suit];
    const content = contents[suit][place];
    for (const [pile, own] of content.kinds.entries())
      for (const kind of own) hand[ends[pile] - room[pile]--] = kinds[kind];
    const same = alikeBefore > 0 && place === before ? repeats + 1 : 1;
    // The orders of the suits so far, which are a multinomial coefficient at every step.
    next(same, ((ways * (alikeBefore + 1)) / same) * content.ways);
    for (const [pile, own] of content.kinds.entries()) room[pile] += own.length;
  };
  const fill = (suit: number, before: number, repeats: number, ways: number): void => {
    checkpoint();
    const left = sum(room);
    if (left === 0 && suit >= suits.length) return visit(hand, ways);
    if (left > supplies[suit]) return;
    const last = suits[suit].alikeBefore > 0 ? before : Infinity;
    for (const places of bySizes[suit]) {
      const sample = contents[suit][places[0]];
      if (!fits(sample) || left - sample.size > supplies[suit + 1]) continue;
      for (const place of places) {
        if (place > last) break;
        put(suit, place, before, repeats, ways, (same, more) => fill(suit + 1, place, same, more));
      }
    }
  };
  return (first, count) => {
    const width = contents[1].length;
    for (let place = Math.floor(first / width); place * width < first + count; place++) {
      const end = Math.min(first + count - place * width, suits[1].alikeBefore > 0 ? place + 1 : width);
      put(0, place, -1, 0, 1, (_, ways) => {
        // The list goes by size, so once one is too large, all that follow are.
        for (
          let second = Math.max(0, first - place * width);
          second < end && contents[1][second].size <= sum(room);
          second++
        ) {
          if (fits(contents[1][second])) put(1, second, place, 1, ways, (same, more) => fill(2, second, same, more));
        }
      });
    }
  };
}
