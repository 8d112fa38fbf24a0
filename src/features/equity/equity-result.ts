import { sum } from "../../basics/combinatorics.js";
import type { Provenance } from "../../engine/sample/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { meanInterval } from "../../engine/stats/interval.js";
import type { Tally } from "../../engine/tally.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { GameDefinition } from "../../model/definition.js";
import { ruleName } from "../../model/game.js";
import { potShare, sharesByRule } from "./pot-share.js";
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
      hand: cardNames(game.deck, cards).join(" ") || null,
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
  const subject = {
    game: copyOfDefinition(game),
    board: cardNames(game.deck, board),
    dead: cardNames(game.deck, dead),
  };
  return provenance
    ? { format: RESULT_FORMAT, kind: "simulation", ...subject, ...provenance, total, players }
    : { format: RESULT_FORMAT, kind: "exact", ...subject, total, players };
}
