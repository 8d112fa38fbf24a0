// A rank's name may mean a count of cards, a value or a plain number, and "or" may join cards or conditions.
// These checks catch the valid questions in which people mix them up.

import { propertyNamed } from "./catalogue.js";
import type { Hint } from "./hints.js";
import { numberInWords, rankMeantBy } from "./phrases.js";
import type { Scope } from "./scope.js";
import { isArithmetic, isName, operandsOf, type Syntax, withoutBrackets } from "./syntax.js";

export function checkForAmbiguity(scope: Scope, syntax: Syntax): void {
  const { kind } = syntax;
  if (kind === "sum") checkNumberAmongRanks(scope, syntax);
  if (kind === "compare") noteCardForRank(scope, syntax);
  if (kind === "compare") notePilesCompared(scope, syntax);
  if (kind === "word") noteRankForNumber(scope, syntax);
  if (kind === "or" || kind === "and") noteSplitComparison(scope, syntax);
  if (kind === "compare" || isArithmetic(syntax)) assertNoCountAmongValues(scope, syntax);
}

function namesRanks(scope: Scope, part: Syntax): boolean {
  return (isName(part) || part.kind === "number") && scope.knows(part.text, "rank");
}

/** In `A + K + 10`, the 10 is meant as the tens. In `A + 2` it may be. */
function checkNumberAmongRanks(scope: Scope, sum: Syntax): void {
  const ranks = sum.parts.filter((part) => namesRanks(scope, part));
  const [names, numbers] = [ranks.filter(isName), ranks.filter((part) => !isName(part))];
  if (names.length === 0 || numbers.length === 0) return;
  // `2+ aces` has a note of its own.
  if (sum.parent?.kind !== "compare" && /^\d+\+[^+-]+$/.test(scope.typed(sum))) return;
  const wrapped = (lead: Hint["lead"], opening: string): Hint => {
    const texts = sum.parts.map((part) => (numbers.includes(part) ? `${opening}${part.text})` : scope.typed(part)));
    return scope.hint(lead, sum, texts.map((text, index) => `${text} ${sum.signs[index] ?? ""}`.trim()).join(" "));
  };
  const problem = `${numbers[0].text} is a plain number here`;
  const asCards = wrapped("for the cards of that rank, write", "count(");
  if (names.length === 1 || ranks.length < sum.parts.length) return scope.note(problem, asCards);
  throw scope.error(numbers[0], problem, asCards, wrapped("for the number, write", "("));
}

/** `Ks >= 2` is seldom about the king of spades. */
function noteCardForRank(scope: Scope, { parts, signs }: Syntax): void {
  const least = signs.includes(">") || signs.includes("<") ? 1 : 2;
  if (!parts.some(({ kind, text }) => kind === "number" && Number(text) >= least)) return;
  for (const name of parts.filter(isName)) {
    const rank = rankMeantBy(scope, name.text);
    if (rank) scope.note(`${name.text} is one card`, scope.hint("for all cards of its rank, write", name, rank));
  }
}

/** `me > dealer` is seldom about the sizes of two piles. */
function notePilesCompared(scope: Scope, compare: Syntax): void {
  const { parts, signs } = compare;
  const isPile = (part: Syntax): boolean => isName(part) && scope.pileNamed(part.text) >= 0 && part.text !== "deck";
  if (parts.length > 2 || !parts.every(isPile) || !propertyNamed(scope.catalogue, "rank")) return;
  const highest = parts.map(({ text }) => `max(rank, ${text})`).join(` ${signs[0]} `);
  scope.note(
    `${scope.typed(compare)} compares numbers of cards`,
    scope.hint("for their highest ranks, write", compare, highest),
  );
}

/** In `aces >= two`, `two` counts the deuces. Beside a number, as in `two >= 1`, it is meant to. */
function noteRankForNumber(scope: Scope, word: Syntax): void {
  const { parent, text } = word;
  const number = numberInWords(text);
  if (number === undefined || !parent || !(parent.kind === "compare" || isArithmetic(parent))) return;
  const index = parent.parts.indexOf(word);
  const neighbours = [parent.parts[index - 1], parent.parts[index + 1]];
  if (neighbours.every((other) => !other || other.kind === "number")) return;
  scope.note(`${text} counts the cards of that name`, scope.hint("for the plain number, write", word, String(number)));
}

/** `2 <= Hill or Plain <= 4` is two conditions, and is meant as one. So is `Hill or Plain >= 2`. */
function noteSplitComparison(scope: Scope, syntax: Syntax): void {
  const operands = operandsOf(syntax, ({ kind }) => ["or", "and", "not", "compare"].includes(kind));
  const isJoined = (index: number): boolean =>
    operands[index + 1] !== undefined &&
    [operands[index], operands[index + 1]].every((part) => isName(part) && scope.knows(part.text)) &&
    scope
      .typed({ start: operands[index].end, end: operands[index + 1].start })
      .trim()
      .toLowerCase() === syntax.kind;
  /** The sign between a name and the plain number that it is compared with; empty if it is not compared. */
  const signBeside = ({ parent }: Syntax): string =>
    parent?.kind !== "compare" ? "" : parent.parts.some(({ kind }) => kind === "number") ? parent.signs.join() : "?";

  for (let first = 0, last = 0; first < operands.length; first = ++last) {
    while (isJoined(last)) last++;
    const names = operands.slice(first, last + 1);
    const signs = `${signBeside(names[0])} ${signBeside(operands[last])}`;
    const isOneComparison =
      /^(?:<=? <=?|>=? >=?)$/.test(signs) || (syntax.kind === "or" && /^(?:[<>=]+ | [<>=]+)$/.test(signs));
    if (names.length < 2 || !isOneComparison) continue;
    const texts = names.map((name) => scope.typed(name));
    const cards = names.flatMap(({ text }) => scope.meanings(text)[0].cards);
    const together = new Set(cards).size === cards.length ? texts.join(" + ") : `count(${texts.join(" or ")})`;
    const all = { start: names[0].start, end: operands[last].end };
    const hint = scope.hint("to count these cards together, write", all, together);
    scope.note(`"${syntax.kind}" joins two conditions here`, hint);
  }
}

/** In `max(rank) + 1 > K`, K would count the kings. Only right beside `max(rank)` is it a value. */
function assertNoCountAmongValues(scope: Scope, syntax: Syntax): void {
  const sides = syntax.parts.map(withoutBrackets);
  const isValue = (side: Syntax, index: number): boolean =>
    syntax.kind === "compare" &&
    [sides[index - 1], sides[index + 1]].some((other) => other && scope.holdsRank(other)) &&
    scope.rankValue(side) !== undefined;
  const operands = sides
    .filter((side, index) => !isValue(side, index))
    .flatMap((side) => operandsOf(side, isArithmetic));
  const name =
    operands.some((part) => scope.holdsRank(part)) && operands.find((part) => isName(part) && namesRanks(scope, part));
  if (!name) return;
  const [typed, value] = [scope.typed(name), scope.rankValue(name)];
  throw scope.error(
    name,
    `${typed} is in a sum or comparison of ranks, and could be a value or a count`,
    value !== undefined && scope.hint("for its value, write", name, String(value)),
    scope.hint("for the number of cards, write", name, `count(${typed})`),
  );
}
