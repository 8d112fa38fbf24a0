import type { Line } from "../lines.js";
import { hasStruckText, withoutMarkup } from "../markdown.js";
import type { RepeatedWarning } from "../repeated-warning.js";
import { texText } from "../tex-text.js";
import type { Piece } from "./part.js";
import { SpanLayout, type SpanningCell, type SpanningRow } from "./spans.js";

const LONGEST_CELL = 2000;
/** Colons indent a table. */
const TABLE_START = /^:*\s*\{\|(?:\s*[\w-]+\s*=.*)?$/;
/** As in: colspan="2" style="text-align: left" | */
const ATTRIBUTES = /^\s*[\w-]+\s*=[^|[\]{}]*\|/;

/** The tables of a wiki page's source, which lie between {| and |}, and the lines around them. */
export function wikiPieces(lines: Line[], struck: RepeatedWarning): Piece[] {
  if (!lines.some(({ text }) => text.includes("{|"))) return lines;
  const layout = new SpanLayout();
  const pieces: Piece[] = [];
  let table: SpanningRow[] | undefined;
  let row: SpanningRow | undefined;
  const close = (): void => {
    const rows = layout.rowsOf(table ?? []);
    if (rows.length > 0) pieces.push({ layout: { kind: "wiki" }, rows });
    table = row = undefined;
  };
  for (const { line, text } of lines) {
    const code = text.trim();
    if (table && hasStruckText(code)) struck.add(line);
    if (!table && TABLE_START.test(code)) table = [];
    else if (table && code === "|}") close();
    else if (table && /^\|-+(?:\s*[\w-]+\s*=.*)?$/.test(code)) row = undefined;
    else if (table && /^(?:!|\|(?!\+))/.test(code)) {
      if (!row) table.push((row = { line, cells: [] }));
      for (const cell of code.slice(1).split(/\|\||!!/)) row.cells.push(cellOf(cell));
    } else if (row) row.cells.at(-1)!.text = `${row.cells.at(-1)!.text} ${textOf(code)}`.trim();
    else pieces.push({ line, text: table ? text.replace("|+", "") : text });
  }
  close();
  return pieces;
}

function cellOf(code: string): SpanningCell {
  const attributes = ATTRIBUTES.exec(code)?.[0] ?? "";
  const [columns, rows] = [/colspan\W+(\d+)/i, /rowspan\W+(\d+)/i].map((span) =>
    Number(span.exec(attributes)?.[1] ?? 1),
  );
  return { text: textOf(code.slice(attributes.length)), columns, rows };
}

function textOf(code: string): string {
  if (code.length > LONGEST_CELL) return code.trim();
  const text = code
    .replace(
      /<ref\b[^<>]*(?:\/>|>.*?<\/ref>)|\[\[(?:file|image):[^[\]]*\]\]|\{\{(?:efn|refn|sfn|ntsh|hs)\|[^{}]*\}\}|'{2,}/gi,
      "",
    )
    .replace(/<math\b[^<>]*>(.*?)<\/math>/g, (_, tex: string) => texText(tex))
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, "$1")
    .replace(/\{\{s?frac\|(?:([\d,]+)\|)?([\d,]+)\|([\d,]+)\}\}/g, "$1 $2/$3")
    .replace(/\{\{(?:nowrap|val|formatnum|nts|sort\|[^{}|]*)[|:]([^{}|]*)\}\}/g, "$1");
  return withoutMarkup(text.trim());
}
