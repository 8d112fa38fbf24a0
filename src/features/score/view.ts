import { percent } from "../../basics/figures.js";
import { abridged, grouped } from "../../basics/words.js";
import type { HandResult } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { ruleColumn } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf } from "../../formats/write/output.js";
import type { Game } from "../../model/game.js";
import { countAloud } from "./count-aloud.js";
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
export function explanationBlocks(game: Game, result: HandResult, explanation: Explanation): Block[] {
  const { matches, low, below } = explanation;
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
          ...(best.chosen && best.chosen.length < cards.length ? [`Chosen: ${best.chosen.join(" ")}`] : []),
          ...(best.cards.length > 0 ? [`Made by: ${best.cards.join(" ")}`] : []),
          ...(best.when === undefined ? [] : [`Condition: ${best.when}`]),
          ...(best.arithmetic === null ? [] : [`Score: ${best.arithmetic}`]),
        ]
      : [`Rule: none applies, so the hand is ${result.rule} and scores 0`]),
    ...workingLines(game, explanation),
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

const MOST_SETS_SHOWN = 20;

function workingLines({ definition }: Game, { matches: [best], lets = [], meldings = [] }: Explanation): string[] {
  const inWords = (sets: string[][]): string =>
    abridged(
      sets.map((cards) => cards.join(" ")),
      MOST_SETS_SHOWN,
    ).join(", ");
  const score = best && definition.rules[best.number - 1].score;
  const aloud = score && countAloud(score, definition.let ?? {}, lets);
  return [
    ...lets.map(
      ({ name, value, sets }) =>
        `${name} = ${value}${sets.length > 0 ? `: ${inWords(sets.map(({ cards }) => cards))}` : ""}`,
    ),
    ...(aloud ? [`Count: ${aloud}`] : []),
    ...meldings.flatMap(({ melds, deadwood }) => [
      `Melds: ${inWords(melds) || "none"}`,
      `Deadwood: ${deadwood.join(" ") || "none"}`,
    ]),
  ];
}
