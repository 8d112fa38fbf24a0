import type { Game } from "../../game/game.js";
import type { HandResult } from "../../results/hand-result.js";
import type { Column, Output, RowStream } from "../output.js";
import { widthOf } from "../width.js";
import { ruleColumn } from "./shared.js";

export interface HandRow extends HandResult {
  /** The user's own cells, one for each of the list's `extraColumns`. */
  extra?: readonly string[];
}

export interface HandList {
  /** The JSON's fields before `hands`. */
  about: object;
  extraColumns: readonly string[];
  rows: RowStream<HandRow>;
}

/** A list of scored hands of any length. */
export function handsOutput(game: Game, { about, extraColumns, rows }: HandList): Output {
  const rule = ruleColumn(game.definition);
  const longest = (texts: string[]): number => Math.max(...texts.map(widthOf));
  const columns = (): Column[] => [
    ...extraColumns.map((heading): Column => ({ heading, align: "left" })),
    {
      heading: "Hand",
      align: "left",
      minWidth: game.handSize * (longest(game.deck.cards.map((card) => game.deck.names[card])) + 1) - 1,
    },
    { ...rule, minWidth: longest(game.rules.map(({ name }) => rule.cell({ rule: name }))) },
    game.ranked ? { heading: "Score", align: "left" } : { heading: "Score" },
  ];
  return {
    json: () => ({
      ...about,
      hands: rows.map(({ extra = [], hand, rule: name, score }) => ({
        ...Object.fromEntries(extraColumns.map((column, index) => [column, extra[index]])),
        hand,
        rule: name,
        score,
      })),
    }),
    csv: () => ({
      columns: [...extraColumns, "hand", "rule", "score"],
      rows: rows.map(({ extra, hand, rule: name, score }) =>
        extra ? [...extra, hand, name, score] : [hand, name, score],
      ),
    }),
    view: () => [
      {
        kind: "table",
        columns: columns(),
        rows: rows.map((row) => [
          ...(row.extra ?? []),
          row.hand,
          rule.cell(row),
          game.ranked ? row.label : String(row.score),
        ]),
      },
    ],
  };
}
