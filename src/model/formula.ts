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
  const mistake = numberMistake(text);
  if (mistake) throw new InputError(mistake);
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
  const numbers = [
    ...[constant, ...weights].map((digits) => ({ digits, decimals })),
    ...parts.map(({ factor }) => factor),
  ];
  if (!numbers.every((number) => Math.abs(decimalValue(number)) <= LIMITS.formulaNumber))
    throw new InputError(`expected numbers up to ${grouped(LIMITS.formulaNumber)}`);
  return { constant, weights, decimals, bound: Math.abs(constant) + LIMITS.rankValue * sum(weights.map(Math.abs)) };
}

export function withDecimals({ constant, weights, term, decimals: before, bound }: Formula, decimals: number): Formula {
  const factor = 10 ** (decimals - before);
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

/** Undefined unless the score is a sum of summands, which the matcher can maximise without trying every match. */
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

/** A pay as casinos print it: 3/2, 3:2, 3 to 2 or 9 for 1. */
const RATIO = /^(-?\d+(?:\.\d+)?) ?(?:[/÷:]|to|for) ?([1-9]\d*)$/i;

/** For a score that is written as a number often is elsewhere: what to write here. */
function numberMistake(text: string): string | undefined {
  const [thousands] = /(?<![\d.])[1-9]\d{0,2}\.\d00(?!\d)/.exec(text) ?? [];
  if (thousands)
    return `in some countries ${thousands} is thousands; write ${thousands.replace(".", "")} or ${Number(thousands)}`;
  const [, top, bottom] = RATIO.exec(text) ?? [];
  if (top) return asDecimal(text, Number(top) / Number(bottom));
  if (/^-?\d+(?:\.\d+)? ?%$/.test(text)) return asDecimal(text, Number.parseFloat(text) / 100);
  if (/^-?\d+,\d\d?$/.test(text)) return asDecimal(text, Number(text.replace(",", ".")));
  return /[/÷]/.test(text.replace(/"[^"]*"|'[^']*'/g, ""))
    ? "there is no division; multiply by a decimal, as in 0.5 * a"
    : undefined;
}

function asDecimal(text: string, value: number): string {
  const rounded = Number(value.toFixed(LIMITS.scoreDecimals));
  return rounded === Number(value.toPrecision(15))
    ? `${text} must be a decimal; write ${rounded}`
    : `${text} has no exact decimal; write ${rounded}, or multiply all the scores so that this one is whole`;
}
