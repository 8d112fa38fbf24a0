// A list as deck builders export it, or as people type it. Each line is read alone, then in the light of the others,
// and then the lines are grouped under their headings.

import { unlessRefused } from "../../basics/errors.js";
import { abridged, listed, quoted } from "../../basics/words.js";
import { cardsIn, type ListEntry } from "../../model/deck-list.js";
import { resolveLines } from "./ambiguous-lines.js";
import { type Alternative, readLines } from "./count-position.js";
import { type DeckList, linesNamed, type Remark } from "./deck-list.js";
import { ambiguousSetCode } from "./described-card.js";
import { COMMANDER, LEADER, MAIN } from "./headings.js";
import { cardsOf, type ListLine, type TextLine } from "./list-lines.js";
import { boundaryGuess, sectionRemarks, sectionsOf } from "./sections.js";
import { type CardBlock, guessStartingCards, guessUnmarkedBlock, laterCategoryGuess } from "./undrawn-cards.js";

/** `texts` has every line, blank ones too. */
export function parseTextList(texts: readonly TextLine[]): DeckList {
  const alternatives: Alternative[] = [];
  const remarks: Remark[] = [];
  const lines = resolveLines(readLines(texts, alternatives), remarks);
  const list = listOf(lines);
  // The other size is found by reading the list that way, since a line may be in a section that is left out.
  const guessOf = ({ choice, advice, lines: other }: Alternative): Remark => {
    const { entries } = unlessRefused(() => listOf(resolveLines(other, []))) ?? list;
    const change = cardsIn(entries) - cardsIn(list.entries);
    return change === 0 ? choice : { choice, change, advice };
  };
  const guesses = [...alternatives.map(guessOf), ...remarks, ...lostCounts(lines).map(guessOf)];
  return { ...list, remarks: [...guesses, ...list.remarks] };
}

/** One alternative for all the titles, and one for all the headings, that might as well be cards. */
function lostCounts(lines: readonly ListLine[]): Alternative[] {
  const hasCounts = lines.some(({ kind, text }) => kind === "cards" && /\d/.test(text));
  return [...new Set(lines.flatMap(({ takenFor }) => takenFor ?? []))].map((role) => {
    const ambiguous = lines.filter(({ takenFor }) => takenFor === role);
    const which = hasCounts ? (ambiguous.length > 1 ? "those lines" : "that line") : "every line";
    return {
      choice: `took ${textsNamed(ambiguous)} for ${role}`,
      advice: `start ${which} with 1`,
      lines: lines.map((line) =>
        line.takenFor === role ? { ...line, kind: "cards", ...cardsOf(line.text, 1) } : line,
      ),
    };
  });
}

function textsNamed(lines: readonly TextLine[]): string {
  return listed(abridged(lines.map(({ text, line }) => `${quoted(text)} on line ${line}`)));
}

function listOf(lines: readonly ListLine[]): DeckList {
  const sections = sectionsOf(lines);
  const remarks: Remark[] = sections.flatMap(sectionRemarks);
  const list: DeckList = {
    entries: sections.flatMap(({ isLeftOut, entries }) => (isLeftOut ? [] : entries)),
    leftOut: sections.flatMap(({ isLeftOut, entries }) => (isLeftOut ? entries : [])),
    remarks,
  };

  const headings = new Map(sections.flatMap(({ name, entries }) => entries.map((entry) => [entry, name] as const)));
  const namesLeader = lines.some(({ kind, text }) => kind === "prose" && LEADER.test(text.split(":")[0]));
  guessStartingCards(list, (entry) => headings.get(entry) || leaderTag(entry), namesLeader);
  const hasSideboard = sections.some(({ isLeftOut, name }) => isLeftOut && !COMMANDER.test(name));
  if (!hasSideboard) guessUnmarkedBlock(list, paragraphsOf(lines));

  const drawn = new Set(list.entries);
  remarks.unshift(...sections.flatMap((section) => boundaryGuess(section, drawn)));
  remarks.push(...wrongTotals(lines, cardsIn(list.entries)), ...ignoredText(lines));
  remarks.push(...laterCategoryGuess(list));
  return { ...list, entries: list.entries.map((entry) => tagged(entry, headings.get(entry)!)) };
}

function leaderTag({ properties }: ListEntry): string {
  const [tag] = (properties?.get("tag") ?? "").split(";");
  return /^leader$/i.test(tag) ? tag : "";
}

function paragraphsOf(lines: readonly ListLine[]): CardBlock[] {
  const blocks: CardBlock[] = [];
  let above: "nothing" | "heading" | "cards" = "nothing";
  for (const line of lines) {
    if (line.kind === "heading") above = "heading";
    else if (line.kind === "blank" && above === "cards") above = "nothing";
    else if (line.kind === "cards") {
      if (above !== "cards") blocks.push({ line: line.line, isHeaded: above === "heading", entries: [] });
      blocks.at(-1)!.entries.push(...line.entries);
      above = "cards";
    }
  }
  return blocks;
}

/** A total is of the deck, or of the cards since the last total. */
function wrongTotals(lines: readonly ListLine[], size: number): string[] {
  const remarks: string[] = [];
  let sinceTotal = 0;
  for (const line of lines) {
    if (line.kind === "cards") sinceTotal += cardsIn(line.entries);
    if (line.kind !== "total") continue;
    if (line.count !== size && line.count !== sinceTotal)
      remarks.push(`line ${line.line} says ${line.count} cards, but there are ${size}`);
    sinceTotal = 0;
  }
  return remarks;
}

function ignoredText(lines: readonly ListLine[]): string[] {
  const codes = new Set(lines.flatMap(({ kind, text }) => (kind === "cards" && ambiguousSetCode(text)) || []));
  const [comments, prose] = ["comment", "prose"].map((wanted) => lines.filter(({ kind }) => kind === wanted));
  return [
    codes.size > 0 && `took ${listed(abridged([...codes], 3))} for a set's code, which is no part of a name`,
    prose.length > 0 && `left out ${textsNamed(prose)}`,
    comments.length > 0 && `left out the comment${comments.length > 1 ? "s" : ""} on ${linesNamed(comments)}`,
  ].filter((remark) => remark !== false);
}

function tagged(entry: ListEntry, section: string): ListEntry {
  if (section === "" || MAIN.test(section)) return entry;
  return { ...entry, properties: new Map([["section", section], ...(entry.properties ?? [])]) };
}
