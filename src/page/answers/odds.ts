import { InputError } from "../../basics/errors.js";
import { printable } from "../../basics/printable.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { chanceText, meanText } from "../../features/odds/figures.js";
import { odds } from "../../features/odds/odds.js";
import type { OddsResult, OddsRow, QuestionAnswer } from "../../features/odds/odds-result.js";
import { strategyOutput } from "../../features/odds/strategy-view.js";
import { valueText } from "../../features/odds/tables.js";
import { oddsOutput, openingBlocks } from "../../features/odds/view.js";
import { type Block, passage } from "../../formats/write/output.js";
import { type Answer, answerOf } from "./answer.js";
import type { Chart } from "./chart.js";
import { DEFAULT_SEED, nonEmpty } from "./fields.js";
import { oddsChart } from "./odds-chart.js";
import { blamingPlace, type OddsInput, readOddsFields } from "./odds-fields.js";

/** As with the command, a strategy comes in place of the answer. */
export function answerOdds(fields: OddsInput, work: WorkOptions): Promise<Answer> {
  return (fields.strategy === "" ? answerQuestion : answerStrategy)(fields, work);
}

async function answerQuestion(fields: OddsInput, work: WorkOptions): Promise<Answer> {
  const { settings, flags, warnings } = await readOddsFields(fields);
  const given = nonEmpty(fields.given);
  const explain = fields.explain !== "";
  const words = [nonEmpty(fields.question) ?? []].flat();
  const suspect = words.length === 0 && settings.aim !== undefined ? "aim" : "question";
  const result = await blamingPlace(suspect, () => odds(words, { ...settings, given, explain, ...work }, DEFAULT_SEED));
  const options = {
    ...flags,
    "--given": given,
    "--explain": explain,
    "-n": result.method === "simulation" && !result.complete && result.answers[0].deals,
    "--seed": result.method === "simulation" && result.seed,
  };
  const chart = oddsChart(result);
  const answer = answerOf(oddsOutput(result, explain), { name: "odds", options, words }, chart, warnings);
  const gist = printable(mainFigure(result));
  return { ...answer, parts: chart ? withChartAtQuestion(answer.parts, chart) : answer.parts, gist };
}

/** The first table, where charts usually go, may be the working's. The question's title follows the heading. */
function withChartAtQuestion(parts: Answer["parts"], chart: Chart): Answer["parts"] {
  const others = parts.filter((part) => part !== chart);
  return others.toSpliced(others.findIndex(({ kind }, index) => index > 0 && kind === "title") + 1, 0, chart);
}

/** It stands under the answer, which has said what the game is. */
async function answerStrategy(fields: OddsInput, work: WorkOptions): Promise<Answer> {
  const { settings, flags } = await readOddsFields(fields);
  if (settings.aim === undefined)
    throw new InputError((option) => `a strategy needs a question under ${option("aim")}`);
  const result = await odds([], { ...settings, strategy: true, ...work });
  const output = strategyOutput(result, false, false);
  const view = (): Block[] => [
    passage("title", "Strategy"),
    ...output.view().slice(openingBlocks(result, false).length),
  ];
  const answer = answerOf({ ...output, view }, { name: "odds", options: { ...flags, "--strategy": true } });
  return { ...answer, downloads: answer.downloads.with(0, { ...answer.downloads[0], name: "strategy.csv" }) };
}

const FIGURE_NAMES = { condition: "Answer", number: "Mean", shape: "Likeliest", rule: "Likeliest" };

/** A chance, a mean, or the likeliest value; over a span, the first and the last. */
function mainFigure(result: OddsResult): string {
  const answers: QuestionAnswer<OddsRow>[] = result.answers;
  const ends = [answers[0], answers.at(-1)!].map(({ type, mean, rows }) => {
    if (type === "number") return meanText(mean);
    if (type === "condition") return chanceText(rows[0]);
    const [likeliest] = rows.toSorted((a, b) => (b.probability ?? 0) - (a.probability ?? 0)) as (OddsRow | undefined)[];
    return likeliest ? `${valueText(likeliest)}, ${chanceText(likeliest)}` : "";
  });
  return `${FIGURE_NAMES[answers[0].type]}: ${[...new Set(ends.filter(Boolean))].join(" to ")}`;
}
