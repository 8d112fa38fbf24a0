import { onceEach } from "../basics/once-each.js";
import { type Deck, rankName } from "./deck.js";
import { type Game, LOW_CARDS, lowRanks } from "./game.js";
import { compileRule, rankedFormula } from "./rule.js";
import { usedCards } from "./use.js";

/**
 * The low half of a split pot as a game of its own, with the same cards; undefined without `splitLow`. Its ranks run
 * from the ace to the highest that qualifies, and all the others are one further rank that its rule may not use.
 */
export const lowGameOf = (game: Game): Game | undefined =>
  game.definition.splitLow === undefined ? undefined : lowGame(game);

const lowGame = onceEach((game: Game): Game => {
  const { definition, deck, handSize, piles } = game;
  const use = usedCards(definition, definition.use, ["use"]);
  const low = lowRanks(game);
  const ranks = [...low.map((rank) => rankName(deck, rank)), "higher"];
  const faces = deck.faces.map((face) =>
    face === deck.rankCount ? ranks.length : low.includes(face) ? low.indexOf(face) : low.length,
  );
  const lowDeck: Deck = {
    ...deck,
    definition: { ...deck.definition, ranks, aceLow: false, wrap: undefined },
    rankCount: ranks.length,
    values: ranks.map((_, rank) => rank + 1),
    faces,
    cards: deck.cards.toSorted((a, b) => faces[a] - faces[b]),
  };
  const lowRule = { name: "Low", pattern: "abcde" };
  const formula = rankedFormula(1, LOW_CARDS, LOW_CARDS, true);
  const rule = compileRule({ deck: lowDeck, piles: [], use, handSize }, lowRule, [], formula);
  return {
    definition: { ...definition, splitLow: undefined, tieBreak: "low", rules: [lowRule] },
    deck: lowDeck,
    handSize,
    rules: [{ ...rule, topRank: low.length - 1 }],
    lets: new Map(),
    ranked: true,
    decimals: 0,
    piles,
  };
});
