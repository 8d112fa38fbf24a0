// The public library. Everything exported here is a promise to users: add with care, and never remove.

import { type EquitySettings, equity as equityOfShowdown } from "./equity/equity.js";
import type { EquityResult } from "./equity/equity-result.js";
import { parseShowdown, type ShowdownCards } from "./equity/showdown.js";
import { type EnumerateSettings, enumerate as enumerateSituation } from "./exact/enumerate.js";
import { assertHand, type CardsInput, parseCards } from "./game/cards.js";
import type { KnownCards } from "./game/situation.js";
import { checkArguments } from "./load/library-options.js";
import { type GameOptions, loadGame, loadSituation } from "./load/load-game.js";
import type { ExactResult } from "./results/exact-result.js";
import { type HandResult, handResult } from "./results/hand-result.js";
import type { SimulationResult } from "./results/simulation-result.js";
import { type SimulateSettings, simulate as simulateSituation } from "./sample/simulate.js";

export { InputError } from "./errors.js";
export type { GameSpec } from "./game/definition.js";
export type { Progress } from "./work/job.js";
export type { EquityResult, ExactResult, GameOptions, HandResult, SimulationResult };

export interface EnumerateOptions extends GameOptions, KnownCards, EnumerateSettings {}
export interface SimulateOptions extends GameOptions, KnownCards, SimulateSettings {}
export interface EquityOptions extends GameOptions, ShowdownCards, EquitySettings {}

/** The rule and score of one whole hand. */
export function score(cards: CardsInput, options: GameOptions = {}): HandResult {
  checkArguments("score", { cards, options });
  const game = loadGame(options);
  const hand = parseCards(game.deck, cards);
  assertHand(game.deck, game.handSize, hand);
  return handResult(game, hand);
}

/** Exact frequencies of rules and scores. An abort rejects with the signal's reason. */
export async function enumerate(options: EnumerateOptions = {}): Promise<ExactResult> {
  checkArguments("enumerate", { options });
  return enumerateSituation(loadSituation(options), options);
}

/** The same from random hands. Once dealing has begun, an abort resolves with the hands so far and `complete: false`. */
export async function simulate(options: SimulateOptions = {}): Promise<SimulationResult> {
  checkArguments("simulate", { options });
  return simulateSituation(loadSituation(options), options);
}

/** Chances to win a showdown, with one entry of `hands` for each named player. It aborts like the two above. */
export async function equity(hands: readonly CardsInput[], options: EquityOptions = {}): Promise<EquityResult> {
  checkArguments("equity", { hands, options });
  return equityOfShowdown(parseShowdown(loadGame(options), hands, options), options);
}
