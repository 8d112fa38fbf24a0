import { onceEach } from "../basics/once-each.js";
import { folded } from "../basics/words.js";
import { cardOf, type Deck } from "./deck.js";
import { isFrenchDeck, RANK_WORDS, SUIT_WORDS } from "./french-names.js";
import { findSpelling, type Spelling, type Spellings } from "./spellings.js";

/** Unicode's playing cards: a row of 16 for each suit. The knight, between jack and queen, is in no deck of ours. */
const PICTURES = { first: 0x1f0a0, suits: "shdc", ranks: " a 2 3 4 5 6 7 8 9 10 j  q k".split(" ") };
const JOKER_PICTURES = ["🃏", "🂿", "🃟"];

/**
 * A deck's own spellings, and those that everybody knows without its saying so: "five" in any deck, and in an ordinary
 * one "queen", "hearts", "Q♥" and 🂽. The deck's own come first, so no game changes its meaning.
 */
export const commonSpellings = onceEach((deck: Deck): Spellings => {
  const spellings = new Map(deck.spellings);
  const add = (name: string, meaning: Spelling): void => {
    if (!spellings.has(name)) spellings.set(name, meaning);
  };
  const isFrench = isFrenchDeck(deck.definition);
  for (const [index, name] of deck.definition.ranks.map(folded).entries()) {
    const words = isFrench || /^\d+$/.test(name) ? (RANK_WORDS.get(name) ?? []) : [];
    for (const word of words) if (isFrench || word.length > 1) add(word, { kind: "rank", index });
  }
  for (const [index, name] of deck.definition.suits.map(folded).entries()) {
    const words = (isFrench && SUIT_WORDS.get(name)) || [];
    for (const word of words.flatMap((text, place) => (place === 0 ? [text, `${text}s`] : text))) {
      add(word, { kind: "suit", index });
    }
  }

  const halves = [...spellings];
  for (const [suitText, suit] of halves.filter(([, { kind }]) => kind === "suit")) {
    for (const [rankText, rank] of halves.filter(([, { kind }]) => kind === "rank")) {
      // "aces" is not the ace of spades.
      if (/^[a-z]{3}/.test(rankText) && /^[a-z]$/.test(suitText)) continue;
      const card: Spelling = { kind: "card", index: cardOf(deck, rank.index, suit.index) };
      for (const name of [suitText + rankText, rankText + suitText]) add(name, card);
      if (suitText.length > 1) add(`${rankText}of${suitText}`, card);
    }
  }

  for (const picture of JOKER_PICTURES) add(picture, { kind: "card", index: deck.joker });
  for (let row = 0; isFrench && row < PICTURES.suits.length; row++) {
    for (const [place, rank] of PICTURES.ranks.entries()) {
      const card = findSpelling(spellings, rank + PICTURES.suits[row]);
      if (card?.kind === "card") add(String.fromCodePoint(PICTURES.first + 16 * row + place), card);
    }
  }
  return spellings;
});
