// Where a part of the steps was written, so that an error can name the line and point into it.

import { InputError, type OptionStyle, type Wording, worded } from "../../basics/errors.js";
import { type Token, tokensOf } from "../questions/tokens.js";

export interface StepLine {
  text: string;
  /** A file's name, or "steps", with the line's number if it has one; or the option that the line was made from. */
  origin: { name: string; number?: number } | { option: string };
}

/** A part of a line, without the spaces around it. */
export interface StepText {
  line: StepLine;
  start: number;
  text: string;
}

export function textOfLine(line: StepLine, start = 0, end = line.text.length): StepText {
  const text = line.text.slice(start, end);
  return { line, start: start + text.length - text.trimStart().length, text: text.trim() };
}

/** From `start` to `end`, counted within the excerpt. */
export function partOfText({ line, start: offset, text }: StepText, start: number, end = text.length): StepText {
  return textOfLine(line, offset + start, offset + end);
}

export function firstWord(excerpt: StepText): [word: string, rest: StepText] {
  const [word] = /^(?:[\p{L}_]+|\S?)/u.exec(excerpt.text)!;
  return [word.toLowerCase(), partOfText(excerpt, word.length)];
}

/** The tokens that stand inside no brackets. The last is the end. */
export function outerTokens(text: StepText): Token[] {
  let depth = 0;
  return readText(text, tokensOf).filter(({ kind, text: sign }) => {
    const isOuter = depth <= 0 || kind === "end" || (depth === 1 && kind === "sign" && sign === ")");
    if (kind === "sign") depth += Number(sign === "(") - Number(sign === ")");
    return isOuter;
  });
}

/** It names its line already. A `let` is read where it is first used, and its faults keep their own line. */
class PlacedError extends InputError {}

export function originInWords(origin: StepLine["origin"], option: OptionStyle): string {
  return "option" in origin ? option(origin.option) : `${origin.name}${origin.number ? `, line ${origin.number}` : ""}`;
}

export function errorAt({ line: { text, origin }, start }: StepText, problem: Wording, offset = 0): InputError {
  return new PlacedError((option) => `${originInWords(origin, option)}: ${worded(problem, option)}`, {
    pointer: { text, offset: start + offset },
  });
}

/** Reads an excerpt with a parser that knows only its text, and moves any complaint to its place in the line. */
export function readText<Result>(excerpt: StepText, read: (text: string) => Result): Result {
  try {
    return read(excerpt.text);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof PlacedError) throw error;
    const offset = error.pointer?.text === excerpt.text ? error.pointer.offset : 0;
    throw errorAt(excerpt, (option) => error.messageWith(option), offset);
  }
}
