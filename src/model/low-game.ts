import { sum } from "../basics/combinatorics.js";
import { onceEach } from "../basics/once-each.js";
import { folded } from "../basics/words.js";
import { type Deck, rankName, rankNamed } from "./deck.js";
import { GameError } from "./definition.js";
import type { Game } from "./game.js";
import { compileRule, rankedFormula } from "./rule.js";
import { usedCards } from "./use.js";

const LOW_CARDS = 5;

/**
 * The low half of a split pot as a game of its own, with the same cards; undefined without `splitLow`. Its ranks run
 * from the ace to the highest that qualifies, and all the others are one further rank that its rule may not use.
 */
export const lowGameOf = (game: Game): Game | undefined =>
  game.definition.splitLow === undefined ? undefined : lowGame(game);

const lowGame = onceEach((game: Game): Game => {
  const { definition, deck, handSize, piles } = game;
  const use = usedCards(definition, definition.use, ["use"]);
  const top = deck.rankCount - 1;
  const hasAce = definition.deck.aceLow || folded(rankName(deck, top)) === "a";
  const order = [...deck.values.keys()].map((rank) => (hasAce ? (rank + top) % deck.rankCount : rank));
  const low = order.slice(0, order.indexOf(rankNamed(deck.spellings, definition.splitLow!, ["splitLow"])) + 1);
  if (Math.min(low.length, use ? sum(use) : handSize) < LOW_CARDS) {
    const cause =
      low.length < LOW_CARDS ? `there are only ${low.length} up to this one` : "a hand here uses fewer cards";
    throw new GameError(["splitLow"], `a low is five different ranks, and ${cause}`);
  }

  const ranks = [...low.map((rank) => rankName(deck, rank)), "higher"];
  const faces = deck.faces.map((face) =>
    face > top ? ranks.length : low.includes(face) ? low.indexOf(face) : low.length,
  );
  const lowDeck: Deck = {
    ...deck,
    definition: { ...deck.definition, ranks, aceLow: false },
    rankCount: ranks.length,
    values: ranks.map((_, rank) => rank + 1),
    faces,
    cards: deck.cards.toSorted((a, b) => faces[a] - faces[b]),
  };
  const lowRule = { name: "Low", pattern: "abcde" };
  const rule = compileRule(
    { deck: lowDeck, piles: [], use, handSize },
    lowRule,
    [],
    rankedFormula(1, LOW_CARDS, LOW_CARDS, true),
  );
  return {
    definition: { ...definition, splitLow: undefined, tieBreak: "low", rules: [lowRule] },
    deck: lowDeck,
    handSize,
    rules: [{ ...rule, topRank: low.length - 1 }],
    ranked: true,
    decimals: 0,
    piles,
  };
});
