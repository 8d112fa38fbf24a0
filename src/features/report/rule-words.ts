import { significant } from "../../basics/figures.js";
import { counted, grouped, listed } from "../../basics/words.js";
import { MEAN_DIGITS } from "../../formats/write/game-blocks.js";
import type { GameDefinition } from "../../model/definition.js";
import { isCatchAll, type Rule } from "../../model/rule.js";
import type { ExactResult } from "../frequencies/exact-result.js";

/** A rule's pattern in words, with the letters that its formula uses: "3 cards of rank a and 2 of rank b". */
export function ruleInWords(rule: Rule): string {
  const { use, when } = rule;
  const chosen =
    use?.length === 2 ? `of ${use[0]} own cards and ${use[1]} of the board` : use && `of ${counted(use[0], "card")}`;
  const parts = [rule.size > 0 && patternInWords(rule), when && `where ${when.inFull}`].filter(Boolean).join(", ");
  return rule.definition.use === undefined ? parts : `${chosen}: ${parts}`;
}

/** Which cards the game's rules look at, and how a pot is split. */
export function choiceInWords({ use, handSize, splitLow }: GameDefinition): string {
  const usesAll = typeof use === "object" && use.own + use.board === handSize;
  const chosen =
    typeof use === "object" ? `${use.own} of a player's own cards with ${use.board} of the board` : `${use} of them`;
  return [
    usesAll ? ` The first ${use.own} are a player's own, and the rest the board.` : "",
    use === undefined || usesAll ? "" : ` The rules look at the best ${chosen}.`,
    splitLow === undefined
      ? ""
      : ` Half a pot goes to the best low of ${splitLow} or better; this report is about the high hand.`,
  ].join("");
}

export function bestPlayInWords({ game, total, return: mean = 0 }: ExactResult): string {
  return (
    `The player replaces up to ${counted(game.redraw ?? 0, "card")}, so as to make the mean score highest. It is then ${significant(mean, MEAN_DIGITS)}. ` +
    `Every deal has the same weight, which its draws share; the counts are out of ${grouped(total)}.`
  );
}

function patternInWords(rule: Rule): string {
  const { letters, kickerWeights, run, suited, definition } = rule;
  if (isCatchAll(rule)) return letters[0]?.weight > 0 ? `any hand; ${letters[0].name} is its top rank` : "any hand";
  const kickers = kickerWeights.length;
  const extra = letters.length === 0 ? `any ${counted(kickers, "card")}` : `any ${kickers} more`;
  return [
    listed([...lettersInWords(rule), ...(kickers > 0 ? [extra] : [])]),
    ...(run && letters.some(({ cards }) => cards > 1) && letters.length > 1 ? ["the ranks consecutive"] : []),
    ...(suited ? ["all of one suit"] : []),
    ...Object.entries(definition.min ?? {}).map(([letter, rank]) => `${letter} at least ${rank}`),
  ].join(", ");
}

function lettersInWords({ letters, run, definition }: Rule): string[] {
  if (letters.length > 1 && letters.every(({ cards }) => cards === 1)) {
    const isNamed = letters.map(
      ({ name, weight }) => (definition.score !== undefined && weight !== 0) || name in (definition.min ?? {}),
    );
    const names = letters.map(({ name }) => name);
    const naming = isNamed.includes(true, 1) ? ` (${names.join(" > ")})` : isNamed[0] ? ` up to ${names[0]}` : "";
    return [`${letters.length} ${run ? "consecutive" : "different"} ranks${naming}`];
  }
  return letters.map(
    ({ name, cards, below }, index) =>
      `${index === 0 ? counted(cards, "card") : cards} of ${below < 0 ? "rank" : "a lower rank"} ${name}`,
  );
}
