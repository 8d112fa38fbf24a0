// Slow scorers that share no code with src/: they follow the manual word by word.

import type { Deal } from "../../src/model/deal.js";
import type { GameDefinition } from "../../src/model/definition.js";

export function* combinations<T>(items: T[], size: number, from = 0): Generator<T[]> {
  if (size === 0) return yield [];
  for (let index = from; index <= items.length - size; index++) {
    for (const rest of combinations(items, size - 1, index + 1)) yield [items[index], ...rest];
  }
}

/** The contest problem, as a contestant would solve it. */
export function contestScore(colours: number[], numbers: number[]) {
  const sorted = numbers.toSorted((a, b) => b - a);
  const having = (times: number) => [...new Set(sorted)].filter((n) => sorted.filter((m) => m === n).length === times);
  const [fours, threes, pairs] = [having(4), having(3), having(2)];
  const flush = new Set(colours).size === 1;
  const run = sorted.every((n, index) => n === sorted[0] - index);
  if (flush && run) return 900 + sorted[0];
  if (fours.length > 0) return 800 + fours[0];
  if (threes.length > 0 && pairs.length > 0) return 700 + 10 * threes[0] + pairs[0];
  if (flush) return 600 + sorted[0];
  if (run) return 500 + sorted[0];
  if (threes.length > 0) return 400 + threes[0];
  if (pairs.length === 2) return 300 + 10 * pairs[0] + pairs[1];
  return pairs.length === 1 ? 200 + pairs[0] : 100 + sorted[0];
}

type Rule = GameDefinition["rules"][number] & { pattern: string };
type Placed = Record<string, number>;
/** A joker has neither a value nor a suit. */
type NaiveCard = { rank: number; value?: number; suit?: number; wild: boolean };

const valuesOf = (cards: NaiveCard[]) => cards.flatMap(({ value }) => value ?? []);
const suitsOf = (cards: NaiveCard[]) => cards.flatMap(({ suit }) => suit ?? []);
const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** The conditions of random games, each with what it means. Their ranks start at 1. */
export const CONDITIONS: Record<string, (cards: NaiveCard[]) => boolean> = {
  "sum(rank) % 2 = 0": (cards) => total(valuesOf(cards)) % 2 === 0,
  "max(rank) <= 3": (cards) => Math.max(0, ...valuesOf(cards)) <= 3,
  "count(1 or 2) = 1": (cards) => valuesOf(cards).filter((value) => value <= 2).length === 1,
  "distinct(suit) >= 2": (cards) => new Set(suitsOf(cards)).size >= 2,
  "count(A) = 1": (cards) => suitsOf(cards).filter((suit) => suit === 0).length === 1,
  "A2 or not wild": (cards) =>
    cards.some(({ suit, value }) => suit === 0 && value === 2) || !cards.some(({ wild }) => wild),
};

/** What may end their scores. `a` is the value of that letter. */
export const ENDINGS: Record<string, (cards: NaiveCard[], a: number) => number> = {
  "+ (sum(rank) % 3)": (cards) => total(valuesOf(cards)) % 3,
  "+ (0.1 * count(A))": (cards) => 0.1 * suitsOf(cards).filter((suit) => suit === 0).length,
  "- (distinct(suit))": (cards) => -new Set(suitsOf(cards)).size,
  "+ (a * a % 5)": (_, a) => (a * a) % 5,
};

/** Each way to choose what a rule may use of a hand, whose last `board` cards are shared. */
function choices<T>(cards: T[], board: number, use: GameDefinition["use"]) {
  if (typeof use !== "object") return [...combinations(cards, use ?? cards.length)];
  const shared = [...combinations(cards.slice(cards.length - board), use.board)];
  return [...combinations(cards.slice(0, cards.length - board), use.own)].flatMap((own) =>
    shared.map((rest) => [...own, ...rest]),
  );
}

/** The best low of a hand without wild cards, as a number that is smaller for a better one; Infinity if it has none. */
export function naiveLow({ deck, board, use, splitLow }: GameDefinition, hand: number[]) {
  const order = deck.aceLow ? [deck.ranks.at(-1), ...deck.ranks.slice(0, -1)] : deck.ranks;
  const heights = hand.map((card) => order.indexOf(deck.ranks[Math.floor(card / deck.suits.length)]));
  const lows = choices(heights, board, use)
    .flatMap((chosen) => [...combinations(chosen, 5)])
    .filter((five) => new Set(five).size === 5 && Math.max(...five) <= order.indexOf(splitLow));
  return Math.min(...lows.map((five) => total(five.map((height) => 2 ** height))));
}

/** Scores a hand of card numbers (rank × suits + suit, then the joker) in any game. */
export function naiveScorer({ deck, board, use, tieBreak, ...game }: GameDefinition) {
  const rules: Rule[] = game.rules.map((rule) => ({ ...rule, pattern: rule.pattern ?? "", use: rule.use ?? use }));
  const isLow = tieBreak === "low";
  const values: number[] = [];
  for (const name of deck.ranks) {
    const before = values.at(-1);
    values.push(Number(name) > (before ?? -1) ? Number(name) : (before ?? 0) + 1);
  }
  const top = deck.ranks.length - 1;
  const worth = (rank: number) => (rank < 0 ? values[0] - 1 : values[rank]);
  const lettersOf = (rule: Rule) => [...new Set(rule.pattern.replaceAll("?", ""))].sort();
  const times = (rule: Rule, letter: string) => rule.pattern.split(letter).length - 1;
  const digits = Math.max(...rules.map((rule) => lettersOf(rule).length + times(rule, "?")));

  const allowed = (rule: Rule, placed: Placed) =>
    lettersOf(rule).every((letter, index, letters) => {
      const rank = placed[letter];
      if (rank < 0 && !(deck.aceLow && rule.run && letters.length > 1)) return false;
      if (rule.min?.[letter] !== undefined && rank < deck.ranks.indexOf(rule.min[letter])) return false;
      if (rule.run && rank !== placed[letters[0]] - index) return false;
      return letters.slice(0, index).every((earlier) => {
        if ((placed[earlier] - rank) % deck.ranks.length === 0) return false;
        return times(rule, earlier) !== times(rule, letter) || placed[earlier] > rank;
      });
    });
  const placings = rules.map((rule) =>
    lettersOf(rule)
      .reduce<Placed[]>(
        (all, letter) => all.flatMap((p) => [-1, ...values.keys()].map((rank) => ({ ...p, [letter]: rank }))),
        [{}],
      )
      .filter((placed) => allowed(rule, placed)),
  );

  const scoreOf = (index: number, placed: Placed, kickers: number[], seen: NaiveCard[]) => {
    const rule = rules[index];
    if (rule.score === undefined) {
      const breakers = [...lettersOf(rule).map((letter) => placed[letter]), ...kickers.toSorted((a, b) => b - a)];
      const text = breakers.map((rank) => String(isLow ? 99 - worth(rank) : worth(rank)).padStart(2, "0")).join("");
      return Number(rules.length - index + text.padEnd(2 * digits, "0"));
    }
    const ending = Object.keys(ENDINGS).find((text) => rule.score!.endsWith(text)) ?? "";
    const terms = rule.score
      .replace(ending, "")
      .replaceAll(" ", "")
      .split(/(?=[+-])/);
    const factor = (text: string) => (text in placed ? worth(placed[text]) : Number(text));
    const product = (term: string) =>
      term
        .replace(/^[+-]/, "")
        .split("*")
        .map(factor)
        .reduce((a, b) => a * b);
    const score =
      total(terms.map((term) => (term[0] === "-" ? -1 : 1) * product(term))) +
      (ENDINGS[ending]?.(seen, worth(placed.a)) ?? 0);
    return Math.round(score * 100) / 100 || 0;
  };

  const bestOf = (index: number, seen: NaiveCard[]) => {
    const rule = rules[index];
    let best = -Infinity;
    if (rule.when && !CONDITIONS[rule.when](seen)) return best;
    for (const chosen of combinations(seen, rule.pattern.length)) {
      const naturals = chosen.filter(({ wild }) => !wild);
      if (rule.suited && new Set(naturals.map(({ suit }) => suit)).size > 1) continue;
      for (const placed of placings[index]) {
        const left = naturals.map(({ rank }) => rank);
        let wilds = chosen.length - left.length;
        for (const letter of rule.pattern.replaceAll("?", "")) {
          const at = left.indexOf(placed[letter] < 0 ? top : placed[letter]);
          if (at < 0) wilds--;
          else left.splice(at, 1);
        }
        if (wilds >= 0)
          best = Math.max(best, scoreOf(index, placed, [...left, ...Array(wilds).fill(isLow ? 0 : top)], seen));
      }
    }
    return best;
  };

  /** The best score of each rule; -Infinity where it does not apply. */
  const ruleScores = (hand: number[]) => {
    const cards = hand.map((card): NaiveCard => {
      const rank = Math.floor(card / deck.suits.length);
      if (rank > top) return { rank, wild: true };
      return { rank, value: values[rank], suit: card % deck.suits.length, wild: deck.wild.includes(deck.ranks[rank]) };
    });
    return rules.map((rule, index) => Math.max(...choices(cards, board, rule.use).map((seen) => bestOf(index, seen))));
  };
  const outcome = (hand: number[]) => {
    const scores = ruleScores(hand);
    const score = Math.max(...scores);
    return score === -Infinity ? { rule: rules.length, score: 0 } : { rule: scores.indexOf(score), score };
  };
  return { ruleScores, outcome };
}

/** Every hand of a deal, pile after pile. */
export function naiveHands({ pool, piles }: Deal) {
  let deals = [{ hand: [] as number[], left: [...pool.keys()] }];
  for (const { known, draws } of piles) {
    deals = deals.flatMap(({ hand, left }) =>
      Array.from(combinations(left, draws), (drawn) => ({
        hand: [...hand, ...known, ...drawn.map((place) => pool[place])],
        left: left.filter((place) => !drawn.includes(place)),
      })),
    );
  }
  return deals.map(({ hand }) => hand);
}
