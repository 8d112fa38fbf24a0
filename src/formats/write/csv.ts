import { batchesOfRows, type Cell, type Sheet } from "./output.js";

// Written here, not with a library, because `deal` and `score --file` spend most of their time in this loop.

const MAY_NEED_ESCAPING = /^[=+\-@\t\r\n ＝＋－＠]|[",\r\n]/;
const FORMULA = /^(?:[\t\r\n]| *[=+\-@＝＋－＠])/;
const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function* csvChunks({ columns, rows }: Sheet): Generator<string> {
  // The header waits for the first rows, so that input which fails at once leaves no output.
  let text = csvLine(columns);
  for (const batch of batchesOfRows(rows)) {
    for (const row of batch) text += csvLine(row);
    yield batch.length > 0 ? text : "";
    if (batch.length > 0) text = "";
  }
  yield text;
}

function csvLine(cells: readonly Cell[]): string {
  let line = csvCell(cells[0]);
  for (let index = 1; index < cells.length; index++) line += `,${csvCell(cells[index])}`;
  // Readers skip a blank line.
  return line === "" ? '""\n' : `${line}\n`;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return cell === null ? "" : String(cell);
  if (!MAY_NEED_ESCAPING.test(cell)) return cell;
  // A leading apostrophe makes a spreadsheet show the text rather than run it.
  const text = FORMULA.test(cell) && !PLAIN_NUMBER.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
