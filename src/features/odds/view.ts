import { decimal, intervalDecimals, level, percent, percentRange } from "../../basics/figures.js";
import { counted, grouped, listed } from "../../basics/words.js";
import { scientific } from "../../engine/stats/fraction.js";
import { heading, incompleteNotice, seedLine } from "../../formats/write/game-blocks.js";
import {
  type Block,
  type Cell,
  mapRows,
  type Output,
  passage,
  RowStream,
  type Sheet,
  sheetOf,
} from "../../formats/write/output.js";
import { chanceText, countText, isTiny, meanText, oneInText, shareText } from "./figures.js";
import type { ExactOddsRow, OddsResult, OddsRow, QuestionAnswer } from "./odds-result.js";
import { chanceTable, spanBlocks, valueText } from "./tables.js";
import { exampleBlocks, workingBlocks } from "./working/view.js";

const SHARED_COLUMNS = ["question", "draw", "copies", "value", "count", "total", "probability"] as const;
const EXACT_COLUMNS = [...SHARED_COLUMNS, "one_in", "at_least", "fraction"] as const;
const SIMULATED_COLUMNS = [...SHARED_COLUMNS, "ci_low", "ci_high", "exact", "z", "at_least", "seed"] as const;

/** With `explains`, people get all the steps. */
export function oddsOutput(result: OddsResult, explains = result.steps?.example !== undefined): Output {
  return {
    json: () => result,
    csv: () =>
      withCondition(
        result.given,
        result.method === "exact"
          ? sheetOf(EXACT_COLUMNS, new RowStream(result.answers.map(({ rows }) => rows)).map(exactCells))
          : sheetOf(SIMULATED_COLUMNS, new RowStream(result.answers.map(({ rows }) => rows)).map(withPlainValue)),
      ),
    view: () => [
      ...openingBlocks(result, explains),
      ...questionsOf(result).flatMap((answers) => [
        ...questionBlocks(result, answers),
        ...workingBlocks(result, answers),
      ]),
      ...(result.steps?.example ? exampleBlocks(result.steps.example) : []),
      ...(result.method === "simulation" && !result.complete ? [passage("warning", incompleteOddsNotice(result))] : []),
    ],
  };
}

/** A last column names the conditions, without which the figures would pass for those of all deals. */
function withCondition(given: readonly string[], sheet: Sheet): Sheet {
  if (given.length === 0) return sheet;
  const condition = given.join("; and ");
  const rows = mapRows(sheet.rows, (cells) => [...cells, condition]);
  return { columns: [...sheet.columns, "given"], rows };
}

function withPlainValue<Row extends OddsRow>(row: Row): Omit<Row, "value"> & { value: Cell } {
  return { ...row, value: row.value === true ? "true" : row.value };
}

/** A probability too small for a double is written from its counts. */
function exactCells(row: ExactOddsRow): Record<(typeof EXACT_COLUMNS)[number], Cell> {
  if (!isTiny(row)) return withPlainValue(row);
  const [count, total] = [BigInt(row.count), BigInt(row.total)];
  return { ...withPlainValue(row), probability: scientific(count, total, 15), one_in: scientific(total, count, 15) };
}

/** The answers to each question. One may be asked twice, so a question starts wherever the first scenario comes again. */
function questionsOf({ answers }: OddsResult): QuestionAnswer<OddsRow>[][] {
  const [first] = answers;
  const starts = answers.flatMap(({ draw, copies }, index) =>
    draw === first.draw && copies === first.copies ? index : [],
  );
  return starts.map((start, index) => answers.slice(start, starts[index + 1]));
}

export function openingBlocks(result: OddsResult, explains: boolean): Block[] {
  const { game, steps, aim, piles, given, names, answers } = result;
  const range = (least: number, most: number): string => (least === most ? "" : `${grouped(least)} to `);
  const sizes = answers.map((answer) => answer.deck_size);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  const drawn = piles.map(
    ({ name, least, most }) => `${range(least, most)}${counted(most, "card")}${name ? ` (${name})` : ""}`,
  );
  const deck = `${range(smallest, largest)}${grouped(largest)}`;
  const isDealt = !steps || piles.some(({ most }) => most > result.hold.length);
  const start = isDealt
    ? `${listed(drawn)} drawn from ${deck}${steps ? ", then played out" : ""}`
    : `played out from a deck of ${deck}`;
  const draw = `${start}${result.replace ? ", with replacement" : ""}`;
  const matched = names.map(({ name, least, most }) => `${name}: ${range(least, most)}${counted(most, "card")}`);
  const known = { Held: result.hold, Dead: result.dead };
  return [
    ...heading(
      game ?? { name: "Deck list" },
      `${result.method === "exact" ? "exact" : "simulated"}, ${draw}`,
      known,
      game ? " " : ", ",
    ),
    ...(result.method === "simulation" ? [seedLine(result)] : []),
    ...(steps ? stepBlocks(steps, explains) : []),
    ...(aim
      ? [
          passage(
            "text",
            `Best play with all drawn cards in sight, for the highest ${aim.is_chance ? "chance" : "mean"} of ${aim.understood}`,
          ),
        ]
      : []),
    ...(given.length > 0 ? [passage("text", `Given: ${given.join("; and ")}`)] : []),
    ...(matched.length > 0 ? [passage("text", `In the deck: ${matched.join("; ")}`)] : []),
    ...result.notes.map((note) => passage("note", note)),
    ...(result.method === "simulation" && result.out_of_reach ? [passage("warning", OUT_OF_REACH)] : []),
  ];
}

const FEW_STEPS = 12;

function stepBlocks(
  { mulligan, lines, mulligan_lines: spelled }: NonNullable<OddsResult["steps"]>,
  explains: boolean,
): Block[] {
  const shown = explains ? lines : lines.slice(spelled);
  const sentence = mulligan === null ? [] : [passage("text", mulligan)];
  if (shown.length === 0) return sentence;
  const lead = mulligan !== null && !explains ? "Then" : "Steps";
  if (shown.length === 1) return [...sentence, passage("text", `${lead}: ${shown[0]}`)];
  if (!explains && shown.length > FEW_STEPS)
    return [
      ...sentence,
      passage("text", (option) => `${lead}: ${shown.length} lines, which ${option("explain")} shows`),
    ];
  return [...sentence, passage("verbatim", [`${lead}:`, ...shown].join("\n  "))];
}

export const OUT_OF_REACH = "An exact answer is out of reach, so this one is simulated.";

export function incompleteOddsNotice({
  seed,
  answers,
  piles,
  spanned,
  steps,
}: OddsResult & { method: "simulation" }): string {
  const hasSpan =
    spanned !== null ||
    piles.some(({ least, most }) => least < most) ||
    steps?.lines.some((line) => /^\s*draw \d+\.\./.test(line));
  return hasSpan
    ? "Incomplete: interrupted. Part of the span is missing or has fewer deals."
    : incompleteNotice(seed, `-n ${answers[0].deals}`);
}

function questionBlocks(result: OddsResult, answers: QuestionAnswer<OddsRow>[]): Block[] {
  const [first] = answers;
  const confidence = result.method === "simulation" ? level(result.confidence) : undefined;
  const title = passage("title", first.understood);
  if (answers.length > 1) return [title, ...spanBlocks(result, answers, confidence)];
  const noun = result.steps ? "game" : "deal";
  const deals = `${countText(first.total)} ${confidence ? "random " : ""}${noun}${first.total === "1" ? "" : "s"}`;
  const basis = deals + (result.given.length > 0 ? ` that meet the condition, out of ${countText(first.deals)}` : "");
  // The games of steps are not equally likely, so an exact answer has no number of them.
  const given =
    first.given_chance === undefined || result.given.length === 0
      ? []
      : [`The condition holds in ${shareText(first.given_chance, first.given_chance === 1)} of ${noun}s.`];
  const isOfDeals = first.given_chance === undefined;
  if (first.type === "condition") {
    const [row] = first.rows;
    const lines = [chanceSentence(row, confidence), ...(isOfDeals ? [`${countText(row.count)} of ${basis}`] : given)];
    return [title, ...lines.map((text) => passage("text", text))];
  }
  const fraction =
    first.mean_fraction?.includes("/") && first.mean_fraction.length <= LONGEST_FRACTION
      ? ` = ${first.mean_fraction}`
      : "";
  const spread =
    first.mean === null ? [] : [`Mean ${meanText(first.mean)}${fraction}, deviation ${meanText(first.sd)}.`];
  const closing = [...spread, ...(isOfDeals ? [`Of ${basis}.`] : given)].join(" ");
  const align = first.type === "number" ? "point" : "left";
  const valueColumn = { heading: VALUE_HEADINGS[first.type], align, cell: valueText } as const;
  const table = chanceTable(first.rows, confidence, [valueColumn], first.type !== "shape", isOfDeals);
  return [title, table, ...(closing ? [passage("text", closing)] : [])];
}

const LONGEST_FRACTION = 15;
const VALUE_HEADINGS = { number: "Value", shape: "Shape", rule: "Rule" };

function chanceSentence(row: OddsRow, confidence: string | undefined): string {
  if (row.probability === null) return "No estimate: no deal met the condition.";
  const isCertain = row.count === "0" || row.count === row.total;
  const odds = isCertain ? "" : `, or 1 in ${oneInText(row)}`;
  if (!("seed" in row)) {
    if (isCertain) return row.count === "0" ? "0%: it never happens" : "100%: it always happens";
    return `${chanceText(row)}${row.fraction!.length <= LONGEST_FRACTION ? ` = ${row.fraction}` : ""}${odds}`;
  }
  const exact =
    row.exact === null
      ? ""
      : `; exact ${percent(row.exact, intervalDecimals(row.ci_low, row.ci_high))}${row.z === null ? "" : `, z = ${decimal(row.z, 2)}`}`;
  return `${chanceText(row)}${odds}; ${confidence} interval ${percentRange(row.ci_low, row.ci_high)}${exact}`;
}
