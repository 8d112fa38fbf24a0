import { sum } from "../../../basics/combinatorics.js";
import { decimalValue } from "../../../basics/decimal.js";
import { groupedBy } from "../../../basics/grouped-by.js";
import type { Question } from "../../../model/questions/question.js";
import { heldCards, placedCard } from "../../../model/questions/term.js";
import type { Working } from "../odds-result.js";
import { type Row, totalOf } from "./counts.js";
import { type Addend, quotientText, sumText } from "./formula.js";
import { MOST_CASES, type Setting } from "./setting.js";

/** A count or a sum needs no cases: every card that is drawn adds the mean of the deck, as in 7 × 24 / 60. */
export function meanByCards({ task, piles }: Setting, { term, decimals }: Question): Working["mean"] {
  if (term.op !== "total" || task.given) return null;
  const { deal, differentCards } = task;
  const terms: Addend[] = [];
  for (const { index, draws } of piles) {
    const byWeight = groupedBy(deal.pool, (card) => term.weights[placedCard(card, index, differentCards)]);
    byWeight.delete(0);
    if (byWeight.size > MOST_CASES) return null;
    const parts = [...byWeight]
      .sort(([a], [b]) => b - a)
      .map(([weight, { length }]) =>
        byWeight.size === 1 && weight === 10 ** decimals ? { text: String(length) } : times(weight, decimals, length),
      );
    terms.push({ text: `${draws} × ${quotientText(sumText(parts), String(deal.pool.length))}` });
  }
  const known = term.start + sum(heldCards(deal, differentCards).map((card) => term.weights[card]));
  return { method: "cards", formula: sumText(known === 0 ? terms : [...terms, signed(known, decimals)]) };
}

/** Each value times its deals, over all the deals. */
export function meanByValues(rows: readonly Row[], { decimals }: Question): Working["mean"] {
  const byValue = groupedBy(rows, ({ answer }) => answer as number);
  const terms = Array.from(byValue, ([value, cases]) => times(value, decimals, totalOf(cases)));
  return { method: "values", formula: quotientText(sumText(terms), String(totalOf(rows))) };
}

function signed(digits: number, decimals: number): Addend {
  return { text: String(decimalValue({ digits: Math.abs(digits), decimals })), isSubtracted: digits < 0 };
}

function times(digits: number, decimals: number, count: number | bigint): Addend {
  const { text, isSubtracted } = signed(digits, decimals);
  return { text: `${text} × ${count}`, isSubtracted };
}
