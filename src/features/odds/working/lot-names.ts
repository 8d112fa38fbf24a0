// Words for the lots of a working: "aces", "other hearts", "Land", "other cards".

import { subsets } from "../../../basics/combinatorics.js";
import { unlessRefused } from "../../../basics/errors.js";
import { grouped, NUMBER_WORDS } from "../../../basics/words.js";
import type { Card } from "../../../model/deck.js";
import { nameKey, type Property } from "../../../model/questions/catalogue.js";
import { parseChoice, type Question } from "../../../model/questions/question.js";
import type { Mentions, Vocabulary } from "../../../model/questions/scope.js";
import { cardNamer } from "../card-names.js";

export interface Noun {
  one: string;
  many: string;
}

interface NamedCards extends Noun {
  cards: Card[];
}

/** Names lots that make up the pool together. `rest` is the index of one that needs no name of its own. */
export type LotNamer = (lots: readonly Card[][], rest: number) => Noun[];

const MOST_COMBINED_NAMES = 12;

export function englishNoun(one: string): Noun {
  return { one, many: one + (/(?:[sx]|[cs]h)$/.test(one) ? "es" : "s") };
}

/** A deck's own names may be in any language, so only a number gets a plural. Quotes keep one with a comma together. */
function properNoun(name: string): Noun {
  const text = /[,;]/.test(name) ? `"${name}"` : name;
  return { one: text, many: /^\d+$/.test(text) ? `${text}s` : text };
}

const cardsThat = (phrase: string): Noun => ({ one: `card ${phrase}`, many: `cards ${phrase}` });
const other = ({ one, many }: Noun): Noun => ({ one: `other ${one}`, many: `other ${many}` });

export function lotNamer(vocabulary: Vocabulary, pool: readonly Card[], mentions: readonly Question[]): LotNamer {
  const inPool = new Set(pool);
  const present = (cards: readonly Card[]): Card[] => cards.filter((card) => inPool.has(card));
  const words = englishNames(vocabulary).map((word) => ({ ...word, cards: present(word.cards) }));
  const typed = typedNames(vocabulary, mentions).map(
    (name) => named(words, present(name.cards)) ?? { ...name, cards: present(name.cards) },
  );
  const known = [...typed, ...words, ...combinations(typed.slice(0, MOST_COMBINED_NAMES))];
  const isAsked = ({ name }: Property): boolean => mentions.some(({ text }) => nameKey(text).includes(nameKey(name)));
  const properties = vocabulary.catalogue.properties.toSorted((a, b) => Number(isAsked(b)) - Number(isAsked(a)));
  const anyName = cardNamer(vocabulary.catalogue, pool);
  return (lots, rest) => {
    if (lots.length === 1) return [englishNoun("card")];
    const nouns: Noun[] = [];
    const taken = new Set<Card>();
    // The small lots come first, so that a larger one can be "the other hearts".
    for (const [index, lot] of [...lots.entries()].sort(([, a], [, b]) => a.length - b.length)) {
      // A single card is better known by its own name than as "the other ace".
      const wholes = lot.length > 1 ? [...typed, ...words] : [];
      const left = wholes.map((name) => ({ ...other(name), cards: name.cards.filter((card) => !taken.has(card)) }));
      const within = typed.filter(({ cards }) => lot.length > 1 && cards.every((card) => lot.includes(card)));
      const untaken = byProperty(
        properties,
        [...inPool].filter((card) => !taken.has(card)),
        lot,
      );
      nouns[index] =
        index === rest
          ? other(englishNoun("card"))
          : (named([...known, ...left, union(within)], lot) ??
            byProperty(properties, [...inPool], lot) ??
            (untaken && other(untaken)) ??
            properNoun(anyName(lot)));
      if (index !== rest) for (const card of lot) taken.add(card);
    }
    return nouns;
  };
}

function named(names: readonly NamedCards[], cards: readonly Card[]): NamedCards | undefined {
  const wanted = new Set(cards);
  return names.find((name) => name.cards.length === wanted.size && name.cards.every((card) => wanted.has(card)));
}

/** "cards with cost 2" or "cards with rank 2 to 9", where that is true of several different cards and of no others. */
function byProperty(properties: readonly Property[], pool: readonly Card[], lot: readonly Card[]): Noun | undefined {
  if (lot.length === 1) return undefined;
  const inLot = new Set(lot);
  const isLot = (fits: (card: Card) => boolean): boolean => pool.every((card) => fits(card) === inLot.has(card));
  for (const { name, labels, numbers } of properties) {
    if (labels[lot[0]] !== undefined && isLot((card) => labels[card] === labels[lot[0]]))
      return cardsThat(`with ${name} ${labels[lot[0]]}`);
    const ascending = lot.toSorted((a, b) => numbers[a] - numbers[b]);
    const [lowest, highest] = [ascending[0], ascending.at(-1)!];
    if (isLot((card) => numbers[lowest] <= numbers[card] && numbers[card] <= numbers[highest]))
      return cardsThat(`with ${name} ${labels[lowest]} to ${labels[highest]}`);
  }
  return undefined;
}

/** Those of an ordinary deck, for more than one card. */
function englishNames({ catalogue: { commonNames } }: Vocabulary): NamedCards[] {
  return [...commonNames.values()]
    .flat()
    .filter(({ text, property }) => (property === "rank" || property === "suit") && !commonNames.has(`${text} card`))
    .map(({ text, cards }) => ({ ...englishNoun(text), cards }));
}

function typedNames(vocabulary: Vocabulary, mentions: readonly Mentions[]): NamedCards[] {
  const { cardNames } = vocabulary.catalogue;
  const names = mentions.flatMap(({ matches }) =>
    Array.from(matches, ([name, cards]) => ({ ...properNoun(name), cards })),
  );
  const choices = mentions
    .flatMap((mention) => mention.choices)
    .flatMap((text) => {
      const choice = unlessRefused(() => parseChoice(text, vocabulary));
      if (!choice) return [];
      const cards = [...cardNames.keys()].filter((card) => choice.chosen[card]);
      return named(names, cards) ? [] : { ...cardsThat(`of (${choice.inFull})`), cards };
    });
  return [...names, ...choices];
}

function union(names: readonly NamedCards[]): NamedCards {
  return {
    one: names.map(({ one }) => one).join(" or "),
    many: names.map(({ many }) => many).join(" or "),
    cards: [...new Set(names.flatMap(({ cards }) => cards))],
  };
}

/** Of each two: the cards of either, and several that are both. A single card is better known by its own name. */
function combinations(names: readonly NamedCards[]): NamedCards[] {
  return subsets(names, 2).flatMap(([a, b]) => {
    const cards = a.cards.filter((card) => b.cards.includes(card));
    const both = { one: `${a.one} among the ${b.many}`, many: `${a.many} among the ${b.many}`, cards };
    return cards.length > 1 ? [union([a, b]), both] : [union([a, b])];
  });
}

const MOST_SPELLED = 10;

/** "2 aces" or "no Land"; and where the name is a number itself, "one 6". */
export function amountOf(count: number, { one, many }: Noun): string {
  const name = count === 1 ? one : many;
  if (count === 0) return `no ${name}`;
  if (!/^\d/.test(name)) return `${grouped(count)} ${name}`;
  return count <= MOST_SPELLED ? `${NUMBER_WORDS[count]} ${name}` : `${grouped(count)} × ${name}`;
}
