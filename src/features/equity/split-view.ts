// The tables of `--by hand` and `--by next`.

import { percent } from "../../basics/figures.js";
import { counted } from "../../basics/words.js";
import { type Block, passage, tableOf } from "../../formats/write/output.js";
import { splitToFitPage } from "../../formats/write/terminal-table.js";
import { compileDeck } from "../../model/deck.js";
import { chartOf, type Kind, kindName, rankInRange } from "../../model/ranges/kinds.js";
import type { EquityResult, SplitRow } from "./equity-result.js";

const CARDS_IN_A_ROW = 12;

export function splitBlocks(result: EquityResult): Block[] {
  const { by, rows = [] } = result;
  if (rows.length === 0) return [];
  const blocks = by === "hand" ? chartBlocks(result, rows) : outsBlocks(result, rows);
  if (result.kind === "exact") return blocks;
  const widest = Math.max(...rows.map(({ ci_low, ci_high }) => (ci_high! - ci_low!) / 2));
  return [...blocks, passage("text", `Each has a sample of its own, good to ±${percent(widest, 2)} or better.`)];
}

function chartBlocks({ game }: EquityResult, rows: SplitRow[]): Block[] {
  const deck = compileDeck(game.deck);
  const chart = chartOf(deck);
  const equities = new Map(rows.map(({ hand, equity }) => [hand, equity]));
  const cellOf = (kind: Kind): string => {
    const equity = equities.get(kindName(deck, kind));
    return equity === undefined ? "-" : (100 * equity).toFixed(equity < 0.9995 ? 1 : 0);
  };
  const rankAt = (index: number): string => rankInRange(deck, deck.rankCount - 1 - index);
  const charted = new Set<string | null>(chart.flat().map((kind) => kindName(deck, kind)));
  const others = rows.filter(({ hand }) => !charted.has(hand));
  return [
    passage("title", "Player 1's equity by hand, in per cent"),
    ...splitToFitPage(
      chart,
      { heading: "", align: "left", cell: (_, row) => rankAt(row) },
      chart.map((_, column) => ({ heading: rankAt(column), minWidth: 4, cell: (kinds) => cellOf(kinds[column]) })),
    ),
    passage("text", "Pairs are on the diagonal, suited hands above it, and offsuit hands below."),
    ...(others.length === 0
      ? []
      : [
          tableOf(others, [
            { heading: "Hand", align: "left", cell: ({ hand }) => hand! },
            { heading: "Equity", cell: ({ equity }) => percent(equity, 1) },
          ]),
        ]),
  ];
}

/** A card puts a player ahead if that player then has the highest equity. Cards with equal figures share a row. */
function outsBlocks({ players }: EquityResult, rows: SplitRow[]): Block[] {
  const cards = Array.from({ length: rows.length / players.length }, (_, card) => {
    const cardRows = rows.slice(card * players.length, (card + 1) * players.length);
    const best = Math.max(...cardRows.map(({ equity }) => equity));
    const [leader, tied] = cardRows.filter(({ equity }) => equity === best);
    return {
      name: cardRows[0].card!,
      best,
      ahead: tied ? undefined : leader.player,
      cells: cardRows.map(({ equity }) => percent(equity, 2)),
    };
  }).sort((a, b) => b.best - a.best);

  return [...players.map(({ player }) => player), undefined].flatMap((player) => {
    const outs = cards.filter(({ ahead }) => ahead === player);
    const title = passage(
      "title",
      `${counted(outs.length, "card")} ${outs.length === 1 ? "puts" : "put"} ${player ? `player ${player}` : "nobody"} ahead`,
    );
    if (outs.length === 0) return player ? [title] : [];
    const lines: { names: string[]; cells: string[] }[] = [];
    for (const { name, cells } of outs) {
      const line = lines.find((other) => other.cells.join() === cells.join() && other.names.length < CARDS_IN_A_ROW);
      if (line) line.names.push(name);
      else lines.push({ names: [name], cells });
    }
    return [
      title,
      ...splitToFitPage(
        lines,
        { heading: "Next card", align: "left", cell: ({ names }) => names.join(" ") },
        players.map((_, seat) => ({ heading: `Player ${seat + 1}`, cell: ({ cells }) => cells[seat] })),
      ),
    ];
  });
}
