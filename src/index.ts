// The public library. Everything exported here is a promise to users: add with care, and never remove.

import { type HandResult, handResult } from "./engine/scorer/hand-result.js";
import { type EquitySettings, equity as equityOfShowdown } from "./features/equity/equity.js";
import type { EquityResult } from "./features/equity/equity-result.js";
import { readShowdown, type ShowdownCards } from "./features/equity/showdown.js";
import { type EnumerateSettings, enumerate as enumerateSituation } from "./features/frequencies/enumerate.js";
import type { ExactResult } from "./features/frequencies/exact-result.js";
import type { SimulationResult } from "./features/frequencies/sample-tables.js";
import { type SimulateSettings, simulate as simulateSituation } from "./features/frequencies/simulate.js";
import { type HoldSettings, hold as holdOfHand, parseStartingHand } from "./features/hold/hold.js";
import type { HoldResult } from "./features/hold/hold-result.js";
import { type DealSettings, eachDeal, type ListedDeal } from "./features/odds/deals.js";
import { type OddsSettings, odds as oddsOfQuestions } from "./features/odds/odds.js";
import type { OddsResult } from "./features/odds/odds-result.js";
import { type GameOptions, loadGame, loadSituation } from "./formats/game-file/load-game.js";
import { checkArguments } from "./library-arguments.js";
import type { CardsInput } from "./model/cards.js";
import { parseHand } from "./model/hand.js";
import type { KnownCards } from "./model/situation.js";

export { InputError } from "./basics/errors.js";
export type { Progress } from "./engine/work/job.js";
export type { GameSpec } from "./model/definition.js";
export type { EquityResult, ExactResult, GameOptions, HandResult, HoldResult, OddsResult, SimulationResult };

export interface EnumerateOptions extends GameOptions, KnownCards, EnumerateSettings {}
export interface SimulateOptions extends GameOptions, KnownCards, SimulateSettings {}
export interface EquityOptions extends GameOptions, ShowdownCards, EquitySettings {}
export interface HoldOptions extends GameOptions, Pick<KnownCards, "dead">, HoldSettings {}
export interface OddsOptions extends OddsSettings {}
export interface DealOptions extends DealSettings {}

export interface Deal extends ListedDeal {
  /** That of the whole list. */
  seed: string;
}

/**
 * The rule and score of one whole hand.
 *
 * @example
 * const { rule, score: points } = score("B3 B7 R1 B2 Y7");
 * console.log(rule, points); // One pair 207
 */
export function score(cards: CardsInput, options: GameOptions = {}): HandResult {
  checkArguments("score", { cards, options });
  const game = loadGame(options);
  return handResult(game, parseHand(game, cards));
}

/**
 * Exact frequencies of rules and scores. An abort rejects with the signal's reason.
 *
 * @example
 * const { rules, total } = await enumerate({ game: "poker" });
 * console.log(rules[4].rule, rules[4].count, total); // Flush 5108 2598960
 */
export async function enumerate(options: EnumerateOptions = {}): Promise<ExactResult> {
  checkArguments("enumerate", { options });
  return enumerateSituation(loadSituation(options), options);
}

/**
 * The same from random hands. Once dealing has begun, an abort resolves with the hands so far and `complete: false`.
 *
 * @example
 * const { rules } = await simulate({ hands: 1e6, seed: 42 });
 * console.log(rules[0].rule, rules[0].count); // Straight flush 73
 */
export async function simulate(options: SimulateOptions = {}): Promise<SimulationResult> {
  checkArguments("simulate", { options });
  return simulateSituation(loadSituation(options), options);
}

/**
 * Chances to win a showdown, with one entry of `hands` for each named player. It aborts like the two above.
 *
 * @example
 * const { players, total } = await equity(["AcAs", "KhKd"], { game: "holdem" });
 * console.log(players[0].wins, total); // 1388072 1712304
 */
export async function equity(hands: readonly CardsInput[], options: EquityOptions = {}): Promise<EquityResult> {
  checkArguments("equity", { hands, options });
  // The command refuses an empty hand, which is usually a variable that was never set. A program may mean it.
  const holdings = hands.map((hand) => (hand === "" ? [] : hand));
  return equityOfShowdown(await readShowdown(loadGame(options), holdings, options, options), options);
}

/**
 * The chance of each condition, or the distribution of each number, among the cards drawn. It aborts like `simulate`.
 *
 * @example
 * const { answers } = await odds("2 <= Land <= 4", { deck: "24 Land, 36 Spell", draw: 7 });
 * console.log(answers[0].rows[0].fraction); // 125902/162545
 */
export async function odds(questions: string | readonly string[], options: OddsOptions = {}): Promise<OddsResult> {
  checkArguments("odds", { questions, options });
  return oddsOfQuestions([questions].flat(), options);
}

/**
 * Every way to keep some cards of a whole hand and replace the rest, the best first. An abort rejects.
 *
 * @example
 * const { holds } = await hold("Kh Qh Jh Th 9s", { game: "jacks-or-better" });
 * console.log(holds[0].discard, holds[0].fraction); // 9s 921/47
 */
export async function hold(cards: CardsInput, options: HoldOptions = {}): Promise<HoldResult> {
  checkArguments("hold", { cards, options });
  return holdOfHand(parseStartingHand(loadGame(options), cards, options.dead), options);
}

/**
 * The deals that `odds` tallies with the same seed, one at a time. An abort, or a condition that is too rare, throws.
 *
 * @example
 * const deals = deal({ game: "poker", given: "rule = Flush", seed: 1, hands: 1 });
 * for await (const { piles } of deals) console.log(piles.hand.join(" ")); // 7h Ah Kh 5h Jh
 */
export async function* deal(options: DealOptions = {}): AsyncGenerator<Deal, void> {
  checkArguments("deal", { options });
  yield* eachDeal(options);
}
