import { decimal, intervalDecimals, level, percent, percentRange, pValue } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import type { Fit } from "../../engine/stats/fit.js";
import { FEW_HITS } from "../../engine/stats/interval.js";
import {
  type By,
  heading,
  incompleteNotice,
  nameColumns,
  seedLine,
  summaryBlocks,
} from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, type Table, tableOf } from "../../formats/write/output.js";
import { fitsPage } from "../../formats/write/terminal-table.js";
import { choiceMadeBlocks, returnBlocks } from "./returns.js";
import type { Estimate, SampleResult, SampleRuleRow, SampleScoreRow, SimulationResult } from "./sample-tables.js";

const ESTIMATE = ["count", "total", "probability", "ci_low", "ci_high", "exact", "z", "at_least"] as const;
/** A simulation's CSV has these, and then `seed`. */
export const SAMPLE_RULE_COLUMNS = ["rule", ...ESTIMATE] as const;
export const SAMPLE_SCORE_COLUMNS = ["score", "rule", ...ESTIMATE, "label"] as const;

export const NO_EXACT_VALUES = "The exact values are left out: they would take too long.";

/** From this many hits on, an interval is symmetric to the digits shown. */
const MANY_HITS = 1000;

/** A sample that is only part of a run has its own words for its size, and for an interruption. */
export function simulationOutput(
  result: SimulationResult,
  by: By,
  {
    what = counted(result.total, "random hand") + (result.return ? " under best play" : ""),
    notice = incompleteSimulationNotice(result),
  } = {},
): Output {
  return {
    json: () => result,
    csv: () =>
      by === "rule"
        ? sheetOf([...SAMPLE_RULE_COLUMNS, "seed"], result.rules)
        : sheetOf([...SAMPLE_SCORE_COLUMNS, "seed"], result.scores),
    view: () => [
      ...heading(result.game, what, { Held: result.hold, Dead: result.dead }),
      seedLine(result),
      ...choiceMadeBlocks(result),
      ...sampleBlocks(result, by),
      ...(result.complete ? [] : [passage("warning", notice)]),
    ],
  };
}

export function incompleteSimulationNotice({ seed, total }: SimulationResult): string {
  return incompleteNotice(seed, `-n ${total}`);
}

/** The table of estimates and the lines under it. */
export function sampleBlocks(result: SampleResult, by: By): Block[] {
  const rows: (SampleRuleRow | SampleScoreRow)[] = result[`${by}s`];
  const hasExact = rows.some(({ exact }) => exact !== null);
  const someHaveFewHits = rows.some(hasFewHits);
  const decimals = (row: Estimate): number | undefined => intervalDecimals(row.ci_low, row.ci_high);
  const tableWith = (interval: (row: Estimate) => string): Table =>
    tableOf(rows, [
      ...nameColumns(result.game, by),
      { heading: "Count", importance: "main", cell: ({ count }) => grouped(count) },
      {
        heading: "Estimate",
        optional: true,
        importance: "main",
        cell: (row) => percent(row.probability, decimals(row)),
      },
      {
        heading: `${level(result.confidence)} interval`,
        cell: (row) => interval(row) + (hasFewHits(row) ? "*" : someHaveFewHits ? " " : ""),
      },
      hasExact && { heading: "Exact", cell: (row) => percent(row.exact, decimals(row)) },
      hasExact && { heading: "z", importance: "lesser", cell: ({ z }) => decimal(z, 2) },
    ]);
  let table = tableWith((row) => percentRange(row.ci_low, row.ci_high));
  if (rows.every(({ count }) => count >= MANY_HITS) && !fitsPage(table)) {
    table = tableWith((row) => `±${percent((row.ci_high! - row.ci_low!) / 2, decimals(row))}`);
  }
  return [
    table,
    ...returnBlocks(result.game, result.return, result.confidence),
    ...summaryBlocks(result.game, result.summary, result.scores),
    passage("text", "Each interval holds for its own row, not for all rows at once."),
    ...(someHaveFewHits
      ? [passage("text", `* Fewer than ${FEW_HITS} hits expected: this interval misses more often than it says.`)]
      : []),
    ...(hasExact ? [fitSummary(result.fit)] : []),
  ];
}

function hasFewHits({ count, total, exact }: Estimate): boolean {
  return total > 0 && exact !== 0 && (exact === null ? count : exact * total) < FEW_HITS;
}

export function fitFigures({ chi_squared, df, p_value }: Fit): string {
  return `${decimal(chi_squared, 2)}, df ${df}, p ${pValue(p_value)}`;
}

export function fitSummary(fit: Fit | null): Block {
  if (!fit) return passage("text", "No chi-squared test: too few hands, or too few rules, to compare.");
  const figures = `Chi-squared ${fitFigures(fit)}`;
  if (fit.p_value >= 0.05) return passage("text", `${figures}: consistent with the exact table.`);
  if (fit.p_value < 0.001) return passage("warning", `${figures}: not consistent with the exact table.`);
  const rarity = `fair dealing strays this far about once in ${grouped(Math.round(1 / fit.p_value))} samples`;
  return passage("warning", `${figures}: unusual, but no proof of a fault; ${rarity}.`);
}
