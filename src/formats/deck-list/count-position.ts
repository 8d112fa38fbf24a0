// Where a list has its counts is decided once for all its lines: "4 Shock", "Shock x4", "Shock 4" or "# 2x (1) Shock".

import { sum } from "../../basics/combinatorics.js";
import { at } from "../../basics/errors.js";
import { linesNamed } from "./deck-list.js";
import { describedCard } from "./described-card.js";
import { isUsualHeading } from "./headings.js";
import { countsOn, isAboutTheDeck, type ListLine, readListLine, type TextLine, tidied } from "./list-lines.js";

/** Hearthstone's "# 2x (1) Shock", with its cost. Marvel Snap has no count. A card's own sideboard is indented. */
const COMMENTED_CARD = /^#(\s*)(?:(\d+) ?[x×] )?\((\d+)\) (.+)$/;
/** "Shock 4" or "(4) Shock", whose number may as well be a part of the name. */
const UNMARKED_COUNT = /^(?<name>.*[^ =]) ?[ =] ?(?<count>\d{1,3})$/;
const BRACKETED_COUNT = /^[([](?<count>\d{1,3})[)\]] (?<name>.+)$/;

/** The way in which the lines were not read. */
export interface Alternative {
  choice: string;
  advice: string;
  lines: ListLine[];
}

export function readLines(texts: readonly TextLine[], alternatives: Alternative[]): ListLine[] {
  const tidy = texts.map(({ line, text }) => ({ line, text: at(`line ${line}`, () => tidied(text)) }));
  const counts = tidy.map(({ text }) => countsOn(text));
  // A line with a number at both ends has its count where most other lines do.
  const prefersLast =
    sum(counts.map(({ first, last }) => Number(last !== undefined) - Number(first !== undefined))) > 0;
  const lines = tidy.map(({ line, text }) => at(`line ${line}`, () => readListLine(text, line, prefersLast)));

  const swapped = lines.map((line, index): ListLine => {
    const { first, last } = counts[index];
    if (line.kind !== "cards" || line.entries.length !== 1 || first === undefined || last === undefined) return line;
    return withCount(line, prefersLast ? first : last);
  });
  const ambiguous = lines.filter((line, index) => line !== swapped[index]);
  if (ambiguous.length > 0) {
    const choice = `took the ${prefersLast ? "last" : "first"} number for the count on ${linesNamed(ambiguous)}`;
    alternatives.push({ choice, advice: 'make the list a table with the columns "count" and "name"', lines: swapped });
  }
  const hasCards = lines.some(({ kind }) => kind === "cards");
  const uncommented = hasCards ? lines : lines.map((line, index) => commentedCard(texts[index]) ?? line);
  return withUnmarkedCounts(uncommented, alternatives);
}

function withCount(line: ListLine & { kind: "cards" }, count: number): ListLine {
  return { ...line, entries: line.entries.map((entry) => ({ ...entry, count })) };
}

function commentedCard({ line, text }: TextLine): ListLine | undefined {
  const [, indent, count = "1", cost, name] = COMMENTED_CARD.exec(text.trim()) ?? [];
  if (!name) return undefined;
  const entries = [{ name: tidied(name), count: Number(count), properties: new Map([["cost", cost]]) }];
  return { line, text, kind: "cards", entries, leftOutAs: indent.length > 2 ? "Sideboard" : undefined };
}

/** Such numbers are counts where each card has one, unless they number the lines or tell "Room 1" from "Room 2". */
function withUnmarkedCounts(lines: ListLine[], alternatives: Alternative[]): ListLine[] {
  const isCandidate = ({ kind, text }: ListLine): boolean =>
    kind === "cards" || (kind === "bare" && !isUsualHeading(text) && !isAboutTheDeck(text));
  const candidates = lines.filter(isCandidate);
  const reread = new Map<ListLine, ListLine & { kind: "cards" }>();
  for (const line of candidates) {
    const form = /\d$/.test(describedCard(line.text).name) ? UNMARKED_COUNT : BRACKETED_COUNT;
    const { name, count } = form.exec(line.text)?.groups ?? {};
    const cards = name && at(`line ${line.line}`, () => readListLine(`${name} x${count}`, line.line, true));
    if (cards && cards.kind === "cards") reread.set(line, { ...cards, text: line.text });
  }
  if ([...reread.keys()].filter(({ kind }) => kind === "bare").length * 2 <= candidates.length) return lines;

  const entries = [...reread.values()].flatMap((line) => line.entries);
  const repeatsNames = new Set(entries.map(({ name }) => name)).size * 2 <= entries.length;
  const numbersLines = entries.length > 2 && entries.every(({ count }, index) => count === index + 1);
  const took = `took the numbers on ${linesNamed([...reread.keys()])} for`;
  const asCounts = lines.map((line) => reread.get(line) ?? line);
  const hasGap = lines.some((line, index) => isCandidate(line) && !reread.has(line) && reread.has(lines[index - 1]));
  if (repeatsNames || numbersLines || hasGap) {
    const advice = "move each to the front, as in 4 Shock";
    alternatives.push({ choice: `${took} parts of names`, advice, lines: asCounts });
    return lines;
  }
  const asNames = lines.map((line) => (reread.has(line) ? withCount(reread.get(line)!, 1) : line));
  alternatives.push({ choice: `${took} counts`, advice: "start each line with 1", lines: asNames });
  return asCounts;
}
