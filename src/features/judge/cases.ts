import seedrandom from "seedrandom";
import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { classHands, naturalRanks, type RandomIndex } from "../../engine/scorer/class-hands.js";
import { readsOf } from "../../engine/scorer/reads.js";
import { scorerOf } from "../../engine/scorer/scorer-of.js";
import { parseCards } from "../../model/cards.js";
import { type Card, type Deck, rankOf, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { flushes, nearFlushes, nearRunTest, rotated, sortedRuns, statementOf } from "./edge-hands.js";

/** Each class costs a start of the program, or two files. */
const MOST_CLASSES = 20_000;

export type Group = "sample" | "example" | "near-run" | "class" | "sorted-run" | "flush" | "near-flush";

export interface Case {
  /** Such as "0011-near-run". Names sort in case order. */
  name: string;
  group: Group;
  cards: readonly Card[];
  /** What the program reads. */
  input: string;
  /** What it must print. */
  score: number;
}

/** What the cases cover, which is all that the game has. */
export interface Coverage {
  classes: number;
  scores: number;
  rules: number;
}

export interface Suite {
  game: Game;
  cases: Case[];
  coverage: Coverage;
}

/** A game's test cases: always the same, and those most likely to find a fault first. */
export function suiteOf(game: Game): Suite {
  if (game.ranked) {
    throw new InputError(
      `${game.definition.name} is a ranked game, so there is no score for a program to print; ` +
        "use a game whose rules have scores",
    );
  }
  if (readsOf(game) !== "faces" || game.piles.length > 1) {
    throw new InputError(
      `${game.definition.name} has rules that tell suits apart, or own cards from the board; ` +
        "the cases cover a game by its ranks and flushes, so they would miss some of its hands",
    );
  }
  const random = seedrandom("cardstats cases");
  const pick: RandomIndex = (count) => Math.floor(random() * count);
  // The multisets alone are quick to list, and tell at once of a game that is far too large.
  withinLimit(game, naturalRanks(game));
  const classes = withinLimit(game, classHands(game, pick));
  const hands = groupedHands(game, classes, pick);
  const scorer = scorerOf(game);
  const cases = hands.map(({ group, cards }, index) => ({
    name: `${String(index + 1).padStart(String(hands.length).length, "0")}-${group}`,
    group,
    cards,
    input: cards.map((card) => `${cardLine(game.deck, card)}\n`).join(""),
    score: scorer.scores[scorer.outcomeOf(cards)],
  }));
  const rules = new Set(classes.map((hand) => scorer.rules[scorer.outcomeOf(hand)]));
  // Nothing is not one of the game's rules.
  rules.delete(game.rules.length);
  const scores = new Set(cases.map(({ score }) => score));
  return { game, cases, coverage: { classes: classes.length, scores: scores.size, rules: rules.size } };
}

function withinLimit(game: Game, found: Iterable<number[]>): number[][] {
  const classes: number[][] = [];
  for (const hand of found) {
    if (classes.push(hand) <= MOST_CLASSES) continue;
    throw new InputError(
      `${game.definition.name} has more than ${grouped(MOST_CLASSES)} classes of hands, the most that can be tested; ` +
        "use fewer ranks or a smaller hand",
    );
  }
  return classes;
}

function groupedHands(game: Game, classes: Card[][], pick: RandomIndex): { group: Group; cards: readonly Card[] }[] {
  const { deck } = game;
  const { samples, examples } = statementOf(game);
  const isNearRun = nearRunTest(game);
  const varied = (hand: Card[], index: number): Card[] => shuffled(rotated(deck, hand, index), pick);
  const suited = flushes(game, classes);
  const groups: [Group, (readonly Card[])[]][] = [
    ["sample", samples.map((hand) => parseCards(deck, hand))],
    ["example", examples.map((hand) => parseCards(deck, hand))],
    ["near-run", classes.filter(isNearRun).map(varied)],
    ["class", classes.filter((hand) => !isNearRun(hand)).map(varied)],
    ["sorted-run", sortedRuns(game, classes)],
    ["flush", suited.map((hand) => shuffled(hand, pick))],
    ["near-flush", suited.flatMap((hand) => nearFlushes(game, hand))],
  ];
  const seen = new Set<string>();
  const isNew = (cards: readonly Card[]): boolean => seen.size < seen.add(cards.join()).size;
  return groups.flatMap(([group, hands]) => hands.filter(isNew).map((cards) => ({ group, cards })));
}

function shuffled(hand: readonly Card[], pick: RandomIndex): Card[] {
  const left = [...hand];
  return hand.map(() => left.splice(pick(left.length), 1)[0]);
}

function cardLine(deck: Deck, card: Card): string {
  const { suits, ranks } = deck.definition;
  return card === deck.joker ? deck.names[card] : `${suits[suitOf(deck, card)]} ${ranks[rankOf(deck, card)]}`;
}
