import { sum } from "../../basics/combinatorics.js";
import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { nameKey } from "../../model/questions/catalogue.js";
import type { Row } from "../read/row.js";
import type { Remark } from "./deck-list.js";

export const NAME = /^(?:(?:card[ _-]?)?name|cards?|이름|카드)$/;
const COUNT =
  /^(?:(?:card|deck|total|(?:number|num|no\.?|#)(?:[ _]of)?)[ _]?)?(?:count|copies|qty\.?|quantity|amount|frequency|how many|개수|매수|수량)(?: ?x|\?| in (?:the )?deck)?$|^(?:number|no\.?|#) (?:of cards|in (?:the )?deck)$/;
/** These may as well number the rows, or the cards of a set. */
const PERHAPS_COUNT = /^(?:number|num|no\.?|n|#|total)$/;
const HEADER_ROWS = 30;

/** The place of a row that heads a table of cards, or -1. A column alone is read as text. */
export function headerOfList(rows: readonly Row[]): number {
  const candidates = rows.slice(0, HEADER_ROWS).map(({ cells }, index) => {
    const headings = cells.map(nameKey);
    const isWords = headings.filter(Boolean).length > 1 && !headings.some(parseDecimal);
    const below = rows[index + 1]?.cells ?? [];
    return {
      all: isWords ? headings : [],
      overNumbers: isWords ? headings.filter((_, column) => /^\d+(?:x|\.\.\d+)?$/.test(below[column] ?? "")) : [],
    };
  });
  const has = (headings: string[], form: RegExp): boolean => headings.some((heading) => form.test(heading));
  // The surest sign first, so that "Card,Count" beats "Name,My deck" above it.
  const places = [
    candidates.findIndex(({ all }) => has(all, NAME) && has(all, COUNT)),
    candidates.findIndex(
      ({ all, overNumbers }) => has(overNumbers, COUNT) || (has(all, NAME) && has(overNumbers, PERHAPS_COUNT)),
    ),
    candidates.findIndex(({ all }) => has(all, NAME)),
    candidates.findIndex(({ overNumbers }) => has(overNumbers, /^number$/)),
  ];
  return places.find((place) => place >= 0) ?? -1;
}

/** `countAt` is -1 in a table without counts. */
export function columnsOf(
  headings: readonly string[],
  rows: readonly Row[],
  remarks: Remark[],
): { nameAt: number; countAt: number } {
  const repeated = headings.find((heading, column) => heading !== "" && headings.indexOf(heading) < column);
  if (repeated) throw new InputError(`two columns are headed ${quoted(repeated)}`);
  const first = (exact: string, form: RegExp): number =>
    headings.includes(exact) ? headings.indexOf(exact) : headings.findIndex((heading) => form.test(heading));
  const holdsCounts = (heading: string, column: number): boolean =>
    PERHAPS_COUNT.test(heading) &&
    !headings.some((other) => /^(?:set|edition)\b/.test(other)) &&
    rows.every(({ cells }) => /^\d*$/.test(cells[column] ?? "")) &&
    !(rows.length > 2 && rows.every(({ cells }, index) => Number(cells[column]) === index + 1));

  let [nameAt, countAt] = [first("name", NAME), first("count", COUNT)];
  if (countAt < 0) {
    countAt = headings.findIndex(holdsCounts);
    if (countAt < 0) remarks.push('no column is headed "count", so each row is one card');
    else {
      const change = sum(rows.map(({ cells }) => 1 - Number(cells[countAt] || 1)));
      const choice = `took the column ${quoted(headings[countAt])} for the count`;
      remarks.push({ choice, change, advice: 'head it "id"' });
    }
  }
  if (nameAt < 0) {
    const others = headings.filter((heading, column) => heading !== "" && column !== countAt);
    nameAt = headings.indexOf(others.find((heading) => !PERHAPS_COUNT.test(heading)) ?? others[0]);
    if (others.length > 1) remarks.push(`took the column ${quoted(headings[nameAt])} for the name`);
  }
  return { nameAt, countAt };
}
