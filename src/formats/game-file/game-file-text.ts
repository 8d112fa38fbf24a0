import { host } from "#host";
import type { GameDefinition } from "../../model/definition.js";

const NOTES: Record<string, string[]> = {
  "deck.suits": ["Names, or just how many."],
  "deck.ranks": ["Low to high. A rank is worth its number, or one more than the rank before it."],
  "deck.copies": ["Of each card: one number, or a list with one for each rank."],
  "deck.wild": ["Wild ranks. Like jokers, they stand for any card, even one in the hand."],
  "deck.aceLow": ["Whether the top rank may also end a run at the bottom."],
  "deck.aliases": ["Other spellings of suits and ranks."],
  "deck.rankFirst": ["Whether cards are printed as 5R rather than R5."],
  "deck.wrap": ["Whether a run may turn the corner, as in Q K A 2 3."],
  board: ["How many of a hand's cards all players share."],
  use: ["How many of the hand's cards a rule looks at; the best choice counts."],
  tieBreak: ["Whether high or low ranks win within a rule."],
  splitLow: ["Half the pot goes to the lowest five different ranks up to this one."],
  redraw: ["How many cards the player may replace, once, from the rest of the deck."],
  let: ["Names for questions, which the rules and odds may use."],
  rules: [
    "pattern  A character for each card. Equal letters are one rank, different",
    "         letters different ranks, and ? is any further card.",
    "run      The letters are neighbouring ranks, with a on top.",
    "suited   The pattern's cards share a suit.",
    "min      The lowest rank for a letter, such as { a: J }.",
    "use      How many of the hand's cards this rule looks at.",
    'when     A condition to meet as well, such as "sum(rank) <= 21".',
    "score    Such as 700 + 10*a + b, or -1; a hand gets its highest. If no rule has",
    "         one, an earlier rule beats a later one.",
    "aliases  Other names, and partOf the rule that tables often count it under.",
  ],
};

/** The game as a commented YAML file that loads back to the same game. */
export function gameFileText(definition: GameDefinition, conventions?: string): string {
  const yaml = host.yaml();
  const document = new yaml.Document(definition, { aliasDuplicateObjects: false });
  const comment = (lines: string[]): string => lines.map((line) => ` ${line}`).join("\n");
  const sentences = conventions?.split(/(?<=\.) /) ?? [];
  document.commentBefore = comment([...sentences, "Edit this file, then try: cardstats enumerate --game FILE"]);
  yaml.visit(document, {
    Pair(_, { key, value }, ancestors) {
      const path = [...ancestors.filter(yaml.isPair).map((pair) => String(pair.key)), String(key)].join(".");
      if (yaml.isScalar(key) && Object.hasOwn(NOTES, path)) key.commentBefore = comment(NOTES[path]);
      if (yaml.isCollection(value) && (path.includes(".") || path === "use")) value.flow = true;
    },
    Scalar(_, scalar) {
      // Ranks read better without quotes, and load as the same names.
      if (typeof scalar.value === "string" && /^(?:0|[1-9]\d{0,8})$/.test(scalar.value))
        scalar.value = Number(scalar.value);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
