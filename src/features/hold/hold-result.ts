import type { Counts } from "../../engine/question-counter/count-answers.js";
import { quotient, reducedFraction } from "../../engine/stats/fraction.js";
import { rowTotal, type Tally, totalOf } from "../../engine/tally.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import { cardNames } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { GameDefinition } from "../../model/definition.js";
import { type Game, ruleName } from "../../model/game.js";
import type { Question } from "../../model/questions/question.js";
import type { Situation } from "../../model/situation.js";
import { ruleRows } from "../frequencies/rows.js";

/** One way to play a hand: a situation whose held cards are those kept, and whose dead ones include the discards. */
export interface CandidateHold extends Situation {
  discard: Card[];
}

export interface StartingHand {
  game: Game;
  hand: Card[];
  dead: Card[];
}

export interface HoldRow {
  /** In the order typed. */
  hold: string;
  discard: string;
  /** Of the final score, or of the aim; a condition's is its chance. */
  mean: number;
  sd: number;
  /** The number of draws. */
  total: number;
  /** The mean in lowest terms. */
  fraction: string;
  /** How far the mean lies below the best hold's. */
  cost: number;
}

export interface HoldResult {
  format: typeof RESULT_FORMAT;
  kind: "hold";
  game: GameDefinition;
  hand: string;
  dead: string[];
  /** What is to be highest, in full, and whether its mean is a chance. */
  aim: string;
  is_chance: boolean;
  /** What may surprise the asker of the aim. Absent if there is nothing. */
  notes?: string[];
  /** The best first. */
  holds: HoldRow[];
  /** The final hands of the best hold. */
  rules: { rule: string; count: number; total: number; probability: number }[];
}

/** A hold, with the sums over its draws of the aim and of its square. */
export interface RatedHold {
  candidate: CandidateHold;
  draws: bigint;
  sum: bigint;
  squares: bigint;
}

export function rateHold(candidate: CandidateHold, counts: Counts): RatedHold {
  const rated = { candidate, draws: 0n, sum: 0n, squares: 0n };
  for (const [value, count] of counts) {
    rated.draws += count;
    rated.sum += count * BigInt(value);
    rated.squares += count * BigInt(value) ** 2n;
  }
  return rated;
}

/** The higher mean first, and then the lower deviation. */
export function bestFirst(a: RatedHold, b: RatedHold): number {
  return Number(b.sum * a.draws - a.sum * b.draws) || Number(a.squares * b.draws - b.squares * a.draws);
}

export function holdResult(
  { game, hand, dead }: StartingHand,
  aim: Question,
  ratedHolds: RatedHold[],
  finalHands: Tally,
): HoldResult {
  const written = (cards: Card[]): string => cardNames(game.deck, cards).join(" ");
  const [best] = ratedHolds;
  const scale = 10n ** BigInt(aim.decimals);
  const holds = ratedHolds.map(({ candidate, draws, sum, squares }) => ({
    hold: written(candidate.hold),
    discard: written(candidate.discard),
    mean: quotient(sum, draws * scale),
    sd: Math.sqrt(quotient(squares * draws - sum ** 2n, (draws * scale) ** 2n)),
    total: Number(draws),
    fraction: reducedFraction(sum, draws * scale),
    cost: quotient(best.sum * draws - sum * best.draws, best.draws * draws * scale),
  }));
  const total = totalOf(finalHands);
  const rules = ruleRows(game, finalHands).map((rule) => {
    const count = rowTotal(finalHands, rule);
    return { rule: ruleName(game, rule), count, total, probability: count / total };
  });
  return {
    format: RESULT_FORMAT,
    kind: "hold",
    game: copyOfDefinition(game),
    hand: written(hand),
    dead: cardNames(game.deck, dead),
    aim: aim.inFull,
    is_chance: aim.type === "condition",
    ...(aim.notes.length > 0 && { notes: aim.notes }),
    holds,
    rules,
  };
}
