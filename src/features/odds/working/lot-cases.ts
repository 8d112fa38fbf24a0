// The usual cases of a textbook: so many cards of each lot, in one pile after the other.

import { sum } from "../../../basics/combinatorics.js";
import { abridged, listed } from "../../../basics/words.js";
import type { Card } from "../../../model/deck.js";
import { handOf } from "../../../model/questions/evaluate.js";
import { heldCards, isMeasure, leavesOf, measuresOf, placedCard, type Term } from "../../../model/questions/term.js";
import { type Family, familiesOf, familyInWords } from "./families.js";
import { binomial, type Formula, factorial, plain, power, product } from "./formula.js";
import { amountOf, type Noun } from "./lot-names.js";
import type { Case, Criterion, Partition, Setting } from "./setting.js";

/** So many `cards` from each of so many `lots`. */
export interface Share {
  cards: number;
  lots: number;
}

/** What a pile takes from one family, in each of whose lots `available` cards were left. */
interface Taken {
  family: Family;
  available: number;
  shares: Share[];
}

/** With more families, a case names only those that it has cards of. */
const FEW_FAMILIES = 4;

/** Not a verdict, and not a search through the hand, which no list of cases would explain. */
export function readsOnlyLots(terms: readonly Term[]): boolean {
  return leavesOf(terms).every(
    (leaf) => (isMeasure(leaf) && !("kinds" in leaf)) || leaf.op === "constant" || leaf.op === "constant-shape",
  );
}

export function lotCases(setting: Setting, { terms, valueIn }: Criterion): Partition | undefined {
  if (!readsOnlyLots(terms)) return undefined;
  const { piles, task } = setting;
  const { deal, differentCards } = task;
  const byPile = piles.map((_, pile) => familiesOf(setting, measuresOf(terms), pile));
  if (!byPile.every((families) => families !== undefined)) return undefined;
  const held = heldCards(deal, differentCards);

  function* casesAfter(earlier: Taken[][]): Generator<Case> {
    const pile = earlier.length;
    if (pile < piles.length) {
      const gone = deal.replace ? [] : earlier.flat().flatMap(cardsOf);
      const stocks = byPile[pile]!.map((family) => {
        const [{ size, kinds }] = family.lots;
        return { family, available: size - gone.filter((card) => kinds.includes(card)).length };
      });
      for (const taken of waysToTake(piles[pile].draws, stocks, deal.replace)) yield* casesAfter([...earlier, taken]);
      return;
    }
    const drawn = earlier.flatMap((taken, at) =>
      taken.flatMap(cardsOf).map((card) => placedCard(card, piles[at].index, differentCards)),
    );
    const label = (at: number): string => (piles.length > 1 ? `${listed(piles[at].names)}: ` : "");
    yield {
      value: valueIn(handOf(Int32Array.from([...drawn, ...held]))),
      words: () => earlier.map((taken, at) => label(at) + pileInWords(taken)).join("; "),
      ways: () => product(deal.replace ? earlier.flatMap(sequenceFactors) : earlier.flat().flatMap(handFactors)),
    };
  }
  const effort = sum(piles.map(({ draws }, pile) => draws + byPile[pile].length));
  return { cases: () => casesAfter([]), effort, lots: listed(abridged(byPile[0]!.map(familyInWords), 13)) };
}

function* waysToTake(cards: number, stocks: readonly Omit<Taken, "shares">[], replace = false): Generator<Taken[]> {
  if (stocks.length === 0) return yield [];
  const [stock, ...later] = stocks;
  const most = ({ available }: typeof stock): number => (replace ? cards : available);
  const room = (of: typeof stock): number => of.family.lots.length * most(of);
  for (let here = Math.max(0, cards - sum(later.map(room))); here <= Math.min(cards, room(stock)); here++)
    for (const shares of shapesOf(here, stock.family.lots.length, most(stock)))
      for (const rest of waysToTake(cards - here, later, replace)) yield [{ ...stock, shares }, ...rest];
}

/** The ways to spread cards over lots that are alike, the flattest first. Each has its largest share first. */
export function* shapesOf(cards: number, lots: number, most: number): Generator<Share[]> {
  if (cards === 0) return yield [];
  for (let largest = Math.ceil(cards / lots); largest <= Math.min(most, cards); largest++) {
    const fewest = Math.max(1, cards - lots * (largest - 1));
    for (let full = fewest; full <= Math.min(lots, cards / largest); full++)
      for (const rest of shapesOf(cards - full * largest, lots - full, largest - 1))
        yield [{ cards: largest, lots: full }, ...rest];
  }
}

export function sizesOf(shares: readonly Share[]): number[] {
  return shares.flatMap(({ cards, lots }) => Array<number>(lots).fill(cards));
}

/** Cards that stand for all the others. */
function cardsOf({ family, shares }: Taken): Card[] {
  return sizesOf(shares).flatMap((cards, lot) => Array<Card>(cards).fill(family.lots[lot].kinds[0]));
}

function pileInWords(pile: readonly Taken[]): string {
  // "No aces" is only worth saying beside "other cards", which it explains.
  const hasOthers = pile.some(
    ({ family: { lots, noun }, shares }) => shares.length > 0 && (lots.length > 1 || noun.one.startsWith("other ")),
  );
  const namesEmpty = hasOthers && pile.length <= FEW_FAMILIES;
  const isShown = ({ family, shares }: Taken): boolean =>
    shares.length > 0 || (namesEmpty && !family.isRest && family.lots.length === 1);
  const parts = pile.filter(isShown).map(({ family, shares }) => {
    if (family.lots.length > 1) return shapeInWords(shares, family.noun, family !== pile[0].family);
    return amountOf(shares[0]?.cards ?? 0, family.noun);
  });
  return (pile.length === 1 && pile[0].family.lots.length === 1 ? "any " : "") + parts.join(", ");
}

/** "2 of one rank, 1 each of 3 other ranks". */
export function shapeInWords(shares: readonly Share[], { one, many }: Noun, followsOthers = false): string {
  const parts = shares.map(({ cards, lots }, index) => {
    const isOther = followsOthers || index > 0;
    if (lots === 1) return `${cards} of ${isOther ? "another" : "one"} ${one}`;
    return `${cards} each of ${lots} ${isOther ? "other " : ""}${many}`;
  });
  return parts.join(", ");
}

/** Which of the lots that are left give a share. There is no factor where all of them do. */
export function choiceOfLots(shares: readonly Share[], index: number, lots: number): Formula[] {
  const left = lots - sum(shares.slice(0, index).map((share) => share.lots));
  return left > shares[index].lots ? [binomial(left, shares[index].lots)] : [];
}

function handFactors({ family, available, shares }: Taken): Formula[] {
  return shares.flatMap(({ cards, lots }, index) => [
    ...choiceOfLots(shares, index, family.lots.length),
    ...(available > 1 || family.lots.length === 1 ? [power(binomial(available, cards), lots)] : []),
  ]);
}

/** With replacement, order counts: each lot gets some places among the draws, and then any of its cards in each. */
function sequenceFactors(pile: readonly Taken[]): Formula[] {
  let places = sum(pile.flatMap(({ shares }) => sizesOf(shares)));
  const placesFor = (cards: number): Formula[] => {
    places -= cards;
    return places > 0 ? [binomial(places + cards, cards)] : [];
  };
  return pile.flatMap(({ family, available, shares }) =>
    shares.flatMap(({ cards, lots }, index) => [
      ...choiceOfLots(shares, index, family.lots.length),
      ...(cards === 1 && lots > 1
        ? [...placesFor(lots), factorial(lots)]
        : sizesOf([{ cards, lots }]).flatMap(placesFor)),
      ...(available > 1 ? [power(plain(available), cards * lots)] : []),
    ]),
  );
}
