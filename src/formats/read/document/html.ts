import { Parser } from "htmlparser2";
import { InputError } from "../../../basics/errors.js";
import type { Line } from "../lines.js";
import type { RepeatedWarning } from "../repeated-warning.js";
import { texText, withoutMath } from "../tex-text.js";
import { type HtmlCell, HtmlTables } from "./html-tables.js";
import type { Piece } from "./part.js";

/** The parser's time grows with the square of the depth. */
const DEEPEST = 1000;
const INVISIBLE = new Set(["script", "style", "template", "svg", "select", "annotation", "annotation-xml"]);
const STRUCK = new Set(["del", "s", "strike"]);
const PARAGRAPHS = /^(?:p|h[1-6]|ul|ol|dl|pre|table|caption|title|blockquote|section|article|figure|hr)$/;
const LINES = new Set(["br", "li", "dt", "div", "figcaption"]);
/** What stands between the children of a MathML element. */
const MATH_SIGNS = new Map([
  ["mfrac", "/"],
  ["msup", "^"],
]);

interface Element {
  name: string;
  isVisible: boolean;
  isStruck: boolean;
  isPreformatted: boolean;
  children: number;
}

/** The tables of some HTML, and its other text in the lines that a browser would show. */
export function htmlPieces(lines: readonly Line[], struck: RepeatedWarning): Piece[] {
  const handler = new HtmlHandler(struck);
  const parser = new Parser(handler);
  for (const { line, text } of lines) {
    handler.line = line;
    parser.write(`${text}\n`);
  }
  parser.end();
  return handler.pieces;
}

/** Handles the parser's events. */
class HtmlHandler {
  readonly pieces: Piece[] = [];
  line = 0;
  private readonly tables = new HtmlTables(this.pieces);
  private readonly open: Element[] = [
    { name: "", isVisible: true, isStruck: false, isPreformatted: false, children: 0 },
  ];
  /** The line that is being written outside the tables. */
  private proseLine: Line | undefined;
  /** The text so far of a superscript. */
  private superscript: string | undefined;

  constructor(private readonly struck: RepeatedWarning) {}

  onopentag(name: string, attributes: Record<string, string | undefined>): void {
    if (this.open.length > DEEPEST) throw new InputError(`line ${this.line}: this HTML is nested too deeply`);
    const parent = this.open.at(-1)!;
    if (parent.children++ > 0) this.ontext(MATH_SIGNS.get(parent.name) ?? "");
    const formula = name === "math" ? attributes.alttext : undefined;
    const isHidden = "hidden" in attributes || /display:\s*none/i.test(attributes.style ?? "");
    // A hidden row or table is one that a click unfolds, and a hidden cell still takes up its column.
    const isVisible = parent.isVisible && !INVISIBLE.has(name) && (!isHidden || !/^(?:span|math|sup|a)$/.test(name));
    if (isVisible) {
      this.breakAt(name);
      if (formula) this.ontext(texText(formula));
      if (name === "sup") this.superscript ??= "";
      if (name === "dd") this.ontext(" ");
      if (name === "img" && this.cell) this.cell.imageAlt ||= texText(attributes.alt ?? "");
      this.tables.open(name, attributes, this.line);
    }
    const isPreformatted = parent.isPreformatted || name === "pre";
    // A <del> that is never closed ends with its cell.
    const inherits = !/^t[rdh]$/.test(name) || /^t(?:r|body|able)$/.test(parent.name);
    const isStruck = (inherits && parent.isStruck) || STRUCK.has(name) || /line-through/i.test(attributes.style ?? "");
    this.open.push({ name, isVisible: isVisible && !formula, isStruck, isPreformatted, children: 0 });
  }

  onclosetag(name: string): void {
    if (this.open.length === 1) return;
    if (this.open.at(-1)!.isVisible) {
      if (name === "sup") this.endSuperscript();
      if (name !== "dt") this.breakAt(name);
      this.tables.close(name);
    }
    this.open.pop();
  }

  ontext(text: string): void {
    const { isVisible, isStruck, isPreformatted } = this.open.at(-1)!;
    if (!isVisible || text === "") return;
    if (isStruck && text.trim() !== "") this.struck.add(this.line);
    else if (this.superscript !== undefined) this.superscript += text;
    else if (!isPreformatted) this.write(text.replace(/[ \t\n]+/g, " "));
    else {
      for (const [index, part] of text.split("\n").entries()) {
        if (index > 0) this.endLine(true);
        this.write(part);
      }
    }
  }

  onend(): void {
    this.endLine(false);
  }

  /** Preformatted text is read as text, even in a cell. */
  private get cell(): HtmlCell | undefined {
    return this.open.at(-1)!.isPreformatted ? undefined : this.tables.cell;
  }

  private write(text: string): void {
    const { cell, line } = this;
    const isStart = !(cell ? cell.isLineOpen : this.proseLine);
    if (text === "" || (isStart && text === " " && !this.open.at(-1)!.isPreformatted)) return;
    if (!cell) (this.proseLine ??= { line, text: "" }).text += text;
    else if (cell.isLineOpen) cell.lines.at(-1)!.text += text;
    else {
      cell.lines.push({ line, text });
      cell.isLineOpen = true;
    }
  }

  private breakAt(name: string): void {
    if (!LINES.has(name) && !PARAGRAPHS.test(name)) return;
    if (this.cell) this.cell.isLineOpen = false;
    else this.endLine(false);
    if (!this.cell && PARAGRAPHS.test(name)) this.pieces.push({ line: this.line, text: "" });
  }

  private endLine(isPreformatted: boolean): void {
    const { proseLine } = this;
    const keepsSpaces = this.open.at(-1)!.isPreformatted;
    if (proseLine)
      this.pieces.push(
        keepsSpaces ? proseLine : { ...proseLine, text: withoutMath(proseLine.text.replace(/ +/g, " ")) },
      );
    else if (isPreformatted) this.pieces.push({ line: this.line, text: "" });
    this.proseLine = undefined;
  }

  /** Digits are raised, as in 10⁻³. A letter or a sign marks a footnote, and is written [a]. */
  private endSuperscript(): void {
    const text = this.superscript?.trim() ?? "";
    this.superscript = undefined;
    const toSuperscript = (sign: string): string => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻";
    if (/^[-−–]?\d{1,4}$/.test(text)) this.ontext(text.replace(/./g, toSuperscript));
    else this.ontext(/^(?:[a-z]|\d\)|\(\w\))$/i.test(text) ? `[${text.replace(/[()]/g, "")}]` : text);
  }
}
