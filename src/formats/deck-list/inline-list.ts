import { InputError } from "../../basics/errors.js";
import { grouped, quoted } from "../../basics/words.js";
import type { ListEntry } from "../../model/deck-list.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";

const ENTRY = /(?:["“][^"“”]*["”]|(?<![^\s,;x×])'(?:[^']|'(?=\S)(?![,;]))*'(?![^\s,;])|[^,;，])+/g;
const COUNT = /^(\d+(?: ?\.\. ?\d+)?)(?: ?[x×*] |[x×*]| ?×| (?!\.\.))(.+)$/;
const COUNT_BEHIND = /^(.+)(?: [x×]|(?<=[^\d ]) ?[:=]) ?(\d+)$/;
/** "red 5", "red (5)" or "5red". */
const PERHAPS_COUNTED = /^(\p{L}[\p{L} ]{2,}?) \(?(\d+)\)?$|^(\d+)(\p{L}{3,})$/u;
const QUOTED = /^["“'](.*)["”']$/;
const NUMBERS = /^(-?\d+) ?\.\. ?(-?\d+)$/;

/** A list on one line, such as "24 Land, 36 Spell", "5x1, 3x3, 7", "1..49" or "20..28 Land". */
export function parseInlineList(text: string): ListEntry[] {
  const thousands = /\d+,\d{3}(?!\d)/.exec(text.replace(/["“][^"“”]*["”]/g, ""))?.[0];
  if (thousands) {
    const [one, two] = [thousands.replace(",", ""), thousands.replace(",", ", ")];
    throw new InputError(`${quoted(thousands)} can be read in two ways: write ${one} or ${two}`);
  }
  const parts = inlineParts(text).map(splitCount);
  const uncounted = parts.findIndex(
    ({ count, name }) => count === undefined && !QUOTED.test(name) && !/^[-\d. ]+$/.test(name),
  );
  if (uncounted >= 0 && parts.some(({ count }) => count !== undefined)) {
    const { name } = parts[uncounted];
    const hint = uncounted > 0 ? `, or if it is part of a name, "${parts[uncounted - 1].name}, ${name}" in quotes` : "";
    throw new InputError(mistypedCount(name) ?? `${quoted(name)} has no count: write 1 ${name}${hint}`);
  }
  refuseAmbiguousCounts(parts);
  const entries: ListEntry[] = [];
  for (const { name, count = 1, upTo } of parts) {
    const names = namesIn(name);
    for (const one of names) entries.push({ name: one, count, upTo });
    if (entries.length > QUESTION_LIMITS.cards) throw tooManyCards();
  }
  return entries;
}

/** "red 5, blue 3" may be two cards or eight. "Room 1, Room 2" is two. */
function refuseAmbiguousCounts(parts: readonly { name: string; count?: number }[]): void {
  const meant = parts.map(({ name, count }) => {
    const [, word, last, first, tail] = (count === undefined && PERHAPS_COUNTED.exec(name)) || [];
    return { word: word ?? tail, count: last ?? first };
  });
  const words = new Set(meant.map(({ word }) => word).filter(Boolean));
  if (words.size === 0 || words.size < parts.length) return;
  const [{ word, count }] = meant;
  throw new InputError(
    `${quoted(parts[0].name)} can be read in two ways: write ${count} ${word}, or for one card put it in quotes`,
  );
}

/** The texts between commas, where quotes protect a comma. */
export function inlineParts(text: string): string[] {
  return (text.replace(/\s+/g, " ").match(ENTRY) ?? []).map((part) => part.trim()).filter(Boolean);
}

export function splitCount(part: string): { name: string; count?: number; upTo?: number } {
  const before = COUNT.exec(part);
  if (before) return { name: before[2].trim(), ...parseCopies(before[1]) };
  const behind = COUNT_BEHIND.exec(part);
  return behind ? { name: behind[1], count: Number(behind[2]) } : { name: part };
}

/** "4", or a span such as "2..8". */
export function parseCopies(text: string): Pick<ListEntry, "count" | "upTo"> {
  const [count, upTo] = text.split("..").map(Number);
  if (upTo < count) throw new InputError(`a span starts at its lower end: write ${upTo}..${count}`);
  return { count, upTo };
}

/** The complaint about an entry such as "3b Spell" or "2O Land". */
export function mistypedCount(entry: string): string | undefined {
  const word = /^(?:\d\S?[^\s\d]|[lIO]\d+)(?= \S)/.exec(entry)?.[0];
  if (word === undefined) return undefined;
  return `the count in ${quoted(entry)} is not a whole number: correct ${quoted(word)}, or for one card of that name write 1 "${entry}"`;
}

export function unquoted(name: string): string {
  return QUOTED.exec(name)?.[1].trim() ?? name;
}

export function tooManyCards(): InputError {
  return new InputError(`a deck list may have up to ${grouped(QUESTION_LIMITS.cards)} cards`);
}

function namesIn(name: string): string[] {
  if (QUOTED.test(name) && unquoted(name) !== "") return [unquoted(name)];
  const [from, to] = NUMBERS.exec(name)?.slice(1).map(Number) ?? [];
  if (from > to) throw new InputError(`a span starts at its lower end: write ${to}..${from}`);
  if (to - from >= QUESTION_LIMITS.cards) throw tooManyCards();
  if (from <= to) return Array.from({ length: to - from + 1 }, (_, step) => String(from + step));

  const fault = (problem: string): InputError => new InputError(`${quoted(name)}: ${problem}`);
  if (/["“”]/.test(name)) throw fault("quotes go in pairs, around a whole name");
  if (/^\d+ ?[-–] ?\d+(?: |$)/.test(name)) throw fault(`a span has two dots, as in ${name.replace(/ ?[-–] ?/, "..")}`);
  if (name.includes("..")) throw fault("a span is of whole numbers, such as 1..49; put a name with dots in quotes");
  if (/^[-+]?[\d.]+%? \S/.test(name)) throw fault("a count is one whole number, and a comma goes between entries");
  if (/ [x×] ?\d+$/.test(name)) throw fault("this entry has two counts; put its name in quotes");
  if (/ \d+x? \D/.test(name)) throw fault("put a comma between entries, or this name in quotes");
  return [name];
}
