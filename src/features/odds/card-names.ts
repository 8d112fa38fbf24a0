// Words for the sets of cards that a strategy speaks of.

import { sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { abridged } from "../../basics/words.js";
import type { CardCount } from "../../engine/steps/decisions.js";
import type { Card } from "../../model/deck.js";
import type { Catalogue } from "../../model/questions/catalogue.js";

/** Gives a short name for some kinds of card: their own, a value that they share, or a list. */
export function cardNamer(
  { cardNames, deckNames, commonNames, properties }: Catalogue,
  deck: readonly Card[],
): (kinds: Card[]) => string {
  const inDeck = new Set(deck);
  const keyOf = (cards: readonly Card[]): string =>
    cards
      .filter((card) => inDeck.has(card))
      .sort((a, b) => a - b)
      .join();
  const known = new Map<string, string>();
  const learn = (cards: readonly Card[], name: string): void => {
    if (!known.has(keyOf(cards))) known.set(keyOf(cards), name);
  };
  for (const card of inDeck) learn([card], cardNames[card]);
  for (const meanings of [...deckNames.values(), ...commonNames.values()])
    for (const { cards, text } of meanings) learn(cards, text);
  for (const { name, labels } of properties) {
    for (const label of new Set(labels))
      if (label !== undefined)
        learn(
          [...inDeck].filter((card) => labels[card] === label),
          name === "pips" ? label : `${name} ${label}`,
        );
  }
  learn([...inDeck], "any");
  return onceEach((kinds: Card[]): string => {
    const present = kinds.filter((card) => inDeck.has(card));
    const others = known.get(keyOf([...inDeck].filter((card) => !present.includes(card))));
    return (
      known.get(keyOf(present)) ??
      (others
        ? `not ${others}`
        : abridged(
            present.map((card) => cardNames[card]),
            3,
          ).join("/"))
    );
  });
}

const MOST_LISTED = 13;

/** Such as "2 Land, 1 Key"; or where the names are as short as those of dice or playing cards, "2 2 5" or "As Kh 9d". */
export function cardsInWords(counts: readonly CardCount[], nameOf: (kinds: Card[]) => string): string {
  if (counts.length === 0) return "nothing";
  const named = counts.map(({ kinds, count }) => ({ name: nameOf(kinds), count }));
  const isShort = named.every(({ name }) => /^(?:\d+|\S)\S?$/.test(name));
  if (isShort && sum(named.map(({ count }) => count)) <= MOST_LISTED)
    return named.flatMap(({ name, count }) => Array<string>(count).fill(name)).join(" ");
  return named.map(({ name, count }) => `${count}${/^\d/.test(name) ? " × " : " "}${name}`).join(", ");
}

/** What stands between the names in a list of cards. A comma would not do, since many a name has one. */
export const cardSeparator = onceEach(({ cardNames }: Catalogue): string =>
  cardNames.some((name) => /\s/.test(name)) ? "; " : " ",
);
