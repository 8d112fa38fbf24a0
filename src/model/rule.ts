import { quoted } from "../basics/words.js";
import { type Deck, LOW_ACE, rankNamed, valueOf } from "./deck.js";
import { GameError, type KeyPath, type RuleDefinition } from "./definition.js";
import { type Formula, parseFormula } from "./formula.js";
import { LIMITS } from "./limits.js";

export interface Letter {
  name: string;
  /** How many cards of the one rank. */
  cards: number;
  weight: number;
  /** The lowest rank allowed; LOW_ACE where there is no bound. */
  minRank: number;
  /** The earlier letter with as many cards, whose rank must be higher; -1 if none. */
  below: number;
}

/**
 * A ranked game's rule gets a formula too, so that one matcher serves both kinds. Each tie-breaker is two decimal
 * digits: in poker, aces full of kings scores 7 14 13 00 00 00.
 */
export interface Rule {
  definition: RuleDefinition;
  name: string;
  /** In alphabetical order. */
  letters: Letter[];
  /** The weights of the `?` cards, highest card first; zeros in a scored game. */
  kickerWeights: number[];
  constant: number;
  /** Cards in the pattern. */
  size: number;
  run: boolean;
  suited: boolean;
}

/** Where a rule stands in a ranked game: its place from the bottom, and the longest rule's count of tie-breakers. */
export interface Standing {
  place: number;
  tieBreakers: number;
}

export function parsePattern(pattern: string, path: KeyPath): { letters: string[]; kickers: number } {
  if (!/^[a-z?]+$/.test(pattern)) {
    throw new GameError(path, `expected one letter from a to z, or ?, for each card, not ${quoted(pattern)}`);
  }
  if (pattern.length > LIMITS.patternCards) {
    throw new GameError(path, `expected at most ${LIMITS.patternCards} cards, not ${pattern.length}`);
  }
  const letters = pattern.replaceAll("?", "");
  return { letters: [...new Set(letters)].sort(), kickers: pattern.length - letters.length };
}

export function compileRule(deck: Deck, definition: RuleDefinition, path: KeyPath, standing: Standing): Rule {
  const { pattern, score, min = {} } = definition;
  const { letters: names, kickers } = parsePattern(pattern, [...path, "pattern"]);
  if (definition.run && names.length === 0) throw new GameError([...path, "run"], "a run needs letters in its pattern");
  for (const letter of Object.keys(min)) {
    if (!names.includes(letter)) {
      throw new GameError([...path, "min", letter], `expected a letter of the pattern ${quoted(pattern)}`);
    }
  }
  const formula =
    score === undefined
      ? rankedFormula(standing, names.length + kickers)
      : parseFormula(score, names, [...path, "score"]);
  const cardCounts = names.map((name) => pattern.split(name).length - 1);
  const rule: Rule = {
    definition,
    name: definition.name,
    letters: names.map((name, index) => ({
      name,
      cards: cardCounts[index],
      weight: formula.weights[index],
      minRank: name in min ? rankNamed(deck.spellings, min[name], [...path, "min", name]) : LOW_ACE,
      below: cardCounts.slice(0, index).lastIndexOf(cardCounts[index]),
    })),
    kickerWeights: Array.from({ length: kickers }, (_, index) => formula.weights[names.length + index] ?? 0),
    constant: formula.constant,
    size: pattern.length,
    run: definition.run ?? false,
    // One card always shares a suit with itself.
    suited: (definition.suited ?? false) && pattern.length > 1,
  };
  assertNeverNegative(deck, rule, [...path, "score"]);
  return rule;
}

/** The lowest rank that a run of this rule can end on. */
export function runBottom(deck: Deck, { letters }: Rule): number {
  return deck.definition.aceLow && letters.length > 1 && letters.length <= deck.rankCount ? LOW_ACE : 0;
}

/** Offers every choice of ranks that the pattern allows for its letters, until `found` says yes. */
export function someAssignment(deck: Deck, rule: Rule, found: (ranks: readonly number[]) => boolean): boolean {
  const ranks: number[] = [];
  const choose = (index: number): boolean => {
    if (index === rule.letters.length) return found(ranks);
    const { minRank, below } = rule.letters[index];
    let high = (below < 0 ? deck.rankCount : ranks[below]) - 1;
    let low = Math.max(minRank, rule.run ? runBottom(deck, rule) : 0);
    if (rule.run && index > 0) [high, low] = [ranks[index - 1] - 1, Math.max(low, ranks[index - 1] - 1)];
    for (let rank = high; rank >= low; rank--) {
      if (ranks.includes(rank)) continue;
      ranks.push(rank);
      if (choose(index + 1)) return true;
      ranks.pop();
    }
    return false;
  };
  return choose(0);
}

/** The score without the `?` cards. */
export function letterScore(deck: Deck, rule: Rule, ranks: readonly number[]): number {
  return rule.letters.reduce((sum, { weight }, index) => sum + weight * valueOf(deck, ranks[index]), rule.constant);
}

/** Whether the rule applies to any hand that is large enough, whatever its cards. */
export function isCatchAll({ letters, suited }: Rule): boolean {
  return !suited && letters.length <= 1 && letters.every(({ cards, minRank }) => cards === 1 && minRank <= 0);
}

function rankedFormula({ place, tieBreakers }: Standing, cards: number): Formula {
  return {
    constant: place * 100 ** tieBreakers,
    weights: Array.from({ length: cards }, (_, index) => 100 ** (tieBreakers - 1 - index)),
  };
}

function assertNeverNegative(deck: Deck, rule: Rule, path: KeyPath): void {
  const top = valueOf(deck, deck.rankCount - 1);
  if (rule.letters.reduce((least, { weight }) => least + Math.min(0, weight * top), rule.constant) >= 0) return;
  someAssignment(deck, rule, (ranks) => {
    const score = letterScore(deck, rule, ranks);
    if (score >= 0) return false;
    const values = rule.letters.map(({ name }, index) => `${name} = ${valueOf(deck, ranks[index])}`).join(", ");
    throw new GameError(path, `a score may not go below 0, and this gives ${score}${values && ` with ${values}`}`);
  });
}
