import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import type { ListEntry } from "../../model/deck-list.js";
import { describedCard } from "./described-card.js";
import { BOARD, isTotal, isUsualHeading } from "./headings.js";
import { parseInlineList } from "./inline-list.js";

export interface Heading {
  name: string;
  count?: number;
}

/** What one line of a deck builder's export looks like, on its own. */
export type ListLine = { line: number; text: string } & (
  | { kind: "blank" }
  /** `mark` is such as "//" or "##". The comment may yet turn out to be a heading. */
  | ({ kind: "comment"; mark: string; startsWithCount: boolean } & Heading)
  | { kind: "cards"; entries: ListEntry[]; aside?: string }
  | { kind: "total"; count: number }
  /** "Lands (24)", "Trainer: 32" or "Creatures:". */
  | ({ kind: "heading" } & Heading)
  /** Without a count or any mark: a title, a heading or a single card. */
  | { kind: "bare" }
);

const COUNT_FIRST = /^(SB: ?)?(\d+)(?: ?[x×]? ?([,;|\t]) ?| ?[x×] |[x×]| )(.+)$/i;
const COUNT_LAST = /^(.+?)(?: [x×] ?| ?[,;|\t] ?)(\d+)$/;
const COUNTED_HEADING = /^(.*?\S) ?(?:[:–] ?(\d+)|- (\d+)|[([](\d+)(?: cards?)?[)\]]):?(?: cards)?$/i;
const COMMENTS = [/^(#+|\/\/|!(?=side)) ?(.*)$/, /^([-=~*])\1+ ?(.*?) ?\1{2,}$/, /^(\[)([^[\]]*)\]$/];
const INLINE = /\d\.\.-?\d|(?:, |[^\dx][,;] ?)\d+x? \S|^[\d, x]+, [\dx]+$|^\d+,\d{3} |^-?\d+[.-]\d+ |^-\d+ /;

/** Where a line has a number that could be its count. "7 Colored Fish x3" has both. */
export function countsOn(text: string): { isFirst: boolean; isLast: boolean } {
  return { isFirst: COUNT_FIRST.test(text), isLast: COUNT_LAST.test(text) && !/\|.*\|/.test(text) };
}

/** `text` is tidied. */
export function readListLine(text: string, line: number, prefersLast: boolean): ListLine {
  const place = { line, text };
  if (!/[\p{L}\p{N}\p{So}]/u.test(text) || /^(?:```\w*|sep=.?|[\u2500-\u257f]+)$/.test(text))
    return { ...place, kind: "blank" };
  const [, mark, words = text] = COMMENTS.map((form) => form.exec(text)).find(Boolean) ?? [];
  const loose = looseHeading(words);
  if (loose?.count !== undefined && (isTotal(loose.name) || /^\d+ cards$/i.test(words)))
    return { ...place, kind: "total", count: loose.count };
  if (mark) return { ...place, kind: "comment", mark, startsWithCount: /^\d/.test(words), name: words, ...loose };
  if (loose && BOARD.test(loose.name)) return { ...place, kind: "heading", ...loose };
  const cards = cardsOnLine(text, prefersLast);
  if (cards) return { ...place, kind: "cards", ...cards };
  const heading = headingIn(text);
  return heading ? { ...place, kind: "heading", ...heading } : { ...place, kind: "bare" };
}

/** Without what a spreadsheet or Markdown puts around a line. */
export function tidied(raw: string): string {
  const text = raw
    .replace(/[^\S\t]+/g, " ")
    .replace(/[\u200b\ufeff]|(?<!\*)\*\*(?!\*)/g, "")
    .replace(/\t[\t ]*/g, "\t");
  let [start, end] = [0, text.length];
  while (start < end && " ,;\t".includes(text[start])) start++;
  while (end > start && " ,;\t\x1a".includes(text[end - 1])) end--;
  return withoutCellQuotes(text.slice(start, end)).replace(/^[-*•] /, "");
}

function withoutCellQuotes(text: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(text)?.[1].replaceAll('""', '"').trim() ?? text;
}

function headingIn(text: string): Heading | undefined {
  const [, name, ...counts] = COUNTED_HEADING.exec(text) ?? [];
  if (name) return { name: name.replace(/:$/, ""), count: Number(counts.find(Boolean)) };
  return text.endsWith(":") ? { name: text.slice(0, -1).trim() } : undefined;
}

/** Also "15 Sideboard" and "Sideboard 15", which only the name tells from cards. */
export function looseHeading(text: string): Heading | undefined {
  const [, count, name] = /^(\d+)[ ,;\t]+(.+)$/.exec(text) ?? [];
  if (name) return { name, count: Number(count) };
  const [, words = "", last] = /^(.+?)[ :,;\t=-]+(\d+)(?: cards)?$/.exec(text) ?? [];
  return isUsualHeading(words) || isTotal(words) ? { name: words, count: Number(last) } : headingIn(text);
}

function cardsOnLine(line: string, prefersLast: boolean): { entries: ListEntry[]; aside?: string } | undefined {
  const text = line.replace(/^"(\d+)"/, "$1").replace(/"(\d+)"$/, "$1");
  if ((/^[-\d]/.test(text) && INLINE.test(text)) || parseDecimal(text)) return { entries: parseInlineList(text) };
  const last = COUNT_LAST.exec(text);
  const first = last && prefersLast ? null : COUNT_FIRST.exec(text);
  const [count, described] = first ? [first[2], first[4]] : last ? [last[2], last[1]] : [];
  if (count === undefined || described === undefined) return undefined;
  const { name, tags, aside } = describedCard(withoutCellQuotes(described));
  if (/[\t;|]/.test(first && !first[3] ? name : described) || (first?.[3] === "," && /^[^"].*,\S/.test(described))) {
    throw new InputError('this row has several columns, so the table needs a header, with one column headed "name"');
  }
  const properties = tags.length > 0 ? new Map([["tag", tags.join(";")]]) : undefined;
  return { entries: [{ name, count: Number(count), properties }], aside: first?.[1] ? "SB" : aside };
}
