import { sum } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../basics/words.js";
import { cardsIn, type DeckList, type ListEntry } from "../../model/deck-list.js";
import { withCommentHeadings } from "./comment-headings.js";
import { doubtfulSetCode } from "./described-card.js";
import { MAIN } from "./headings.js";
import { countsOn, type ListLine, readListLine, tidied } from "./list-lines.js";
import { sectionsOf } from "./sections.js";
import { settled, withoutNumberedTitle } from "./settle-lines.js";

const LONGEST_LINE = 500;

type TextRow = { line: number; text: string };

/** A list as deck builders export it, or as people type it. `rows` has every line, blank ones too. */
export function parseTextList(rows: readonly TextRow[]): DeckList {
  const remarks: string[] = [];
  const untitled = withoutNumberedTitle(linesOf(rows, remarks), remarks);
  const lines = settled(withCommentHeadings(untitled, remarks), remarks);
  const sections = sectionsOf(lines, remarks);
  const entries = sections.flatMap(({ name, isAside, entries: own }) =>
    isAside ? [] : own.map((entry) => tagged(entry, name)),
  );

  for (const { line, name, stated, isAside, entries: own } of sections) {
    const cards = counted(cardsIn(own), "card");
    if (isAside && own.length > 0)
      remarks.push(
        name
          ? `left out the ${cards} of ${quoted(name)}`
          : `left out the ${cards} from line ${line} on as a sideboard; to keep them, remove the blank line above`,
      );
    // Some exports count a heading's lines, not its cards.
    else if (stated !== undefined && !MAIN.test(name ?? "") && stated !== cardsIn(own) && stated !== own.length) {
      remarks.push(`line ${line} says ${stated}, but ${quoted(name ?? "")} has ${cards}`);
    }
  }
  let sinceTotal = 0;
  for (const line of lines) {
    if (line.kind === "cards") sinceTotal += cardsIn(line.entries);
    if (line.kind !== "total") continue;
    if (line.count !== cardsIn(entries) && line.count !== sinceTotal)
      remarks.push(`line ${line.line} says ${line.count} cards, but there are ${cardsIn(entries)}`);
    sinceTotal = 0;
  }
  const codes = new Set(lines.flatMap(({ kind, text }) => (kind === "cards" && doubtfulSetCode(text)) || []));
  if (codes.size > 0)
    remarks.push(`took ${listed(abridged([...codes], 3))} for a set's code, which is no part of a name`);
  const comments = lines.filter(({ kind }) => kind === "comment");
  if (comments.length > 0)
    remarks.push(`left out the comment${comments.length > 1 ? "s" : ""} on ${placesOf(comments)}`);
  return { entries, leftOut: sections.flatMap(({ isAside, entries: own }) => (isAside ? own : [])), remarks };
}

/** A line with a number at both ends has its count where most other lines do. */
function linesOf(rows: readonly TextRow[], remarks: string[]): ListLine[] {
  const long = rows.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw new InputError(`line ${long.line}: longer than the limit of ${LONGEST_LINE} characters`);
  const texts = rows.map(({ text }) => tidied(text));
  const counts = texts.map(countsOn);
  const prefersLast = sum(counts.map(({ isFirst, isLast }) => Number(isLast) - Number(isFirst))) > 0;
  const lines = rows.map(({ line }, index) => at(`line ${line}`, () => readListLine(texts[index], line, prefersLast)));
  const doubtful = lines.filter(
    (line, index) =>
      line.kind === "cards" && line.entries.length === 1 && counts[index].isFirst && counts[index].isLast,
  );
  if (doubtful.length > 0)
    remarks.push(`took the ${prefersLast ? "last" : "first"} number for the count on ${placesOf(doubtful)}`);
  return lines;
}

function placesOf(lines: readonly ListLine[]): string {
  return `${lines.length > 1 ? "lines" : "line"} ${listed(abridged(lines.map(({ line }) => String(line))))}`;
}

function tagged(entry: ListEntry, section: string | undefined): ListEntry {
  if (section === undefined || MAIN.test(section)) return entry;
  return { ...entry, properties: new Map([["section", section], ...(entry.properties ?? [])]) };
}
