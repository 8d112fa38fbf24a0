import { onceEach } from "../../basics/once-each.js";
import type { Game } from "../../model/game.js";
import { CardScorer } from "./card-scorer.js";
import { pileTablesOf } from "./pile-tables.js";
import { type Reads, readsOf } from "./reads.js";
import type { Scorer } from "./scorer.js";
import { tablesOf } from "./tables.js";

const SCORERS: Record<Reads, (game: Game) => Scorer> = {
  faces: tablesOf,
  piles: pileTablesOf,
  cards: onceEach((game: Game) => new CardScorer(game)),
};

export function scorerOf(game: Game): Scorer {
  return SCORERS[readsOf(game)](game);
}
