import { counted, quoted } from "../../basics/words.js";
import { cardsIn, type ListEntry } from "../../model/deck-list.js";
import type { Guess } from "./deck-list.js";
import { COMMANDER, isZone, LEADER, LEFT_OUT } from "./headings.js";
import type { ListLine } from "./list-lines.js";

/** The cards under one heading. Those before any heading have a section without a name. */
export interface Section {
  line: number;
  name: string;
  /** The count in the heading. */
  stated?: number;
  isLeftOut: boolean;
  entries: ListEntry[];
  /** Its heading may as well be one within this sideboard. */
  sideboardAbove?: string;
  /** A sideboard that may as well be empty, with the deck's headings below it. */
  isSubdivided?: boolean;
}

export function sectionsOf(lines: readonly ListLine[]): Section[] {
  const sections: Section[] = [{ line: 1, name: "", isLeftOut: false, entries: [] }];
  /** Cards that are set aside on their own line, such as "SB: 2 Shock". */
  const marked = new Map<string, Section>();
  /** Under the last heading, marked cards included. */
  let cards = 0;
  let hasSubheadings = false;
  const open = (line: number, name = "", stated?: number): Section => {
    sections.push({ line, name, stated, isLeftOut: LEFT_OUT.test(name), entries: [] });
    [cards, hasSubheadings] = [0, false];
    return sections.at(-1)!;
  };
  for (const [index, line] of lines.entries()) {
    const { name, stated, isLeftOut, entries } = sections.at(-1)!;
    if (line.kind === "heading") {
      const mayBeWithin = isLeftOut && !isZone(line.name);
      const isShort = COMMANDER.test(name);
      hasSubheadings ||= mayBeWithin && cards === 0 && !(isShort && lines[index - 1].kind === "blank");
      const isOpen = stated === undefined ? hasSubheadings && !(isShort && cards > 0) : cards < stated;
      if (mayBeWithin && isOpen) {
        if (stated === undefined && !isShort) sections.at(-1)!.isSubdivided = true;
        continue;
      }
      const section = open(line.line, line.name, line.count);
      if (mayBeWithin && stated === undefined && !isShort) section.sideboardAbove = name;
    } else if (line.kind === "cards") {
      if (line.leftOutAs && !marked.has(line.leftOutAs))
        marked.set(line.leftOutAs, { line: line.line, name: line.leftOutAs, isLeftOut: true, entries: [] });
      (line.leftOutAs ? marked.get(line.leftOutAs)!.entries : entries).push(...line.entries);
      cards += cardsIn(line.entries);
    } else if (line.kind === "blank" && cards > 0) {
      if (cards === stated || COMMANDER.test(name) || (LEADER.test(name) && cards <= 2)) open(line.line + 1);
    }
  }
  return [...sections, ...marked.values()];
}

/** Where a sideboard may as well end elsewhere. */
export function boundaryGuess(section: Section, drawn: ReadonlySet<ListEntry>): Guess[] {
  const { line, name, entries, sideboardAbove, isSubdivided } = section;
  if (isSubdivided) {
    const choice = `took the headings under ${quoted(name)} for parts of it`;
    return [{ choice, change: cardsIn(entries), advice: `remove line ${line}` }];
  }
  const change = -cardsIn(entries.filter((entry) => drawn.has(entry)));
  if (sideboardAbove === undefined || change === 0) return [];
  return [{ choice: `took ${quoted(sideboardAbove)} to end above line ${line}`, change, advice: "remove that line" }];
}

/** What is left out, and the headings whose count is wrong. */
export function sectionRemarks({ line, name, stated, isLeftOut, entries }: Section): string[] {
  const cards = counted(cardsIn(entries), "card");
  if (isLeftOut) return entries.length > 0 ? [`left out the ${cards} of ${quoted(name)}`] : [];
  // Some exports count a heading's lines, not its cards.
  const isRight = stated === undefined || isZone(name) || stated === cardsIn(entries) || stated === entries.length;
  return isRight ? [] : [`line ${line} says ${stated}, but ${quoted(name)} has ${cards}`];
}
