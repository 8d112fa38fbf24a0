// A range as the chart edits it, and the way back to text.

import { decimalValue } from "../basics/decimal.js";
import { unlessRefused } from "../basics/errors.js";
import { cardNames } from "../model/cards.js";
import type { Card, Deck } from "../model/deck.js";
import { allKinds, chartOf, handsOfKind, type Kind, kindName } from "../model/ranges/kinds.js";
import { parseRange } from "../model/ranges/notation.js";
import { handOfRange, type RangeGame } from "../model/ranges/range.js";

/** By `keyOf` a hand of two cards. */
export type Weights = ReadonlyMap<string, number>;

const keyOf = (hand: Card[]): string => hand.join();

/** Empty for text that lists no hands. */
export function parseWeights(game: RangeGame, text: string): Weights {
  const range = unlessRefused(() => parseRange(game, text));
  if (!range) return new Map();
  const { hands, decimals } = range;
  const cardsOf = (hand: number): Card[] =>
    Array.from(handOfRange(hands, hand), (place) => game.deck.cards[place]).sort((a, b) => a - b);
  return new Map(
    Array.from(hands.weights, (digits, hand) => [keyOf(cardsOf(hand)), decimalValue({ digits, decimals })]),
  );
}

/** The weight of each of the kind's hands. */
export function weightsOfKind(deck: Deck, weights: Weights, kind: Kind): number[] {
  return handsOfKind(deck, kind).map((hand) => weights.get(keyOf(hand)) ?? 0);
}

export function withKind(deck: Deck, weights: Weights, kind: Kind, weight: number): Weights {
  return new Map([...weights, ...handsOfKind(deck, kind).map((hand) => [keyOf(hand), weight] as const)]);
}

/** As players write it: "TT+,A9s-A6s,KQo:0.5,JhTh". */
export function rangeText(game: RangeGame, weights: Weights): string {
  const { deck } = game;
  const weighed = (entry: string, weight: number): string => (weight === 1 ? entry : `${entry}:${weight}`);
  const named = new Set<string>();
  const entries = seriesOfChart(deck).flatMap((series) =>
    runsOf(series, (kind) => sharedWeight(game, weights, kind)).map(({ kinds, weight }) => {
      const names = kinds.map((kind) => kindName(deck, kind));
      for (const name of names) named.add(name);
      if (kinds.length === 1) return weighed(names[0], weight);
      return weighed(kinds[0] === series[0] ? `${names.at(-1)}+` : `${names[0]}-${names.at(-1)}`, weight);
    }),
  );
  const loose = allKinds(deck)
    .filter((kind) => !named.has(kindName(deck, kind)))
    .flatMap((kind) => handsOfKind(deck, kind))
    .filter((hand) => weights.get(keyOf(hand)))
    .map((hand) => weighed(cardNames(deck, hand.toReversed()).join(""), weights.get(keyOf(hand))!));
  return [...entries, ...loose].join(",");
}

/** The lines along which "+" and "-" run, from the top: the pairs, and each high card's suited and offsuit hands. */
function seriesOfChart(deck: Deck): Kind[][] {
  const chart = chartOf(deck);
  const below = (place: number): Kind[][] =>
    [chart[place], chart.map((row) => row[place])].map((line) => line.slice(place + 1));
  return [chart.map((row, place) => row[place]), ...chart.flatMap((_, place) => below(place))];
}

/** 0 unless all the kind's hands weigh the same, and its name means just those: with ranks 1 to 13, "111" does not. */
function sharedWeight(game: RangeGame, weights: Weights, kind: Kind): number {
  const { deck } = game;
  const [first = 0, ...others] = weightsOfKind(deck, weights, kind);
  if (first === 0 || others.some((weight) => weight !== first)) return 0;
  return weightsOfKind(deck, parseWeights(game, kindName(deck, kind)), kind).every(Boolean) ? first : 0;
}

function runsOf(series: Kind[], weightOf: (kind: Kind) => number): { kinds: Kind[]; weight: number }[] {
  const runs: { kinds: Kind[]; weight: number }[] = [];
  for (const kind of series) {
    const [weight, last] = [weightOf(kind), runs.at(-1)];
    if (last?.weight === weight) last.kinds.push(kind);
    else runs.push({ kinds: [kind], weight });
  }
  return runs.filter(({ weight }) => weight > 0);
}
