import { decimal, oneIn, percent } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import { heading, ruleColumn } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import type { HoldResult } from "./hold-result.js";

const FEW_HOLDS = 5;

/** People get the best few holds, unless they want `all`. */
export function holdOutput(result: HoldResult, all = false): Output {
  return {
    json: () => result,
    csv: () => sheetOf(["hold", "discard", "mean", "sd", "total"], result.holds),
    view: () => view(result, all),
  };
}

function view(
  { game, hand, dead, aim, is_chance: isChance, holds, rules, notes = [] }: HoldResult,
  all: boolean,
): Block[] {
  const shown = all ? holds : holds.slice(0, FEW_HOLDS);
  const figure = (value: number): string => (isChance ? percent(value, 4) : decimal(value, 4));
  const [best] = holds;
  return [
    ...heading(game, `what to hold of ${hand}`, { Dead: dead }),
    ...(aim === "score" ? [] : [passage("text", `Aim: ${aim}`)]),
    ...notes.map((note) => passage("note", note)),
    tableOf(shown, [
      { heading: "Hold", align: "left", cell: ({ hold }) => hold || "nothing" },
      { heading: "Discard", align: "left", optional: true, cell: ({ discard }) => discard || "nothing" },
      { heading: isChance ? "Chance" : "Mean", align: "point", cell: ({ mean }) => figure(mean) },
      { heading: "Cost", align: "point", cell: ({ cost }, place) => (place === 0 ? "" : figure(cost)) },
      !isChance && { heading: "Deviation", optional: true, cell: ({ sd }) => decimal(sd, 2) },
      { heading: "Draws", optional: true, cell: ({ total }) => grouped(total) },
    ]),
    ...(shown.length < holds.length
      ? [
          passage(
            "note",
            (option) => `The best ${shown.length} of ${holds.length} holds; ${option("all")} shows every one.`,
          ),
        ]
      : []),
    passage("title", `Holding ${best.hold || "nothing"}: ${isChance ? "chance" : "mean"} ${best.fraction}`),
    tableOf(
      rules.filter(({ count }) => count > 0),
      [
        { ...ruleColumn(game), heading: "Ends with" },
        { heading: "Draws", cell: ({ count }) => grouped(count) },
        { heading: "Chance", align: "point", cell: ({ probability }) => percent(probability) },
        { heading: "1 in", align: "point", cell: ({ count, total }) => oneIn(total / count) },
      ],
    ),
  ];
}
