import type { Provenance } from "../../engine/plan/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { quotient } from "../../engine/stats/fraction.js";
import { meanInterval } from "../../engine/stats/interval.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { GameDefinition } from "../../model/definition.js";
import { ruleName } from "../../model/game.js";
import { dealCountOf, outcomesOf, potShare, type SeatOutcome, type WeightedTallies } from "./pot-share.js";
import type { RangeSize } from "./range-sizes.js";
import type { Showdown } from "./showdown.js";
import type { Split } from "./splits.js";

/** A win is the whole pot, a tie any part of it, and a loss none. */
export interface WinsTiesLosses {
  wins: number;
  ties: number;
  losses: number;
}

/** The deals in which a player ends with this rule. */
export interface PlayerRuleRow extends WinsTiesLosses {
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

/** Where ranges have weights, the counts of an exact result are sums of those, and need not be whole. */
export interface EquityRow extends WinsTiesLosses, Partial<Halves> {
  /** From 1. */
  player: number;
  /** The player's known cards or range; null if there are none. */
  hand: string | null;
  total: number;
  /** The mean share of the pot. */
  equity: number;
  /** Null in an exact result, as are `ci_high` and `seed`. */
  ci_low: number | null;
  ci_high: number | null;
  seed: string | null;
}

export interface PlayerRow extends EquityRow, Partial<RangeSize> {
  rules: PlayerRuleRow[];
}

/** Split by hand, `hand` is a kind such as "AKs". Split by the next card, each card has a row for each player. */
export interface SplitRow extends EquityRow {
  card?: string;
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
  by?: Split;
  rows?: SplitRow[];
  /** What may surprise whoever wrote the ranges. */
  notes?: string[];
}

export type EquityResult = ShowdownResult & ({ kind: "exact" } | ({ kind: "simulation" } & Provenance));

/** With a provenance, the deals are a sample. */
export interface CountedDeals {
  deals: WeightedTallies;
  provenance?: Provenance;
}

export function equityResult(
  showdown: Showdown,
  dealt: CountedDeals,
  {
    sizes,
    notes,
    ...split
  }: Pick<ShowdownResult, "by" | "rows"> & { sizes: (RangeSize | undefined)[]; notes: string[] },
): EquityResult {
  const { game, piles, dead } = showdown;
  const { deals, provenance } = dealt;
  const players = showdown.holdings.map((_, seat): PlayerRow => {
    const outcomes = outcomesOf(showdown, deals, seat);
    const rules = Array.from({ length: game.rules.length + 1 }, (_, rule): PlayerRuleRow => {
      const ofRule = outcomes.filter((outcome) => outcome.rule === rule);
      return { rule: ruleName(game, rule), count: weightOf(ofRule, deals), ...winsTiesLosses(ofRule, deals) };
    });
    return {
      ...equityRow(showdown, dealt, seat, outcomes),
      ...sizes[seat],
      rules: rules.filter(({ count }, rule) => count > 0 || rule < game.rules.length),
    };
  });
  const subject = {
    game: copyOfDefinition(game),
    board: cardNames(game.deck, piles[0].known),
    dead: cardNames(game.deck, dead),
  };
  const lows = outcomesOf(showdown, deals, 0).filter(({ low }) => low !== undefined);
  const figures = {
    total: players[0].total,
    ...(game.definition.splitLow !== undefined && { low_deals: weightOf(lows, deals) }),
    players,
    ...split,
    ...(notes.length > 0 && { notes }),
  };
  return provenance
    ? { format: RESULT_FORMAT, kind: "simulation", ...subject, ...provenance, ...figures }
    : { format: RESULT_FORMAT, kind: "exact", ...subject, ...figures };
}

export function equityRow(
  showdown: Showdown,
  { deals, provenance }: CountedDeals,
  seat: number,
  outcomes = outcomesOf(showdown, deals, seat),
): EquityRow {
  const { game } = showdown;
  const { known, text } = showdown.holdings[seat];
  const total = weightOf(outcomes, deals);
  const { equity, squaredDeviations } = potShare(outcomes);
  const interval =
    provenance && meanInterval(equity * total, squaredDeviations, total, criticalZ(provenance.confidence));
  return {
    player: seat + 1,
    hand: text ?? (cardNames(game.deck, known).join(" ") || null),
    ...winsTiesLosses(outcomes, deals),
    total,
    equity,
    ci_low: interval?.low ?? null,
    ci_high: interval?.high ?? null,
    seed: provenance?.seed ?? null,
    ...(game.definition.splitLow !== undefined && halvesOf(outcomes, deals)),
  };
}

function weightOf(outcomes: SeatOutcome[], { scale }: WeightedTallies): number {
  return quotient(dealCountOf(outcomes), scale);
}

function winsTiesLosses(outcomes: SeatOutcome[], deals: WeightedTallies): WinsTiesLosses {
  const resultOf = ({ high, low }: SeatOutcome): keyof WinsTiesLosses =>
    high === 1 && (low ?? 1) === 1 ? "wins" : high + (low ?? 0) === 0 ? "losses" : "ties";
  const all = (result: keyof WinsTiesLosses): number =>
    weightOf(
      outcomes.filter((outcome) => resultOf(outcome) === result),
      deals,
    );
  return { wins: all("wins"), ties: all("ties"), losses: all("losses") };
}

function halvesOf(outcomes: SeatOutcome[], deals: WeightedTallies): Halves {
  const where = (isCounted: (outcome: SeatOutcome) => boolean): number => weightOf(outcomes.filter(isCounted), deals);
  return {
    high_wins: where(({ high }) => high === 1),
    high_ties: where(({ high }) => high > 1),
    high_equity: potShare(outcomes, ["high"]).equity,
    low_wins: where(({ low }) => low === 1),
    low_ties: where(({ low = 0 }) => low > 1),
    low_equity: potShare(outcomes, ["low"]).equity,
  };
}
