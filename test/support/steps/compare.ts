// Holds `odds` to the naive interpreter on one random game.

import { expect } from "vitest";
import { InputError, type OddsResult, odds } from "../../../src/index.js";
import { Fraction } from "./fraction.js";
import type { RandomGame } from "./random-games.js";
import { Endless, TooLarge, walk } from "./walk.js";

export const described = ({ asked, options }: RandomGame) =>
  `${JSON.stringify({ ...asked, ...options, steps: undefined })}\n${String(options.steps)}\n`;

/** The generator checks neither for a choice that no card meets, nor for decimals where they cannot stand. */
const POINTLESS = /no card is|must be a whole number|of them decimals|decimals each time/;

export const drawsOf = ({ options }: RandomGame) => (String(options.steps).endsWith("\ndraw 0..2") ? [0, 1, 2] : [0]);

/** For each value of the span; or why there are none. */
export function naiveChances(game: RandomGame, mostSituations?: number) {
  try {
    return drawsOf(game).map((draw) => walk(game.naive(draw), game.asked, mostSituations));
  } catch (error) {
    if (error instanceof Endless) return "endless";
    if (error instanceof TooLarge || error instanceof RangeError) return "too large";
    throw error;
  }
}

export function chancesIn({ type, total, rows }: OddsResult["answers"][number]) {
  const counts = rows.map(({ value, count }) => [Number(value), BigInt(count)] as const);
  if (type === "condition") counts.push([0, BigInt(total) - counts[0][1]]);
  return new Map(counts.flatMap(([value, count]) => (count > 0n ? [[value, new Fraction(count, total)]] : [])));
}

/** Tells how far the game got. */
export async function compareCounts(game: RandomGame, mostSituations?: number) {
  const expected = naiveChances(game, mostSituations);
  if (expected === "too large") return expected;
  const result = await odds(game.asked.question, game.options).catch((error: Error) => error);
  if (result instanceof InputError && POINTLESS.test(result.message)) return "pointless";
  if (expected === "endless" || expected.every(({ size }) => size === 0)) {
    expect(String(result as Error), described(game)).toMatch(expected === "endless" ? /never end/ : /never holds/);
    return "refused";
  }
  if (result instanceof Error) throw new Error(described(game) + result.message, { cause: result });
  expect(result.method, described(game)).toBe("exact");
  expect(result.answers.map(chancesIn), described(game)).toEqual(expected);
  return expected.some(({ size }) => size > 1) ? "varied" : "certain";
}
