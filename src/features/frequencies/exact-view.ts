import { decimal, decimalsFor, oneIn, percent, returnPercent } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import { reducedFraction } from "../../engine/stats/fraction.js";
import { type By, heading, MEAN_DIGITS, nameColumns, summaryBlocks } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import { type Game, isBet, isPayTable, payOf } from "../../model/game.js";
import type { ExactResult, ExactRuleRow, ExactScoreRow } from "./exact-result.js";
import { rankingRemarks } from "./ranking.js";
import { choiceMadeBlocks } from "./returns.js";

const FREQUENCY = ["count", "total", "probability", "one_in", "at_least"] as const;
const RULE_COLUMNS = ["rule", ...FREQUENCY, "min_score", "max_score", "mean_score"] as const;
const SCORE_COLUMNS = ["score", "rule", ...FREQUENCY, "label"] as const;

export interface ExactViewOptions {
  by: By;
  /** Add each probability as a reduced fraction. */
  fractions?: boolean;
}

export function exactOutput(game: Game, result: ExactResult, options: ExactViewOptions): Output {
  const fraction = options.fractions ? (["fraction"] as const) : [];
  const returns = result.return === undefined ? [] : (["return"] as const);
  return {
    json: () =>
      options.fractions
        ? { ...result, rules: withFractions(result.rules), scores: withFractions(result.scores) }
        : result,
    csv: () =>
      options.by === "rule"
        ? sheetOf([...RULE_COLUMNS, ...returns, ...fraction], withFractions(result.rules as Required<ExactRuleRow>[]))
        : sheetOf([...SCORE_COLUMNS, ...fraction], withFractions(result.scores)),
    view: () => view(game, result, options),
  };
}

function withFractions<Row extends { count: number; total: number }>(rows: Row[]): (Row & { fraction: string })[] {
  return rows.map((row) => ({ ...row, fraction: reducedFraction(row.count, row.total) }));
}

function view(game: Game, result: ExactResult, { by, fractions = false }: ExactViewOptions): Block[] {
  const rows: (ExactRuleRow | ExactScoreRow)[] = by === "rule" ? result.rules : result.scores;
  const showsPays = isPayTable(game) && by === "rule" && !result.overlap;
  // Held cards may be a winning hand already, so their mean tells nothing of the table.
  const isReturn = isBet(game, result.hold.length > 0 ? 0 : (result.summary.mean ?? 0));
  const places = decimalsFor(Math.abs(result.summary.mean || 1), MEAN_DIGITS);
  const table = tableOf(rows, [
    ...nameColumns(result.game, by),
    showsPays && { heading: "Pays", align: "point", cell: (_, rule) => String(payOf(game, rule)) },
    { heading: "Count", cell: ({ count }) => grouped(count) },
    fractions && { heading: "Fraction", cell: ({ count, total }) => reducedFraction(count, total) },
    { heading: "Probability", align: "point", cell: ({ probability }) => percent(probability) },
    { heading: "1 in", align: "point", optional: true, cell: (row) => oneIn(row.one_in) },
    showsPays &&
      isReturn && {
        heading: "Return",
        cell: ({ probability }, rule) => decimal(payOf(game, rule) * probability, Math.min(places, 12)),
      },
    !result.overlap &&
      !(showsPays && isReturn) && {
        heading: "At least",
        align: "point",
        optional: true,
        cell: (row) => percent(row.at_least),
      },
  ]);
  const { low } = result;
  const lines = (...texts: (string | false | undefined)[]): Block[] =>
    texts.flatMap((text) => (text ? passage("text", text) : []));
  const largest = rows.reduce((most, { count }) => Math.max(most, count), 1);
  const what =
    result.return === undefined
      ? `exact, ${counted(result.total, "hand")} of ${counted(game.handSize, "card")}`
      : `exact, final hands under best play, out of ${grouped(result.total)}`;
  return [
    ...heading(result.game, what, { Held: result.hold, Dead: result.dead }),
    ...choiceMadeBlocks(result),
    { ...table, bars: rows.map(({ count }) => count / largest) },
    ...lines(
      result.overlap && "Overlapping counts: each rule on its own, whatever else applies.",
      result.return !== undefined &&
        isReturn &&
        `Return: ${returnPercent(result.return)} of a bet of 1. Variance: ${decimal(result.variance!, 6)}.`,
    ),
    ...summaryBlocks(result.game, result.summary, result.scores),
    ...lines(
      low &&
        `Low: ${grouped(low.count)} hands (${percent(low.probability)}) make a low of ${result.game.splitLow} or better.`,
    ),
    ...rankingRemarks(game, result).map((remark) => passage("note", `Note: ${remark}`)),
  ];
}
