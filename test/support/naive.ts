// Slow scorers that share no code with src/: they follow the manual word by word.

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

type Rule = GameDefinition["rules"][number];
type Placed = Record<string, number>;

/** Scores a hand of card numbers (rank × suits + suit, then the joker) in any game. */
export function naiveScorer({ deck, rules }: GameDefinition) {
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

  const scoreOf = (index: number, placed: Placed, kickers: number[]) => {
    const rule = rules[index];
    if (rule.score === undefined) {
      const breakers = [...lettersOf(rule).map((letter) => placed[letter]), ...kickers.toSorted((a, b) => b - a)];
      const text = breakers.map((rank) => String(worth(rank)).padStart(2, "0")).join("");
      return Number(rules.length - index + text.padEnd(2 * digits, "0"));
    }
    const terms = rule.score.replaceAll(" ", "").split(/(?=[+-])/);
    const factor = (text: string) => (text in placed ? worth(placed[text]) : Number(text));
    return terms.reduce(
      (sum, term) =>
        sum +
        (term[0] === "-" ? -1 : 1) *
          term
            .replace(/^[+-]/, "")
            .split("*")
            .map(factor)
            .reduce((a, b) => a * b),
      0,
    );
  };

  /** The best score of each rule; -1 where it does not apply. */
  const ruleScores = (hand: number[]) => {
    const cards = hand.map((card) => {
      const rank = Math.floor(card / deck.suits.length);
      return { rank, suit: card % deck.suits.length, wild: rank > top || deck.wild.includes(deck.ranks[rank]) };
    });
    return rules.map((rule, index) => {
      let best = -1;
      for (const chosen of combinations(cards, rule.pattern.length)) {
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
          if (wilds >= 0) best = Math.max(best, scoreOf(index, placed, [...left, ...Array(wilds).fill(top)]));
        }
      }
      return best;
    });
  };
  const outcome = (hand: number[]) => {
    const scores = ruleScores(hand);
    const score = Math.max(...scores);
    return score < 0 ? { rule: rules.length, score: 0 } : { rule: scores.indexOf(score), score };
  };
  return { ruleScores, outcome };
}
