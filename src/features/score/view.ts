import { percent } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import type { HandResult } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { type Block, type Output, passage, sheetOf } from "../../formats/write/output.js";
import type { Game } from "../../model/game.js";
import type { Explanation } from "./explanation.js";

export function scoreOutput(game: Game, result: HandResult, explanation?: Explanation): Output {
  return {
    json: () => ({ format: RESULT_FORMAT, kind: "score", game: copyOfDefinition(game), ...result, ...explanation }),
    csv: () => sheetOf(["hand", "rule", "score"], [result]),
    view: () => [
      passage("line", game.ranked ? result.label : String(result.score)),
      ...(explanation ? explanationBlocks(game, result, explanation) : []),
    ],
  };
}

/** Why a hand scores what it does. */
export function explanationBlocks(game: Game, result: HandResult, { matches, below }: Explanation): Block[] {
  const [best, ...others] = matches;
  const lines = [
    `Hand: ${result.hand}`,
    ...(best
      ? [
          `Rule: ${best.number} ${best.rule}`,
          `Made by: ${best.cards.join(" ")}`,
          ...(best.arithmetic === null ? [] : [`Score: ${best.arithmetic}`]),
        ]
      : [`Rule: none applies, so the hand is ${result.rule} and scores 0`]),
    ...others.map(
      (match) => `Also applies: ${match.number} ${game.ranked ? match.label : `${match.rule}, ${match.arithmetic}`}`,
    ),
    ...(below
      ? [
          `Beats: ${percent(below.probability)} of hands (${grouped(below.count)} of ${grouped(below.total)} score less)`,
        ]
      : []),
  ];
  return lines.map((line) => passage("text", line));
}
