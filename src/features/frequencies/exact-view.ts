import { oneIn, percent } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import { reducedFraction } from "../../engine/stats/fraction.js";
import { type By, heading, nameColumns, summaryBlocks } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import type { Game } from "../../model/game.js";
import type { ExactResult, ExactRuleRow, ExactScoreRow } from "./exact-result.js";
import { rankingRemarks } from "./ranking.js";

const FREQUENCY = ["count", "total", "probability", "one_in", "at_least"] as const;
const RULE_COLUMNS = ["rule", ...FREQUENCY, "min_score", "max_score", "mean_score"] as const;
const SCORE_COLUMNS = ["score", "rule", ...FREQUENCY, "label"] as const;

export interface ExactLook {
  by: By;
  /** Add each probability as a reduced fraction. */
  fractions?: boolean;
}

export function exactOutput(game: Game, result: ExactResult, look: ExactLook): Output {
  const fraction = look.fractions ? (["fraction"] as const) : [];
  return {
    json: () =>
      look.fractions ? { ...result, rules: withFractions(result.rules), scores: withFractions(result.scores) } : result,
    csv: () =>
      look.by === "rule"
        ? sheetOf([...RULE_COLUMNS, ...fraction], withFractions(result.rules))
        : sheetOf([...SCORE_COLUMNS, ...fraction], withFractions(result.scores)),
    view: () => view(game, result, look),
  };
}

function withFractions<Row extends { count: number; total: number }>(rows: Row[]): (Row & { fraction: string })[] {
  return rows.map((row) => ({ ...row, fraction: reducedFraction(row.count, row.total) }));
}

function view(game: Game, result: ExactResult, { by, fractions = false }: ExactLook): Block[] {
  const rows: (ExactRuleRow | ExactScoreRow)[] = by === "rule" ? result.rules : result.scores;
  const table = tableOf(rows, [
    ...nameColumns(result.game, by),
    { heading: "Count", cell: ({ count }) => grouped(count) },
    fractions && { heading: "Fraction", cell: ({ count, total }) => reducedFraction(count, total) },
    { heading: "Probability", align: "point", cell: ({ probability }) => percent(probability) },
    { heading: "1 in", align: "point", optional: true, cell: (row) => oneIn(row.one_in) },
    !result.overlap && { heading: "At least", align: "point", optional: true, cell: (row) => percent(row.at_least) },
  ]);
  const largest = rows.reduce((most, { count }) => Math.max(most, count), 1);
  const what = `exact, ${counted(result.total, "hand")} of ${counted(game.handSize, "card")}`;
  return [
    ...heading(result.game, what, { Held: result.hold, Dead: result.dead }),
    { ...table, bars: rows.map(({ count }) => count / largest) },
    ...(result.overlap ? [passage("text", "Overlapping counts: each rule on its own, whatever else applies.")] : []),
    ...summaryBlocks(result.game, result.summary, result.scores),
    ...rankingRemarks(game, result).map((remark) => passage("warning", `Note: ${remark}`)),
  ];
}
