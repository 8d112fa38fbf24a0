// Random questions, each with its meaning as a plain function of the cards drawn. Nothing here comes from src/.

import fc from "fast-check";

export interface NaiveCard {
  name: string;
  rank?: number;
  suit?: string;
  /** Its rank's place in the deck. */
  place?: number;
}
export type Drawn = (NaiveCard & { pile: number })[];
export interface Written<Meaning> {
  text: string;
  of: Meaning;
}
export interface NaiveDeck {
  cards: NaiveCard[];
  isAceLow: boolean;
}

type Choice = Written<(card: Drawn[number]) => boolean>;
type Amount = Written<(cards: Drawn) => number>;

const SIGNS: Record<string, (a: number, b: number) => boolean> = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function groupSizes(cards: Drawn, property: "rank" | "suit" | "name") {
  const values = cards.flatMap((card) => card[property] ?? []);
  return [...new Set(values)].map((value) => values.filter((other) => other === value).length).sort((a, b) => b - a);
}

export function questionsAbout({ cards: deck, isAceLow }: NaiveDeck, piles: string[]) {
  const ranks = [...new Set(deck.flatMap(({ rank }) => rank ?? []))].sort((a, b) => a - b);
  const suits = [...new Set(deck.flatMap(({ suit }) => suit ?? []))];
  const sign = fc.constantFrom(...Object.keys(SIGNS));
  const small = fc.integer({ min: -1, max: 4 });
  const property = fc.constantFrom("rank" as const, "suit" as const, "name" as const);

  const simple: Choice[] = [
    { text: "any", of: () => true },
    ...deck.map(({ name }): Choice => ({ text: `"${name}"`, of: (card) => card.name === name })),
    ...suits.flatMap((suit): Choice[] =>
      [suit, `suit = ${suit}`].map((text) => ({ text, of: (card) => card.suit === suit })),
    ),
    ...ranks.flatMap((low): Choice[] => [
      { text: String(low), of: ({ rank }) => rank === low },
      { text: `${low}..${ranks.at(-1)}`, of: ({ rank = -9 }) => rank >= low },
      { text: `rank <= ${low}`, of: ({ rank = 99 }) => rank <= low },
    ]),
  ];
  const name = fc.constantFrom(...simple);
  const anywhere: fc.Arbitrary<Choice> = fc.oneof(
    name,
    name,
    name.map((a): Choice => ({ text: `not ${a.text}`, of: (card) => !a.of(card) })),
    fc
      .tuple(name, name)
      .map(([a, b]): Choice => ({ text: `${a.text} or ${b.text}`, of: (card) => a.of(card) || b.of(card) })),
    fc
      .tuple(name, name)
      .map(([a, b]): Choice => ({ text: `${a.text} and not ${b.text}`, of: (card) => a.of(card) && !b.of(card) })),
  );
  const choice = fc
    .tuple(anywhere, fc.subarray([...piles.keys()]))
    .map(
      ([a, among]): Choice =>
        among.length === 0
          ? a
          : {
              text: `${a.text} in ${among.map((pile) => piles[pile]).join(" or ")}`,
              of: (card) => a.of(card) && among.includes(card.pile),
            },
    )
    .filter(({ of }) => deck.some((card) => piles.some((_, pile) => of({ ...card, pile }))));

  const ranksOf = (cards: Drawn) => cards.flatMap(({ rank }) => rank ?? []);
  const run = (cards: Drawn) => {
    const places = new Set(cards.flatMap(({ place }) => place ?? []));
    const top = Math.max(...deck.map(({ place = 0 }) => place));
    const stretch = (place: number): number => (places.has(place) ? 1 + stretch(place + 1) : 0);
    const low = isAceLow && places.has(top) ? Math.min(top + 1, 1 + stretch(0)) : 0;
    return Math.max(low, ...[...places].map(stretch));
  };
  const functions = property.chain((p) =>
    fc.constantFrom<Amount>(
      { text: "count(", of: (cards) => cards.length },
      { text: "count(", of: (cards) => cards.length },
      { text: "sum(rank, ", of: (cards) => ranksOf(cards).reduce((a, b) => a + b, 0) },
      { text: "max(rank, ", of: (cards) => (ranksOf(cards).length > 0 ? Math.max(...ranksOf(cards)) : 0) },
      { text: "min(rank, ", of: (cards) => (ranksOf(cards).length > 0 ? Math.min(...ranksOf(cards)) : 0) },
      { text: `distinct(${p}, `, of: (cards) => groupSizes(cards, p).length },
      { text: `most(${p}, `, of: (cards) => groupSizes(cards, p)[0] ?? 0 },
      { text: "run(rank, ", of: run },
    ),
  );
  const measure = fc
    .tuple(functions, choice)
    .map(([f, a]): Amount => ({ text: `${f.text}${a.text})`, of: (cards) => f.of(cards.filter(a.of)) }));
  const shape = fc.tuple(property, choice).map(([p, a]) => ({
    text: `shape(${p}, ${a.text})`,
    of: (cards: Drawn) => groupSizes(cards.filter(a.of), p).join("-") || "0",
  }));

  const joined = (
    left: fc.Arbitrary<Amount>,
    right: fc.Arbitrary<Amount>,
    write: (a: string, b: string) => string,
    join: (a: number, b: number) => number | boolean,
  ) =>
    fc
      .tuple(left, right)
      .map(
        ([a, b]): Amount => ({ text: write(a.text, b.text), of: (cards) => Number(join(a.of(cards), b.of(cards))) }),
      );
  const constant = fc
    .constantFrom(-2, 0.5, 1, 2, 3, 1.25)
    .map((value): Amount => ({ text: String(value), of: () => value }));
  const { number, condition } = fc.letrec<{ number: Amount; condition: Amount }>((tie) => {
    const part = fc.oneof(tie("number"), constant, tie("condition"));
    const truth = fc.oneof(tie("condition"), tie("number"));
    return {
      number: fc.oneof(
        { maxDepth: 2, depthIdentifier: "question" },
        { arbitrary: measure, weight: 6 },
        joined(
          tie("number"),
          part,
          (a, b) => `(${a} + ${b})`,
          (a, b) => a + b,
        ),
        joined(
          part,
          tie("number"),
          (a, b) => `(${a} - ${b})`,
          (a, b) => a - b,
        ),
        joined(
          part,
          tie("number"),
          (a, b) => `(${a} * ${b})`,
          (a, b) => a * b,
        ),
        joined(
          tie("number"),
          part,
          (a, b) => `(${a} % ${b})`,
          (a, b) => (b === 0 ? 0 : a - Math.abs(b) * Math.floor(a / Math.abs(b))),
        ),
        joined(tie("number"), part, (a, b) => `max(${a}, ${b})`, Math.max),
        joined(tie("number"), part, (a, b) => `min(${a}, ${b})`, Math.min),
      ),
      condition: fc.oneof(
        { maxDepth: 2, depthIdentifier: "question" },
        {
          weight: 3,
          arbitrary: fc.tuple(measure, sign, small).map(
            ([a, s, n]): Amount => ({
              text: `(${a.text} ${s} ${n})`,
              of: (cards) => Number(SIGNS[s](a.of(cards), n)),
            }),
          ),
        },
        sign.chain((s) =>
          joined(tie("number"), fc.oneof(tie("number"), constant), (a, b) => `(${a} ${s} ${b})`, SIGNS[s]),
        ),
        fc.tuple(small, tie("number"), small).map(
          ([low, a, high]): Amount => ({
            text: `(${low} < ${a.text} <= ${high})`,
            of: (cards) => Number(low < a.of(cards) && a.of(cards) <= high),
          }),
        ),
        fc.tuple(shape, fc.constantFrom("1", "2", "1-1", "2-1")).map(
          ([a, sizes]): Amount => ({
            text: `(${a.text} = ${sizes}-0)`,
            of: (cards) => Number(a.of(cards) === sizes),
          }),
        ),
        joined(
          truth,
          truth,
          (a, b) => `(${a} and ${b})`,
          (a, b) => a !== 0 && b !== 0,
        ),
        joined(
          truth,
          truth,
          (a, b) => `(${a} or not ${b})`,
          (a, b) => a !== 0 || b === 0,
        ),
      ),
    };
  });
  const question = fc.oneof(
    number.map((written) => ({ ...written, isCondition: false })),
    condition.map((written) => ({ ...written, isCondition: true })),
    shape.map((written) => ({ ...written, isCondition: false })),
  );
  return { question, condition };
}
