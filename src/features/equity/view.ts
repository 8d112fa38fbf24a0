import { sum } from "../../basics/combinatorics.js";
import { intervalDecimals, level, percent, percentRange } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import { heading, incompleteNotice, ruleColumn, seedLine } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import type { EquityResult, Halves, PlayerRow, PlayerRuleRow, SplitRow } from "./equity-result.js";
import { splitBlocks } from "./split-view.js";

const COLUMNS = ["player", "hand", "wins", "ties", "losses", "total", "equity", "ci_low", "ci_high", "seed"] as const;
const HALVES = ["high_wins", "high_ties", "high_equity", "low_wins", "low_ties", "low_equity"] as const;

/** A longer range is cut where it names its player. */
const LABEL_WIDTH = 16;

type SplitPotRow = PlayerRow & Halves;

export function equityOutput(result: EquityResult): Output {
  const { by, rows = result.players, low_deals: lows } = result;
  const columns = [...(by === "next" ? (["card"] as const) : []), ...COLUMNS, ...(lows === undefined ? [] : HALVES)];
  return { json: () => result, csv: () => sheetOf(columns, rows as Required<SplitRow>[]), view: () => view(result) };
}

function view(result: EquityResult): Block[] {
  const { game, total, players } = result;
  const sample = result.kind === "simulation" && result;
  const isWeighted = players.some((player) => player.range_weight !== player.range_hands);
  const what = sample
    ? `simulated, ${counted(total, "random deal")}`
    : `exact, ${isWeighted ? `${deals(total)} deals by weight` : counted(total, "deal")}`;
  return [
    ...heading(game, what, { Board: result.board, Dead: result.dead }),
    ...(sample ? [seedLine(sample)] : []),
    ...players.flatMap(rangeLine),
    tableOf(players, [
      { heading: "Player", align: "left", cell: (row) => `${row.player} ${labelOf(row)}` },
      { heading: "Wins", cell: ({ wins }) => deals(wins) },
      { heading: "Ties", cell: ({ ties }) => deals(ties) },
      { heading: "Losses", optional: true, cell: ({ losses }) => deals(losses) },
      { heading: "Equity", cell: (row) => percent(row.equity, intervalDecimals(row.ci_low, row.ci_high) ?? 4) },
      sample && {
        heading: `${level(sample.confidence)} interval`,
        cell: (row) => percentRange(row.ci_low, row.ci_high),
      },
    ]),
    ...(sample ? [passage("text", "Each interval holds for its own row, not for all rows at once.")] : []),
    ...halvesBlocks(result),
    ...(result.by ? splitBlocks(result) : finalHandBlocks(result)),
    ...(result.notes ?? []).map((note) => passage("note", note)),
    ...(sample && !sample.complete ? [passage("warning", incompleteNotice(sample.seed, `-n ${total}`))] : []),
  ];
}

/** A sum of weights may have many decimals. The page shows two, or four digits of a small sum; CSV and JSON have all. */
function deals(count: number): string {
  return grouped(Number(count < 10 ? count.toPrecision(4) : count.toFixed(2)));
}

function labelOf({ hand, range_hands: hands }: PlayerRow, width = LABEL_WIDTH): string {
  if (hand === null) return "unknown";
  return hands === undefined || hand.length <= width ? hand : `${hand.slice(0, width - 3)}...`;
}

function rangeLine(row: PlayerRow): Block[] {
  const { player, range_hands: hands, range_weight: weight = 0 } = row;
  if (hands === undefined) return [];
  const weighing = weight === hands ? "" : `, which ${hands === 1 ? "weighs" : "weigh"} ${grouped(weight)}`;
  return [passage("text", `Player ${player}: ${labelOf(row, 60)} is ${counted(hands, "hand")}${weighing}.`)];
}

function finalHandBlocks(result: EquityResult): Block[] {
  const { players } = result;
  const named = players.filter(({ hand }) => hand !== null);
  if (named.length === 0) return ruleBlocks(result, `Any one of the ${players.length} players`, pooledRules(players));
  return named.flatMap((row) => ruleBlocks(result, `Player ${row.player}: ${labelOf(row, 60)}`, row.rules));
}

function halvesBlocks({ low_deals: lows, total, players }: EquityResult): Block[] {
  if (lows === undefined) return [];
  const rows = (["high", "low"] as const).flatMap((half) => (players as SplitPotRow[]).map((row) => ({ half, row })));
  return [
    passage("text", "A win is the whole pot, and a tie any part of it."),
    passage("title", "The two halves"),
    tableOf(rows, [
      { heading: "Half", align: "left", cell: ({ half }) => (half === "high" ? "High" : "Low") },
      { heading: "Player", cell: ({ row }) => String(row.player) },
      { heading: "Wins", cell: ({ half, row }) => deals(row[`${half}_wins`]) },
      { heading: "Ties", cell: ({ half, row }) => deals(row[`${half}_ties`]) },
      {
        heading: "Equity",
        cell: ({ half, row }) => percent(row[`${half}_equity`], intervalDecimals(row.ci_low, row.ci_high) ?? 4),
      },
    ]),
    passage(
      "text",
      `Somebody has a low in ${percent(lows / total)} of deals${lows < total ? "; in the rest, the high hand takes all" : ""}.`,
    ),
  ];
}

function ruleBlocks({ game }: EquityResult, title: string, rules: PlayerRuleRow[]): Block[] {
  const hands = sum(rules.map(({ count }) => count));
  return [
    passage("title", title),
    tableOf(
      rules.filter(({ count }) => count > 0),
      [
        { ...ruleColumn(game), heading: "Ends with" },
        { heading: "Hands", importance: "lesser", cell: ({ count }) => deals(count) },
        { heading: "Chance", align: "point", cell: ({ count }) => percent(count / hands) },
        { heading: "Then wins", align: "point", cell: ({ wins, count }) => percent(wins / count) },
        { heading: "Then ties", align: "point", cell: ({ ties, count }) => percent(ties / count) },
      ],
    ),
  ];
}

/** Unknown seats are alike, so together they tell what it takes to win at this table. */
function pooledRules(players: PlayerRow[]): PlayerRuleRow[] {
  const pooled = new Map<string, PlayerRuleRow>();
  for (const row of players.flatMap(({ rules }) => rules)) {
    const pooledRow = pooled.get(row.rule);
    if (!pooledRow) pooled.set(row.rule, { ...row });
    else for (const field of ["count", "wins", "ties", "losses"] as const) pooledRow[field] += row[field];
  }
  return [...pooled.values()];
}
