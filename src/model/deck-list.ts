import { sum } from "../basics/combinatorics.js";
import { decimalValue, parseDecimal } from "../basics/decimal.js";
import { InputError } from "../basics/errors.js";
import { grouped } from "../basics/words.js";
import type { Card } from "./deck.js";
import { addName, type Catalogue, type Meaning, type Names, nameKey, type Property } from "./questions/catalogue.js";
import { QUESTION_LIMITS } from "./questions/limits.js";

/** So many cards of one kind. */
export interface ListEntry {
  name: string;
  count: number;
  /** Where the count is a span, its upper end. */
  upTo?: number;
  /** By column. Several tags in one text are parted by ";". */
  properties?: ReadonlyMap<string, string>;
}

/** A number such as "OP01-016" or "LOB-EN005", at either end of a name. */
export const CARD_NUMBER = /(?:^|[ ([]+(?=\S+$))([A-Z]{1,4}\d{0,2}-[A-Z]{0,2}\d{3})(?:_\w+)?[)\]]?(?: |$)/;

export function cardsIn(entries: readonly ListEntry[]): number {
  return sum(entries.map(({ count }) => count));
}

/** A list with its cards numbered. Entries that are alike in all but their count are one card. */
export interface ListedDeck {
  catalogue: Catalogue;
  /** By entry. */
  cards: Card[];
}

export function compileList(entries: readonly ListEntry[]): ListedDeck {
  const kinds = new Map<string, Card>();
  const distinct: ListEntry[] = [];
  const cards = entries.map((entry) => {
    const key = JSON.stringify([nameKey(entry.name), ...(entry.properties ?? [])]);
    if (!kinds.has(key)) kinds.set(key, distinct.push(entry) - 1);
    return kinds.get(key)!;
  });
  if (distinct.length > QUESTION_LIMITS.differentCards) {
    throw new InputError(`a deck list may have up to ${grouped(QUESTION_LIMITS.differentCards)} different cards`);
  }

  const cardNames = distinct.map(({ name }) => name);
  const headings = new Set(distinct.flatMap(({ properties = new Map<string, string>() }) => [...properties.keys()]));
  const columns = new Map([...headings].map((name) => [name, distinct.map(({ properties }) => properties?.get(name))]));
  const deckNames: Names = new Map();
  addValues(deckNames, "name", cardNames.map(namesOf));
  for (const [name, texts] of columns) addValues(deckNames, name, texts.map(tagsIn));
  const numbered = cardNames.map((name) => (parseDecimal(name) ? name : undefined));
  if (numbered.some(Boolean) && ![...headings].map(nameKey).includes("rank")) columns.set("rank", numbered);
  const properties = [...columns].map(([name, texts]) => propertyOf(name, texts));
  const commonNames: Names = new Map(["wild", "joker"].map((text) => [text, [{ text, cards: [] }]]));
  return {
    catalogue: {
      cardNames,
      properties: [propertyOf("name", cardNames), ...properties],
      deckNames,
      commonNames,
      wrapping: 0,
    },
    cards,
  };
}

/** "OP01-016 Nami" also answers to its number and to "Nami", and "Han Solo | Reluctant Hero" to "Han Solo". */
function namesOf(name: string): string[] {
  const [marked = "", number = ""] = CARD_NUMBER.exec(name) ?? [];
  return [name, number, name.replace(marked, "").split(" | ")[0]];
}

function tagsIn(text: string | undefined): string[] {
  return text === undefined || parseDecimal(text) ? [] : text.split(";");
}

/** Makes each text a name for the cards that have it. */
function addValues(names: Names, property: string, textsByCard: readonly string[][]): void {
  const meanings = new Map<string, Meaning>();
  for (const [card, texts] of textsByCard.entries()) {
    for (const [key, text] of new Map(texts.map((part) => [nameKey(part), part.trim()]))) {
      if (!meanings.has(key)) meanings.set(key, { text, property, cards: [] });
      meanings.get(key)!.cards.push(card);
    }
  }
  meanings.delete("");
  for (const meaning of meanings.values()) addName(names, meaning);
}

function propertyOf(name: string, texts: readonly (string | undefined)[]): Property {
  const parsed = texts.map((text) => parseDecimal(text ?? ""));
  const decimals = Math.max(...parsed.map((number) => number?.decimals ?? 0));
  const numbers = parsed.map((number) => (number ? number.digits * 10 ** (decimals - number.decimals) : NaN));
  const labels = texts.map((text, card) => (parsed[card] ? String(decimalValue(parsed[card])) : text && nameKey(text)));
  return { name: nameKey(name), labels, numbers, decimals };
}
