import { grouped, listed, quoted } from "../basics/words.js";
import { GameError, type KeyPath } from "./definition.js";
import { LIMITS } from "./limits.js";

/** `constant` plus, for each letter, its weight times the value of the rank that it takes. */
export interface Formula {
  constant: number;
  weights: number[];
}

// A sign, then one of: 10*a (or 10a), a*10, a, 700.
const TERM = /\s*([+-])?\s*(-)?\s*(?:(\d+)\s*\*?\s*([a-z])\b|([a-z])\b(?:\s*\*\s*(\d+))?|(\d+))\s*/y;

/** Reads a sum or difference of whole numbers and whole multiples of `letters`. Nothing is evaluated as code. */
export function parseFormula(source: string, letters: readonly string[], path: KeyPath): Formula {
  const text = source.replaceAll("×", "*").replaceAll("−", "-").replace(/\s+/g, " ").toLowerCase();
  const formula: Formula = { constant: 0, weights: letters.map(() => 0) };
  TERM.lastIndex = 0;
  do {
    const isFirst = TERM.lastIndex === 0;
    const term = TERM.exec(text);
    if (!term || (!isFirst && term[1] === undefined)) {
      const expected = 'a sum of whole numbers and multiples of letters, such as "700 + 10*a + b"';
      throw new GameError(path, `expected ${expected}, not ${quoted(source)}`);
    }
    const sign = (term[1] === "-") === (term[2] === "-") ? 1 : -1;
    const amount = sign * Number(term[3] ?? term[6] ?? term[7] ?? 1);
    const letter: string | undefined = term[4] ?? term[5];
    if (letter === undefined) formula.constant += amount;
    else if (letters.includes(letter)) formula.weights[letters.indexOf(letter)] += amount;
    else {
      const known = letters.length > 0 ? listed(letters) : "no letters";
      throw new GameError(path, `unknown letter ${quoted(letter)}: the pattern has ${known}`);
    }
    if ([amount, formula.constant, ...formula.weights].some((number) => Math.abs(number) > LIMITS.formulaNumber)) {
      throw new GameError(path, `expected numbers up to ${grouped(LIMITS.formulaNumber)}`);
    }
  } while (TERM.lastIndex < text.length);
  return formula;
}
