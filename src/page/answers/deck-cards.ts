// What was read of a pasted deck, for ticking.

import { unlessRefused } from "../../basics/errors.js";
import { groupedBy } from "../../basics/grouped-by.js";
import { printable } from "../../basics/printable.js";
import { grouped } from "../../basics/words.js";
import { loadDeckList } from "../../formats/deck-list/load-deck-list.js";
import { files } from "../../host/browser/files.js";
import { cardsIn, compileList, type ListEntry } from "../../model/deck-list.js";
import { type Catalogue, nameKey, withPips } from "../../model/questions/catalogue.js";
import { parseChoice } from "../../model/questions/question.js";
import { writtenName } from "../../model/questions/tokens.js";
import { DECK_FILE } from "../state.js";

/** The entries of one name. */
export interface ListedCard {
  name: string;
  count: string;
  /** Means these cards and no others. Undefined where no such text can be written. */
  choice?: string;
}

export interface DeckCards {
  read: { count: string; cards: ListedCard[] };
  leftOut: { count: string; cards: ListedCard[] };
}

export async function deckCardsOf(deck: string): Promise<DeckCards> {
  files.set(DECK_FILE, deck);
  const { entries, leftOut } = await loadDeckList(DECK_FILE);
  const catalogue = withPips(compileList(entries).catalogue);
  const keys = catalogue.cardNames.map(nameKey);
  return { read: listOf(entries, (name) => choiceOf(name, catalogue, keys)), leftOut: listOf(leftOut) };
}

function listOf(entries: ListEntry[], choiceFor?: (name: string) => string | undefined): DeckCards["read"] {
  const cards = Array.from(groupedBy(entries, ({ name }) => nameKey(name)).values(), (same) => ({
    name: printable(same[0].name),
    count: countOf(same),
    choice: choiceFor?.(same[0].name),
  }));
  return { count: countOf(entries), cards };
}

function countOf(entries: ListEntry[]): string {
  const [least, most] = [
    cardsIn(entries),
    cardsIn(entries.map(({ name, count, upTo }) => ({ name, count: upTo ?? count }))),
  ];
  return least === most ? grouped(least) : `${grouped(least)} to ${grouped(most)}`;
}

/** A card's bare name may also be a heading, or the short name of other cards. `keys` are those of the cards' names. */
function choiceOf(name: string, catalogue: Catalogue, keys: string[]): string | undefined {
  const vocabulary = { catalogue, piles: [""], mostCards: 1, game: "", whyAbsent: () => undefined };
  const key = nameKey(name);
  /** The other cards that a choice takes in. Undefined if it is refused, or misses the card. */
  const othersIn = (choice: string): string[] | undefined => {
    const chosen = unlessRefused(() => parseChoice(choice, vocabulary))?.chosen;
    if (!chosen?.[keys.indexOf(key)]) return undefined;
    return catalogue.cardNames.filter((_, card) => chosen[card] && keys[card] !== key);
  };
  if (othersIn(written(name))?.length === 0) return written(name);
  const byName = `name = ${written(name)}`;
  const narrowed = [byName, ...new Set(othersIn(byName)?.map(written))].join(" and not ");
  return othersIn(narrowed)?.length === 0 ? narrowed : undefined;
}

/** Double quotes need no escaping inside the single ones of a command. */
function written(name: string): string {
  return name.includes('"') ? writtenName(name) : writtenName(name).replace(/^'|'$/g, '"');
}
