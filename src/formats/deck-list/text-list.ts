import { at, InputError } from "../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../basics/words.js";
import { cardsIn, type DeckList, type ListEntry } from "../../model/deck-list.js";
import { ASIDE, type ListLine, MAIN, readListLine } from "./list-lines.js";
import { settled } from "./settle-lines.js";

const LONGEST_LINE = 500;

/** The cards under one heading. Those before any heading have a section without a name. */
interface Section {
  line: number;
  name?: string;
  stated?: number;
  isAside: boolean;
  entries: ListEntry[];
}

/** A list as deck builders export it, or as people type it. `rows` has every line, blank ones too. */
export function parseTextList(rows: readonly { line: number; text: string }[]): DeckList {
  const lines = rows.map(({ line, text }) =>
    at(`line ${line}`, () => {
      if (text.length > LONGEST_LINE) throw new InputError(`longer than the limit of ${LONGEST_LINE} characters`);
      return readListLine(text, line);
    }),
  );
  const remarks: string[] = [];
  const sections = sectionsOf(settled(lines, remarks));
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
  for (const line of lines) {
    if (line.kind === "total" && line.count !== cardsIn(entries))
      remarks.push(`line ${line.line} says ${line.count} cards, but there are ${cardsIn(entries)}`);
  }
  const comments = lines.filter(({ kind }) => kind === "comment").map(({ line }) => String(line));
  if (comments.length > 0)
    remarks.push(
      `left out the ${comments.length > 1 ? "comments on lines" : "comment on line"} ${listed(abridged(comments))}`,
    );
  return { entries, remarks };
}

function tagged(entry: ListEntry, section: string | undefined): ListEntry {
  if (section === undefined || MAIN.test(section)) return entry;
  return { ...entry, properties: new Map([["section", section], ...(entry.properties ?? [])]) };
}

function sectionsOf(lines: readonly ListLine[]): Section[] {
  const marked: Section = { line: 0, name: "SB", isAside: true, entries: [] };
  const sections: Section[] = [{ line: 1, isAside: false, entries: [] }];
  /** The cards so far of the sideboard or the like that is still open, and how many it says it has. */
  let aside: { cards: number; stated?: number; name: string } | undefined;
  let cards = 0;
  for (const line of lines) {
    const section = sections[sections.length - 1];
    if (line.kind === "heading") {
      // A sideboard may have headings of its own.
      const staysAside =
        aside && !MAIN.test(line.name) && (aside.cards === 0 ? aside.stated !== 0 : aside.cards < (aside.stated ?? 0));
      if (ASIDE.test(line.name)) aside = { cards: 0, stated: line.count, name: line.name };
      else if (staysAside) continue;
      else aside = undefined;
      sections.push({
        line: line.line,
        name: line.name,
        stated: line.count,
        isAside: aside !== undefined,
        entries: [],
      });
      cards = 0;
    } else if (line.kind === "cards") {
      (line.isAside ? marked : section).entries.push(...line.entries);
      if (!line.isAside) cards += cardsIn(line.entries);
      if (aside) aside.cards = cards;
    } else if (line.kind === "blank" && cards > 0) {
      // A blank line ends a section that is full, or one that never has more than a card or two.
      const isOver = section.name === undefined || cards === section.stated || /^com/i.test(aside?.name ?? "");
      if (!isOver) continue;
      sections.push({ line: line.line + 1, isAside: false, entries: [] });
      [aside, cards] = [undefined, 0];
    }
  }
  // Magic Online marks a sideboard or commander only by a blank line after a whole deck.
  const used = sections.filter(({ entries }) => entries.length > 0);
  const [main, rest] = used.map(({ entries }) => cardsIn(entries));
  if (
    used.length === 2 &&
    used.every(({ name }) => name === undefined) &&
    (([60, 80].includes(main) && rest <= 15) || (main + rest === 100 && rest <= 2))
  ) {
    used[1].isAside = true;
  }
  return [...sections, marked];
}
