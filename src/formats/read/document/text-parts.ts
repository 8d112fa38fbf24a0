import { InputError } from "../../../basics/errors.js";
import { grouped } from "../../../basics/words.js";
import { gapCount, isRuler, withoutColours } from "../aligned.js";
import type { Line } from "../lines.js";
import { isBorder } from "../markdown.js";
import { commonest } from "../row.js";
import { textRows } from "../text-rows.js";
import { uncommented } from "./code-comments.js";
import { isSentence, type Paragraph, paragraphsOf } from "./paragraphs.js";
import type { Part } from "./part.js";

const MOST_REMARKS = 8;
const MOST_BLOCKS = 20_000;

/** Paragraphs that make one table, or one passage of prose. */
interface Block extends Paragraph {
  hasFigures: boolean;
  /** A quoted cell is open at its end. */
  isInQuote: boolean;
}

/** The tables and the prose of a text without markup. An empty line ends a table only if something else follows. */
export function textParts(lines: readonly Line[], remarks: string[]): Part[] {
  const blocks: Block[] = [];
  for (const paragraph of paragraphsOf(uncommented(lines))) {
    let block = blocks.at(-1);
    if (block?.isInQuote) {
      for (let line = block.lines.at(-1)!.line + 1; line < paragraph.lines[0].line; line++)
        block.lines.push({ line, text: "" });
    }
    if (block && continues(block, paragraph)) for (const line of paragraph.lines) block.lines.push(line);
    else blocks.push((block = { ...paragraph, hasFigures: false, isInQuote: false }));
    if (blocks.length > MOST_BLOCKS)
      throw new InputError(`more than the limit of ${grouped(MOST_BLOCKS)} tables and passages`);
    block.hasFigures ||= paragraph.sample.some(hasDigit);
    if (block.layout.kind === "delimited") block.isInQuote = endsInQuote(paragraph.lines, block.isInQuote);
  }
  return blocks.map((block) => partOf(block, remarks)).filter(({ rows }) => rows.length > 0);
}

function continues(block: Block, { layout, sample, isFenced }: Paragraph): boolean {
  if (block.isInQuote) return true;

  const current = block.layout;
  // A comment may stand between the rows of a CSV file.
  if (isFenced && current.kind !== "delimited") return false;
  const [first] = sample;
  if (current.kind === "plain") return layout.kind === "plain";
  const hasHeader = sample.length > 1 && !hasDigit(first) && first !== block.sample[0];
  if (current.kind === "delimited") {
    const width = (line: string): number => line.split(current.separator).length;
    if (hasHeader && block.hasFigures && width(first) > 1) return false;
    if (layout.kind === "delimited") return layout.separator === current.separator;
    return sample.length === 1 && width(first) === width(block.sample.at(-1)!) && !isSentence(first);
  }
  if (current.kind === "piped") return layout.kind === "piped" && !isBorder(sample[1] ?? "");
  // In a table with an empty line after each row, a long row may have no gap to show.
  if (sample.length === 1) return layout.kind === "aligned" || (layout.kind === "plain" && isShortRow(first));
  if (layout.kind !== "aligned") return false;
  if (!block.hasFigures) return true;
  const [gaps, blockGaps] = [sample, block.sample].map((lines) => commonest(lines.map(gapCount).filter(Boolean)));
  return gaps === blockGaps && !(hasHeader && gapCount(first) > 0) && !sample.some(isRuler);
}

function hasDigit(text: string): boolean {
  return /\d/.test(text);
}

function isShortRow(text: string): boolean {
  return /[\d%)]$/.test(text.trimEnd()) && !isSentence(text);
}

/** Only a quote at the start of a cell opens one: 5" is five inches. */
function endsInQuote(lines: readonly Line[], startsInQuote: boolean): boolean {
  let isOpen = startsInQuote;
  for (const { text } of lines) {
    for (let quote = text.indexOf('"'); quote >= 0; quote = text.indexOf('"', quote + 1)) {
      if (isOpen || quote === 0 || /[,;\t|"]/.test(text[quote - 1])) isOpen = !isOpen;
    }
  }
  return isOpen;
}

function partOf({ layout, lines: given }: Block, remarks: string[]): Part {
  if (layout.kind === "plain") {
    const rows = given.map(({ line, text }) => ({ line, cells: [withoutColours(text).trim()] }));
    return {
      layout,
      rows: rows.filter(({ cells: [text] }) => !isBorder(text) && !/^\p{Cc}?$/u.test(text)),
      lines: given,
    };
  }
  const lines = layout.kind === "piped" ? withBrokenRowsJoined(given) : given;
  const uncoloured = lines.map(({ line, text }) => ({
    line,
    text: text.includes("\x1b") ? withoutColours(text) : text,
  }));
  const table = textRows([uncoloured], Infinity);
  const rows = [...table.batches].flat();
  if (remarks.length < MOST_REMARKS) remarks.push(...table.remarks());
  return { layout: table.layout.kind === "json" ? { kind: "plain" } : table.layout, rows, lines };
}

/** A page turned into Markdown may have a line break inside a cell: "| Flush" and then "| 5108 |". */
function withBrokenRowsJoined(lines: Line[]): Line[] {
  const bars = ({ text }: Line): number => text.split("|").length - 1;
  const usual = bars(lines.find(({ text }) => /^\s*\|.*\|\s*$/.test(text)) ?? { line: 0, text: "" });
  const joined: Line[] = [];
  for (const next of lines) {
    const last = joined.at(-1);
    const isOpen = last !== undefined && /^\s*\|/.test(last.text) && !last.text.trimEnd().endsWith("|");
    if (isOpen && bars(last) + bars(next) === usual)
      joined[joined.length - 1] = { ...last, text: `${last.text} ${next.text}` };
    else joined.push(next);
  }
  return joined;
}
