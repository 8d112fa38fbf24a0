import { groupedBy } from "../../basics/grouped-by.js";
import {
  type Cell,
  type Column,
  mapRows,
  type Output,
  RowStream,
  type Rows,
  type Table,
} from "../../formats/write/output.js";
import { widthOf } from "../../formats/write/terminal-text.js";
import { cardSeparator } from "./card-names.js";
import type { DealList, ListedDeal } from "./deals.js";

/** That of "10h". */
const SHORT_NAME = 3;

export function dealsOutput(list: DealList, deals: Rows<ListedDeal>): Output {
  const { about, experiment, piles, values } = list;
  const separator = cardSeparator(experiment.catalogue);
  const cellOf = (value: ListedDeal["values"][string]): Cell => (typeof value === "boolean" ? String(value) : value);
  return {
    json: () => ({ ...about, deals }),
    csv: () => ({
      columns: [...piles, ...values.map(({ text }) => text)],
      rows: mapRows(deals, (deal) => [
        ...piles.map((pile) => deal.piles[pile].join(separator)),
        ...values.map(({ text }) => cellOf(deal.values[text])),
      ]),
    }),
    view: () => [dealsTable(list, deals)],
  };
}

function dealsTable({ experiment, piles, values }: DealList, deals: Rows<ListedDeal>): Table {
  const { catalogue, game, played } = experiment;
  const longest = Math.max(...catalogue.cardNames.map(widthOf));
  const cardsText = (names: string[]): string =>
    game || longest <= SHORT_NAME ? names.join(cardSeparator(catalogue)) : withCopiesCounted(names);
  // In a game without points a score only ranks the hands, and its many digits tell people nothing.
  const shown = values.filter(({ text, term }) => !(text === "score" && term.op === "score" && game?.ranked));
  // A stream takes its widths from its first rows, which may be few.
  const layoutOf = (pile: number): Partial<Column> => {
    if (!(deals instanceof RowStream)) return { wraps: true };
    return played || longest > SHORT_NAME ? {} : { minWidth: experiment.piles[pile].most * (longest + 1) - 1 };
  };
  return {
    kind: "table",
    columns: [
      ...piles.map((heading, pile): Column => ({ heading, align: "left", ...layoutOf(pile) })),
      ...shown.map(({ text, type }): Column => ({ heading: text, align: type === "number" ? "right" : "left" })),
    ],
    rows: mapRows(deals, (deal) => [
      ...piles.map((pile) => cardsText(deal.piles[pile]) || "-"),
      ...shown.map(({ text }) => String(deal.values[text] ?? "-")),
    ]),
  };
}

/** "3 Land; 4 Spell", in one order for every deal. */
function withCopiesCounted(names: readonly string[]): string {
  const copies = groupedBy(names.toSorted(), (name) => name);
  return Array.from(copies, ([name, { length }]) => `${length} ${name}`).join("; ");
}
