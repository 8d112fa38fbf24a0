import type { Line } from "../lines.js";
import type { RepeatedWarning } from "../repeated-warning.js";
import { STRIKE, texText } from "../tex-text.js";
import type { Piece } from "./part.js";
import { SpanLayout, type SpanningCell, type SpanningRow } from "./spans.js";

const TABLE = String.raw`\{(?:tabular[*xy]?|longtable|tabu|array|(?:long)?tblr|NiceTabular)\}`;
const BEGIN = new RegExp(String.raw`\\begin${TABLE}`);
const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
/** The position, the width and the columns. */
const ARGUMENTS = new RegExp(String.raw`^(?:\s*\[[^\]]*\])?\s*${GROUP}(?:(?:\[\w\])?${GROUP})?`);
const TOKEN = new RegExp(
  String.raw`\\(?:begin|end)${TABLE}|\\\\\*?(?:\[[^\]]{0,20}\])?|\\tabularnewline|\\.|[&{}]`,
  "g",
);
/** The lines between rows, with their arguments: \hline, \toprule[1pt], \cmidrule[1pt](lr){2-3}, \specialrule{1pt}{0pt}{0pt}. */
const RULES = new RegExp(
  [
    /\\(?:[hH]line|hdashline|(?:top|mid|bottom)rule|addlinespace|morecmidrules|end(?:first)?head|end(?:last)?foot)(?:\[[^\]]{0,40}\])?/,
    /\\(?:cline|cdashline|cmidrule|hhline|Xhline|noalign)(?:\s*\[[^\]]{0,40}\])?(?:\s*\([^()]{0,40}\))?\s*\{(?:[^{}]|\{[^{}]{0,40}\}){0,80}\}/,
    /\\specialrule(?:\s*\{[^{}]{0,40}\}){3}|\\Xcline(?:\{[^{}]{0,40}\}){2}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** How many rows a cell spans, in the packages multirow, makecell, tabularray and nicematrix. */
const ROW_SPAN =
  /(?:\\multirow(?:cell|thead)?\s*(?:\[\w\])?\s*\{\s*|\\SetCell\[(?:c=\d+, ?)?r=|\\Block(?:\[[^\]]{0,80}\])?\{)(-?\d+)/;
/** A row that was pasted without its \begin{tabular}. */
const BARE_ROW = /&.*\\\\(?:\s*\\[a-z]+)?\s*$/;

/** The tables of some LaTeX, and the lines around them. */
export function latexPieces(lines: Line[], struck: RepeatedWarning): Piece[] {
  if (!lines.some(({ text }) => text.includes("\\"))) return lines;
  const layout = new SpanLayout();
  const pieces: Piece[] = [];
  let table: TabularParser | undefined;
  const close = (): void => {
    const rows = layout.rowsOf(table?.end() ?? []);
    if (rows.length > 0) pieces.push({ layout: { kind: "latex" }, rows });
    table = undefined;
  };
  for (const { line, text } of lines) {
    const isRow = text.length < 2000 && BARE_ROW.test(text);
    if (table?.isBare && !isRow && text.replace(RULES, "").trim() !== "") close();
    const code = text.slice(0, commentStart(text));
    if (!table && !BEGIN.test(code) && !(isRow && code.includes("&"))) {
      pieces.push({ line, text: /^\s*\\caption/.test(text) ? texText(text) : text });
      continue;
    }
    if (STRIKE.test(code)) struck.add(line);
    if (code !== text) pieces.push({ line, text: text.slice(code.length) });
    for (let rest: string | undefined = code; rest !== undefined; ) {
      const begin: RegExpExecArray | null = table ? null : BEGIN.exec(rest);
      if (!table && (begin || rest !== code)) pieces.push({ line, text: rest.slice(0, begin?.index) });
      if (!table && !begin && rest !== code) break;
      table ??= new TabularParser(!begin);
      rest = table.read(begin ? rest.slice(begin.index + begin[0].length).replace(ARGUMENTS, "") : rest, line);
      if (rest !== undefined) close();
    }
  }
  close();
  return pieces;
}

/** People forget to escape the sign in "0.197% \\", and mean no comment by it. */
function commentStart(text: string): number {
  const start = text.search(/(?<![\\\d])%/);
  return start < 0 ? text.length : start;
}

/** Cuts the inside of one table at its & and \\. */
class TabularParser {
  private readonly rows: SpanningRow[] = [];
  private cells: SpanningCell[] = [];
  private cell = "";
  /** Where the row's text starts. */
  private line: number | undefined;
  private braces = 0;
  private innerTables = 0;

  constructor(readonly isBare: boolean) {}

  /** Returns what follows the table, if it ends in this line. */
  read(text: string, line: number): string | undefined {
    let start = 0;
    const add = (part: string): void => {
      if (this.line === undefined && part.replace(RULES, "").trim() !== "") this.line = line;
      this.cell += part;
    };
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (token === "{" || token === "}") this.braces = Math.max(0, this.braces + (token === "{" ? 1 : -1));
      if (token.startsWith("\\begin{")) this.innerTables++;
      const isEnd = token.startsWith("\\end{") && this.innerTables-- === 0;
      const isBreak = /^\\(?:\\|tabularnewline)/.test(token) && this.braces === 0;
      if (!isEnd && (this.innerTables > 0 || !(isBreak || token === "&"))) continue;
      add(text.slice(start, index));
      start = index + token.length;
      if (isEnd) return text.slice(start);
      this.endCell();
      if (isBreak) this.endRow();
    }
    add(`${text.slice(start)} `);
    return undefined;
  }

  end(): SpanningRow[] {
    this.endCell();
    this.endRow();
    return withoutPlaceholders(this.rows);
  }

  private endCell(): void {
    const columns = Number(/\\multicolumn\s*\{(\d{1,3})\}/.exec(this.cell)?.[1] ?? 1);
    const rows = Number(ROW_SPAN.exec(this.cell)?.[1] ?? 1);
    this.cells.push({ text: texText(this.cell.replace(RULES, "")), columns, rows });
    this.cell = "";
    this.braces = 0;
  }

  private endRow(): void {
    if (this.line !== undefined) this.rows.push({ line: this.line, cells: this.cells });
    this.cells = [];
    this.line = undefined;
  }
}

/** LaTeX writes out the cells that a \multirow covers, as empty ones. With a negative number, they lie above it. */
function withoutPlaceholders(rows: SpanningRow[]): SpanningRow[] {
  const grid = rows.map(({ cells }) => {
    let column = 0;
    return new Map(cells.map((cell) => [(column += cell.columns) - cell.columns, cell]));
  });
  const placeholders = new Set<SpanningCell>();
  for (const [index, row] of grid.entries()) {
    for (const [column, cell] of row) {
      const span = [cell];
      while (cell.text !== "" && span.length < Math.abs(cell.rows)) {
        const next = grid[index + Math.sign(cell.rows) * span.length]?.get(column);
        if (next?.text !== "" || next.columns !== cell.columns || placeholders.has(next)) break;
        span.push(next);
      }
      const [top, ...covered] = cell.rows < 0 ? span.reverse() : span;
      Object.assign(top, { text: cell.text, rows: span.length });
      for (const placeholder of covered) placeholders.add(placeholder);
    }
  }
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((cell) => !placeholders.has(cell)) }));
}
