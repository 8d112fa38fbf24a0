// Reads a range as players type it and solvers export it:
//
//   list  = entry, entry, ...          apart by commas, semicolons or spaces; the later weight of a hand wins
//   entry = hands, with a weight       weights.ts
//   hands = atom!atom!...              the first atom, without the others
//   atom  = {list}, or cards, or a pattern, a series of patterns or a percentage      entry.ts

import { digitsOf } from "../../basics/decimal.js";
import { InputError, unlessRefused } from "../../basics/errors.js";
import { counted, grouped, quoted } from "../../basics/words.js";
import { assertInDeck, parseCards, unknownCard } from "../cards.js";
import { LIMITS } from "../limits.js";
import { patternsOfEntry } from "./entry.js";
import { countOfCards, countOfRanks, handsOfCards, handsOfPattern } from "./pattern-hands.js";
import { MOST_LISTED_HANDS, ownCardCount, type Range, type RangeGame, reweighed } from "./range.js";
import { type Excerpt, RangeSource } from "./range-source.js";
import { type OverrideListener, union, type WeightedHands } from "./union.js";
import { type WeightedEntry, weightedEntry } from "./weights.js";

const MOST_DECIMALS = 6;
const MILLION = 10 ** MOST_DECIMALS;
const MOST_NESTING = 8;
const ENTRIES_PER_STEP = 1000;
/** In characters: room for the most cards with the longest names. */
const LONGEST_HAND = 2 * LIMITS.nameLength * LIMITS.largeHandSize;

// While a range is read, a weight is a number of millionths, or one of these.
/** No weight was written, so that of a group around the hand may apply. It is 1 otherwise. */
const UNWEIGHTED = 2 ** 30;
const EXCLUDED = 2 ** 30 + 1;
/** A weight of 0 has to last until it has overridden the earlier ones, and a `Range` drops the hands that have 0. */
const ZERO = 2 ** 30 + 2;

/** A range as it was written, before any card is known. */
export interface WrittenRange {
  /** Its pool is the whole deck. The weights are whole numbers: 0.25 is 25, with two decimals. */
  hands: Range;
  decimals: number;
  /** What may surprise its writer. */
  notes: string[];
}

/** Reading that can be paused wherever it yields. It yields how far it is in the text, from 0 to 1. */
type Steps<Result> = Generator<number, Result, void>;

/** For a short text. */
export function parseRange(game: RangeGame, text: string): WrittenRange {
  for (const steps = readRange(game, text); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The same in steps, since a file with every Omaha hand takes a second or two. */
export function* readRange(game: RangeGame, text: string): Steps<WrittenRange> {
  const reader = new RangeReader(game, new RangeSource(game.deck, text));
  const read = yield* reader.read();
  yield 1;
  const all = reweighed(read, (hand) => millionths(read.weights[hand]));
  const { weights } = all;
  if (weights.length === 0) throw new InputError("the range has no hands");
  const notes = [...reader.notes];
  if (reader.rounded > 0) notes.push(`Rounded to ${MOST_DECIMALS} decimals: ${counted(reader.rounded, "weight")}.`);
  if (weights.length < read.weights.length)
    notes.push(`Left out, for a weight of 0: ${counted(read.weights.length - weights.length, "hand")}.`);

  yield 1;
  let [decimals, unit] = [0, MILLION];
  for (let hand = 0; hand < weights.length; hand++) for (; weights[hand] % unit !== 0; unit /= 10) decimals++;
  for (let hand = 0; hand < weights.length; hand++) weights[hand] /= unit;
  return { hands: all, decimals, notes };
}

function millionths(weight: number): number {
  return weight === UNWEIGHTED ? MILLION : weight === ZERO ? 0 : weight;
}

type Entry = Excerpt & WeightedEntry;

class RangeReader {
  readonly notes = new Set<string>();
  /** How many weights had too many decimals. */
  rounded = 0;
  private readonly size: number;
  /** Where the entry that is being read starts. */
  private offset = 0;
  private handsListed = 0;
  private hasOverride = false;

  constructor(
    private readonly game: RangeGame,
    private readonly source: RangeSource,
  ) {
    this.size = ownCardCount(game);
  }

  *read(): Steps<Range> {
    try {
      return yield* this.list(this.source.whole, 0);
    } catch (error) {
      throw error instanceof InputError ? this.source.placed(error, this.offset) : error;
    }
  }

  private *list(list: Excerpt, depth: number): Steps<Range> {
    if (depth > MOST_NESTING) throw new InputError(`brackets may be nested ${MOST_NESTING} deep`);
    const entries = yield* this.entries(list);
    const lists: WeightedHands[] = [];
    for (const entry of entries) {
      this.offset = entry.offset;
      lists.push(this.weighted(entry, yield* this.hands(entry, depth)));
    }
    return yield* this.union(lists, (earlier, later) => {
      if (millionths(earlier.weight) !== millionths(later.weight))
        this.noteOverride(entries[earlier.list], entries[later.list]);
    });
  }

  /** Of the entries that name their hands in the same words, only the last counts. So a long file has few to list. */
  private *entries(list: Excerpt): Steps<Entry[]> {
    const byHands = new Map<string, Entry>();
    let previous: Entry | undefined;
    let doubtful: Entry | undefined;
    let [count, hasPrefixes] = [0, false];
    for (const { text, offset } of this.source.entries(list)) {
      this.offset = offset;
      const sign = text.includes("@") && this.source.split(text, "@").length > 1 ? "@" : ":";
      const entry: Entry = { text, offset, ...weightedEntry(text, this.source.split(text, sign), sign, this.notes) };
      if (entry.weight !== undefined && entry.weight !== Number(entry.weight.toFixed(MOST_DECIMALS))) this.rounded++;
      if (entry.isDoubtful) doubtful ??= entry;
      else hasPrefixes ||= entry.prefix !== undefined;
      if (previous?.prefix !== undefined && entry.weight === undefined)
        this.notes.add("A weight before a colon is for one entry. For several, use braces, as in 75:{AQs,AJs}.");
      const earlier = byHands.get(entry.hands);
      if (earlier && (earlier.weight ?? 1) !== (entry.weight ?? 1)) this.noteOverride(earlier, entry);
      byHands.set(entry.hands, entry);
      previous = entry;
      if (++count % ENTRIES_PER_STEP === 0) yield list.offset / this.source.whole.text.length;
    }
    if (doubtful && !hasPrefixes) {
      const { text, offset, hands, prefix } = doubtful;
      this.offset = offset;
      const meant = [`${text}%`, `${hands}:${prefix}%`].filter((entry) =>
        unlessRefused(() => parseRange(this.game, entry)),
      );
      const advice = meant.length > 0 ? `; write ${meant.join(" or ")}` : "";
      throw new InputError(`${quoted(text)}: either number may be the weight${advice}`);
    }
    return [...byHands.values()].sort((a, b) => a.offset - b.offset);
  }

  private noteOverride(earlier: Entry, later: Entry): void {
    if (this.hasOverride) return;
    this.hasOverride = true;
    this.notes.add(
      `${quoted(earlier.text)} and ${quoted(later.text)} give a hand different weights. Wherever that happens, the later entry wins.`,
    );
  }

  private weighted({ text, weight }: Entry, { places, weights }: WeightedHands): WeightedHands {
    if (weight === undefined) return { places, weights };
    if (typeof weights !== "number" && weights.some((inner) => inner !== UNWEIGHTED))
      throw new InputError(`${quoted(text)} has more than one weight`);
    return { places, weights: digitsOf(weight, MOST_DECIMALS) || ZERO };
  }

  private *hands({ text, offset, hands }: Entry, depth: number): Steps<WeightedHands> {
    const atoms = this.source.split(hands, "!");
    if (atoms.includes("")) throw new InputError(`${quoted(text)}: a "!" stands between two entries, as in TT+!AA`);
    const read = (atom: string): Steps<WeightedHands> => this.atom(atom, offset + text.indexOf(atom), depth);
    const first = yield* read(atoms[0]);
    if (atoms.length === 1) return first;
    const lists = [first];
    for (const atom of new Set(atoms.slice(1))) lists.push({ ...(yield* read(atom)), weights: EXCLUDED });
    const all = yield* this.union(lists);
    return reweighed(all, (hand) => (all.weights[hand] === EXCLUDED ? 0 : all.weights[hand]));
  }

  private *atom(text: string, offset: number, depth: number): Steps<WeightedHands> {
    yield offset / this.source.whole.text.length;
    const { deck } = this.game;
    const isTooLong = text.length > LONGEST_HAND;
    const cards = isTooLong ? undefined : unlessRefused(() => parseCards(deck, text));
    if (cards?.length === this.size) {
      assertInDeck(deck, cards);
      cards.sort((a, b) => a - b);
      this.countHands(text, countOfCards(deck, cards));
      return { places: handsOfCards(deck, cards), weights: UNWEIGHTED };
    }
    const inside = this.source.inBrackets(text);
    if (inside !== undefined) return yield* this.list({ text: inside, offset: offset + 1 }, depth + 1);
    if (isTooLong) throw unknownCard(deck, text);

    const patterns = patternsOfEntry(this.game, text, this.notes);
    for (const pattern of patterns) this.countHands(text, countOfRanks(deck, pattern));
    const lists = patterns.map((pattern) => ({ places: handsOfPattern(deck, pattern), weights: UNWEIGHTED }));
    const hands = lists.length === 1 ? lists[0] : yield* this.union(lists);
    if (hands.places.length === 0) throw new InputError(`this deck has no hand ${quoted(text)}`);
    return hands;
  }

  private countHands(text: string, hands: number): void {
    this.handsListed += hands;
    if (this.handsListed > MOST_LISTED_HANDS) {
      throw new InputError(
        `with ${quoted(text)}, the range has more than ${grouped(MOST_LISTED_HANDS)} hands to list; give a condition after "where"`,
      );
    }
  }

  private union(lists: WeightedHands[], onOverride?: OverrideListener): Steps<Range> {
    const progress = this.offset / this.source.whole.text.length;
    return union(lists, this.size, this.game.deck.cards.length, progress, onOverride);
  }
}
