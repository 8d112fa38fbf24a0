import { host } from "#host";
import { sum } from "../../basics/combinatorics.js";
import { InputError, unlessRefused, type Wording, withPlace } from "../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../basics/words.js";
import { cardsIn } from "../../model/deck-list.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { writtenName } from "../../model/questions/tokens.js";
import { Decoder } from "../read/decode.js";
import type { Part } from "../read/document/part.js";
import { readLimited, withFileName } from "../read/read-file.js";
import { type ReadOptions, readTable } from "../read/read-table.js";
import type { Row } from "../read/row.js";
import { type DeckList, remarkText } from "./deck-list.js";
import { BASIC_LAND, CARD_TYPE } from "./headings.js";
import { parseInlineList, tooManyCards } from "./inline-list.js";
import { headerOfList } from "./table-columns.js";
import { parseTableList } from "./table-list.js";
import { parseTextList } from "./text-list.js";

const MOST_BYTES = 5_000_000;
const MOST_LINES = 20_000;
const NO_CARDS = "the deck list has no cards";
const LIKE_A_PATH = /^[^,"]*\.[a-z]\w{1,3}$|^(?:[~.]{0,2}[/\\]|[a-z]:\\)|^[^\s,]*[/\\][^\s,]*$/i;
const XML = /^\s*<(?:\?xml|cockatrice_deck|Deck)\b/;

/** Each of `decks` is a file's path, a list on one line, or the text of a file. They are joined in order. */
export async function loadDeckList(decks: string | readonly string[], encoding?: string): Promise<DeckList<string>> {
  const lists: DeckList[] = [];
  for (const deck of [decks].flat()) lists.push(await loadOne(deck, encoding));
  const entries = lists.flatMap((list) => list.entries);
  if (entries.length === 0) throw new InputError(NO_CARDS);
  if (sum(entries.map(({ count, upTo = count }) => upTo)) > QUESTION_LIMITS.cards) throw tooManyCards();
  const size = cardsIn(entries);
  const remarks = lists.flatMap((list, index) =>
    list.remarks.map((remark) => (lists.length > 1 ? `in list ${index + 1}, ` : "") + remarkText(remark, size)),
  );
  return { entries, leftOut: lists.flatMap(({ leftOut }) => leftOut), remarks };
}

async function loadOne(deck: string, encoding?: string): Promise<DeckList> {
  const isText = /[\r\n]/.test(deck.trim()) || XML.test(deck);
  const isPath = !isText && (deck === "-" || host.hasFile(deck) || LIKE_A_PATH.test(deck.replaceAll("..", "")));
  let list: DeckList;
  try {
    if (isPath) list = await readList(readLimited(deck, MOST_BYTES), encoding);
    else list = isText ? await readList(new TextEncoder().encode(deck)) : inlineList(deck);
  } catch (error) {
    if (isPath) throw withFileName(deck, error);
    throw error instanceof InputError ? withPlace((option) => option("deck"), error) : error;
  }
  if (list.entries.length > 0) return list;
  throw new InputError([NO_CARDS, ...list.remarks.slice(0, 3).map((remark) => remarkText(remark, 0))].join("; "));
}

/** Where a question asks for a type of card, such as "Lands", that the list does not give: how to name those cards. */
export function missingTypeHint(name: string, cardNames: readonly string[]): Wording | undefined {
  if (!CARD_TYPE.test(name)) return undefined;
  const lands = /^lands?$/i.test(name) ? [...new Set(cardNames.filter((card) => BASIC_LAND.test(card)))] : [];
  const tag = `${name} = ${lands.length > 0 ? lands.map(writtenName).join(", ") : "NAME, NAME"}`;
  return (option) =>
    `the list does not say which cards those are: name them all, as in ${option("tag", tag)}, or in a file write #${name} at the end of their lines`;
}

function inlineList(text: string): DeckList {
  const entries = parseInlineList(text);
  const isOneName = entries.length === 1 && entries[0].name === text.trim();
  const top = /^d?(\d+)$/i.exec(text)?.[1];
  const hint = top ? `; for a card of each number, write 1..${top}` : "";
  const remarks = isOneName ? [`no file is named ${quoted(text)}, so it was read as one card${hint}`] : [];
  return { entries, leftOut: [], remarks };
}

async function readList(bytes: Uint8Array, encoding?: string): Promise<DeckList> {
  const options = { encoding, limits: { row: MOST_BYTES, workbook: MOST_BYTES } };
  const table = await readTable([bytes], options);
  if (table.workbook) {
    const rows = [...table.batches].flat();
    assertShort(rows);
    const header = headerOfList(rows);
    return withRemarks(table.remarks(), header < 0 ? parseTextList(sheetLines(rows)) : parseTableList(rows, header));
  }

  const decoder = new Decoder(encoding);
  const text = [...decoder.decode([bytes])].join("");
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line: index + 1, text: line }));
  assertShort(lines);
  if (XML.test(text)) return withRemarks(decoder.remarks(), (await import("./xml-list.js")).parseXmlList(text));
  if (table.layout.kind === "json") throw new InputError("this is JSON; export the deck as text or CSV");

  if (/<table\b|\\begin\{|^\{\||^```/im.test(text)) {
    const found = await tableInDocument(bytes, options);
    if (found) return found;
  }
  const rows = unlessRefused(() => [...table.batches].flat()) ?? [];
  const header = headerOfList(rows);
  return header < 0
    ? withRemarks(decoder.remarks(), parseTextList(lines))
    : withRemarks(table.remarks(), parseTableList(rows, header));
}

/** The one table of cards in a web page, a LaTeX file or the like. */
async function tableInDocument(bytes: Uint8Array, options: ReadOptions): Promise<DeckList | undefined> {
  const { readDocument } = await import("../read/document/read-document.js");
  const { parts, remarks } = await readDocument([bytes], options);
  const [found, other] = parts.filter(({ rows }) => headerOfList(rows) >= 0) as (Part | undefined)[];
  if (other) throw new InputError(`line ${other.rows[0].line}: a second table of cards; keep only the deck's`);
  const rest = parts.flatMap((part) => (part === found ? [] : part.rows.map(({ line }) => String(line))));
  if (rest.length > 0)
    remarks.push(`left out the text around the table, on line ${listed(abridged([...new Set(rest)]))}`);
  return found && withRemarks(remarks, parseTableList(found.rows, headerOfList(found.rows)));
}

function assertShort({ length }: readonly unknown[]): void {
  if (length > MOST_LINES) throw new InputError(`more than the limit of ${counted(MOST_LINES, "line")}`);
}

function withRemarks(first: string[], list: DeckList): DeckList {
  return { ...list, remarks: [...first, ...list.remarks] };
}

/** A sheet without a header, as the text that it would be saved as. */
function sheetLines(rows: readonly Row[]): { line: number; text: string }[] {
  return rows.flatMap(({ line, cells }, index) => [
    ...(index > 0 && line > rows[index - 1].line + 1 ? [{ line: line - 1, text: "" }] : []),
    { line, text: cells.join("\t") },
  ]);
}
