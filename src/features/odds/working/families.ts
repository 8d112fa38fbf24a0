// The lots that a pile is drawn from. Those that can change places are one family: for `shape(rank)` the 13 ranks are,
// so "a pair" is one case and not 13.

import { groupedBy } from "../../../basics/grouped-by.js";
import { abridged, counted, grouped } from "../../../basics/words.js";
import type { Catalogue } from "../../../model/questions/catalogue.js";
import { isSame, type Lot, lotsOf } from "../../../model/questions/lots.js";
import { heldCards, type Measure, placedCard, tableOfMeasure } from "../../../model/questions/term.js";
import { amountOf, englishNoun, type Noun } from "./lot-names.js";
import type { Setting } from "./setting.js";

export interface Family {
  /** All of one size. */
  lots: Lot[];
  /** For the cards of a lone lot, such as "aces"; and else for the lots, such as "ranks". */
  noun: Noun;
  /** The cards that nothing looks at. */
  isRest: boolean;
}

const MOST_FAMILIES = 60;

/** A pile also tells apart what the piles after it do, since it takes their cards away. Undefined for too many. */
export function familiesOf(setting: Setting, measures: readonly Measure[], pile: number): Family[] | undefined {
  const { deal, differentCards } = setting.task;
  const piles = setting.piles.slice(pile, deal.replace ? pile + 1 : undefined).map(({ index }) => index);
  const lots = lotsOf(measures, deal.pool, piles, differentCards);
  const alike = setting.piles.length === 1 ? interchangeable(setting, measures, lots) : lots.map((lot) => [lot]);
  if (alike.length > MOST_FAMILIES) return undefined;
  const isIgnored = ({ kinds }: Lot): boolean =>
    measures
      .map(tableOfMeasure)
      .every(([table, neutral]) =>
        piles.every((at) => isSame(table[placedCard(kinds[0], at, differentCards)], neutral)),
      );
  const rest = alike.findIndex(([lot]) => isIgnored(lot));
  const cards = alike.map((family) => family.flatMap(({ kinds }) => kinds));
  const nouns = setting.namesOf(cards, rest);
  const largest = alike.reduce((a, b) => (b.length > a.length ? b : a));
  const families = alike.map((family, index): Family => {
    const noun =
      family.length > 1 ? nounOfLots(setting.vocabulary.catalogue, family, family !== largest) : nouns[index];
    return { lots: family, noun, isRest: index === rest };
  });
  // The largest family of several lots is "the other ranks", so it follows those that are named.
  const place = ({ lots: own, isRest }: Family): number => (isRest ? 2 : Number(own === largest && own.length > 1));
  return families.sort((a, b) => place(a) - place(b));
}

/** Lots of one size, which differ only in being a whole group each, with as many held cards. */
function interchangeable({ task, piles }: Setting, measures: readonly Measure[], lots: readonly Lot[]): Lot[][] {
  const held = heldCards(task.deal, task.differentCards);
  const placed = ({ kinds }: Lot): number => placedCard(kinds[0], piles[0].index, task.differentCards);
  const roles = measures.map((measure) => {
    const [table] = tableOfMeasure(measure);
    const byEntry = groupedBy(lots, (lot) => table[placed(lot)]);
    return (lot: Lot): string => {
      const entry = table[placed(lot)];
      const isGroup = "groups" in measure && measure.op !== "run" && entry >= 0 && byEntry.get(entry)!.length === 1;
      return isGroup ? `a group with ${held.filter((card) => table[card] === entry).length}` : String(entry);
    };
  });
  return [...groupedBy(lots, (lot) => [lot.size, ...roles.map((roleOf) => roleOf(lot))].join()).values()];
}

/** After the property that tells the lots apart. Any other says more than their names do. */
function nounOfLots({ properties }: Catalogue, lots: readonly Lot[], listsThem: boolean): Noun {
  const fitting = properties.filter(
    ({ labels }) =>
      lots.every(({ kinds }) => kinds.every((card) => labels[card] === labels[kinds[0]])) &&
      new Set(lots.map(({ kinds }) => labels[kinds[0]])).size === lots.length,
  );
  const property = fitting.find(({ name }) => name !== "name") ?? fitting.at(0);
  const name = property?.name ?? "kind";
  const { one, many } = englishNoun(/^(?:rank|suit|name|type|kind|colou?r)$/i.test(name) ? name : `${name} value`);
  const labels = lots.map(({ kinds }) => property?.labels[kinds[0]] ?? "");
  const among = listsThem ? ` among ${abridged(labels, 4).join("/")}` : "";
  return { one: one + among, many: many + among };
}

/** "4 aces", or "12 other ranks with 4 cards each". */
export function familyInWords({ lots, noun }: Family, index: number): string {
  const [{ size }] = lots;
  if (lots.length === 1) return amountOf(size, noun);
  return `${grouped(lots.length)} ${index > 0 ? "other " : ""}${noun.many} with ${counted(size, "card")} each`;
}
