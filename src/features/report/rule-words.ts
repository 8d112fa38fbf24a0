import { counted, listed } from "../../basics/words.js";
import type { DeckDefinition } from "../../model/definition.js";
import { isCatchAll, type Rule } from "../../model/rule.js";

/** A rule's pattern in words, with the letters that its formula uses: "3 cards of rank a and 2 of rank b". */
export function ruleInWords(rule: Rule): string {
  const { letters, kickerWeights, run, suited, definition } = rule;
  if (isCatchAll(rule))
    return rule.letters[0]?.weight > 0 ? `any hand; ${letters[0].name} is its top rank` : "any hand";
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

/** `size` is the number of cards in the deck. */
export function deckInWords({ suits, ranks, copies, jokers, wild, aceLow }: DeckDefinition, size: number): string {
  const repeats =
    typeof copies === "number" ? `${copies} copies of each card` : `copies by rank of ${copies.join(", ")}`;
  const parts = [
    `${counted(suits.length, "suit")} (${suits.join(" ")})`,
    `${counted(ranks.length, "rank")} (${ranks.join(" ")}, low to high)`,
    ...(copies === 1 ? [] : [repeats]),
    ...(jokers > 0 ? [counted(jokers, "joker")] : []),
  ];
  const wilds = [...(jokers > 0 ? ["joker"] : []), ...wild];
  return [
    `The deck has ${counted(size, "card")}: ${listed(parts)}.`,
    ...(wilds.length > 0 ? [`Any ${listed(wilds, "or")} is wild, and stands for any card.`] : []),
    ...(aceLow ? [`The ${ranks.at(-1)} may also end a run at the bottom.`] : []),
  ].join(" ");
}
