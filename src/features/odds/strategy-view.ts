import { decimal, decimalsFor, percent } from "../../basics/figures.js";
import { groupedBy } from "../../basics/grouped-by.js";
import { counted } from "../../basics/words.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import type { OddsResult, StrategyRow } from "./odds-result.js";
import { strategyCardOf } from "./strategy-card.js";
import { openingBlocks } from "./view.js";

const COLUMNS = ["line", "situation", "chance", "choice", "mean", "next_choice", "next_mean"] as const;
/** For each step. */
const ROWS_FOR_PEOPLE = 30;
const ROWS_WITHOUT_CARD = 12;

/** The decisions in place of the answer. With `isWhole`, people get all the rows. */
export function strategyOutput(result: OddsResult, explains: boolean, isWhole: boolean): Output {
  const rows = result.strategy!;
  return {
    json: () => result,
    csv: () => sheetOf(COLUMNS, rows),
    view: () => [
      ...openingBlocks(result, explains),
      ...strategyBlocks(result, isWhole ? rows.length : ROWS_FOR_PEOPLE),
    ],
  };
}

function strategyBlocks(
  { strategy: rows = [], aim, strategy_is_symmetric: isSymmetric }: OddsResult,
  most: number,
): Block[] {
  if (rows.length === 0) return [passage("text", "The player never has a choice that could make a difference.")];
  const steps = [...new Set(rows.map(({ step }) => step))];
  const likeliest = new Set(
    steps.flatMap((step) =>
      rows
        .filter((row) => row.step === step)
        .sort((a, b) => b.chance - a.chance)
        .slice(0, most),
    ),
  );
  const figure = (mean: number | null): string =>
    mean === null ? "" : aim!.is_chance ? percent(mean, 2) : decimal(mean, 4);
  const heading = aim!.is_chance ? "Success" : "Mean";
  const tables = Array.from(
    groupedBy(rows, ({ step }) => step),
    ([step, all]) => {
      // The other of two choices needs no name, since some row has it as the best.
      const choices = new Set(all.map(({ choice }) => choice));
      const isYesOrNo = choices.size <= 2 && all.every((row) => choices.has(row.next_choice ?? row.choice));
      return [
        passage("title", step),
        ...cardBlocks(all),
        tableOf(
          all.filter((row) => likeliest.has(row)),
          [
            { heading: "Situation", align: "left", cell: ({ situation }) => situation },
            {
              heading: "Chance",
              align: "point",
              cell: ({ chance }) => percent(chance, decimalsFor(100 * chance || 1, 3)),
            },
            {
              heading: "Best",
              align: "left",
              cell: (row) => row.choice + (row.mean === row.next_mean ? " (tie)" : ""),
            },
            { heading, align: "point", cell: ({ mean }) => figure(mean) },
            isYesOrNo
              ? { heading: "If not", align: "point", cell: (row) => figure(row.next_mean) }
              : {
                  heading: "Next best",
                  align: "left",
                  optional: true,
                  cell: (row) => (row.next_choice === null ? "" : `${row.next_choice}: ${figure(row.next_mean)}`),
                },
          ],
        ),
      ];
    },
  ).flat();
  const leftOut = rows.length - likeliest.size;
  const namesCards = rows.some(({ situation }) => situation.includes(":"));
  return [
    ...tables,
    ...(leftOut > 0
      ? [
          passage(
            "text",
            `Left out: ${counted(leftOut, "less likely situation")}. CSV, JSON and Markdown have them all.`,
          ),
        ]
      : []),
    ...(isSymmetric && namesCards
      ? [passage("text", "Where suits or ranks make no difference, a row stands for all the ways to swap them.")]
      : []),
  ];
}

/** Only where it says the same in far fewer lines. */
function cardBlocks(rows: readonly StrategyRow[]): Block[] {
  const card = strategyCardOf(rows);
  if (!card || rows.length < ROWS_WITHOUT_CARD || card.lines.length > Math.min(rows.length / 2, 2 * ROWS_FOR_PEOPLE))
    return [];
  const { choices, lines, hasExceptions } = card;
  type Line = (typeof lines)[number];
  return [
    tableOf(lines, [
      { heading: "In short", align: "left", cell: ({ situation }) => situation || "any" },
      ...choices.map((heading, place) => ({
        heading,
        align: "left" as const,
        cell: ({ cells }: Line) => cells[place],
      })),
    ]),
    ...(hasExceptions ? [passage("text", "A few situations are exceptions, and have rows of their own.")] : []),
  ];
}
