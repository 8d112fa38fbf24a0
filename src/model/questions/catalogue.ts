import { onceEach } from "../../basics/once-each.js";
import { folded } from "../../basics/words.js";
import type { Card } from "../deck.js";

/** A deck as questions see it, whether it comes from a game or from a list. Arrays are by card. */
export interface Catalogue {
  cardNames: string[];
  properties: Property[];
  /** The deck's own names, which beat the usual ones. */
  deckNames: Names;
  commonNames: Names;
  /** How many of the top ranks may also come before the lowest in a run: 1 for a low ace. */
  wrapping: number;
}

export interface Property {
  name: string;
  /** Undefined where the card has no value. Cards with equal labels have equal values. */
  labels: (string | undefined)[];
  /** Scaled up to whole numbers; NaN where the card has text or no value. */
  numbers: number[];
  decimals: number;
  /** A game's ranks are neighbours by their place in the deck, from 0. Other values are neighbours if 1 apart. */
  places?: number[];
}

/** What a name stands for. */
export interface Meaning {
  /** As it is written in the deck. */
  text: string;
  /** The property that it is a value of, if any. */
  property?: string;
  cards: Card[];
  /** It is a rank and a suit, so it has no plural, and a singular does not lead to it. */
  isSpelledCard?: boolean;
}

/** By `nameKey`. */
export type Names = Map<string, Meaning[]>;

/** Letter case, spacing and the shape of an apostrophe make no difference. */
export function nameKey(text: string): string {
  return folded(text).replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

export function addName(names: Names, meaning: Meaning): void {
  const key = nameKey(meaning.text);
  names.set(key, [...(names.get(key) ?? []), meaning]);
}

/** An ending in the singular, and in the plural. */
const ENDINGS = [
  ["", "s"],
  ["", "es"],
  ["y", "ies"],
  ["f", "ves"],
  ["fe", "ves"],
  ["man", "men"],
  ["child", "children"],
];

/** What `key` might be in the plural, or in the singular. Most are no words at all, and so match nothing. */
export function singularOrPlural(key: string): string[] {
  const changes = key === "" ? [] : ENDINGS.flatMap((endings) => [endings, endings.toReversed()]);
  return changes.flatMap(([from, to]) => (key.endsWith(from) && key.slice(0, key.length - from.length) + to) || []);
}

/** What a name means: an exact match beats a singular or plural, and an earlier list a later one. `accepts` narrows the search. */
export function meaningsOf(
  lists: readonly Names[],
  text: string,
  accepts: (meaning: Meaning) => boolean = () => true,
): Meaning[] {
  const key = nameKey(text);
  const inflected = (names: Names): Meaning[] =>
    singularOrPlural(key).flatMap((other) => names.get(other)?.filter(({ isSpelledCard }) => !isSpelledCard) ?? []);
  const candidates = [...lists.map((names) => names.get(key) ?? []), ...lists.map(inflected)];
  const best = candidates.map((meanings) => meanings.filter(accepts)).find(({ length }) => length > 0);
  if (best) return best;
  // Accents come last, since N and Ñ are two tiles.
  const keys = [key, ...singularOrPlural(key)].map(withoutAccents);
  return lists.flatMap((names) => keys.flatMap((plain) => accentedNames(names).get(plain) ?? [])).filter(accepts);
}

/** Those that have accents, by their key without them. */
const accentedNames = onceEach((names: Names): Names => {
  const accented: Names = new Map();
  for (const [key, meanings] of names) {
    const plain = withoutAccents(key);
    if (plain !== key) accented.set(plain, [...(accented.get(plain) ?? []), ...meanings]);
  }
  return accented;
});

function withoutAccents(key: string): string {
  return key.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

export function propertyNamed({ properties }: Catalogue, text: string): Property | undefined {
  const key = nameKey(text);
  const keys = properties.map(({ name }) => nameKey(name));
  return properties[
    keys.includes(key) ? keys.indexOf(key) : keys.findIndex((name) => singularOrPlural(key).includes(name))
  ];
}

const FACE_PIPS = new Map(Object.entries({ a: 1, t: 10, j: 10, q: 10, k: 10 }));

/** Where the suits are s, h, d and c, the cards gain `pips`: 1 for an ace, 10 for a face card, and else the number. */
export function withPips(catalogue: Catalogue): Catalogue {
  const [rank, suit] = ["rank", "suit"].map((name) => propertyNamed(catalogue, name));
  const suits = [...new Set(suit?.labels.flatMap((label) => label?.toLowerCase() ?? []))].sort().join("");
  const isTaken = (): boolean =>
    propertyNamed(catalogue, "pips") !== undefined || meaningsOf([catalogue.deckNames], "pips").length > 0;
  if (!rank || suits !== "cdhs" || isTaken()) return catalogue;
  const numbers = rank.labels.map(
    (label = "") => FACE_PIPS.get(label.toLowerCase()) ?? (/^\d+$/.test(label) ? Number(label) : NaN),
  );
  const labels = numbers.map((number) => (Number.isNaN(number) ? undefined : String(number)));
  return { ...catalogue, properties: [...catalogue.properties, { name: "pips", labels, numbers, decimals: 0 }] };
}
