import { parseDecimal } from "../../basics/decimal.js";
import { at, InputError } from "../../basics/errors.js";
import { counted, quoted } from "../../basics/words.js";
import { cardsIn, type DeckList, type ListEntry } from "../../model/deck-list.js";
import { nameKey } from "../../model/questions/catalogue.js";
import type { Row } from "../read/row.js";
import { ASIDE } from "./list-lines.js";

const NAME = /^(?:(?:card[ _-]?)?name|cards?|이름|카드)$/;
const COUNT = /^(?:count|copies|qty\.?|quantity|amount|개수|매수|수량)$/;
const SECTION = /^(?:board|section|zone)$/;
const HEADER_ROWS = 30;

/** The place of a row that heads a table of cards, or -1. A column alone is read as text. */
export function headerOfList(rows: readonly Row[]): number {
  return rows.slice(0, HEADER_ROWS).findIndex(({ cells }) => {
    const headings = cells.filter(Boolean).map(nameKey);
    return headings.length > 1 && headings.some((heading) => NAME.test(heading)) && !headings.some(parseDecimal);
  });
}

export function parseTableList(rows: readonly Row[], header: number): DeckList {
  const headings = rows[header].cells.map(nameKey);
  const { nameAt, countAt } = at(`line ${rows[header].line}`, () => columnsOf(headings));
  const textOf = ({ cells }: Row): string => quoted(cells.filter(Boolean).join(" "));
  const remarks = rows.slice(0, header).map((row) => `took ${textOf(row)} on line ${row.line} for a title`);
  const entries: ListEntry[] = [];
  const aside: ListEntry[] = [];
  const unheaded = new Set<number>();
  for (const row of rows.slice(header + 1)) {
    const cells = row.cells.map((cell) => cell.trim());
    const isAlone = cells.filter(Boolean).length === 1;
    const isTotal =
      /^(?:(?:grand )?total|sum|합계)?:?$/i.test(cells[nameAt] ?? "") && Number(cells[countAt]) === cardsIn(entries);
    const isRepeat = nameKey(cells[nameAt] ?? "") === headings[nameAt];
    if (isTotal || isRepeat || (isAlone && /^(?:#|\/\/)/.test(cells[0]))) {
      remarks.push(`left out ${textOf(row)} on line ${row.line}`);
      continue;
    }
    const properties = new Map<string, string>();
    for (const [column, cell] of cells.entries()) {
      if (cell === "" || column === nameAt || column === countAt) continue;
      if (column >= headings.length) {
        throw new InputError(
          `line ${row.line}: ${quoted(cell)} is in no column; quote a cell that holds the separator`,
        );
      }
      // A decimal comma, as in 1,5. With three digits it may as well group thousands, and stays text.
      if (headings[column]) properties.set(headings[column], cell.replace(/^(-?\d+),(\d{1,2})$/, "$1.$2"));
      else unheaded.add(column + 1);
    }
    const entry = at(`line ${row.line}`, () => ({
      ...nameAndCount(cells[nameAt], countAt < 0 ? "1" : cells[countAt]),
      properties,
    }));
    ([...properties].some(([heading, cell]) => SECTION.test(heading) && ASIDE.test(cell)) ? aside : entries).push(
      entry,
    );
  }
  if (aside.length > 0) remarks.push(`left out the ${counted(cardsIn(aside), "card")} of the sideboard or commander`);
  for (const column of unheaded) remarks.push(`left out column ${column}, which has no heading`);
  return { entries, remarks };
}

function columnsOf(headings: readonly string[]): { nameAt: number; countAt: number } {
  const repeated = headings.find((heading, column) => heading !== "" && headings.indexOf(heading) < column);
  if (repeated) throw new InputError(`two columns are headed ${quoted(repeated)}`);
  const first = (exact: string, form: RegExp): number =>
    headings.includes(exact) ? headings.indexOf(exact) : headings.findIndex((heading) => form.test(heading));
  return { nameAt: first("name", NAME), countAt: first("count", COUNT) };
}

function nameAndCount(name = "", count = ""): ListEntry {
  if (name === "") throw new InputError("this row has no name");
  const digits = /^[x×]?(\d+)(?:[.,]0{1,2}|[x×])?$/.exec(count.normalize("NFKC"))?.[1];
  if (digits !== undefined) return { name: name.replace(/\s+/g, " "), count: Number(digits) };
  throw new InputError(
    count === ""
      ? `${quoted(name)} has no count`
      : `the count of ${quoted(name)} is ${quoted(count)}, not a whole number`,
  );
}
