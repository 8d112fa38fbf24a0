import { criticalZ } from "../../engine/stats/distributions.js";
import { meanInterval } from "../../engine/stats/interval.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { GameDefinition } from "../../model/definition.js";
import { ruleName } from "../../model/game.js";
import type { Provenance } from "../frequencies/simulation-result.js";
import { endingIndex, type Ledger, LOSS, TIE, WIN } from "./ledger.js";
import { endingCount, potShare } from "./pot-share.js";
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
export function equityResult(showdown: Showdown, ledger: Ledger, total: number, provenance?: Provenance): EquityResult {
  const { game, board, dead, seats } = showdown;
  const z = provenance && criticalZ(provenance.confidence);
  const endingsBy = (count: (ending: number) => number): Endings => ({
    wins: count(WIN),
    ties: count(TIE),
    losses: count(LOSS),
  });
  const ruleRowsOf = (seat: number): PlayerRuleRow[] =>
    Array.from({ length: ledger.rules }, (_, rule) => {
      const endings = endingsBy((ending) => ledger.endings[endingIndex(ledger, seat, rule, ending)]);
      return { rule: ruleName(game, rule), count: endings.wins + endings.ties + endings.losses, ...endings };
    }).filter(({ count }, rule) => count > 0 || rule < game.rules.length);

  const players = seats.map(({ cards }, seat): PlayerRow => {
    const { equity, squaredDeviations } = potShare(ledger, seat, total);
    const interval = z === undefined ? undefined : meanInterval(equity * total, squaredDeviations, total, z);
    return {
      player: seat + 1,
      hand: cardNames(game.deck, cards).join(" ") || null,
      ...endingsBy((ending) => endingCount(ledger, seat, ending)),
      total,
      equity,
      ci_low: interval?.low ?? null,
      ci_high: interval?.high ?? null,
      seed: provenance?.seed ?? null,
      rules: ruleRowsOf(seat),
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
