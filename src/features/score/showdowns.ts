// Rows with a hand for each of several players, and who wins.

import { InputError } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import { type HandResult, handScorer } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { type Column, type Output, RowStream } from "../../formats/write/output.js";
import type { Game } from "../../model/game.js";
import type { HandFile } from "./hand-file.js";
import { handCells } from "./hand-list-view.js";
import { addedColumns } from "./row-parser.js";

interface ShowdownRow {
  extra: readonly string[];
  hands: HandResult[];
  /** The players with the highest score, from 1. */
  winners: number[];
}

export interface ShowdownList {
  players: number;
  extraColumns: readonly string[];
  rows: RowStream<ShowdownRow>;
  /** Who has won how many of the rows read so far. */
  winsSummary(): string;
}

export function showdownList(game: Game, { players, extraColumns, batches }: HandFile): ShowdownList {
  if (game.definition.splitLow !== undefined) {
    throw new InputError(
      `${game.definition.name} splits the pot, so a row has no one winner; equity divides such pots`,
    );
  }
  const scored = handScorer(game);
  const { handSize } = game;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const wins = seats.map(() => 0);
  let ties = 0;
  const rows = new RowStream(batches).map(({ cards, extra = [] }): ShowdownRow => {
    const hands = seats.map((seat) => scored(cards.slice(seat * handSize, (seat + 1) * handSize)));
    const best = Math.max(...hands.map(({ score }) => score));
    const winners = seats.filter((seat) => hands[seat].score === best).map((seat) => seat + 1);
    if (winners.length === 1) wins[winners[0] - 1]++;
    else ties++;
    return { extra, hands, winners };
  });
  const winsSummary = (): string =>
    `${wins.map((count, seat) => `player ${seat + 1} wins ${grouped(count)}`).join(", ")}; ${counted(ties, "tie")}`;
  return { players, extraColumns, rows, winsSummary };
}

export function showdownsOutput(game: Game, { players, extraColumns, rows }: ShowdownList): Output {
  const columns = [...extraColumns, ...addedColumns(players)];
  const cellsOf = ({ extra, hands }: ShowdownRow): (string | number)[] => {
    const cells: (string | number)[] = [...extra];
    for (const { hand, rule, score } of hands) cells.push(hand, rule, score);
    return cells;
  };
  return {
    json: () => ({
      format: RESULT_FORMAT,
      kind: "hands",
      game: copyOfDefinition(game),
      players,
      hands: rows.map((row) =>
        Object.fromEntries([...cellsOf(row), row.winners].map((cell, place) => [columns[place], cell])),
      ),
    }),
    csv: () => ({ columns, rows: rows.map((row) => [...cellsOf(row), row.winners.join(" ")]) }),
    view() {
      const single = handCells(game);
      const shown: Column[] = [
        ...extraColumns.map((heading): Column => ({ heading, align: "left" })),
        ...Array.from({ length: players }, (_, seat) =>
          single.columns.slice(0, 2).map((column) => ({ ...column, heading: `${column.heading} ${seat + 1}` })),
        ).flat(),
        { heading: "Winner" },
      ];
      const cells = ({ extra, hands, winners }: ShowdownRow): string[] => [
        ...extra,
        ...hands.flatMap((hand) => single.of(hand).slice(0, 2)),
        winners.join(" "),
      ];
      return [{ kind: "table", columns: shown, rows: rows.map(cells) }];
    },
  };
}
