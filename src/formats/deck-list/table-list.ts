import { parseDecimal } from "../../basics/decimal.js";
import { at, InputError } from "../../basics/errors.js";
import { counted, quoted } from "../../basics/words.js";
import { cardsIn, type ListEntry } from "../../model/deck-list.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import type { Row } from "../read/row.js";
import type { DeckList, Remark } from "./deck-list.js";
import { leftOutTag } from "./described-card.js";
import { BOARD, isTotal, LEFT_OUT } from "./headings.js";
import { parseCopies } from "./inline-list.js";
import { columnsOf, NAME } from "./table-columns.js";
import { guessStartingCards, laterCategoryGuess } from "./undrawn-cards.js";

const SECTION = /^(?:board|section|zone|categor(?:y|ies)|deck|location|tags?)$/;
const ZONE = /^(?:board|section|zone|deck|location)$/;
/** A column of yes or no. */
const FLAG = /^(?:is[ _]?)?(?:sideboard(?:ed)?|maybeboard|commander)\??$/;
/** Fewer than the limit, which leaves a question room to add and multiply. */
const ROUNDED_DECIMALS = 9;

export function parseTableList(rows: readonly Row[], header: number): DeckList {
  const headings = rows[header].cells.map(nameKey);
  const body = rows.slice(header + 1);
  const textOf = ({ cells }: Row): string => quoted(cells.filter(Boolean).join(" "));
  const remarks: Remark[] = rows.slice(0, header).map((row) => `took ${textOf(row)} on line ${row.line} for a title`);
  const { nameAt, countAt } = at(`line ${rows[header].line}`, () => columnsOf(headings, body, remarks));
  const entries: ListEntry[] = [];
  const leftOut: ListEntry[] = [];
  /** By column, so that each is told once. */
  const columnRemarks = new Map<number, string>();
  // A column "Sideboard" with a number above 1 counts copies.
  const flags = headings.filter(
    (heading, column) => FLAG.test(heading) && !body.some(({ cells }) => Number(cells[column]) > 1),
  );
  const leavesOut = ([heading, cell]: [string, string]): boolean =>
    flags.includes(heading)
      ? /^(?:yes|y|true|x|1)$/i.test(cell)
      : (SECTION.test(heading) || BOARD.test(cell)) && leftOutTag(decidingParts(heading, cell)) !== undefined;
  let isUnderSideboard = false;
  /** The properties of the last entry. */
  let above: Map<string, string> | undefined;
  for (const row of body) {
    const cells = row.cells.map((cell) => cell.trim());
    const name = cells[nameAt] ?? "";
    const alone = cells.filter(Boolean).length === 1 ? cells.join("") : "";
    const board = [name, alone].find((text) => BOARD.test(text));
    if (board) {
      isUnderSideboard = LEFT_OUT.test(board);
      continue;
    }
    const isSum = isTotal(name) || (/^(?:sum:?)?$/i.test(name) && Number(cells[countAt]) === cardsIn(entries));
    if (isSum || nameKey(name) === headings[nameAt] || (alone && /^(?:#|\/\/)/.test(cells[0]))) {
      remarks.push(`left out ${textOf(row)} on line ${row.line}`);
      continue;
    }
    const properties = new Map<string, string>();
    for (const [column, cell] of cells.entries()) {
      // Under a heading such as "Value", the names are that property as well.
      if (cell === "" || column === countAt || (column === nameAt && NAME.test(headings[column]))) continue;
      if (column >= headings.length) {
        throw new InputError(
          `line ${row.line}: ${quoted(cell)} is in no column; quote a cell that holds the separator`,
        );
      }
      const { text, isRounded } = plainValue(cell);
      if (headings[column]) properties.set(headings[column], text);
      else columnRemarks.set(column, `left out column ${column + 1}, which has no heading`);
      if (isRounded && !columnRemarks.has(column))
        columnRemarks.set(
          column,
          `rounded ${quoted(headings[column])} to ${ROUNDED_DECIMALS} decimals, as ${text} on line ${row.line}`,
        );
    }
    const isMerged = (column: number): boolean => column < 0 || (row.merged?.includes(column) ?? false);
    if (above && isMerged(nameAt) && isMerged(countAt)) {
      // The row goes on with the card above, as with a second tag.
      for (const [heading, cell] of properties)
        above.set(heading, [...new Set([above.get(heading) ?? cell, cell])].join(";"));
      continue;
    }
    if (countAt >= 0 && isMerged(countAt)) columnRemarks.set(countAt, "took a merged count for each of its rows");
    above = properties;
    const entry = at(`line ${row.line}`, () => ({
      ...entryOfCells(name, countAt < 0 ? "1" : cells[countAt]),
      properties,
    }));
    (isUnderSideboard || [...properties].some(leavesOut) ? leftOut : entries).push(entry);
  }
  if (leftOut.length > 0)
    remarks.push(`left out the ${counted(cardsIn(leftOut), "card")} of the sideboard or commander`);
  const list = { entries, leftOut, remarks: [...remarks, ...columnRemarks.values()] };
  list.remarks.push(...laterCategoryGuess(list));
  const zone = headings.find((heading) => ZONE.test(heading)) ?? "";
  guessStartingCards(list, ({ properties }) => properties?.get(zone) ?? "");
  return list;
}

/** The parts of a cell that can put a card outside the deck. Archidekt goes by a card's first category alone. */
function decidingParts(heading: string, cell: string): string[] {
  if (heading.startsWith("secondary")) return [];
  return cell.split(/[,;]/, heading.startsWith("categor") ? 1 : undefined);
}

/** A number as questions read it, from such as 1,5 or 1.5E+00, or from a third that a spreadsheet has worked out. */
function plainValue(cell: string): { text: string; isRounded: boolean } {
  // With three digits a comma may as well group thousands, and stays text.
  const text = cell.replace(/^(-?\d+),(\d{1,2}|\d{4,}|\d+e[-+]\d+)$/i, "$1.$2");
  const isUnusual =
    /^-?\d+(?:\.\d+)?e[-+]\d+$/i.test(text) || (parseDecimal(text)?.decimals ?? 0) > QUESTION_LIMITS.decimals;
  if (!isUnusual) return { text, isRounded: false };
  const number = Number(text);
  const isRounded = Number(number.toFixed(QUESTION_LIMITS.decimals)) !== number;
  const kept = isRounded ? Number(number.toFixed(ROUNDED_DECIMALS)) : number;
  return { text: Math.abs(kept) < 1e-6 ? kept.toFixed(QUESTION_LIMITS.decimals) : String(kept), isRounded };
}

export function entryOfCells(name = "", count = ""): ListEntry {
  if (name.trim() === "") throw new InputError("this entry has no name");
  // 1.2E+01 is 12, but 1.2E+03 may have lost its last digits.
  const plain = count
    .normalize("NFKC")
    .trim()
    .replace(/^\d[.,](\d+)e\+(\d+)$/i, (text, decimals: string, exponent) =>
      decimals.length >= Number(exponent) ? plainValue(text).text : text,
    );
  const digits = /^[x×]?(\d+(?: ?\.\. ?\d+)?)(?:[.,]0{1,2}|[x×])?$/.exec(plain)?.[1];
  if (digits !== undefined) return { name: name.replace(/\s+/g, " ").trim(), ...parseCopies(digits) };
  throw new InputError(
    count === ""
      ? `${quoted(name)} has no count`
      : `the count of ${quoted(name)} is ${quoted(count)}, not a whole number`,
  );
}
