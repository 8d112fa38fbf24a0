import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import type { ListEntry } from "../../model/deck-list.js";
import { parseInlineList } from "./inline-list.js";

/** What one line of a deck builder's export looks like, on its own. */
export type ListLine = { line: number; text: string } & (
  | { kind: "blank" | "comment" }
  | { kind: "cards"; entries: ListEntry[]; isAside: boolean }
  | { kind: "total"; count: number }
  /** "Lands (24)", "Trainer: 32" or "Creatures:". */
  | { kind: "heading"; name: string; count?: number }
  /** Without a count or any mark: a title, a heading or a single card. */
  | { kind: "bare" }
);

/** Headings of cards that are not in the deck that is drawn from. */
export const ASIDE =
  /^(?:side(?: ?board| deck)?|maybe(?:board)?|considering|commanders?|companions?|extra(?: deck)?)$/i;
export const MAIN = /^(?:main(?: ?board| ?deck)?|deck(?: ?list)?|cards?|(?:card )?name)$/i;
export const CARD_TYPE =
  /^(?:(?:other )?spell|land|creature|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker|battle|pok[eé]mon|trainer|energ(?:y|ie)|monster|trap)s?(?: (?:cards?|(?:and|&) \S+))?$/i;

const COUNT_FIRST = /^(SB: ?)?(\d+)(?: ?[x×]? ?([,;|\t]) ?| ?[x×] |[x×]| )(.+)$/i;
const COUNT_LAST = /^(.+?)(?: [x×] ?| ?[,;|\t] ?)(\d+)$/;
const COUNTED_HEADING = /^(.*?\S) ?(?:[:–] ?(\d+)|- (\d+)|[([](\d+)(?: cards?)?[)\]]):?(?: cards)?$/i;

export function readListLine(raw: string, line: number): ListLine {
  const text = tidied(raw);
  const place = { line, text };
  if (!/[\p{L}\p{N}\p{So}]/u.test(text) || /^(?:```\w*|sep=.?|[\u2500-\u257f]+)$/.test(text))
    return { ...place, kind: "blank" };
  const total = /^total(?: cards)?[ :,;\t-]*(\d+)(?: cards)?$/i.exec(text.replace(/^[#/ ]+/, ""));
  if (total) return { ...place, kind: "total", count: Number(total[1]) };
  const comment = /^(?:#+|\/\/|!(?=side))\s*(.*)$/.exec(text)?.[1];
  if (comment !== undefined) {
    const [, count, type] = /^(\d+) (.+)$/.exec(comment) ?? [];
    if (type && (CARD_TYPE.test(type) || ASIDE.test(type) || MAIN.test(type))) {
      return { ...place, kind: "heading", name: type, count: Number(count) };
    }
    const heading = headingIn(comment);
    const isKnown = [ASIDE, MAIN, CARD_TYPE].some((form) => form.test(heading?.name ?? comment));
    return isKnown ? { ...place, kind: "heading", name: comment, ...heading } : { ...place, kind: "comment" };
  }
  const cards = cardsOnLine(text);
  if (cards) return { ...place, kind: "cards", ...cards };
  const heading = headingIn(text);
  return heading ? { ...place, kind: "heading", ...heading } : { ...place, kind: "bare" };
}

/** Without what a spreadsheet or Markdown puts around a line. */
function tidied(raw: string): string {
  const text = raw
    .replace(/[^\S\t]+/g, " ")
    .replace(/[\u200b\ufeff]|\*\*/g, "")
    .replace(/\t[\t ]*/g, "\t");
  let [start, end] = [0, text.length];
  while (start < end && " ,;\t".includes(text[start])) start++;
  while (end > start && " ,;\t\x1a".includes(text[end - 1])) end--;
  return withoutCellQuotes(text.slice(start, end)).replace(/^[-*•] /, "");
}

function withoutCellQuotes(text: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(text)?.[1].replaceAll('""', '"').trim() ?? text;
}

function headingIn(text: string): { name: string; count?: number } | undefined {
  const [, name, ...counts] = COUNTED_HEADING.exec(text) ?? [];
  if (name) return { name: name.replace(/:$/, ""), count: Number(counts.find(Boolean)) };
  return text.endsWith(":") ? { name: text.slice(0, -1).trim() } : undefined;
}

function cardsOnLine(line: string): { entries: ListEntry[]; isAside: boolean } | undefined {
  const text = line.replace(/^"(\d+)"/, "$1").replace(/"(\d+)"$/, "$1");
  const isInline =
    /^[-\d]/.test(text) && /\d\.\.-?\d|, \d+x? \S|^[\d, x]+, [\dx]+$|^\d+,\d{3} |^-?\d+[.-]\d+ |^-\d+ /.test(text);
  if (isInline || parseDecimal(text)) return { entries: parseInlineList(text), isAside: false };
  const first = COUNT_FIRST.exec(text);
  const last = first ? null : COUNT_LAST.exec(text);
  const [count, described] = first ? [first[2], first[4]] : last ? [last[2], last[1]] : [];
  if (count === undefined || described === undefined) return undefined;
  if (/[\t;|]/.test(described) || (first?.[3] === "," && /^[^"].*,\S/.test(described))) {
    throw new InputError('this row has several columns, so the table needs a header, with one column headed "name"');
  }
  const { name, tags } = nameAndTags(withoutCellQuotes(described));
  const properties = tags.length > 0 ? new Map([["tag", tags.join(";")]]) : undefined;
  const isAside = first?.[1] !== undefined || tags.some((tag) => ASIDE.test(tag)) || /\{noDeck\}/.test(described);
  return { entries: [{ name, count: Number(count), properties }], isAside };
}

/** Which printing a card is makes no difference to the draw: "(M10) 146", "[M10]", "SVI 194", "*F*". */
const PRINTINGS = [
  /^\[[A-Z\d:#-]{2,12}\] /,
  / (?:\*[A-Z]{1,4}\*|\(F\)|<[^<>]*>|\[[A-Z\d:#-]{2,12}\])(?= |$)/g,
  / \([A-Za-z\d_]{2,6}\) (?:[A-Z\d]{1,5}-)?[A-Za-z]?\d+[a-z★†]?$/,
  / \((?:[A-Z\d_]{3,6}|(?=[a-z]*\d)[a-z\d]{3,5})\)$/,
  / (?:[A-Z][A-Z\d]{1,4}(?:-[A-Z]{2,3})?|(?<=Energy )Energy) [A-Z]{0,4}\d{1,4}[a-z]?(?: PH)?$/,
];

/** Tags may follow a name, as "#Ramp #Rock" or "[Ramp,Rock]". A "# remark" or a "^label^" is dropped. */
export function nameAndTags(described: string): { name: string; tags: string[] } {
  const [marked, ...hashed] = described.replace(/ \^[^^]*\^$| # .*$/, "").split(/ #!?(?=\p{L})/u);
  const [, printed = marked, bracketed] = /^(.*) \[(?=[^[\]]*\p{Ll})([^[\]]*)\]$/u.exec(marked) ?? [];
  return {
    name: PRINTINGS.reduce((rest, form) => rest.replace(form, ""), printed).trim(),
    tags: [...(bracketed?.replace(/\{\w*\}/g, "").split(",") ?? []), ...hashed].map((tag) => tag.trim()),
  };
}
