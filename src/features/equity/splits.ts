import { InputError } from "../../basics/errors.js";
import type { Resumable } from "../../engine/work/job.js";
import { rangesOf, withRanges } from "../../model/deal.js";
import { rankOf } from "../../model/deck.js";
import { allKinds, kindName, kindOf } from "../../model/ranges/kinds.js";
import { handOfRange, listedRange, type Range, reweighed } from "../../model/ranges/range.js";
import { alwaysClash } from "../../model/ranges/seating.js";
import { type Showdown, showdownOf } from "./showdown.js";

export const SPLITS = ["hand", "next"] as const;

/** By the first player's kind of hand, or by the board's next card. */
export type Split = (typeof SPLITS)[number];

/** Some of a showdown's deals, under the name of a kind of hand or a card. */
export interface SplitPart {
  name: string;
  showdown: Showdown;
}

/** The same showdown, with a group for each kind of the first player's hands; the groups' names are those of `allKinds`. */
export function groupedByKind(showdown: Showdown): Showdown {
  const { game, pool, piles } = showdown;
  const { known, draws, range = listedRange(pool.length, Math.min(draws, 2)) } = piles[1];
  if (known.length + draws !== 2) {
    throw new InputError(
      (option) => `${option("by", "hand")} needs a game with two own cards, and this has ${known.length + draws}`,
    );
  }
  if (draws === 0) return showdown;
  const numbers = new Map(kindNames(showdown).map((name, group) => [name, group]));
  const groups = Uint16Array.from(range.weights, (_, hand) => {
    const cards = [...known, ...Array.from(handOfRange(range, hand), (place) => pool[place])];
    return numbers.get(kindName(game.deck, kindOf(game.deck, cards)))!;
  });
  return withFirstRange(showdown, { ...range, groups });
}

export function kindNames({ game: { deck } }: Showdown): string[] {
  return allKinds(deck).map((kind) => kindName(deck, kind));
}

/** For a showdown from `groupedByKind`. A kind that cannot be dealt has no part. */
export function partsByKind(showdown: Showdown): SplitPart[] {
  const { deck } = showdown.game;
  const { known, range } = showdown.piles[1];
  if (!range) return [{ name: kindName(deck, kindOf(deck, known)), showdown }];
  return kindNames(showdown).flatMap((name, group) => {
    const ofKind = reweighed(range, (hand) => (range.groups![hand] === group ? range.weights[hand] : 0));
    const part = withFirstRange(showdown, ofKind);
    return alwaysClash(rangesOf(part), part.pool.length) ? [] : { name, showdown: part };
  });
}

/** Highest first. A card without which the ranges cannot be dealt never comes, and has no part. */
export function* cardParts({ game, pool, piles: [board], holdings, dead }: Showdown): Resumable<SplitPart[]> {
  if (board.draws === 0) {
    const reason = game.definition.board === 0 ? "this game has no board" : "the board is full";
    throw new InputError((option) => `${option("by", "next")} needs a card still to come, and ${reason}`);
  }
  const parts: SplitPart[] = [];
  for (const card of [...new Set(pool)].sort((a, b) => rankOf(game.deck, b) - rankOf(game.deck, a) || a - b)) {
    try {
      const showdown = yield* showdownOf(game, holdings, [...board.known, card], dead);
      parts.push({ name: game.deck.names[card], showdown });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    yield parts.length / pool.length;
  }
  return parts;
}

function withFirstRange(showdown: Showdown, first: Range): Showdown {
  return { ...showdown, ...withRanges(showdown, ({ range }, pile) => (pile === 1 ? first : range)) };
}
