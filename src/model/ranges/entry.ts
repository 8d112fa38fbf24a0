import { InputError, unlessRefused } from "../../basics/errors.js";
import { counted, folded, quoted } from "../../basics/words.js";
import { assertInDeck, parseCards, unknownCard } from "../cards.js";
import type { Card, Deck } from "../deck.js";
import { allKinds, handsOfKind, type Kind, kindName } from "./kinds.js";

/** The hands that one entry of a range names, such as "ATs+" or "AsKd", each with its cards in ascending order. */
export function handsOfEntry(deck: Deck, size: number, entry: string, notes: string[]): Card[][] {
  const cards = unlessRefused(() => parseCards(deck, entry));
  if (cards?.length === size) {
    assertInDeck(deck, cards);
    return [cards.sort((a, b) => a - b)];
  }
  const kinds = folded(entry) === "random" ? allKinds(deck) : kindsOfEntry(deck, entry, notes);
  if (!kinds) throw unknownEntry(deck, size, entry, cards);
  if (size !== 2) {
    throw new InputError(
      `${quoted(entry)} in a range needs a game with two own cards, and this has ${size}; write whole hands, or a condition after "where"`,
    );
  }
  const hands = kinds.flatMap((kind) => handsOfKind(deck, kind));
  if (hands.length === 0) throw new InputError(`this deck has no hand ${quoted(entry)}`);
  return hands;
}

function unknownEntry(deck: Deck, size: number, entry: string, cards: Card[] | undefined): InputError {
  if (cards)
    return new InputError(`${quoted(entry)} is ${counted(cards.length, "card")}, and a hand in a range has ${size}`);
  if (/^[\d.-]+%$/.test(entry))
    return new InputError(`${quoted(entry)}: tools rank hands differently, so name them, as in "77+,ATs+,KQs"`);
  if (/^[01]?\.\d+$/.test(entry))
    return new InputError(`${quoted(entry)}: a weight follows its hand after a colon, as in AA:0.5`);
  if (folded(entry) === "where")
    return new InputError(`"where" takes the whole argument, and goes with no other entry`);
  const hint = size === 2 ? "; a range is written as in QQ+,ATs+,98s-65s" : "";
  return new InputError(unknownCard(deck, entry).message + hint);
}

function kindsOfEntry(deck: Deck, entry: string, notes: string[]): Kind[] | undefined {
  const alone = kindNamed(deck, entry);
  if (alone) return [alone];
  const lowest = entry.endsWith("+") ? kindNamed(deck, entry.slice(0, -1)) : undefined;
  if (lowest) return risingFrom(deck, lowest, notes);
  const ends = entry.split("-").map((end) => kindNamed(deck, end));
  if (ends.length !== 2 || !ends[0] || !ends[1]) return undefined;
  const kinds = between(ends[0], ends[1]);
  if (kinds) return kinds;
  throw new InputError(
    `the ends of ${quoted(entry)} do not match: both must be pairs (QQ-88), or share their high card (A9s-A6s) or their gap (98o-65o)`,
  );
}

/** "AK", "AKs", "ako" or "1010". */
function kindNamed(deck: Deck, text: string): Kind | undefined {
  const name = folded(text);
  const rankNamed = (part: string): number[] => {
    const spelling = deck.spellings.get(part);
    return spelling?.kind === "rank" ? [spelling.index] : [];
  };
  const readings = new Map<string, Kind>();
  for (const suits of ["", "s", "o"] as const) {
    const ranks = name.endsWith(suits) ? name.slice(0, name.length - suits.length) : "";
    for (let cut = 1; cut < ranks.length; cut++) {
      const [low, high] = [ranks.slice(0, cut), ranks.slice(cut)].flatMap(rankNamed).sort((a, b) => a - b);
      if (high !== undefined) readings.set(`${high} ${low} ${suits}`, { high, low, suits });
    }
  }
  const [kind, other] = readings.values();
  if (other) throw new InputError(`${quoted(text)} spells more than one pair of ranks; write its hands as cards`);
  if (kind?.suits && kind.high === kind.low)
    throw new InputError(`${quoted(text)}: a pair is neither suited nor offsuit; write ${text.slice(0, -1)}`);
  return kind;
}

/** A pair rises to the top. In any other hand the lower card rises, up to just under the higher one. */
function risingFrom(deck: Deck, kind: Kind, notes: string[]): Kind[] | undefined {
  const { high, low } = kind;
  const top = deck.rankCount - 1;
  if (high === low + 1 && high < top) {
    const [name, highest] = [kind, { ...kind, high: top, low: top - 1 }].map((end) => kindName(deck, end));
    notes.push(
      `${name}+ is ${name} alone. For ${name} up to ${highest}, as some tools mean it, write ${name}-${highest}.`,
    );
  }
  return between(kind, high === low ? { ...kind, high: top, low: top } : { ...kind, low: high - 1 });
}

function between(a: Kind, b: Kind): Kind[] | undefined {
  const [from, to] = a.low <= b.low ? [a, b] : [b, a];
  const keepsGap = to.high - to.low === from.high - from.low;
  const keepsHigh = to.high === from.high && to.low < to.high;
  if (from.suits !== to.suits || !(keepsGap || keepsHigh)) return undefined;
  return Array.from({ length: to.low - from.low + 1 }, (_, step) => ({
    high: from.high + (keepsGap ? step : 0),
    low: from.low + step,
    suits: from.suits,
  }));
}
