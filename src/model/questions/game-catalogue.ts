import { onceEach } from "../../basics/once-each.js";
import { folded } from "../../basics/words.js";
import { type Card, type Deck, isWild, rankOf, suitOf, wrappingRanks } from "../deck.js";
import { isFrenchDeck, RANK_WORDS, SUIT_WORDS } from "../french-names.js";
import { addName, type Catalogue, type Names, withPips } from "./catalogue.js";

const FACE_WORDS = ["face", "face card", "picture", "picture card", "court", "court card"];
const COLOURS = { red: ["h", "d"], black: ["s", "c"] };

/** A wild card is what is printed on it, and a joker has no rank and no suit. */
export const gameCatalogue = onceEach((deck: Deck): Catalogue => {
  const { suits, ranks, aliases } = deck.definition;
  const all = [...deck.names.keys()];
  const rankAt = all.map((card) => (card === deck.joker ? NaN : rankOf(deck, card)));
  const suitAt = all.map((card) => (card === deck.joker ? NaN : suitOf(deck, card)));
  const written = new Map(
    [...suits, ...ranks, ...Object.keys(aliases), ...deck.names].map((text) => [folded(text), text]),
  );

  const deckNames: Names = new Map();
  for (const [key, { kind, index }] of deck.spellings) {
    const text = written.get(key) ?? key;
    const cards = kind === "card" ? [index] : all.filter((card) => (kind === "rank" ? rankAt : suitAt)[card] === index);
    const isSpelledCard = kind === "card" && index !== deck.joker;
    addName(deckNames, { text, property: kind === "card" ? "name" : kind, cards, isSpelledCard });
  }
  const commonNames = isFrenchDeck(deck.definition) ? frenchNames(deckNames) : new Map();
  addName(commonNames, { text: "wild", cards: all.filter((card) => isWild(deck, card)) });

  const values = rankAt.map((rank) => deck.values[rank] ?? NaN);
  const text = { numbers: all.map(() => NaN), decimals: 0 };
  const properties = [
    { name: "rank", labels: rankAt.map((rank) => ranks[rank]), numbers: values, decimals: 0, places: rankAt },
    { name: "suit", labels: suitAt.map((suit) => suits[suit]), ...text },
    { name: "name", labels: deck.names, ...text },
  ];
  return withPips({ cardNames: deck.names, properties, deckNames, commonNames, wrapping: wrappingRanks(deck) });
});

/** The English words for an ordinary deck's cards: "hearts", "red", "face", "queen of clubs". */
function frenchNames(deckNames: Names): Names {
  const names: Names = new Map();
  const cardsOf = (property: string, keys: readonly string[]): Card[] =>
    keys.flatMap((key) => deckNames.get(key)?.find((meaning) => meaning.property === property)?.cards ?? []);
  const add = (property: string, texts: readonly string[], cards: Card[]): void => {
    for (const text of texts) if (cards.length > 0 && !names.has(text)) addName(names, { text, property, cards });
  };
  for (const [suit, words] of SUIT_WORDS) add("suit", words, cardsOf("suit", [suit]));
  for (const [colour, suits] of Object.entries(COLOURS))
    add("suit", [colour, `${colour} card`], cardsOf("suit", suits));
  add("rank", FACE_WORDS, cardsOf("rank", ["j", "q", "k"]));
  for (const [rank, words] of RANK_WORDS) {
    const ofRank = cardsOf("rank", [rank]);
    add("rank", words, ofRank);
    for (const [suit, [suitWord]] of SUIT_WORDS) {
      const card = cardsOf("suit", [suit]).filter((other) => ofRank.includes(other));
      add("name", [`${words[0]} of ${suitWord}s`, `${rank} of ${suitWord}s`], card);
    }
  }
  return names;
}
