// What a question means, worked out from real cards as the manual words it.

import type { Tree } from "./parse.js";

export interface Card {
  name: string;
  rank?: number;
  suit?: string;
  cost?: number;
  /** Only among the cards that have been drawn. */
  position?: number;
  previous?: Card;
}

/** All that lies on the table. */
export interface Table {
  piles: Record<string, Card[]>;
  numbers: Record<string, number>;
  drawn: Card[];
}

export interface Meanings {
  /** The piles that a choice of cards is about if it names none. */
  dealt: string[];
  lets: Record<string, Tree>;
  score?: (cards: Card[]) => number;
}

const OPERATIONS: Record<string, (a, b) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "%": (a, b) => (b === 0 ? 0 : ((((a * 1e6) % (b * 1e6)) + Math.abs(b * 1e6)) % (b * 1e6)) / 1e6),
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const PROPERTIES = ["name", "rank", "suit", "cost", "position"];

const rounded = (value: number) => Math.round(value * 1e6) / 1e6 + 0;
const wordsIn = ({ op, parts }: Tree): string[] => [op, ...parts.flatMap(wordsIn)];
const longest = <Item>(items: Item[], follows: (item: Item, before: Item) => boolean) => {
  let length = 0;
  return Math.max(
    0,
    ...items.map((item, index) => (length = index > 0 && follows(item, items[index - 1]) ? length + 1 : 1)),
  );
};

/** With a `card`, the tree is a test or a property of that card. A property that it lacks is undefined. */
export function evaluate(tree: Tree, table: Table, meanings: Meanings, card?: Card) {
  const { op, parts } = tree;
  const of = (part: Tree) => evaluate(part, table, meanings, card);
  if (op === "previous") return card!.previous && evaluate(parts[0], table, meanings, card!.previous);
  if (tree.isCall) return call(tree, table, meanings);
  if (op === "not") return Number(!of(parts[0]));
  if (op === "and") return Number(parts.every(of));
  if (op === "or") return Number(parts.some(of));
  if (op === "..") return Number(of(parts[0]) <= card!.rank! && card!.rank! <= of(parts[1]));
  if (op in OPERATIONS) {
    const [a, b] = parts.map(of);
    return a === undefined || b === undefined ? undefined : rounded(Number(OPERATIONS[op](a, b)));
  }
  if (/^\d/.test(op)) return Number(op);
  if (op in table.numbers) return table.numbers[op];
  if (op in meanings.lets) return evaluate(meanings.lets[op], table, meanings);
  if (op in table.piles) return table.piles[op].length;
  if (op === "score") return meanings.score!(meanings.dealt.flatMap((pile) => table.piles[pile]));
  if (!card) return call({ op: "count", parts: [tree] }, table, meanings);
  return PROPERTIES.includes(op) ? card[op] : Number(op === "any" || op === card.name || op === card.suit);
}

function call(tree: Tree, table: Table, meanings: Meanings): number {
  const { op, parts } = tree;
  if (op === "score") return meanings.score!(parts.flatMap((pile) => table.piles[pile.op]));
  if ((op === "min" || op === "max") && !PROPERTIES.includes(parts[0].op) && parts[0].op !== "previous")
    return Math[op](...parts.map((part) => evaluate(part, table, meanings)));

  const hasProperty = !["count", "first", "last"].includes(op);
  const choice = parts[Number(hasProperty)] ?? { op: "any", parts: [] };
  const isOfOrder = wordsIn(tree).some((word) => ["position", "previous", "first", "last", "streak"].includes(word));
  const piles = wordsIn(choice).filter((word) => word in table.piles);
  const test = choice.op === "in" ? choice.parts[0] : piles.length > 0 ? undefined : choice;
  const among = isOfOrder
    ? withOrder(table.drawn)
    : (piles.length > 0 ? piles : meanings.dealt).flatMap((pile) => table.piles[pile]);
  const chosen = among.filter((card) => !test || evaluate(test, table, meanings, card));
  if (op === "count") return chosen.length;
  if (!hasProperty) return chosen.at(op === "first" ? 0 : -1)?.position ?? 0;

  const valueOf = (card: Card) => evaluate(parts[0], table, meanings, card);
  const cards = chosen.filter((card) => valueOf(card) !== undefined);
  const values = cards.map(valueOf);
  const different = [...new Set(values)];
  if (values.length === 0) return 0;
  if (op === "min" || op === "max") return Math[op](...values);
  if (op === "sum") return rounded(values.reduce((a, b) => a + b));
  if (op === "distinct") return different.length;
  if (op === "most") return Math.max(...different.map((value) => values.filter((other) => other === value).length));
  if (op === "run")
    return longest(
      different.sort((a, b) => a - b),
      (value, before) => value === before + 1,
    );
  return longest(cards, (card, before) => card.previous === before && valueOf(card) === valueOf(before));
}

function withOrder(drawn: Card[]) {
  let previous: Card | undefined;
  return drawn.map((card, index) => (previous = { ...card, position: index + 1, previous }));
}
