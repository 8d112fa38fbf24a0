import { counted, quoted } from "../../basics/words.js";
import { cardsIn, type ListEntry } from "../../model/deck-list.js";
import { ASIDE, MAIN } from "./headings.js";
import type { ListLine } from "./list-lines.js";

/** The cards under one heading. Those before any heading have a section without a name. */
export interface Section {
  line: number;
  name?: string;
  stated?: number;
  isAside: boolean;
  entries: ListEntry[];
}

const USUAL_SIZES = [60, 99, 100];
const LARGEST_SIDEBOARD = 15;

/** Magic Online marks a sideboard or commander only by a blank line after a whole deck. */
export function sectionsOf(lines: readonly ListLine[], remarks: string[]): Section[] {
  const sections = headedSections(lines, remarks);
  const said = lines.filter(({ kind }) => kind !== "comment" && kind !== "total");
  const end = said.findLastIndex(({ kind }) => kind === "cards") + 1;
  const start = said.slice(0, end).findLastIndex(({ kind }) => kind !== "cards") + 1;
  const isApart = said.slice(0, start).findLast(({ kind }) => kind !== "blank")?.kind === "cards";
  const hasSideboard = sections.some(({ isAside, name = "" }) => isAside && !isCommander(name));
  if (!isApart || hasSideboard) return sections;

  const block = said.slice(start, end).flatMap((line) => (line.kind === "cards" && !line.aside ? line.entries : []));
  const all = cardsIn(sections.flatMap(({ isAside, entries }) => (isAside ? [] : entries)));
  const [main, rest, { line }] = [all - cardsIn(block), cardsIn(block), said[start]];
  if (rest === 0) return sections;
  if (([60, 61, 62, 80].includes(main) && rest <= LARGEST_SIDEBOARD) || (all === 100 && rest <= 2)) {
    const aside = new Set(block);
    for (const section of sections) section.entries = section.entries.filter((entry) => !aside.has(entry));
    return [...sections, { line, isAside: true, entries: block }];
  }
  if ((main === 40 || (main > 40 && rest <= LARGEST_SIDEBOARD)) && !USUAL_SIZES.includes(all)) {
    remarks.push(`kept the ${counted(rest, "card")} from line ${line} on; to leave them out, write "Sideboard" above`);
  }
  return sections;
}

function headedSections(lines: readonly ListLine[], remarks: string[]): Section[] {
  const sections: Section[] = [{ line: 1, isAside: false, entries: [] }];
  /** Cards that are set aside on their own line, such as "SB: 2 Shock". */
  const marked = new Map<string, Section>();
  let [cards, hasSubheadings] = [0, false];
  const open = (section: Omit<Section, "entries">): void => {
    sections.push({ ...section, entries: [] });
    [cards, hasSubheadings] = [0, false];
  };
  for (const line of lines) {
    const { name = "", stated, isAside, entries } = sections[sections.length - 1];
    if (line.kind === "heading") {
      if (isAside && !MAIN.test(line.name) && !ASIDE.test(line.name)) {
        // A sideboard may have headings of its own.
        hasSubheadings ||= cards === 0;
        if (stated === undefined ? hasSubheadings : cards < stated) continue;
        if (stated === undefined && !isCommander(name))
          remarks.push(`took ${quoted(name)} to end above line ${line.line}`);
      }
      open({ line: line.line, name: line.name, stated: line.count, isAside: ASIDE.test(line.name) });
    } else if (line.kind === "cards" && line.aside) {
      if (!marked.has(line.aside))
        marked.set(line.aside, { line: line.line, name: line.aside, isAside: true, entries: [] });
      marked.get(line.aside)!.entries.push(...line.entries);
    } else if (line.kind === "cards") {
      entries.push(...line.entries);
      cards += cardsIn(line.entries);
    } else if (line.kind === "blank" && cards > 0 && (cards === stated || isCommander(name))) {
      open({ line: line.line + 1, isAside: false });
    }
  }
  return [...sections, ...marked.values()];
}

/** Or a companion: a section that never has more than a card or two. */
function isCommander(name: string): boolean {
  return ASIDE.test(name) && /^com/i.test(name);
}
