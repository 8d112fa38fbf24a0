import { sum } from "../../basics/combinatorics.js";
import type { Provenance } from "../../engine/sample/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { meanInterval } from "../../engine/stats/interval.js";
import type { Tally } from "../../engine/tally.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { GameDefinition } from "../../model/definition.js";
import { ruleName } from "../../model/game.js";
import { outcomesOf, potShare, type SeatOutcome } from "./pot-share.js";
import type { Showdown } from "./showdown.js";

/** A win is the whole pot, a tie any part of it, and a loss none. */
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

/** With a split pot: how often a player alone has the best high or low hand, how often one of the best, and what each half brings. */
export interface Halves {
  high_wins: number;
  high_ties: number;
  /** With the whole pots of the deals in which nobody has a low. */
  high_equity: number;
  low_wins: number;
  low_ties: number;
  low_equity: number;
}

export interface PlayerRow extends Endings, Partial<Halves> {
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
  /** With a split pot, the deals in which somebody has a low. */
  low_deals?: number;
  players: PlayerRow[];
}

export type EquityResult = ShowdownResult & ({ kind: "exact" } | ({ kind: "simulation" } & Provenance));

/** With a provenance, the deals are a sample. */
export function equityResult(showdown: Showdown, tally: Tally, total: number, provenance?: Provenance): EquityResult {
  const { game, dead } = showdown;
  const { deck } = game;
  const [board, ...seats] = showdown.piles.map(({ known }) => known);
  const z = provenance && criticalZ(provenance.confidence);
  const isSplit = game.definition.splitLow !== undefined;
  const players = seats.map((cards, seat): PlayerRow => {
    const outcomes = outcomesOf(showdown, tally, seat);
    const rules = Array.from({ length: game.rules.length + 1 }, (_, rule): PlayerRuleRow => {
      const own = outcomes.filter((outcome) => outcome.rule === rule);
      const count = dealsWhere(own, () => true);
      const wins = dealsWhere(own, ({ high, low = 1 }) => high === 1 && low === 1);
      const losses = dealsWhere(own, ({ high, low = 0 }) => high + low === 0);
      return { rule: ruleName(game, rule), count, wins, ties: count - wins - losses, losses };
    });
    const all = (ending: keyof Endings): number => sum(rules.map((row) => row[ending]));
    const { equity, squaredDeviations } = potShare(outcomes, total);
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
      ...(isSplit && halvesOf(outcomes, total)),
      rules: rules.filter(({ count }, rule) => count > 0 || rule < game.rules.length),
    };
  });
  const subject = { game: copyOfDefinition(game), board: cardNames(deck, board), dead: cardNames(deck, dead) };
  const lows = isSplit && { low_deals: dealsWhere(outcomesOf(showdown, tally, 0), ({ low }) => low !== undefined) };
  return provenance
    ? { format: RESULT_FORMAT, kind: "simulation", ...subject, ...provenance, total, ...lows, players }
    : { format: RESULT_FORMAT, kind: "exact", ...subject, total, ...lows, players };
}

function dealsWhere(outcomes: SeatOutcome[], isCounted: (outcome: SeatOutcome) => boolean): number {
  return sum(outcomes.filter(isCounted).map(({ count }) => count));
}

function halvesOf(outcomes: SeatOutcome[], total: number): Halves {
  return {
    high_wins: dealsWhere(outcomes, ({ high }) => high === 1),
    high_ties: dealsWhere(outcomes, ({ high }) => high > 1),
    high_equity: potShare(outcomes, total, ["high"]).equity,
    low_wins: dealsWhere(outcomes, ({ low }) => low === 1),
    low_ties: dealsWhere(outcomes, ({ low = 0 }) => low > 1),
    low_equity: potShare(outcomes, total, ["low"]).equity,
  };
}
