import { type Card, cardOf, type Deck, rankOf, suitOf } from "../deck.js";
import { findSpelling } from "../spellings.js";

/** Hands of two cards that differ only by their suits, such as AKs. A joker's rank is `deck.rankCount`. */
export interface Kind {
  high: number;
  low: number;
  /** "s" for suited and "o" for offsuit. A pair has none, and otherwise none stands for both. */
  suits: "s" | "o" | "";
}

export function kindOf(deck: Deck, [first, second]: readonly Card[]): Kind {
  const [low, high] = [rankOf(deck, first), rankOf(deck, second)].sort((a, b) => a - b);
  if (low === high || high === deck.rankCount) return { high, low, suits: "" };
  return { high, low, suits: suitOf(deck, first) === suitOf(deck, second) ? "s" : "o" };
}

export function kindName(deck: Deck, { high, low, suits }: Kind): string {
  return [high, low].map((rank) => rankInRange(deck, rank)).join(high === deck.rankCount ? " " : "") + suits;
}

/** Players write T for the ten. */
export function rankInRange(deck: Deck, rank: number): string {
  const ten = findSpelling(deck.spellings, "T");
  return ten?.kind === "rank" && ten.index === rank && deck.values[rank] === 10
    ? "T"
    : (deck.definition.ranks[rank] ?? "joker");
}

/** The different hands of a kind that the deck can deal, each with its lower card first. */
export function handsOfKind(deck: Deck, { high, low, suits }: Kind): Card[][] {
  const cardsOf = (rank: number): Card[] =>
    rank === deck.rankCount ? [deck.joker] : deck.definition.suits.map((_, suit) => cardOf(deck, rank, suit));
  return cardsOf(low)
    .flatMap((first) => cardsOf(high).map((second) => [first, second]))
    .filter(([first, second]) => first <= second && deck.copies[first] > Number(first === second))
    .filter((hand) => deck.copies[hand[1]] > 0 && (suits === "" || kindOf(deck, hand).suits === suits));
}

/** The chart that players know: the highest rank first, pairs on the diagonal, and suited hands above it. */
export function chartOf({ rankCount }: Deck): Kind[][] {
  const ranks = Array.from({ length: rankCount }, (_, index) => rankCount - 1 - index);
  return ranks.map((row) =>
    ranks.map((column) => ({
      high: Math.max(row, column),
      low: Math.min(row, column),
      suits: row === column ? "" : row > column ? "s" : "o",
    })),
  );
}

/** Every kind that a hand can have: the chart's, row by row, and then those with a joker. */
export function allKinds(deck: Deck): Kind[] {
  const { rankCount } = deck;
  const withJoker = (_: unknown, index: number): Kind => ({ high: rankCount, low: rankCount - index, suits: "" });
  return [...chartOf(deck).flat(), ...Array.from({ length: rankCount + 1 }, withJoker)];
}
