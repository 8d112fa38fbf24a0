// Guesses at cards that are never drawn, where a list does not plainly say so. Each guess leaves a remark.

import { abridged, counted, listed, quoted } from "../../basics/words.js";
import { CARD_NUMBER, cardsIn, type ListEntry } from "../../model/deck-list.js";
import { type DeckList, type Guess, setAside } from "./deck-list.js";
import { leftOutTag } from "./described-card.js";
import { BASIC_LAND, LEADER, MAIN, PERHAPS_LEFT_OUT } from "./headings.js";

/** Cards between blank lines. */
export interface CardBlock {
  line: number;
  /** Whether a heading stands above it. */
  isHeaded: boolean;
  entries: ListEntry[];
}

const CATEGORIES = /^(?:tag|(?:secondary )?categor(?:y|ies))$/;
const LARGEST_SIDEBOARD = 15;
/** With up to two commanders gone. */
const COMMANDER_SIZES = [98, 99, 100];
const USUAL_SIZES = [60, ...COMMANDER_SIZES];

/**
 * "Equipment" starts in play in Flesh and Blood, and is drawn in Magic. Such a section is left out where the list has a
 * leader, or has another section that it calls the deck. `namesLeader` is for a line such as "Hero: Ira".
 */
export function guessStartingCards(list: DeckList, sectionOf: (entry: ListEntry) => string, namesLeader = false): void {
  const size = cardsIn(list.entries);
  if (COMMANDER_SIZES.includes(size)) return;
  const sections = new Map(list.entries.map((entry): [string, ListEntry[]] => [sectionOf(entry), []]));
  for (const entry of list.entries) sections.get(sectionOf(entry))!.push(entry);
  const isWholeDeck = size === 40 || size === 60;
  const startsOutside =
    namesLeader ||
    [...sections].some(([name, entries]) =>
      MAIN.test(name) ? !isWholeDeck : LEADER.test(name) && cardsIn(entries) <= 2,
    );
  for (const [name, entries] of sections) {
    const cards = cardsIn(entries);
    if (!(LEADER.test(name) || PERHAPS_LEFT_OUT.test(name)) || cards === size) continue;
    const what = `the ${counted(cards, "card")} of ${quoted(name)}`;
    if (startsOutside) {
      setAside(list, entries);
      list.remarks.push({ choice: `left out ${what}`, change: cards, advice: 'call that section "Deck"' });
    } else if (!isWholeDeck) {
      list.remarks.push({ choice: `kept ${what}`, change: -cards, advice: 'call that section "Sideboard"' });
    }
  }
  if (list.leftOut.length === 0 && ![...sections.keys()].some((name) => MAIN.test(name))) guessUnmarkedLeader(list);
}

/** One Piece lists a leader and 50 cards, all with their numbers, and marks nothing. Other games have a few more. */
function guessUnmarkedLeader(list: DeckList): void {
  const { entries } = list;
  const has = ({ name, properties }: ListEntry, form: RegExp): boolean =>
    [name, ...(properties?.values() ?? [])].some((text) => form.test(text));
  const [size, isNumbered] = [cardsIn(entries), entries.every((entry) => has(entry, CARD_NUMBER))];
  if (size < 51 || size > 61 || size === 60 || (size > 51 && !isNumbered)) return;
  const candidates = [...entries.filter((entry) => has(entry, LEADER)), entries[0], entries.at(-1)!];
  const leader = candidates.find(({ count }) => count === 1);
  if (!leader) return;
  const name = quoted(leader.name);
  if (size === 51 && isNumbered) {
    setAside(list, [leader]);
    list.remarks.push({ choice: `left out ${name} as the leader`, change: 1, advice: 'put it in a section "Deck"' });
  } else {
    const advice = 'put it alone in a section "Leader"';
    list.remarks.push({ choice: `kept ${name}, which may be a leader`, change: -1, advice });
  }
}

/** About the cards that have a category such as "Maybeboard", but not as their first. */
export function laterCategoryGuess({ entries }: DeckList): Guess[] {
  const kept = entries.filter(({ properties = [] }) =>
    [...properties].some(([heading, text]) => CATEGORIES.test(heading) && leftOutTag(text.split(/[,;]/))),
  );
  const names = kept.map(({ name }) => quoted(name));
  const choice = `kept ${listed(abridged(names, 3))}, since only a first category takes a card out of the deck`;
  return kept.length > 0 ? [{ choice, change: -cardsIn(kept), advice: "put that category first" }] : [];
}

/** Magic Online marks a sideboard or a commander only by a blank line. */
export function guessUnmarkedBlock(list: DeckList, allBlocks: readonly CardBlock[]): void {
  const drawn = new Set(list.entries);
  const blocks = allBlocks
    .map((block) => ({ ...block, entries: block.entries.filter((entry) => drawn.has(entry)) }))
    .filter(({ entries }) => entries.length > 0);
  if (blocks.length < 2) return;
  const [first, last, size] = [blocks[0], blocks.at(-1)!, cardsIn(list.entries)];
  const leave = ({ line, entries }: CardBlock, role: string, where: string): void => {
    const [change, advice] = [cardsIn(entries), `remove the blank line ${where}`];
    setAside(list, entries);
    list.remarks.push({
      choice: `left out the ${counted(change, "card")} from line ${line} on as ${role}`,
      change,
      advice,
    });
  };
  const rest = cardsIn(last.entries);
  const main = size - rest;
  const isTwoBlocks = blocks.length === 2;
  const isDraft = main >= 40 && main <= 45 && isTwoBlocks;
  // 40 spells above 20 lands are one deck.
  const isLongSideboard =
    isDraft && rest > LARGEST_SIDEBOARD && !COMMANDER_SIZES.includes(size) && (hasLands(first) || !hasLands(last));
  const keep = {
    choice: `kept the ${counted(rest, "card")} from line ${last.line} on`,
    change: -rest,
    advice: 'write "Sideboard" above',
  };
  const isSideboard = [60, 61, 62, 80].includes(main) && rest <= LARGEST_SIDEBOARD;

  if (last.isHeaded) {
    // The heading may mean "Sideboard" in a language that we do not know.
    if (isSideboard || (COMMANDER_SIZES.includes(main) && size > 100)) list.remarks.push(keep);
  } else if (size === 100 && rest <= 2) leave(last, "a commander", "above");
  else if (isSideboard || isLongSideboard) leave(last, "a sideboard", "above");
  else if (size === 100 && main <= 2 && isTwoBlocks && !first.isHeaded) leave(first, "a commander", "below them");
  else if (main >= 40 && main <= 100 && (isDraft || rest <= 2 || !USUAL_SIZES.includes(size))) list.remarks.push(keep);
}

/** Or Pokémon's energy. */
function hasLands({ entries }: CardBlock): boolean {
  return entries.some(({ name }) => BASIC_LAND.test(name) || /\b(?:lands?|energy)$/i.test(name));
}
