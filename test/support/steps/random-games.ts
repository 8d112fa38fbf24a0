// Seeded random games on small decks, for `odds` and for the naive interpreter.

import type { OddsOptions } from "../../../src/index.js";
import { Dice } from "./dice.js";
import type { Card } from "./evaluate.js";
import { NaiveGame, type Setting } from "./naive-game.js";
import { writerFor } from "./random-steps.js";
import type { Asked } from "./walk.js";

const SUITS = ["p", "q", "r"];

function gameDeck({ pick, between, chance }: Dice) {
  const [suitCount, rankCount, copies] = pick(
    [2, 2, 1],
    [2, 3, 1],
    [3, 2, 1],
    [2, 2, 2],
    [1, 4, 1],
    [1, 3, 2],
    [2, 4, 1],
    [3, 3, 1],
  );
  const [suits, ranks] = [SUITS.slice(0, suitCount), [1, 2, 3, 4].slice(0, rankCount)];
  const cards = ranks.flatMap((rank) =>
    suits.flatMap((suit): Card[] => Array(copies).fill({ name: suit + rank, rank, suit })),
  );
  const [weight, suited] = [between(0, 1), chance(0.5)];
  const rules = [
    { name: "Pair", pattern: "aa", score: weight ? "7 + a" : 7 },
    ...(suited ? [{ name: "Suited", pattern: "ab", suited, score: 5.5 }] : []),
    { name: "High", pattern: "a", score: weight ? "a" : 0 },
  ];
  const score = ([a, b]: Card[]) =>
    a.rank === b.rank ? 7 + weight * a.rank! : suited && a.suit === b.suit ? 5.5 : weight * Math.max(a.rank!, b.rank!);
  return { cards, score, options: { game: { deck: { suits, ranks, copies }, handSize: 2, rules } } as OddsOptions };
}

function listDeck({ pick, between, chance }: Dice) {
  const rows = ["Ant", "Bee", "Cat", "Dog"].slice(0, between(2, 4)).map((name, index) => {
    const maybe = <Value>(value: Value) => (index > 0 && chance(0.15) ? undefined : value);
    return {
      name,
      count: pick(1, 2, 2, 3),
      rank: maybe(pick(-1, 0, 1, 2, 3)),
      suit: maybe(pick("p", "q")),
      cost: maybe(pick(0.5, 0.1, 1, 2, -1.5)),
    };
  });
  const deck = ["name,count,rank,suit,cost", ...rows.map((row) => Object.values(row).join())].join("\n");
  return {
    cards: rows.flatMap((row): Card[] => Array(row.count).fill(row)),
    score: undefined,
    options: { deck } as OddsOptions,
  };
}

function playAtRandom(game: NaiveGame, { pick, between }: Dice) {
  let now = game.start;
  for (let turns = 0, turn = game.turn(now); turn.kind !== "end" && turns < 100; turns++, turn = game.turn(now))
    now =
      turn.kind === "step"
        ? turn.next
        : turn.kind === "chance"
          ? turn.next(between(0, turn.ways - 1))
          : pick(...turn.groups.flat());
  return now;
}

export interface RandomGame {
  asked: Asked;
  options: OddsOptions;
  /** For a value of the span of draws, if there is one. */
  naive: (draw: number) => NaiveGame;
}

export function randomGame(seed: number, decides = false): RandomGame {
  const dice = new Dice(`game ${seed}`);
  const { pick, chance, between } = dice;
  const { cards: all, score, options } = chance(0.6) ? gameDeck(dice) : listDeck(dice);
  const replace = chance(0.2);
  const [held, dead] = [all.slice(0, Number(chance(0.2))), all.length > 3 && chance(0.2) ? all.slice(-1) : []];
  const draw = pick<Setting["draw"]>(undefined, undefined, { hand: between(1, 2) }, { north: 1, south: 1 });
  const writer = writerFor(dice, all, Object.keys(draw ?? { hand: 0 }), {
    replace,
    hasScore: Boolean(score) && !replace,
    decides,
  });
  const steps = writer.steps() + (chance(0.1) ? "\ndraw 0..2" : "");
  if (decides && !steps.includes("best")) return randomGame(seed + 1e6, decides);
  const cards = all.slice(0, all.length - dead.length);
  const naive = (span: number) =>
    new NaiveGame({ cards, held, draw, replace, score, steps: steps.replace(/\ndraw 0\.\.2$/, `\ndraw ${span}`) });
  // A question with only one answer would show little.
  const trial = naive(1);
  const endings = Array.from({ length: 8 }, () => playAtRandom(trial, dice));
  const telling = (write: () => string, tries = 12): string => {
    const text = write();
    return tries === 0 || new Set(endings.map(trial.asking(text))).size > 1 ? text : telling(write, tries - 1);
  };
  const anyQuestion = () => telling(pick(writer.number, writer.number, writer.condition));
  const aim = decides ? anyQuestion() : undefined;
  const question = aim && chance(0.3) ? aim : anyQuestion();
  const given = chance(0.2) ? telling(writer.condition) : undefined;
  return {
    asked: { question, given, aim },
    options: {
      ...options,
      steps,
      replace,
      given,
      ...(aim && { aim }),
      hold: held.map(({ name }) => name),
      dead: dead.map(({ name }) => name),
      draw: draw && Object.entries(draw).map(([pile, size]) => `${pile}=${size}`),
      threads: 1,
    },
    naive,
  };
}
