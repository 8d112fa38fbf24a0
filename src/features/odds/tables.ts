import { decimal, decimalsFor, intervalDecimals, percent, percentRange } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import { type Block, passage, type RowColumn, type Table, tableOf } from "../../formats/write/output.js";
import { fitsPage, splitToFitPage } from "../../formats/write/terminal-table.js";
import type { Value } from "../../model/questions/term.js";
import { lowestFirst } from "./answers.js";
import { chanceText, countText, isTiny, meanText, oneInText, shareText } from "./figures.js";
import type { OddsResult, OddsRow, QuestionAnswer, SimulatedOddsRow } from "./odds-result.js";

/** Longer counts would leave no room for the rest of a row. */
const LONGEST_IN_TABLE = 13;

export function valueText({ value }: OddsRow): string {
  return typeof value === "number" ? grouped(value) : String(value);
}

/** A row for each chance, after the columns that name it. With `confidence`, they are estimates. */
export function chanceTable(
  rows: OddsRow[],
  confidence: string | undefined,
  keyColumns: RowColumn<OddsRow>[],
  hasAtLeast = false,
  isOfDeals = true,
): Table {
  const estimate = (cell: (row: SimulatedOddsRow) => string) => (row: OddsRow) => ("seed" in row ? cell(row) : "");
  const hasExact = rows.some((row) => "seed" in row && row.exact !== null);
  const firstSeen = rows.findIndex(({ count }) => count !== "0");
  const tableWith = (hasCounts: boolean, hasOneIn: boolean): Table =>
    tableOf(rows, [
      ...keyColumns,
      hasCounts && { heading: "Count", cell: ({ count }) => countText(count) },
      hasCounts &&
        rows.some(({ total }) => total !== rows[0].total) && {
          heading: "Of",
          optional: true,
          cell: ({ total }) => countText(total),
        },
      { heading: confidence ? "Estimate" : "Probability", align: "point", cell: chanceText },
      confidence === undefined
        ? hasOneIn && { heading: "1 in", align: "point", optional: true, cell: oneInText }
        : { heading: `${confidence} interval`, cell: estimate((row) => percentRange(row.ci_low, row.ci_high)) },
      hasExact && {
        heading: "Exact",
        align: "point",
        cell: estimate((row) => percent(row.exact, intervalDecimals(row.ci_low, row.ci_high))),
      },
      hasExact && { heading: "z", optional: true, cell: estimate(({ z }) => decimal(z, 2)) },
      hasAtLeast && {
        heading: "At least",
        align: "point",
        optional: confidence !== undefined,
        cell: (row, index) =>
          row.at_least === 0 && isTiny(row) ? "<1e-300%" : shareText(row.at_least, index <= firstSeen),
      },
    ]);
  // The bars say more than the last digits do, so columns give way to them.
  const hasCounts = isOfDeals && rows.every(({ count }) => count.length <= LONGEST_IN_TABLE);
  let table = tableWith(hasCounts, true);
  if (!fitsPage(table, true)) table = tableWith(hasCounts, false);
  if (!fitsPage(table, confidence === undefined)) table = tableWith(false, false);
  const largest = rows.reduce((most, { probability }) => Math.max(most, probability ?? 0), Number.MIN_VALUE);
  return { ...table, bars: rows.map(({ probability }) => (probability ?? 0) / largest) };
}

/** One question over one span or two. */
export function spanBlocks(
  result: OddsResult,
  answers: QuestionAnswer<OddsRow>[],
  confidence: string | undefined,
): Block[] {
  const [{ type }] = answers;
  const drawName = result.piles.find(({ least, most }) => least < most)?.name ?? "Draw";
  const copiesName = result.spanned ?? "Copies";
  const draws = [...new Set(answers.map((answer) => answer.draw))];
  const copies = [...new Set(answers.map((answer) => answer.copies))];
  const precision = confidence ? [widestInterval(answers, confidence)] : [];
  const keyColumn = (series: QuestionAnswer<OddsRow>[]): RowColumn<{ draw: number; copies: number | null }> & object =>
    series.every(({ draw }) => draw === series[0].draw)
      ? { heading: copiesName, cell: (row) => String(row.copies) }
      : { heading: drawName, cell: ({ draw }) => String(draw) };
  const distributions = (series: QuestionAnswer<OddsRow>[]): Block[] => {
    const chances = new Map(
      series.map((answer) => [answer, new Map(answer.rows.map((row) => [valueText(row), chanceText(row)]))]),
    );
    const values = mergedValues(result, series).map(
      (value): RowColumn<QuestionAnswer<OddsRow>> => ({
        heading: value,
        align: "point",
        cell: (answer) => chances.get(answer)!.get(value) ?? "",
      }),
    );
    return splitToFitPage(series, keyColumn(series), [
      type === "number" && { heading: "Mean", align: "point", cell: ({ mean }) => meanText(mean) },
      ...values,
    ]);
  };

  if (draws.length === 1 || copies.length === 1) {
    if (type !== "condition") return [...distributions(answers), ...precision];
    const rows = answers.map((answer) => answer.rows[0]);
    return [chanceTable(rows, confidence, [keyColumn(answers)], false, answers[0].given_chance === undefined)];
  }
  const byScenario = new Map(answers.map((answer) => [`${answer.draw} ${answer.copies}`, answer]));
  if (type === "shape" || type === "rule") {
    const forCopies = (count: number | null): Block[] => [
      passage("text", `${copiesName}: ${count}`),
      ...distributions(draws.flatMap((draw) => byScenario.get(`${draw} ${count}`) ?? [])),
    ];
    return [...copies.flatMap(forCopies), ...precision];
  }
  const columns = draws.map(
    (draw): RowColumn<number | null> => ({
      heading: `${drawName} ${draw}`,
      align: "point",
      cell(count) {
        const answer = byScenario.get(`${draw} ${count}`);
        return !answer ? "" : type === "number" ? meanText(answer.mean) : chanceText(answer.rows[0]);
      },
    }),
  );
  const means = passage("text", "These are means. CSV and JSON have the chance of each value.");
  return [
    ...splitToFitPage(copies, { heading: copiesName, cell: String }, columns),
    ...(type === "number" ? [means] : precision),
  ];
}

function widestInterval(answers: QuestionAnswer<OddsRow>[], confidence: string): Block {
  const widths = answers.flatMap(({ rows }) => rows.map((row) => ("seed" in row ? row.ci_high! - row.ci_low! : 0)));
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const half = percent(widest / 2, decimalsFor(50 * widest || 1, 2));
  return passage("text", `The widest ${confidence} interval is ±${half}.`);
}

/** The values of all the answers, lowest first. */
function mergedValues({ game }: OddsResult, answers: readonly QuestionAnswer<OddsRow>[]): string[] {
  const rows = [...new Map(answers.flatMap((answer) => answer.rows.map((row) => [row.value, row] as const))).values()];
  const rules = answers[0].type === "rule" ? game!.rules.map(({ name }) => name).toReversed() : undefined;
  const keyOf = ({ value }: OddsRow): Value => rules?.indexOf(String(value)) ?? (value as Value);
  return rows.sort((a, b) => lowestFirst(keyOf(a), keyOf(b))).map(valueText);
}
