// The stream written again from docs/sampler.md alone, without seedrandom or any code of src/.

import { createHash } from "node:crypto";

function* rc4(key: Uint8Array) {
  const box = Array.from({ length: 256 }, (_, index) => index);
  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + box[i] + key[i % key.length]) % 256;
    [box[i], box[j]] = [box[j], box[i]];
  }
  for (let i = 1, j = 0; ; i = (i + 1) % 256) {
    j = (j + box[i]) % 256;
    [box[i], box[j]] = [box[j], box[i]];
    yield box[(box[i] + box[j]) % 256];
  }
}

export const keyOf = (seed: string, run: number, block: number) =>
  createHash("sha256").update(`["${seed}",${run},${block}]`).digest("hex");

export function* numbersOf(key: string): Generator<number, never> {
  const keyStream = rc4(Buffer.from(key));
  const bytes = Buffer.from(Array.from({ length: 256 + 48 }, () => keyStream.next().value!));
  const word = (index: number) => BigInt(bytes.readUInt32BE(256 + 4 * index));
  const generators = [0, 1, 2, 3].map((lane) => [word(lane), word(4 + lane), word(8 + lane), 1n]);
  for (let lane = 0; ; lane = (lane + 1) % 4) {
    const [a, b, c, counter] = generators[lane];
    const output = (a + b + counter) % 2n ** 32n;
    generators[lane] = [b ^ (b >> 9n), c + (c << 3n), ((c << 21n) | (c >> 11n)) + output, counter + 1n].map(
      (x) => x % 2n ** 32n,
    );
    yield Number(output % 65536n);
    yield Number(output / 65536n);
  }
}

export function firstDeals<Card>(key: string, pool: Card[], draws: number, wanted: number) {
  const numbers = numbersOf(key);
  const deals: Card[][] = [];
  while (deals.length < wanted) {
    const candidates = Array.from({ length: 512 }, () => ({ digits: [] as number[], rejected: false }));
    for (let i = 0; i < draws; i = candidates[0].digits.length) {
      const m = pool.length - i;
      const bounds = i + 1 < draws && m * (m - 1) <= 4096 ? [m, m - 1] : [m];
      for (const candidate of candidates) {
        let x = numbers.next().value;
        for (const bound of bounds) {
          candidate.digits.push(Math.floor((x * bound) / 65536));
          x = (x * bound) % 65536;
        }
        candidate.rejected ||= x < 65536 % bounds.reduce((a, b) => a * b);
      }
    }
    for (const { digits } of candidates.filter(({ rejected }) => !rejected)) {
      const left = [...pool];
      deals.push(digits.map((digit) => left.splice(digit, 1)[0]));
    }
  }
  return deals.slice(0, wanted);
}

/** The page's `digit(m)`. */
export function digitsOf(key: string) {
  const numbers = numbersOf(key);
  return function digit(bound: number): number {
    const [x, m] = [BigInt(numbers.next().value + 65536 * numbers.next().value), BigInt(bound)];
    return (x * m) % 2n ** 32n < 2n ** 32n % m ? digit(bound) : Number((x * m) / 2n ** 32n);
  };
}

/** Deals that are made one card at a time. */
export function firstShuffles<Card>(key: string, pool: Card[], draws: number, wanted: number, replace: boolean) {
  const digit = digitsOf(key);
  const cards = [...pool];
  const draw = (_: unknown, i: number) => {
    if (replace) return cards[digit(cards.length)];
    const other = i + digit(cards.length - i);
    [cards[i], cards[other]] = [cards[other], cards[i]];
    return cards[i];
  };
  return Array.from({ length: wanted }, () => Array.from({ length: draws }, draw));
}

/** A deal is its ranges' hands, then the other draws. A range lists its hands in order, each with a whole weight. */
export function firstRangeDeals(
  key: string,
  cards: number,
  ranges: [number[], number][][],
  draws: number,
  wanted: number,
) {
  const numbers = numbersOf(createHash("sha256").update(key).digest("hex"));
  const seatings: number[][] = [];
  while (seatings.length < wanted) {
    const hands = ranges.map((range) => {
      const W = BigInt(range.reduce((sum, [, weight]) => sum + weight, 0));
      const x = BigInt(numbers.next().value + 65536 * numbers.next().value);
      let number = Number((x * W) / 2n ** 32n);
      return (x * W) % 2n ** 32n < 2n ** 32n % W ? undefined : range.find(([, weight]) => (number -= weight) < 0)![0];
    });
    const held = hands.flat() as number[];
    if (!hands.includes(undefined) && new Set(held).size === held.length) seatings.push(held);
  }
  const r = seatings[0].length;
  return firstDeals(key, [...Array(cards - r).keys()], draws - r, wanted).map((rest, deal) => {
    const left = [...Array(cards).keys()].filter((place) => !seatings[deal].includes(place));
    return [...seatings[deal], ...rest.map((place) => left[place])];
  });
}
