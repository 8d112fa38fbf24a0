import { listed, quoted } from "../../basics/words.js";
import type { Deck } from "../../model/deck.js";

const SPAN = /^(\d{1,2}) ?(?:-|–|\.\.+|…|~) ?(\d{1,2})$/;
const LETTER_SPAN = /^[\dA-Z]{1,2}(?:-|–|\.\.+)[A-Z]$|^A(?:-|–|\.\.+)\d{1,2}$/;
const UNCOUNTABLE = /^[-−–+]\d+$|^[-−–]?\d*\.\d+$/;

/** Ranks that are valid names, but look like something else. They keep their meaning, since stored games must. */
export function deckWarnings({ definition: { ranks }, values, cards }: Deck): string[] {
  const spans = ranks.flatMap((rank) => {
    const [, first, last] = SPAN.exec(rank) ?? [];
    const count = Number(last) - Number(first) + 1;
    if (!(count > 1) && !LETTER_SPAN.test(rank)) return [];
    const spelt = count > 1 ? `: ${Array.from({ length: count }, (_, more) => Number(first) + more).join(", ")}` : "";
    return `${quoted(rank)} is one rank, so the deck has ${cards.length} cards; for a span, write out each rank${spelt}`;
  });
  if (!ranks.some((rank) => UNCOUNTABLE.test(rank))) return spans;
  const worth = `the ranks ${ranks.join(", ")} are worth ${listed(values.map(String))}, since values are whole and never negative`;
  const lowest = Number(ranks[0].replace(/^[−–]/, "-"));
  const isShifted = ranks.every(
    (rank, index) => Number(rank.replace(/^[−–]/, "-")) - lowest === values[index] - values[0],
  );
  const advice =
    isShifted && values[0] > lowest
      ? `for the printed sum, write sum(rank) - ${values[0] - lowest} * count(any)`
      : "name them by whole numbers from 0, and convert in the score";
  return [...spans, `${worth}; ${advice}`];
}
