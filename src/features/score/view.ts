import { percent } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import type { HandResult } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { ruleColumn } from "../../formats/write/game-blocks.js";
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
export function explanationBlocks(game: Game, result: HandResult, { matches, low, below }: Explanation): Block[] {
  const [best, ...others] = matches;
  const numbered = (rule: string): string => ruleColumn(game.definition).cell({ rule }).trim();
  const cards = result.hand.split(" ");
  const lines = [
    game.piles.length === 1
      ? `Hand: ${result.hand}`
      : `Hand: ${cards.slice(0, game.piles[0]).join(" ")}, with the board ${cards.slice(game.piles[0]).join(" ")}`,
    ...(best
      ? [
          `Rule: ${numbered(best.rule)}`,
          ...(best.chosen ? [`Chosen: ${best.chosen.join(" ")}`] : []),
          ...(best.cards.length > 0 ? [`Made by: ${best.cards.join(" ")}`] : []),
          ...(best.when === undefined ? [] : [`Condition: ${best.when}`]),
          ...(best.arithmetic === null ? [] : [`Score: ${best.arithmetic}`]),
        ]
      : [`Rule: none applies, so the hand is ${result.rule} and scores 0`]),
    ...others.map(
      (match) =>
        `Also applies: ${numbered(match.rule)}${game.ranked ? match.label.slice(match.rule.length) : `, ${match.arithmetic}`}`,
    ),
    ...(low === undefined ? [] : [low ? `${low.label}, made by ${low.cards.join(" ")}` : "Low: none"]),
    ...(below
      ? [
          `Beats: ${percent(below.probability)} of hands (${grouped(below.count)} of ${grouped(below.total)} score less)`,
        ]
      : []),
  ];
  return lines.map((line) => passage("text", line));
}
