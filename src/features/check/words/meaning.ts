export type Chance = "probability" | "percent" | "oneIn" | "odds";
export type Quantity = Chance | "count" | "distinct" | "total" | "min" | "max" | "mean" | "pay" | "return";
/** The hands that a figure covers: its row's, with all better or all worse ones, or with those in the rows above. */
export type Scope = "own" | "better" | "worse" | "above";

/** What the figures of a column stand for. */
export interface Meaning {
  quantity: Quantity;
  scope: Scope;
}

export const CHANCES: Quantity[] = ["probability", "percent", "oneIn", "odds"];

/** In the units of a score, so they may be negative. */
export const SCORED: Quantity[] = ["min", "max", "mean", "pay", "return"];

const QUANTITY_WORDS: Record<Quantity, string> = {
  count: "counts",
  probability: "probabilities",
  percent: "percentages",
  oneIn: '"1 in N"',
  odds: "odds against",
  distinct: "distinct scores",
  total: "the number of all hands",
  min: "lowest scores",
  max: "highest scores",
  mean: "mean scores",
  pay: "pays",
  return: "returns",
};
const SCOPE_WORDS: Record<Scope, string> = {
  own: "",
  better: " of that hand or a better one",
  worse: " of that hand or a worse one",
  above: ", added up down the table",
};

export function describe({ quantity, scope }: Meaning): string {
  return QUANTITY_WORDS[quantity] + SCOPE_WORDS[scope];
}
