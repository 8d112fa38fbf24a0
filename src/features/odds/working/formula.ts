// Arithmetic as a textbook writes it, together with what it comes to.

import { bigChoose } from "../../../basics/combinatorics.js";

export interface Formula {
  text: string;
  value: bigint;
}

export function plain(number: number): Formula {
  return { text: String(number), value: BigInt(number) };
}

export function binomial(n: number, k: number): Formula {
  return { text: `C(${n},${k})`, value: bigChoose(n, k) };
}

export function factorial(n: number): Formula {
  let value = 1n;
  for (let factor = 2; factor <= n; factor++) value *= BigInt(factor);
  return { text: `${n}!`, value };
}

export function power(base: Formula, exponent: number): Formula {
  return exponent === 1 ? base : { text: `${base.text}^${exponent}`, value: base.value ** BigInt(exponent) };
}

export function product(factors: readonly Formula[]): Formula {
  return {
    text: factors.map(({ text }) => text).join(" × ") || "1",
    value: factors.reduce((all, { value }) => all * value, 1n),
  };
}

/** In brackets, to stand as a factor. */
export function difference(whole: Formula, part: Formula): Formula {
  return { text: `(${whole.text} − ${part.text})`, value: whole.value - part.value };
}

export interface Addend {
  text: string;
  isSubtracted?: boolean;
}

export function sumText(terms: readonly Addend[]): string {
  const signed = terms.map(({ text, isSubtracted }) => `${isSubtracted ? "−" : "+"} ${text}`);
  return signed.join(" ").replace(/^\+ /, "") || "0";
}

export function quotientText(numerator: string, denominator: string): string {
  return `${bracketed(numerator, /[+−]/)} / ${bracketed(denominator, /[+−×]/)}`;
}

/** If one of the signs stands outside all brackets. */
function bracketed(text: string, signs: RegExp): string {
  return signs.test(text.replace(/\((?:[^()]|\([^()]*\))*\)/g, "")) ? `(${text})` : text;
}
