import { faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { multisetCount } from "./multisets.js";
import { tablesOf } from "./tables.js";

// Seconds to match one rule against one multiset, roughly.
const PLAIN_MATCH = 1e-7;
const WILD_MATCH = 3.5e-7;

/** About how long the tables take to fill, for up to `hands` hands that each draw `draws` cards. */
export function tableSeconds({ deck, rules }: Game, draws: number, hands = Infinity): number {
  const faces = faceCount(deck);
  const match = faces > deck.rankCount ? WILD_MATCH : PLAIN_MATCH;
  return Math.min(hands, multisetCount(faces, draws)) * (rules.length * match);
}

/** Whether a suited rule needs so few cards that most hands must be scored suit by suit. */
export function isMostlySuited(game: Game): boolean {
  return 2 * tablesOf(game).suitedSize <= game.handSize + 1;
}
