// Tells the decisions at one step apart as a decision tree does: by one fact after the other, and only for as long as it
// matters. So a blackjack hand is told by its total, and by its cards only where hands of that total are played otherwise.

import { sum } from "../../basics/combinatorics.js";
import { groupedBy } from "../../basics/grouped-by.js";
import type { Decision } from "../../engine/steps/decisions.js";

const KINDS = ["named", "measured", "pile", "example"] as const;

/** Something that is known at a decision, such as a total. */
export interface Fact {
  /** Its value in words, or undefined where it plays no part. */
  of(decision: Decision): string | undefined;
  /**
   * The author's names come first, then the counts and sums in the steps. A pile's cards say more, in many words.
   * An example comes last, for sums that matter and have no name.
   */
  kind: (typeof KINDS)[number];
}

/** The decisions that agree in some facts. */
export interface Described {
  facts: Fact[];
  members: Decision[];
  /** It is what is left of those, once the exceptions are told by their cards. */
  isRest?: boolean;
}

export const OTHERWISE = "otherwise";
/** Rows that are told apart by numbers are few, and worth keeping. */
const USUAL_SHARE = { byCards: 2 / 3, byNumbers: 0.99 };

const isPile = ({ kind }: Fact): boolean => kind === "pile";
const chanceOf = (members: readonly Decision[]): number => sum(members.map(({ chance }) => chance));

export interface SituationRules {
  facts: readonly Fact[];
  /** These are told in any case. */
  always: Fact[];
  choiceOf: (decision: Decision) => string;
  followersOf: (decision: Decision) => Decision[];
}

export function describedSituations(
  all: Decision[],
  { facts, always, choiceOf, followersOf }: SituationRules,
): Described[] {
  const partsBy = (members: Decision[], keyOf: (decision: Decision) => unknown): Decision[][] => [
    ...groupedBy(members, keyOf).values(),
  ];
  /** Gini's impurity, times the chance: 0 where all have one choice. */
  const impurity = (members: Decision[]): number => {
    const chances = partsBy(members, choiceOf).map(chanceOf);
    return chances.length === 1 ? 0 : sum(chances) - sum(chances.map((chance) => chance ** 2)) / sum(chances);
  };
  /** A situation that a game can meet twice in a row has no one chance, and no one mean. */
  const repeats = (members: Decision[]): boolean => {
    const set = new Set(members);
    return members.some((member) => followersOf(member).some((follower) => set.has(follower)));
  };
  const split = (members: Decision[], used: Fact[]): Described[] => {
    if (partsBy(members, choiceOf).length === 1 && !repeats(members)) return [{ facts: used, members }];
    const splits = facts
      .filter((fact) => !used.includes(fact))
      .map((fact) => ({ fact, parts: partsBy(members, (decision) => fact.of(decision)) }))
      .filter(({ parts }) => parts.length > 1);
    const kind = KINDS.find((first) => splits.some(({ fact }) => fact.kind === first));
    if (!kind) return partsBy(members, choiceOf).map((same) => ({ facts: used, members: same }));
    const best = splits
      .filter(({ fact }) => fact.kind === kind)
      .map((one) => ({ ...one, left: kind === "pile" ? 0 : sum(one.parts.map(impurity)) }))
      // An earlier fact gives way only to one that is clearly better.
      .reduce((a, b) => (b.left < 0.999 * a.left ? b : a));
    const parts = best.parts.flatMap((part) => split(part, [...used, best.fact]));
    const isFirstDetail =
      used.length > always.length && used.every((fact) => fact.kind === used[0].kind && fact.kind !== kind);
    return isFirstDetail ? withRest(parts, used) : parts;
  };
  /** The parts that have the usual choice become one. */
  const withRest = (parts: Described[], used: Fact[]): Described[] => {
    const members = parts.flatMap((part) => part.members);
    const share = parts.some((part) => part.facts.some(isPile)) ? USUAL_SHARE.byCards : USUAL_SHARE.byNumbers;
    const usual = partsBy(members, choiceOf).find((same) => chanceOf(same) > share * chanceOf(members));
    if (!usual || used.some(isPile) || repeats(usual)) return parts;
    const exceptions = parts.filter((part) => choiceOf(part.members[0]) !== choiceOf(usual[0]));
    return parts.length - exceptions.length < 3
      ? parts
      : [...exceptions, { facts: used, members: usual, isRest: true }];
  };
  return partsBy(all, (decision) => JSON.stringify(always.map((fact) => fact.of(decision)))).flatMap((part) =>
    split(part, always),
  );
}

/** In words, with the facts in their usual order. Beside a pile's cards, counts and sums are left out if they can be. */
export function situationsInWords(situations: readonly Described[], facts: readonly Fact[]): string[] {
  const inWords = ({ facts: used, members, isRest }: Described, isShort: boolean): string => {
    const isLeftOut = ({ kind }: Fact): boolean => isShort && kind === "measured" && used.some(isPile);
    const told = facts.flatMap((fact) => (used.includes(fact) && !isLeftOut(fact) && fact.of(members[0])) || []);
    return [...told, ...(isRest ? [OTHERWISE] : [])].join(", ") || "always";
  };
  const short = situations.map((situation) => inWords(situation, true));
  return new Set(short).size === short.length ? short : situations.map((situation) => inWords(situation, false));
}

/** Whether a fact has another value at each turn, and one only, as the number of mulligans has. */
export function countsTurns(fact: Fact, decisions: readonly Decision[]): boolean {
  const sizeBy = (keyOf: (decision: Decision) => unknown): number => new Set(decisions.map(keyOf)).size;
  const turns = sizeBy(({ turn }) => turn);
  return (
    turns > 1 &&
    sizeBy((decision) => fact.of(decision)) === turns &&
    sizeBy((decision) => `${decision.turn} ${fact.of(decision)}`) === turns
  );
}
