import { sum } from "../basics/combinatorics.js";
import { type Decimal, decimalValue, parseDecimal } from "../basics/decimal.js";
import { InputError } from "../basics/errors.js";
import { grouped } from "../basics/words.js";
import { LIMITS } from "./limits.js";
import { Compiler } from "./questions/compile.js";
import { withHints } from "./questions/hints.js";
import { Scope, type Vocabulary } from "./questions/scope.js";
import { letterIn, parseSyntax, type Syntax } from "./questions/syntax.js";
import { type Term, timesConstant } from "./questions/term.js";
import { scoreSlip } from "./score-slips.js";

/**
 * `constant`, plus for each letter its weight times the value of the rank that it takes. A score that is no such sum
 * has a `term` instead. All are whole numbers: the true ones times 10 to the power of `decimals`.
 */
export interface Formula {
  constant: number;
  weights: number[];
  term?: Term;
  decimals: number;
  /** No score lies further from 0 than this. */
  bound: number;
}

/** A score is written as a question is, with the pattern's letters in place of names. */
export function parseFormula(source: string, letters: readonly string[], vocabulary: () => Vocabulary): Formula {
  const text = source.replace(/^\s*\+/, "");
  const slip = scoreSlip(text);
  if (slip) throw new InputError(slip);
  return withHints(text, (candidate) => formulaIn(candidate, letters, vocabulary));
}

function formulaIn(text: string, letters: readonly string[], vocabulary: () => Vocabulary): Formula {
  const syntax = parseSyntax(text);
  const parts = summands(syntax, letters);
  if (!parts) {
    const { term, decimals, bound } = new Compiler(new Scope(text, vocabulary())).number(syntax);
    const zero = { constant: 0, weights: letters.map(() => 0), decimals, bound };
    return term.op === "constant" ? { ...zero, constant: term.value } : { ...zero, term };
  }
  const decimals = Math.max(...parts.map(({ factor }) => factor.decimals));
  const [constant, ...weights] = ["", ...letters].map((name) =>
    sum(parts.map(({ factor, letter }) => (letter === name ? factor.digits * 10 ** (decimals - factor.decimals) : 0))),
  );
  const numbers = [constant, ...weights].map((digits) => ({ digits, decimals }));
  if (
    [...numbers, ...parts.map(({ factor }) => factor)].some(
      (number) => !(Math.abs(decimalValue(number)) <= LIMITS.formulaNumber),
    )
  ) {
    throw new InputError(`expected numbers up to ${grouped(LIMITS.formulaNumber)}`);
  }
  return { constant, weights, decimals, bound: Math.abs(constant) + LIMITS.rankValue * sum(weights.map(Math.abs)) };
}

export function withDecimals({ constant, weights, term, decimals: own, bound }: Formula, decimals: number): Formula {
  const factor = 10 ** (decimals - own);
  return {
    constant: constant * factor,
    weights: weights.map((weight) => weight * factor),
    term: term && timesConstant(term, factor),
    decimals,
    bound: bound * factor,
  };
}

/** A multiple of a letter, or with the letter "" a number. */
interface Summand {
  factor: Decimal;
  letter: string;
}

/** Undefined unless it is a sum of such, which the matcher can maximise without trying every match. */
function summands(syntax: Syntax, letters: readonly string[]): Summand[] | undefined {
  const { kind, text, parts, signs } = syntax;
  if (kind === "number") return [{ factor: parseDecimal(text)!, letter: "" }];
  const named = letterIn(syntax);
  if (named) return letters.includes(named.letter) ? [named] : undefined;
  const inner = parts.map((part) => summands(part, letters));
  if (!inner.every((part) => part !== undefined)) return undefined;
  const times = (all: Summand[], by: Decimal): Summand[] =>
    all.map(({ factor, letter }) => ({
      factor: { digits: factor.digits * by.digits, decimals: factor.decimals + by.decimals },
      letter,
    }));
  const minus = { digits: -1, decimals: 0 };
  if (kind === "minus") return times(inner[0], minus);
  if (kind === "brackets") return inner[0];
  if (kind === "sum") return inner.flatMap((part, index) => (signs[index - 1] === "-" ? times(part, minus) : part));
  const number = inner.findIndex((part) => part.length === 1 && part[0].letter === "");
  return kind === "product" && signs.join() === "*" && number >= 0
    ? times(inner[1 - number], inner[number][0].factor)
    : undefined;
}
