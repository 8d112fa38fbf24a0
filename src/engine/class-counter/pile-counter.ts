import { sum } from "../../basics/combinatorics.js";
import { faceCount } from "../../model/deck.js";
import { COSTS } from "../costs.js";
import { multisetCount } from "../scorer/multisets.js";
import { readsOf } from "../scorer/reads.js";
import { type SuitGroup, suitGroups } from "../symmetry/alike-suits.js";
import { checkpoint } from "../work/checkpoint.js";
import type { ClassCounter } from "./class-counter.js";
import { PileWeigher } from "./pile-weigher.js";

/**
 * For a game such as Omaha, as long as only one suit can lift a hand. A unit is one multiset of the board's drawn
 * cards. It first counts all own cards under their unsuited outcome, and then moves those that a suit lifts.
 */
export const PILE_COUNTER: ClassCounter = {
  takes({ reads, game }) {
    if (reads !== "hand" || readsOf(game) !== "piles") return false;
    const { deck, rules, piles } = game;
    const isOneSuit = faceCount(deck) === deck.rankCount && piles.some((size, pile) => 2 * rules[0].use![pile] > size);
    return isOneSuit || rules.every(({ suited }) => !suited);
  },
  units: ({ game, deal }) => multisetCount(faceCount(game.deck), deal.piles[1].draws),
  seconds({ game: { deck, rules }, deal }) {
    const faces = faceCount(deck);
    const groups = rules.some(({ suited }) => suited) ? suitGroups(deck, deal) : [];
    const withSuit = ({ held }: SuitGroup, pile: number): number => {
      const { draws } = deal.piles[pile];
      const inSuit = Array.from({ length: draws + 1 }, (_, cards) => cards).filter(
        (cards) => cards + held[pile].length >= rules[0].use![pile],
      );
      return sum(inSuit.map((cards) => multisetCount(faces, cards) * multisetCount(faces, draws - cards)));
    };
    const pairs = multisetCount(faces, deal.piles[0].draws) * multisetCount(faces, deal.piles[1].draws);
    return (
      pairs * COSTS.piles.unsuited +
      sum(groups.map((group) => withSuit(group, 0) * withSuit(group, 1))) * COSTS.piles.suited
    );
  },
  prepare({ game, deal }) {
    const weigher = new PileWeigher(game, deal);
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) {
        weigher.weigh(unit);
        checkpoint(16);
      }
      return weigher.take();
    };
  },
};
