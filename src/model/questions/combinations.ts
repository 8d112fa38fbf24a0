// The functions `subsets` and `deadwood`, from their arguments to their terms. subsets.ts and deadwood.ts work them out.

import { counted, grouped } from "../../basics/words.js";
import type { Card } from "../deck.js";
import { type Call, neighbouringGroups, numbersOf } from "./call.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { QUESTION_LIMITS } from "./limits.js";
import { type Quantity, wholeQuantity } from "./quantity.js";
import { type NamedNumber, Scope, type Vocabulary } from "./scope.js";
import { mostCardsForSets, setCount } from "./subsets.js";
import { isName, type Syntax } from "./syntax.js";
import {
  type Combination,
  isMeasure,
  leavesOf,
  type MeldCard,
  measuresOf,
  type Term,
  tableOfMeasure,
  withLeaves,
  withTable,
} from "./term.js";

export function subsetsOf(call: Call): Quantity {
  const { scope, syntax } = call;
  const size = sizeOfSets(call);
  const index = size === undefined ? 0 : 1;
  const chosen = call.cards(index + 1);
  const cards = Math.min(mostCardsForSets(size), scope.vocabulary.mostCards);
  const written = call.conditionOfSet(index, size ?? cards);
  assertAboutSet(scope, syntax.parts[index], written);

  const tables = measuresOf([written]).map((measure) => tableOfMeasure(measure)[0]);
  const { kinds, examples } = kindsOf(chosen, (placed) => tables.map((table) => table[placed]).join());
  const variables: number[] = [];
  const term = withLeaves(written, (leaf) => {
    if (leaf.op === "variable") return { op: "letter", index: variables.push(leaf.index) - 1 };
    if (!isMeasure(leaf)) return leaf;
    return withTable(leaf, examples.length, (kind) => tableOfMeasure(leaf)[0][examples[kind]]);
  });
  const condition = { term, size, variables, kindCount: examples.length };
  return wholeQuantity({ op: "subsets", kinds, mostCards: mostCardsForSets(size), condition }, setCount(cards, size));
}

/** The N of `subsets(N, CONDITION)`, if it is there. */
function sizeOfSets(call: Call): number | undefined {
  const { scope, syntax } = call;
  const [first, second] = syntax.parts;
  const isNumber = ["number", "minus"].includes(first.kind) || scope.namedNumber(first)?.quantity.type === "number";
  if (first.kind === "number" && !second)
    throw scope.error(first, `subsets needs a condition, as in subsets(${first.text}, distinct(rank) = 1)`);
  if (!isNumber || !second) return undefined;
  const { term, decimals } = scope.namedNumber(first)?.quantity ?? call.number(0);
  if (term.op === "constant" && decimals === 0 && term.value >= 1 && term.value <= QUESTION_LIMITS.setSize)
    return term.value;
  const advice = term.op === "constant" ? "" : `; for one that varies, put count(any) = ${first.text} in the condition`;
  throw scope.error(first, `the size of the sets is a whole number from 1 to ${QUESTION_LIMITS.setSize}${advice}`);
}

/** For a condition of `subsets`, which is about one set's cards wherever they lie. So is each `let` that it uses. */
export function vocabularyOfSet(outer: Vocabulary, mostCards: number, compile: (scope: Scope) => Quantity): Vocabulary {
  const numbers = new Map<string, () => NamedNumber>();
  const vocabulary: Vocabulary = {
    ...outer,
    mostCards,
    numbers,
    game: "score and rule are of a whole hand, so the condition of subsets cannot use them",
    letters: outer.letters && { ...outer.letters, areNumbers: false },
    defaultPiles: outer.defaultPiles === undefined ? undefined : outer.piles.length,
  };
  const ofSet = (named: NamedNumber): NamedNumber => {
    if (named.text === undefined) return named;
    return { ...named, quantity: compile(new Scope(named.text, { ...vocabulary, letters: undefined })) };
  };
  for (const [key, number] of outer.numbers ?? []) {
    let known: NamedNumber | undefined;
    numbers.set(key, () => (known ??= ofSet(number())));
  }
  return vocabulary;
}

function assertAboutSet(scope: Scope, syntax: Syntax, condition: Term): void {
  for (const leaf of leavesOf([condition])) {
    if (leaf.op === "subsets") throw scope.error(syntax, "subsets(...) cannot stand in the condition of another");
    if (leaf.op === "filtered")
      throw scope.error(syntax, "inside subsets(...), a test of one card cannot use a number that may change");
    if ("test" in leaf) throw scope.error(syntax, "a set has no order, so its condition cannot ask about one");
  }
}

export function deadwoodOf(call: Call): Quantity {
  const { scope, syntax } = call;
  const { catalogue, vocabulary } = scope;
  const [first] = syntax.parts as (Syntax | undefined)[];
  const namesCards = ({ text }: Syntax): boolean =>
    !propertyNamed(catalogue, text) && (scope.knows(text) || /^any$/i.test(text));
  const isSum = syntax.parts.length > 1 || (first && isName(first) && !namesCards(first));
  const summed = isSum ? numbersOf(call) : undefined;
  const chosen = call.cards(isSum ? 1 : 0);
  const [rank, suit] = [rankOfMelds(scope, syntax), propertyNamed(catalogue, "suit")];
  const [ranks, suits, wilds] = [neighbouringGroups(rank), [...new Set(suit?.labels)], wildCards(scope)];
  const cardAt = (placed: number): MeldCard => {
    const card = placed % catalogue.cardNames.length;
    return {
      rank: ranks[card] >= 0 ? ranks[card] : -1,
      suit: suit?.labels[card] === undefined ? -1 : suits.indexOf(suit.labels[card]),
      value: summed ? summed.values[placed] || 0 : 1,
      isWild: wilds.has(card),
    };
  };
  const { kinds, examples } = kindsOf(chosen, (placed) => Object.values(cardAt(placed)).join());
  const cards = examples.map(cardAt);
  const rankCount = 1 + Math.max(...ranks.filter((place) => place >= 0));
  const largest = Math.max(0, ...cards.map(({ value }) => Math.abs(value)));
  if (!suit) scope.note("The cards have no suit, so their only melds are three or more of a rank");
  return {
    type: "number",
    term: {
      op: "deadwood",
      kinds,
      mostCards: QUESTION_LIMITS.meldCards,
      deck: { cards, rankCount, wrapping: catalogue.wrapping },
    },
    decimals: summed?.property.decimals ?? 0,
    bound: largest * Math.min(vocabulary.mostCards, QUESTION_LIMITS.meldCards),
  };
}

function rankOfMelds(scope: Scope, syntax: Syntax): Property {
  const rank = propertyNamed(scope.catalogue, "rank");
  if (!rank) throw scope.error(syntax, "melds need ranks, so give the list the columns rank and suit");
  const wilds = wildCards(scope);
  const text = rank.labels.find((label, card) => label && Number.isNaN(rank.numbers[card]) && !wilds.has(card));
  if (text === undefined && !rank.numbers.every(Number.isNaN)) return rank;
  throw scope.error(syntax, `runs need ranks that are numbers, and this list has the rank ${text ?? "of no card"}`);
}

/** A game says which they are. In a list, they are those named wild or joker. */
function wildCards(scope: Scope): Set<Card> {
  const { catalogue } = scope;
  const meanings = propertyNamed(catalogue, "rank")?.places
    ? catalogue.commonNames.get("wild")!
    : ["wild", "joker"].flatMap((name) => scope.meanings(name));
  return new Set(meanings.flatMap(({ cards }) => cards));
}

/** Numbers the chosen placed cards so that those with one key are one kind. `examples` has a placed card of each. */
function kindsOf(
  chosen: readonly boolean[],
  keyOf: (placed: number) => string,
): { kinds: Int32Array; examples: number[] } {
  const numbers = new Map<string, number>();
  const examples: number[] = [];
  const kinds = Int32Array.from(chosen, (isChosen, placed) => {
    if (!isChosen) return -1;
    const key = keyOf(placed);
    return numbers.get(key) ?? numbers.set(key, examples.push(placed) - 1).get(key)!;
  });
  return { kinds, examples };
}

/** Lowers `mostCards` to what the deal can bring, and refuses a deal past the limit. With steps, only play can tell. */
export function bounded(scope: Scope, syntax: Syntax, combination: Combination): Combination {
  const { mostCards, mostOf, defaultPiles } = scope.vocabulary;
  if (defaultPiles !== undefined) return combination;
  const cards = Math.min(mostCards, mostOf?.((placed) => combination.kinds[placed] >= 0) ?? Infinity);
  if (cards > combination.mostCards) throw scope.error(syntax, tooManyCards(combination, cards));
  return { ...combination, mostCards: cards };
}

/** Why a combination cannot look at so many cards. */
export function tooManyCards(combination: Combination, cards: number): string {
  const limit = `${combination.op} takes up to ${counted(combination.mostCards, "card")}`;
  const reason = combination.op === "subsets" ? `, since it tries up to ${grouped(QUESTION_LIMITS.sets)} sets` : "";
  return `${limit}${reason}, and here there may be ${grouped(cards)}; choose fewer in its last argument`;
}
