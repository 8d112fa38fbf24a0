import { counted } from "../../basics/words.js";
import type { HandResult } from "../../engine/scorer/hand-result.js";
import { type By, heading, ruleColumn } from "../../formats/write/game-blocks.js";
import { type Column, type Output, sheetOf, type Table } from "../../formats/write/output.js";
import { widthOf } from "../../formats/write/terminal-text.js";
import type { Game } from "../../model/game.js";
import { SAMPLE_RULE_COLUMNS, SAMPLE_SCORE_COLUMNS, sampleBlocks } from "../frequencies/sample-view.js";
import type { HandList, TallyResult } from "./hand-lists.js";

/** How people see a scored hand: its cards, its rule and its score. */
export function handCells(game: Game): { columns: Column[]; of(hand: HandResult): string[] } {
  const rule = ruleColumn(game.definition);
  const numbered = new Map(game.rules.map(({ name }) => [name, rule.cell({ rule: name })]));
  const longest = (texts: string[]): number => Math.max(...texts.map(widthOf));
  return {
    columns: [
      {
        heading: "Hand",
        align: "left",
        minWidth: game.handSize * (longest(game.deck.cards.map((card) => game.deck.names[card])) + 1) - 1,
      },
      { ...rule, minWidth: longest([...numbered.values()]) },
      game.ranked ? { heading: "Score", align: "left" } : { heading: "Score" },
    ],
    of: (row) => [
      row.hand,
      numbered.get(row.rule) ?? rule.cell(row),
      game.ranked ? row.label.slice(`${row.rule}: `.length) : String(row.score),
    ],
  };
}

export function handsOutput(game: Game, { about, extraColumns, hasPlays, rows }: HandList): Output {
  return {
    json: () => ({
      ...about,
      hands: rows.map(({ extra, hand, rule, score }) => {
        const scored = { hand, rule, score };
        return extra
          ? Object.assign(Object.fromEntries(extraColumns.map((key, index) => [key, extra[index]])), scored)
          : scored;
      }),
    }),
    csv: () => ({
      columns: [...extraColumns, "hand", "rule", "score"],
      rows: rows.map(({ extra, hand, rule, score }) => (extra ? [...extra, hand, rule, score] : [hand, rule, score])),
    }),
    view() {
      if (hasPlays) return [playsTable(game, rows)];
      const cells = handCells(game);
      const columns = [...extraColumns.map((name): Column => ({ heading: name, align: "left" })), ...cells.columns];
      return [
        {
          kind: "table",
          columns,
          rows: rows.map((row) => (row.extra ? [...row.extra, ...cells.of(row)] : cells.of(row))),
        },
      ];
    },
  };
}

/** Three hands side by side fit the page only if each is no wider than it has to be. */
function playsTable(game: Game, rows: HandList["rows"]): Table {
  const cells = handCells(game);
  const hands = ["Dealt", "Hold", "Ends with"].map((name): Column => ({ heading: name, align: "left" }));
  return {
    kind: "table",
    columns: [...hands, ...cells.columns.slice(1)],
    rows: rows.map((row) => [...row.extra!.map((cards) => cards || "nothing"), ...cells.of(row)]),
  };
}

/** The tally of such a list. */
export function tallyOutput(result: TallyResult, by: By): Output {
  return {
    json: () => result,
    csv: () =>
      by === "rule" ? sheetOf(SAMPLE_RULE_COLUMNS, result.rules) : sheetOf(SAMPLE_SCORE_COLUMNS, result.scores),
    view: () => [...heading(result.game, `${counted(result.total, "hand")} read`, {}), ...sampleBlocks(result, by)],
  };
}
