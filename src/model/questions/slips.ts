// A rank's name may mean a count of cards, a value or a plain number. These checks catch the places where people mix them up.

import type { Reading } from "./reading.js";
import { isName, type Syntax, withoutBrackets } from "./syntax.js";

export function isExtremeRank({ kind, text, parts }: Syntax): boolean {
  return kind === "call" && /^(?:min|max)$/i.test(text) && /^ranks?$/i.test(parts[0].text);
}

export function checkForSlips(reading: Reading, syntax: Syntax): void {
  if (syntax.kind === "sum") checkNumberAmongRanks(reading, syntax);
  if (syntax.kind === "compare") noteCardForRank(reading, syntax);
  if (syntax.kind === "compare" || isArithmetic(syntax)) assertNoCountAmongValues(reading, syntax);
}

function namesRanks(reading: Reading, part: Syntax): boolean {
  return (isName(part) || part.kind === "number") && reading.meanings(part.text, "rank").length > 0;
}

/** In `A + K + 10`, the 10 is meant as the tens. In `A + 2` it may be. */
function checkNumberAmongRanks(reading: Reading, { parts }: Syntax): void {
  const ranks = parts.filter((part) => namesRanks(reading, part));
  const [names, numbers] = [ranks.filter(isName), ranks.filter((part) => !isName(part))];
  if (names.length === 0 || numbers.length === 0) return;
  const [{ text }] = numbers;
  const meant = reading.rewritten(numbers, (typed) => `count(${typed})`);
  const slip = `${text} is a plain number here; for the cards of that rank, write ${meant}`;
  if (names.length > 1 && ranks.length === parts.length)
    throw reading.fault(numbers[0], `${slip}, or for the number, (${text})`);
  reading.notes.add(`${slip}.`);
}

/** `Ks >= 2` is seldom about the king of spades. */
function noteCardForRank(reading: Reading, { parts, signs }: Syntax): void {
  const least = signs.includes(">") || signs.includes("<") ? 1 : 2;
  if (!parts.some(({ kind, text }) => kind === "number" && Number(text) >= least)) return;
  for (const { text } of parts.filter(isName)) {
    const rank = text.replace(/s$/i, "");
    if (!reading.meanings(text)[0]?.isSpelledCard || reading.meanings(rank, "rank").length === 0) continue;
    reading.notes.add(
      `${text} is one card; for all cards of its rank, write ${/^\d/.test(rank) ? `count(${rank})` : rank}.`,
    );
  }
}

/** In `max(rank) + 1 > K`, K would count the kings. Only right beside `max(rank)` is it a value. */
function assertNoCountAmongValues(reading: Reading, syntax: Syntax): void {
  const sides = syntax.parts.map(withoutBrackets);
  const isValue = (side: Syntax, index: number): boolean =>
    syntax.kind === "compare" &&
    [sides[index - 1], sides[index + 1]].some((other) => other && isExtremeRank(other)) &&
    reading.rankValue(side) !== undefined;
  const operands = sides.filter((side, index) => !isValue(side, index)).flatMap(operandsOf);
  const name = operands.some(isExtremeRank) && operands.find((part) => isName(part) && namesRanks(reading, part));
  if (!name) return;
  const [typed, value] = [reading.typed(name), reading.rankValue(name)];
  const hint = `${value === undefined ? "" : `${value} for its value, or `}count(${typed}) for the number of cards`;
  throw reading.fault(name, `${typed} is in a sum or comparison of ranks, so say what it means: write ${hint}`);
}

function isArithmetic(syntax: Syntax): boolean {
  const { kind, text } = syntax;
  if (kind === "call") return /^(?:min|max)$/i.test(text) && syntax.parts.length > 1 && !isExtremeRank(syntax);
  return ["sum", "product", "minus", "brackets"].includes(kind);
}

function operandsOf(syntax: Syntax): Syntax[] {
  return isArithmetic(syntax) ? syntax.parts.flatMap(operandsOf) : [syntax];
}
