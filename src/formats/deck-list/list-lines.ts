import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import type { ListEntry } from "../../model/deck-list.js";
import { describedCard } from "./described-card.js";
import { BOARD, isTotal, isUsualHeading } from "./headings.js";
import { parseCopies, parseInlineList } from "./inline-list.js";

export interface TextLine {
  line: number;
  text: string;
  /** Such as "a title", where the line might instead be a card whose count got lost. */
  takenFor?: string;
}

export interface Heading {
  name: string;
  count?: number;
}

interface Cards {
  entries: ListEntry[];
  /** The mark that puts them outside the deck, such as "SB". */
  leftOutAs?: string;
}

/** What one line of a deck builder's export looks like, on its own. */
export type ListLine = TextLine &
  (
    | { kind: "blank" }
    /** `mark` is such as "//" or "##". The comment may yet turn out to be a heading. */
    | ({ kind: "comment"; mark: string; startsWithCount: boolean } & Heading)
    | ({ kind: "cards" } & Cards)
    | { kind: "total"; count: number }
    /** About the deck, and surely no card: a link, a deck code, "Format: Modern". */
    | { kind: "prose" }
    /** "Lands (24)", "Trainer: 32" or "Creatures:". */
    | ({ kind: "heading" } & Heading)
    /** Without a count or any mark: a title, a heading or a single card. */
    | { kind: "bare" }
  );

const COUNT_FIRST = /^(SB: ?)?(\d+(?: ?\.\. ?\d+)?)(?: ?[x×]? ?([,;|\t]) ?| ?[x×] |[x×]| )(.+)$/i;
const COUNT_LAST = /^(.+?)(?: [x×] ?| ?[,;|\t] ?| (?=\d+[x×]$))(\d+(?:\.\.\d+)?)[x×]?$/;
const COUNTED_HEADING = /^(.*?\S) ?(?:[:–] ?(\d+)|- (\d+)|[([](\d+)(?: cards?)?[)\]]):?(?: cards)?$/i;
const COMMENTS = [/^(#+|\/\/|!(?=side)) ?(.*)$/, /^([-=~*])\1+ ?(.*?) ?\1{2,}$/, /^(\[)([^[\]]*)\]$/];
/** A link, a deck code in base 64, or XMage's record of where the cards lie on the screen. */
const MACHINE_TEXT =
  /^(?![-*•" ]*[\d#/]|SB:)[^#]{0,200}(?:https?:\/\/|\bwww\.)|^(?=[a-z]*[A-Z]{2})[A-Za-z][A-Za-z\d+/]{27,}={0,2}$|^LAYOUT [A-Z]+:/;
const LONGEST_LINE = 500;
const INLINE =
  /^(?!\d+ ?\.\. ?\d+x?[ \t][^\d'“]).*\d\.\.-?\d|(?:, |[^\dx][,;] ?)\d+x? \S|^[\d, x]+, [\dx]+$|^\d+,\d{3} |^-?\d+[.-]\d+ |^-\d+ /;

/** What exporters say about a deck: "Format: Modern", "Name=Bees", "Made with Deckyard". */
const ABOUT_THE_DECK = [
  /^(?:(?:deck ?)?name|title|author|format|class|description|hero|leader|commander|companion|weapons?|equipment): ?\D/i,
  /^[a-z ]+=(?! ?\d+$)|^About$|^Name \S/i,
  /^(?:made|built|created|generated|exported|shared)\b.* (?:with|by|at|from|via|using|on) /i,
];

export function isAboutTheDeck(text: string): boolean {
  return ABOUT_THE_DECK.some((form) => form.test(text));
}

/** Where a line has a number that could be its count. "7 Colored Fish x3" has both. */
export function countsOn(text: string): { first?: number; last?: number } {
  if (MACHINE_TEXT.test(text)) return {};
  const [first, last] = [COUNT_FIRST.exec(text), /\|.*\|/.test(text) ? null : COUNT_LAST.exec(text)];
  return { first: first ? parseInt(first[2], 10) : undefined, last: last ? parseInt(last[2], 10) : undefined };
}

/** `text` is tidied. */
export function readListLine(text: string, line: number, prefersLast: boolean): ListLine {
  const place = { line, text };
  if (!/[\p{L}\p{N}\p{So}]/u.test(text) || /^(?:```\w*|sep=.?|[\u2500-\u257f]+)$/.test(text))
    return { ...place, kind: "blank" };
  if (MACHINE_TEXT.test(text)) return { ...place, kind: "prose" };
  const [, mark, words = text] = COMMENTS.map((form) => form.exec(text)).find(Boolean) ?? [];
  const possible = possibleHeading(words);
  if (possible?.count !== undefined && (isTotal(possible.name) || /^\d+ cards$/i.test(words)))
    return { ...place, kind: "total", count: possible.count };
  if (mark) return { ...place, kind: "comment", mark, startsWithCount: /^\d/.test(words), name: words, ...possible };
  if (possible && BOARD.test(possible.name)) return { ...place, kind: "heading", ...possible };
  const cards = cardsOnLine(text, prefersLast);
  if (cards) return { ...place, kind: "cards", ...cards };
  const heading = headingIn(text);
  return heading ? { ...place, kind: "heading", ...heading } : { ...place, kind: "bare" };
}

/** Without what a spreadsheet or Markdown puts around a line. */
export function tidied(raw: string): string {
  if (MACHINE_TEXT.test(raw.trim())) return raw.trim();
  if (raw.length > LONGEST_LINE) throw new InputError(`longer than the limit of ${LONGEST_LINE} characters`);
  const text = raw
    .replace(/[^\S\t]+/g, " ")
    .replace(/[\u200b\ufeff]|(?<!\*)\*\*(?!\*)/g, "")
    .replace(/\t[\t ]*/g, "\t")
    .replaceAll("\x1a", "")
    .replace(/^[ ,;\t]+|[ ,;\t]+$/g, "");
  return withoutCellQuotes(text).replace(/^[-*•] /, "");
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
export function possibleHeading(text: string): Heading | undefined {
  const [, count, name] = /^(\d+)[ ,;\t]+(.+)$/.exec(text) ?? [];
  if (name) return { name, count: Number(count) };
  const [, words = "", last] = /^(.+?)[ :,;\t=-]+(\d+)(?: cards)?$/.exec(text) ?? [];
  return isUsualHeading(words) || isTotal(words) ? { name: words, count: Number(last) } : headingIn(text);
}

function cardsOnLine(line: string, prefersLast: boolean): Cards | undefined {
  const text = line.replace(/^"(\d+)"/, "$1").replace(/"(\d+)"$/, "$1");
  if ((/^[-\d]/.test(text) && INLINE.test(text)) || parseDecimal(text)) return { entries: parseInlineList(text) };
  const last = COUNT_LAST.exec(text);
  const first = last && prefersLast ? null : COUNT_FIRST.exec(text);
  const [count, described] = first ? [first[2], first[4]] : last ? [last[2], last[1]] : [];
  if (count === undefined || described === undefined) return undefined;
  const { entries, leftOutAs } = cardsOf(withoutCellQuotes(described), 1);
  // Star Wars Unlimited has "3 | Han Solo | Reluctant Hero" or "3 Han Solo | Reluctant Hero", with a subtitle.
  const hasSubtitle = /^\d+ \| [^|]+ \| [^|\d]+$|^\d+[x×]? [^|\t;]+ \| [^|\t;\d]*\p{Ll}[^|\t;\d]*$/u.test(text);
  const cells = first && !first[3] ? entries[0].name : described;
  if ((/[\t;|]/.test(cells) && !hasSubtitle) || (first?.[3] === "," && /^[^"].*,\S/.test(described))) {
    throw new InputError('this row has several columns, so the table needs a header, with one column headed "name"');
  }
  return { entries: [{ ...entries[0], ...parseCopies(count) }], leftOutAs: first?.[1] ? "SB" : leftOutAs };
}

export function cardsOf(described: string, count: number): Cards {
  const { name, tags, leftOutAs } = describedCard(described);
  const properties = tags.length > 0 ? new Map([["tag", tags.join(";")]]) : undefined;
  return { entries: [{ name, count, properties }], leftOutAs };
}
