import { decimal, decimalsFor, level, percent } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import { FEW_HITS } from "../../engine/stats/interval.js";
import { type By, heading, incompleteNotice, ruleColumn, seedLine } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, RowStream, sheetOf, tableOf } from "../../formats/write/output.js";
import { choiceMadeBlocks, runMeansBlocks } from "./returns.js";
import type { RunsResult } from "./runs-result.js";
import { fitSummary, SAMPLE_RULE_COLUMNS, SAMPLE_SCORE_COLUMNS } from "./sample-view.js";

/** `by` chooses the CSV's rows. People get the spread of each rule. */
export function runsOutput(result: RunsResult, by: By): Output {
  const { pooled, runs, handsPerRun, spread } = result;
  return {
    json: () => ({
      ...pooled,
      rules: new RowStream(result.rules()),
      scores: new RowStream(result.scores()),
      runs,
      hands_per_run: handsPerRun,
      spread,
      ...(result.means && { means: result.means }),
    }),
    csv: () =>
      by === "rule"
        ? sheetOf(["run", ...SAMPLE_RULE_COLUMNS, "seed"], new RowStream(result.rules()))
        : sheetOf(["run", ...SAMPLE_SCORE_COLUMNS, "seed"], new RowStream(result.scores())),
    view: () => view(result),
  };
}

export function incompleteRunsNotice({ pooled, runs, handsPerRun }: RunsResult): string {
  return incompleteNotice(pooled.seed, `-n ${handsPerRun} --runs ${runs}`);
}

function view(result: RunsResult): Block[] {
  const { pooled, runs, handsPerRun, spread } = result;
  const hasExact = spread[0].exact !== null;
  const hasFewHits = ({ exact }: { exact: number | null }): boolean =>
    exact !== null && exact > 0 && exact * handsPerRun < FEW_HITS;
  // A row's figures go to the second digit of its deviation.
  const shown = (value: number | null, { sd, expected_sd }: (typeof spread)[number]): string =>
    percent(value, (expected_sd ?? sd) > 0 ? decimalsFor(100 * (expected_sd ?? sd), 2) : undefined);
  const expectedMisses = decimal(runs * (1 - pooled.confidence), 1);
  const notes = [
    "Lowest, highest and deviation describe the runs' estimates.",
    hasExact &&
      `Missed: runs whose ${level(pooled.confidence)} interval does not hold the exact value. About ${expectedMisses} of ${grouped(runs)} should miss in each row.`,
    spread.some(hasFewHits) && `* Fewer than ${FEW_HITS} hits expected in a run: the rate of misses can be far off.`,
  ];
  const what = `${counted(runs, "run")} of ${counted(handsPerRun, "random hand")}${result.means ? " under best play" : ""}`;
  return [
    ...heading(pooled.game, what, { Held: pooled.hold, Dead: pooled.dead }),
    seedLine(pooled),
    ...choiceMadeBlocks(pooled),
    tableOf(spread, [
      ruleColumn(pooled.game),
      hasExact && { heading: "Exact", cell: (row) => shown(row.exact, row) },
      { heading: "Mean", optional: hasExact, cell: (row) => shown(row.mean, row) },
      { heading: "Lowest", cell: (row) => shown(row.min, row) },
      { heading: "Highest", cell: (row) => shown(row.max, row) },
      { heading: "Deviation", cell: (row) => shown(row.sd, row) },
      hasExact && { heading: "In theory", optional: true, cell: (row) => shown(row.expected_sd, row) },
      hasExact && { heading: "Missed", cell: (row) => grouped(row.missed ?? 0) + (hasFewHits(row) ? "*" : " ") },
    ]),
    ...notes.flatMap((note) => (note ? passage("text", note) : [])),
    ...runMeansBlocks(pooled, result.means),
    ...(hasExact ? [passage("text", "All runs together:"), fitSummary(pooled.fit)] : []),
    ...(pooled.complete ? [] : [passage("warning", incompleteRunsNotice(result))]),
  ];
}
