import { sum } from "../basics/combinatorics.js";
import { InputError } from "../basics/errors.js";
import { quoted } from "../basics/words.js";
import { type Deck, LOW_ACE, rankNamed } from "./deck.js";
import { atKey, GameError, type KeyPath, type RuleDefinition } from "./definition.js";
import { type Formula, parseFormula } from "./formula.js";
import { LIMITS } from "./limits.js";
import { gameCatalogue } from "./questions/game-catalogue.js";
import { withLets } from "./questions/lets.js";
import { parseCondition, type Question } from "./questions/question.js";
import type { Vocabulary } from "./questions/scope.js";
import type { Term } from "./questions/term.js";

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
  /** The score, where it is no weighted sum of letters. */
  formula: Term | undefined;
  /** No score lies further from 0. Like the weights and the formula, it is scaled up by the game's decimals. */
  bound: number;
  /** The highest rank that a letter may take. */
  topRank: number;
  /** How many cards it looks at: of any, or of the own cards and of the board. Undefined for the whole hand. */
  use: number[] | undefined;
  when: Question | undefined;
  /** Cards in the pattern. */
  size: number;
  run: boolean;
  suited: boolean;
}

/** What a rule needs to know of the rest of its game. */
export interface RuleContext {
  deck: Deck;
  /** The names of the piles that a condition may speak of. */
  piles: string[];
  use: number[] | undefined;
  handSize: number;
  lets?: Vocabulary["lets"];
}

export function parseRulePattern(pattern: string | undefined, path: KeyPath): { letters: string[]; kickers: number } {
  if (pattern === undefined) return { letters: [], kickers: 0 };
  if (!/^[a-z?]+$/.test(pattern)) {
    throw new GameError(path, `expected one letter from a to z, or ?, for each card, not ${quoted(pattern)}`);
  }
  if (pattern.length > LIMITS.patternCards) {
    throw new GameError(path, `expected at most ${LIMITS.patternCards} cards, not ${pattern.length}`);
  }
  const letters = pattern.replaceAll("?", "");
  return { letters: [...new Set(letters)].sort(), kickers: pattern.length - letters.length };
}

export function vocabularyOf(
  { deck, piles, use, handSize, lets }: RuleContext,
  names: string[],
  areNumbers: boolean,
): Vocabulary {
  const game = "a rule cannot use score or rule, which it helps to decide";
  const mostCards = use ? sum(use) : handSize;
  return withLets({ catalogue: gameCatalogue(deck), piles, mostCards, game, lets, letters: { names, areNumbers } });
}

/** For a rule that has a score. */
export function formulaOf(context: RuleContext, { pattern, score = "" }: RuleDefinition, path: KeyPath): Formula {
  const { letters } = parseRulePattern(pattern, [...path, "pattern"]);
  return atKey([...path, "score"], () => {
    const formula = parseFormula(score, letters, () => vocabularyOf(context, letters, true));
    if (formula.decimals > LIMITS.scoreDecimals)
      throw new InputError(`a score has up to ${LIMITS.scoreDecimals} decimals`);
    return formula;
  });
}

/**
 * A rule at `place` from the bottom of a ranked game, which compares `count` ranks where the longest rule compares `tieBreakers`.
 * Where lower ranks win, each pair of digits is 99 less the rank's value.
 */
export function rankedFormula(place: number, count: number, tieBreakers: number, isLow: boolean): Formula {
  const powers = Array.from({ length: count }, (_, index) => 100 ** (tieBreakers - 1 - index));
  return {
    constant: place * 100 ** tieBreakers + (isLow ? LIMITS.rankValue * sum(powers) : 0),
    weights: powers.map((power) => (isLow ? -power : power)),
    decimals: 0,
    bound: (place + 1) * 100 ** tieBreakers,
  };
}

export function compileRule(context: RuleContext, definition: RuleDefinition, path: KeyPath, formula: Formula): Rule {
  const { deck, use } = context;
  const { when, min = {} } = definition;
  const pattern = definition.pattern ?? "";
  const { letters: names, kickers } = parseRulePattern(definition.pattern, [...path, "pattern"]);
  const refusal = (key: string, problem: string): GameError => new GameError([...path, key], problem);
  if (pattern === "" && when === undefined)
    throw refusal("pattern", 'this key is missing; only a rule with "when" may leave it out');
  if (definition.run && names.length === 0) throw refusal("run", "a run needs letters in its pattern");
  if (definition.suited && pattern === "")
    throw refusal("suited", "it is the pattern's cards that are suited, and there is none");
  if (use && pattern.length > sum(use))
    throw refusal("pattern", `it has ${pattern.length} cards, and the rule may use only ${sum(use)}`);
  const stray = Object.keys(min).find((letter) => !names.includes(letter));
  if (stray !== undefined)
    throw new GameError([...path, "min", stray], `expected a letter of the pattern ${quoted(pattern)}`);
  const cardCounts = names.map((name) => pattern.split(name).length - 1);
  return {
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
    formula: formula.term,
    bound: formula.bound,
    topRank: deck.rankCount - 1,
    use,
    when:
      when === undefined
        ? undefined
        : atKey([...path, "when"], () => parseCondition(when, vocabularyOf(context, names, false))),
    size: pattern.length,
    run: definition.run ?? false,
    // One card always shares a suit with itself.
    suited: (definition.suited ?? false) && pattern.length > 1,
  };
}

/** Whether the rule applies to any hand that is large enough, whatever its cards. */
export function isCatchAll({ letters, suited, when }: Rule): boolean {
  return !suited && !when && letters.length <= 1 && letters.every(({ cards, minRank }) => cards === 1 && minRank <= 0);
}

/** Whether the rule reads more of the cards than its pattern does. */
export function hasTerms({ when, formula }: Rule): boolean {
  return when !== undefined || formula !== undefined;
}
