// Tables whose cells stand between bars, and the inline markup of Markdown.

import type { MarkedToken, Token } from "marked";
import { host } from "#host";
import type { Line } from "./lines.js";
import { withoutMath } from "./tex-text.js";

/** The line under a Markdown header, or a border of a table drawn in boxes. */
export function isBorder(line: string): boolean {
  return /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[-=─━═]/.test(line);
}

/** What a table pasted from a chat or a README is wrapped in. */
export function isFence(line: string): boolean {
  return line.charCodeAt(0) === 0x60 && /^```\w*\s*$/.test(line);
}

/** A row of Markdown, or of a table drawn in boxes. A line of prose is one cell. */
export function splitPiped(line: string): string[] | undefined {
  if (isBorder(line)) return undefined;
  const cells = line.trim().split(/(?<!(?<!\\)(?:\\\\){0,8}\\)[|│┃║]/);
  if (cells.length > 1 && cells[0] === "") cells.shift();
  if (cells.length > 1 && cells.at(-1) === "") cells.pop();
  return cells.map((cell) => withoutMarkup(cell.trim()));
}

/** The lexer recurses into nested marks, and its time can grow with the square of a cell's length. */
const LONGEST_MARKUP = 2000;
/** An underscore within a word, as in a player's name, is no mark. */
const MAY_HAVE_MARKUP = /[\\*`[&$]|(?<![a-z\d])_|_(?![a-z\d])|<[a-z/]|~~/i;
/** Any other word in angle brackets, such as <player>, is text. */
const STYLE_TAG =
  /^<\/?(?:a|b|i|u|em|strong|code|span|small|big|img|ins|mark|kbd|font|abbr|nobr|nowiki|div|p|center)[\s/>]/i;
const STRUCK_ELEMENT = /<(del|s|strike)(?:\s[^<>]*)?>.*?<\/\1>|<(\w+)\s[^<>]*line-through[^<>]*>.*?<\/\2>/gi;

/** Whether a line of Markdown or wiki markup has text that `withoutMarkup` leaves out as struck out. */
export function hasStruckText(line: string): boolean {
  return /~~[^~]+~~|<\/(?:del|s|strike)>|line-through/i.test(line);
}

/** The text that Markdown shows, less what is struck out. A footnote's mark is written [1]. */
export function withoutMarkup(cell: string): string {
  if (cell.length > LONGEST_MARKUP || !MAY_HAVE_MARKUP.test(cell)) return cell;
  const source = withoutMath(cell)
    .replace(STRUCK_ELEMENT, "")
    .replace(/(?<=10)<sup>([-−+\d]{1,4})<\/sup>/g, "^$1")
    .replace(/<sup>\[?([^<>[\]]{1,4})\]?<\/sup>/g, "\\[$1\\]");
  return textOf(host.marked().Lexer.lexInline(source)).trim();
}

function textOf(tokens: Token[]): string {
  return (tokens as MarkedToken[]).reduce((before, token) => before + tokenText(token, before), "");
}

function tokenText(token: MarkedToken, before: string): string {
  switch (token.type) {
    case "em":
      // The asterisks of 13*4*12 multiply.
      return /[\p{L}\d)!]$/u.test(before) ? `*${textOf(token.tokens)}*` : textOf(token.tokens);
    case "del":
      // A single tilde means "about".
      return token.raw.startsWith("~~") ? "" : token.raw;
    case "strong":
    case "link":
      return textOf(token.tokens);
    case "image":
      return "";
    case "escape":
    case "codespan":
      return token.text.replaceAll("\\|", "|");
    case "html":
      return /^<br\b/i.test(token.raw) ? " " : STYLE_TAG.test(token.raw) ? "" : token.raw;
    default: {
      // Marks are left over where bold or code runs across cells.
      const text = token.raw.replace(/\*\*|__|`/g, "");
      return text.includes("&")
        ? host
            .entities()
            .decodeHTMLStrict(text)
            .replace(/[\u00a0\u2009]/g, " ")
        : text;
    }
  }
}

/** Takes out what stands between <!-- and -->. A line with nothing else goes too, so that it does not end a table. */
export function withoutHtmlComments(lines: Line[]): Line[] {
  if (!lines.some(({ text }) => text.includes("-->"))) return lines;
  const source = lines.map(({ text }) => text).join("\n");
  // Past the last end of a comment, each <!-- would be searched to the end of the text in vain.
  const end = source.lastIndexOf("-->") + "-->".length;
  const start = source.slice(0, end).replace(/(?<!`)<!--[^]*?-->/g, (comment) => comment.replace(/[^\n]+/g, ""));
  const shown = (start + source.slice(end)).split("\n");
  return lines.flatMap(({ line, text }, index) =>
    shown[index] !== text && shown[index].trim() === "" ? [] : { line, text: shown[index] },
  );
}

/** A <!-- that stays open for longer is text. */
const MOST_COMMENT_LINES = 10_000;

/** The same for a stream, in which a comment may end in a later batch. */
export function* batchesWithoutHtmlComments(batches: Iterable<Line[]>): Generator<Line[]> {
  let held: Line[] = [];
  for (const batch of batches) {
    held = withoutHtmlComments(held.concat(batch));
    if (held.length > MOST_COMMENT_LINES || !held.some(({ text }) => text.includes("<!--"))) yield held.splice(0);
  }
  yield held;
}
