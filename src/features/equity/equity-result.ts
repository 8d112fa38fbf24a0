import { sum } from "../../basics/combinatorics.js";
import { seatRow } from "../../engine/evaluators/showdown.js";
import type { Provenance } from "../../engine/sample/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { quotient } from "../../engine/stats/fraction.js";
import { meanInterval } from "../../engine/stats/interval.js";
import type { Tally } from "../../engine/tally.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { GameDefinition } from "../../model/definition.js";
import { type Game, ruleName } from "../../model/game.js";
import type { Showdown } from "./showdown.js";

export interface Endings {
  wins: number;
  ties: number;
  losses: number;
}

/** The deals in which a player ends with this rule. */
export interface PlayerRuleRow extends Endings {
  rule: string;
  count: number;
}

export interface PlayerRow extends Endings {
  /** From 1. */
  player: number;
  /** The player's known cards; null if there are none. */
  hand: string | null;
  total: number;
  /** The mean share of the pot. */
  equity: number;
  /** Null in an exact result, as are `ci_high` and `seed`. */
  ci_low: number | null;
  ci_high: number | null;
  seed: string | null;
  rules: PlayerRuleRow[];
}

interface ShowdownResult {
  format: typeof RESULT_FORMAT;
  game: GameDefinition;
  board: string[];
  dead: string[];
  total: number;
  players: PlayerRow[];
}

export type EquityResult = ShowdownResult & ({ kind: "exact" } | ({ kind: "simulation" } & Provenance));

/** With a provenance, the deals are a sample. */
export function equityResult(showdown: Showdown, tally: Tally, total: number, provenance?: Provenance): EquityResult {
  const { game, dead } = showdown;
  const { deck } = game;
  const [board, ...seats] = showdown.piles.map(({ known }) => known);
  const z = provenance && criticalZ(provenance.confidence);
  const players = seats.map((cards, seat): PlayerRow => {
    const rules = sharesByRule(game, tally, seat).map((counts, rule): PlayerRuleRow => {
      const [count, wins, losses] = [sum(counts.values()), counts.get(1) ?? 0, counts.get(0) ?? 0];
      return { rule: ruleName(game, rule), count, wins, ties: count - wins - losses, losses };
    });
    const all = (ending: keyof Endings): number => sum(rules.map((row) => row[ending]));
    const { equity, squaredDeviations } = potShare(game, tally, seat, total);
    const interval = z === undefined ? undefined : meanInterval(equity * total, squaredDeviations, total, z);
    return {
      player: seat + 1,
      hand: cardNames(deck, cards).join(" ") || null,
      wins: all("wins"),
      ties: all("ties"),
      losses: all("losses"),
      total,
      equity,
      ci_low: interval?.low ?? null,
      ci_high: interval?.high ?? null,
      seed: provenance?.seed ?? null,
      rules: rules.filter(({ count }, rule) => count > 0 || rule < game.rules.length),
    };
  });
  const subject = { game: copyOfDefinition(game), board: cardNames(deck, board), dead: cardNames(deck, dead) };
  return provenance
    ? { format: RESULT_FORMAT, kind: "simulation", ...subject, ...provenance, total, players }
    : { format: RESULT_FORMAT, kind: "exact", ...subject, total, players };
}

/** How often a seat shares the pot each number of ways, by its rule. Entry 1 is its wins, and entry 0 its losses. */
export function sharesByRule(game: Game, tally: Tally, seat: number): ReadonlyMap<number, number>[] {
  return Array.from({ length: game.rules.length + 1 }, (_, rule) => tally[seatRow(game, seat, rule)] ?? new Map());
}

export interface PotShare {
  /** The mean share of the pot. */
  equity: number;
  squaredDeviations: number;
}

/** Worked out in exact fractions and rounded once, so that no digit depends on the order of adding. */
export function potShare(game: Game, tally: Tally, seat: number, deals: number): PotShare {
  // The sum of the shares is `shares / scale`, and that of their squares `squares / scale²`.
  let [shares, squares, scale] = [0n, 0n, 1n];
  for (const [ways, count] of sharesByRule(game, tally, seat).flatMap((counts) => [...counts])) {
    if (ways === 0) continue;
    const step = scale % BigInt(ways) === 0n ? 1n : BigInt(ways);
    scale *= step;
    const share = scale / BigInt(ways);
    [shares, squares] = [shares * step + BigInt(count) * share, squares * step ** 2n + BigInt(count) * share ** 2n];
  }
  const total = BigInt(deals);
  return {
    equity: quotient(shares, scale * total),
    squaredDeviations: quotient(squares * total - shares ** 2n, scale ** 2n * total),
  };
}
