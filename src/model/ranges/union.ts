import type { Range } from "./range.js";

/** Hands as ascending places, one after the other, with one weight for all or one for each. */
export interface WeightedHands {
  places: ArrayLike<number>;
  weights: number | Uint32Array;
}

/** Is told whenever one weight of a hand gives way to another, and of the lists that have them, by their index. */
export type OverrideListener = (earlier: WeightInList, later: WeightInList) => void;
type WeightInList = { weight: number; list: number };

const HANDS_PER_STEP = 100_000;

/** The hands of all the lists, each once, with the weight that it has last. It yields `progress` to allow a pause. */
export function* union(
  lists: readonly WeightedHands[],
  size: number,
  poolSize: number,
  progress: number,
  onOverride?: OverrideListener,
): Generator<number, Range> {
  const count = lists.reduce((total, list) => total + list.places.length, 0) / size;
  const [places, weights, sources] = [new Uint16Array(count * size), new Uint32Array(count), new Uint32Array(count)];
  for (let index = 0, hand = 0; index < lists.length; index++) {
    const list = lists[index];
    places.set(list.places, hand * size);
    for (let inList = 0; inList * size < list.places.length; inList++, hand++) {
      weights[hand] = typeof list.weights === "number" ? list.weights : list.weights[inList];
      sources[hand] = index;
    }
  }

  const order = yield* dictionarySorted(places, size, poolSize, progress);
  const joined = { places: new Uint16Array(count * size), weights: new Uint32Array(count) };
  let kept = 0;
  for (let index = 0; index < count; index++) {
    if (index % HANDS_PER_STEP === 0) yield progress;
    const hand = order[index];
    const next = index + 1 < count ? order[index + 1] : -1;
    if (next >= 0 && compare(places, size, hand, next) === 0) {
      if (weights[hand] !== weights[next])
        onOverride?.({ weight: weights[hand], list: sources[hand] }, { weight: weights[next], list: sources[next] });
      continue;
    }
    for (let card = 0; card < size; card++) joined.places[kept * size + card] = places[hand * size + card];
    joined.weights[kept++] = weights[hand];
  }
  return { size, places: joined.places.subarray(0, kept * size), weights: joined.weights.subarray(0, kept) };
}

function compare(places: Uint16Array, size: number, first: number, second: number): number {
  let difference = 0;
  for (let card = 0; card < size && difference === 0; card++)
    difference = places[first * size + card] - places[second * size + card];
  return difference;
}

/** The hands' numbers in dictionary order. A radix sort, which is stable, and quick for millions of hands. */
function* dictionarySorted(
  places: Uint16Array,
  size: number,
  poolSize: number,
  progress: number,
): Generator<number, Uint32Array> {
  const count = places.length / size;
  let [order, spare] = [new Uint32Array(count), new Uint32Array(count)];
  let isSorted = true;
  for (let hand = 0; hand < count; hand++) {
    order[hand] = hand;
    isSorted &&= hand === 0 || compare(places, size, hand - 1, hand) <= 0;
  }
  for (let card = size - 1; card >= 0 && !isSorted; card--) {
    yield progress;
    const starts = new Uint32Array(poolSize + 1);
    for (let hand = 0; hand < count; hand++) starts[places[hand * size + card] + 1]++;
    for (let place = 1; place < poolSize; place++) starts[place] += starts[place - 1];
    for (let index = 0; index < count; index++) spare[starts[places[order[index] * size + card]]++] = order[index];
    [order, spare] = [spare, order];
  }
  return order;
}
