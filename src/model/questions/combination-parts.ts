import { onceEach } from "../../basics/once-each.js";
import {
  type Combination,
  countTerm,
  type Measure,
  type MeldDeck,
  measuresOf,
  tableOfMeasure,
  withTable,
} from "./term.js";

/** Plain measures that between them read all that a combination does of each card. */
export const partsOf: (combination: Combination) => Measure[] = onceEach((combination: Combination) => {
  const { kinds } = combination;
  const byKind = combination.op === "subsets" ? measuresOf([combination.condition.term]) : meldParts(combination.deck);
  const parts = byKind.map((measure) => {
    const [table, neutral] = tableOfMeasure(measure);
    return withTable(measure, kinds.length, (placed) => table[kinds[placed]] ?? neutral);
  });
  return [
    countTerm(Array.from(kinds, (kind) => kind >= 0)),
    ...parts.flatMap((part) => ("kinds" in part ? partsOf(part) : part)),
  ];
});

function meldParts({ cards, rankCount, wrapping }: MeldDeck): Measure[] {
  const suits = Int32Array.from(cards, ({ suit }) => suit);
  return [
    { op: "run", groups: Int32Array.from(cards, ({ rank }) => rank), groupCount: rankCount, wrapping },
    { op: "distinct", groups: suits, groupCount: 1 + Math.max(...suits), wrapping: 0 },
    { op: "total", start: 0, weights: Float64Array.from(cards, ({ value }) => value) },
    countTerm(cards.map(({ isWild }) => isWild)),
  ];
}
