import { host } from "#host";
import { sum } from "../../basics/combinatorics.js";
import { InputError, type OptionStyle, placed, unlessRefused } from "../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../basics/words.js";
import type { DeckList } from "../../model/deck-list.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { Decoder } from "../read/decode.js";
import type { Part } from "../read/document/part.js";
import { inFile, readLimited } from "../read/read-file.js";
import { type ReadOptions, readTable } from "../read/read-table.js";
import type { Row } from "../read/row.js";
import { parseInlineList, tooManyCards } from "./inline-list.js";
import { headerOfList } from "./table-columns.js";
import { parseTableList } from "./table-list.js";
import { parseTextList } from "./text-list.js";

const MOST_BYTES = 5_000_000;
const MOST_LINES = 20_000;

/** `deck` is a file's path, a list on one line, or the text of a file. */
export async function loadDeckList(deck: string, encoding?: string): Promise<DeckList> {
  const isText = /[\r\n]/.test(deck.trim());
  const isPath =
    deck === "-" ||
    host.hasFile(deck) ||
    /^[^,"]*\.[a-z]\w{1,3}$|^(?:[~.]{0,2}[/\\]|[a-z]:\\)|^[^\s,]*[/\\][^\s,]*$/i.test(deck.replaceAll("..", ""));
  let list: DeckList;
  if (isText || !isPath) {
    const place = (option: OptionStyle): string => option("deck");
    try {
      list = isText ? await readList(new TextEncoder().encode(deck)) : inlineList(deck);
    } catch (error) {
      throw error instanceof InputError ? placed(place, error) : error;
    }
  } else {
    try {
      list = await readList(readLimited(deck, MOST_BYTES), encoding);
    } catch (error) {
      throw inFile(deck, error);
    }
  }
  if (list.entries.length === 0)
    throw new InputError(["the deck list has no cards", ...list.remarks.slice(0, 3)].join("; "));
  if (sum(list.entries.map(({ count, upTo = count }) => upTo)) > QUESTION_LIMITS.cards) throw tooManyCards();
  return list;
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
  if (table.layout.kind === "json" || /^\s*<\?xml/.test(text))
    throw new InputError("this is JSON or XML; export the deck as text or CSV");

  if (/<table\b|\\begin\{|^\{\||^```/im.test(text)) {
    const found = await tableInDocument(bytes, options);
    if (found) return withRemarks(decoder.remarks(), found);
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
  const { parts } = await readDocument([bytes], options);
  const [found, other] = parts.filter(({ rows }) => headerOfList(rows) >= 0) as (Part | undefined)[];
  if (other) throw new InputError(`line ${other.rows[0].line}: a second table of cards; keep only the deck's`);
  const rest = parts.flatMap((part) => (part === found ? [] : part.rows.map(({ line }) => String(line))));
  const remarks =
    rest.length > 0 ? [`left out the text around the table, on line ${listed(abridged([...new Set(rest)]))}`] : [];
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
