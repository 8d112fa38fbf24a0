// An example for any game on any tab, and which fields make way for it when another game is chosen.

import { cardNames } from "../model/cards.js";
import { type Card, type Deck, rankOf } from "../model/deck.js";
import type { GameDefinition } from "../model/definition.js";
import { writtenName } from "../model/questions/tokens.js";
import { DEFAULTS, type Fields, type Tab } from "./state.js";

/** A game, as far as the page needs it to show its cards. */
export interface ShownGame {
  definition: GameDefinition;
  deck: Deck;
}

/** A field that an example leaves out is empty. */
export type Example<T extends Tab> = Partial<Fields<T>>;

/** The field that says most of what is asked, by which an example is recognised. The Game tab asks the same of every game. */
const MAIN_FIELDS: Partial<Record<Tab, string>> = { odds: "question", equity: "players", hold: "cards" };

/** The largest hands for which the rules give an answer at once. Larger ones are asked about their ranks. */
const QUICK_HAND_SIZE = { odds: 7, hold: 5 };

/** Each card more doubles the holds. Where all may be replaced, those of a larger hand are out of reach. */
export const LARGEST_HELD_HAND = 7;

const EXAMPLES_OF_GAME: { [T in Tab]: (game: ShownGame) => Example<T> } = {
  odds: ({ definition }) => ({ question: definition.handSize <= QUICK_HAND_SIZE.odds ? "rule" : "most(rank)" }),
  game: () => ({}),
  equity({ definition: { handSize, board }, deck }) {
    // Without a board, each player's last card is still to come.
    const known = board > 0 ? handSize - board : handSize - 1;
    return { players: [0, 1].map((seat) => sampleHand(deck, known, seat)).join("\n") };
  },
  hold: ({ definition, deck }) => ({ cards: sampleHand(deck, definition.handSize, 0), aim: sampleAim(definition) }),
};

function sampleAim({ handSize, redraw, rules }: GameDefinition): string {
  const hasScores = rules[0].score !== undefined;
  // Past the largest hand, the rules have the work refused at once, with advice.
  const isSlow = handSize > QUICK_HAND_SIZE.hold && handSize <= LARGEST_HELD_HAND && !(redraw && hasScores);
  if (isSlow) return "most(rank) >= 4";
  return hasScores ? "" : `rule >= ${writtenName(rules[(rules.length - 1) >> 1].name)}`;
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Always the same cards, high to low, and none that another seat has. Multiples of the golden ratio mix the deck evenly. */
function sampleHand(deck: Deck, size: number, seat: number): string {
  const order = (place: number): number => ((place + 1) * GOLDEN_RATIO) % 1;
  const mixed = [...deck.cards.keys()].sort((a, b) => order(a) - order(b)).map((place): Card => deck.cards[place]);
  const hand = mixed.slice(seat * size, (seat + 1) * size);
  return cardNames(
    deck,
    hand.sort((a, b) => rankOf(deck, b) - rankOf(deck, a)),
  ).join(" ");
}

/** It fills as few fields as will do, so it adds nothing to a question of the user's. A deck list has the tab's first. */
export function exampleOf<T extends Tab>(tab: T, name: string, game: ShownGame | undefined): Example<T> {
  if (name === "") return DEFAULTS[tab];
  return game ? EXAMPLES_OF_GAME[tab](game) : {};
}

/**
 * The fields with those of `next` in place of all that are blank, or still as one of the `examples` filled them in.
 * What the user typed stays, but for pays, which were those of the game before.
 */
export function withExample<T extends Tab>(
  tab: T,
  fields: Fields<T>,
  examples: Example<T>[],
  next: Example<T>,
): Fields<T> {
  const main = MAIN_FIELDS[tab];
  if (main === undefined) return fields;
  const textIn = (example: object, name: string): string => (example as Record<string, string>)[name] ?? "";
  const names = Object.keys(fields).filter((name) => name !== "game");
  const likeness = (example: object): number =>
    names.filter((name) => textIn(example, name) === textIn(fields, name)).length;
  const [origin = fields.game === DEFAULTS[tab].game ? DEFAULTS[tab] : {}] = examples
    .filter((example) => textIn(example, main) === textIn(fields, main))
    .sort((a, b) => likeness(b) - likeness(a));
  const isUntouched = (name: string): boolean =>
    ["", textIn(origin, name).trim()].includes(textIn(fields, name).trim());
  // An aim of the user's stands in for a blank question.
  const isAsked = (name: string): boolean => name === "question" && textIn(fields, name) === "" && !isUntouched("aim");
  const replaced = names.filter((name) => (isUntouched(name) && !isAsked(name)) || name === "pays");
  return { ...fields, ...Object.fromEntries(replaced.map((name) => [name, textIn(next, name)])) };
}
