import { host } from "#host";
import { sum } from "../../basics/combinatorics.js";
import { InputError, type OptionStyle, placed, unlessRefused } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import type { DeckList } from "../../model/deck-list.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import { Decoder } from "../read/decode.js";
import { inFile, readLimited } from "../read/read-file.js";
import { readTable } from "../read/read-table.js";
import type { Row } from "../read/row.js";
import { parseInlineList, tooManyCards } from "./inline-list.js";
import { headerOfList, parseTableList } from "./table-list.js";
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
      list = isText ? await readList(new TextEncoder().encode(deck)) : { entries: parseInlineList(deck), remarks: [] };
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

async function readList(bytes: Uint8Array, encoding?: string): Promise<DeckList> {
  const table = await readTable([bytes], {
    encoding,
    limits: { row: MOST_BYTES, workbook: MOST_BYTES },
  });
  const decoder = new Decoder(encoding);
  const texts = table.workbook ? undefined : [...decoder.decode([bytes])].join("").split(/\r\n?|\n/);
  if (texts && texts.length > MOST_LINES) throw new InputError(`more than the limit of ${counted(MOST_LINES, "line")}`);
  if (table.layout.kind === "json" || /^\s*<\?xml/.test(texts?.[0] ?? "")) {
    throw new InputError("this is JSON or XML; export the deck as text or CSV");
  }
  const rows = (texts ? unlessRefused(() => [...table.batches].flat()) : [...table.batches].flat()) ?? [];
  const header = headerOfList(rows);
  const lines = texts?.map((text, index) => ({ line: index + 1, text })) ?? sheetLines(rows);
  const { entries, remarks } = header < 0 ? parseTextList(lines) : parseTableList(rows, header);
  const aboutFile = header < 0 && texts ? (decoder.guess ? [`read as ${decoder.guess}`] : []) : table.remarks();
  return { entries, remarks: [...aboutFile, ...remarks] };
}

/** A sheet without a header, as the text that it would be saved as. */
function sheetLines(rows: readonly Row[]): { line: number; text: string }[] {
  return rows.flatMap(({ line, cells }, index) => [
    ...(index > 0 && line > rows[index - 1].line + 1 ? [{ line: line - 1, text: "" }] : []),
    { line, text: cells.join("\t") },
  ]);
}
