import type { Provenance } from "../../engine/plan/sampling.js";
import type { RESULT_FORMAT } from "../../formats/result.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Question } from "../../model/questions/question.js";

/** Which question, in which scenario. */
interface AnswerKey {
  /** As it was typed. */
  question: string;
  /** The value of the span of draws, or else the size of all the piles that are dealt. */
  draw: number;
  /** Null without a span in the deck list. */
  copies: number | null;
}

/** Counts may have any number of digits, so they are text. The rest is null where no deal meets the given condition. */
export interface ValueRow extends AnswerKey {
  /** `true` for a condition; text for a shape or a rule. */
  value: true | number | string;
  count: string;
  total: string;
  probability: number | null;
  /** Of this value or a higher one. Null for a condition or a shape too. */
  at_least: number | null;
}

export interface ExactOddsRow extends ValueRow {
  one_in: number | null;
  fraction: string | null;
}

export interface SimulatedOddsRow extends ValueRow {
  ci_low: number | null;
  ci_high: number | null;
  /** Null, like `z`, where the exact value would take too long. */
  exact: number | null;
  z: number | null;
  seed: string;
  /** Absent. Declared so that a program can read them from a row of an `OddsResult` without asking for its method first. */
  [exactOnly: `${"fraction" | "one_in"}${string}`]: never;
}

/** One question in one scenario. */
export interface QuestionAnswer<Row> extends AnswerKey {
  understood: string;
  type: Question["type"];
  deck_size: number;
  /** All the deals, where `total` is those that meet the given condition. */
  deals: string;
  total: string;
  /**
   * Only in an exact answer about a game that is played out. Its counts are the smallest in the right proportions, so
   * `deals` equals `total`, and this is the chance of the given condition.
   */
  given_chance?: number;
  /** Null unless the question is a number. */
  mean: number | null;
  /** Only in an exact answer. */
  mean_fraction?: string | null;
  sd: number | null;
  rows: Row[];
  /** Only if it was asked for, and there are no steps. */
  working?: Working;
}

/** Some deals, whose number is one product. */
export interface WorkedCase {
  /** Only where the question is no condition. */
  value?: number | string;
  words: string;
  /** Of whole numbers, C(n,k), n!, ^, ×, − and brackets. */
  formula: string;
  count: string;
  subtracted: boolean;
}

/** A number of deals as a sum. A complement starts with all deals, and subtracts the rest of its cases. */
export interface WorkedCount {
  method: "cases" | "complement" | "inclusion-exclusion";
  cases: WorkedCase[];
  formula: string;
  count: string;
}

/**
 * How an exact answer comes about. It leaves out the piles that the question does not look at, and joins those that it
 * cannot tell apart, so its counts may be the answer's divided by one factor.
 */
export interface Working {
  /** What is drawn from what, in sentences. */
  setting: string | null;
  /** The deals that meet a condition, or those of all the values. */
  numerator: WorkedCount | null;
  /** All deals, or those that meet the given condition. */
  denominator: WorkedCount | null;
  /** For a condition: the one over the other. */
  formula: string | null;
  /** For a number: from the mean of one card, or from the values' counts. */
  mean: { method: "cards" | "values"; formula: string } | null;
  /** A sentence, where there is no numerator. */
  why_not: string | null;
}

/** The first game of a seed that meets the given condition, in words. */
export interface ExampleGame {
  seed: string;
  moves: { step: string; event: string }[];
  moves_left_out: number;
  /** What the piles hold in the end, and what the questions come to. */
  ending: string[];
}

/** What best play does in the situations that one description fits. */
export interface StrategyRow {
  /** The number of the decision's line; for one of a mulligan, "mulligan". */
  line: number | string;
  /** The decision's step, and where it is. */
  step: string;
  situation: string;
  /** Of meeting it. Where one game can do so more than once, the mean number of times. */
  chance: number;
  choice: string;
  /** Of the aim, after that choice. */
  mean: number;
  /** The second best. Null where no other choice would make a difference. */
  next_choice: string | null;
  next_mean: number | null;
}

/** What was drawn from, and how the questions were understood. */
export interface OddsSubject {
  format: typeof RESULT_FORMAT;
  kind: "odds";
  /** Null for a deck list. */
  game: GameDefinition | null;
  hold: string[];
  dead: string[];
  /** `most` is above `least` where the size is a span. */
  piles: { name: string | null; least: number; most: number }[];
  /** The card whose count is a span. */
  spanned: string | null;
  replace: boolean;
  /** The conditions, as they were understood. */
  given: string[];
  /** Absent without steps. */
  steps?: {
    /** In a sentence. */
    mulligan: string | null;
    /** The steps as they were understood, with their defaults filled in. So many of the first stand for the mulligan. */
    lines: string[];
    mulligan_lines: number;
    /** Only if an explanation was asked for. */
    example?: ExampleGame;
  };
  /** Only where the player has decisions: what they are made for. */
  aim?: { understood: string; is_chance: boolean };
  /** Only if it was asked for. */
  strategy?: StrategyRow[];
  /** With it: some suits or ranks can change places, so the cards of a row stand for all that are like them. */
  strategy_is_symmetric?: boolean;
  /** For each name that was used, the cards of the whole deck that have it: with a span of copies, the fewest and the most. */
  names: { name: string; least: number; most: number }[];
  notes: string[];
}

export interface OddsProvenance extends Provenance {
  /** No sample was asked for, but the exact answer would have taken too long. */
  out_of_reach: boolean;
}

export type OddsRow = ExactOddsRow | SimulatedOddsRow;

export type OddsResult = OddsSubject &
  (
    | { method: "exact"; answers: QuestionAnswer<ExactOddsRow>[] }
    | ({ method: "simulation"; answers: QuestionAnswer<SimulatedOddsRow>[] } & OddsProvenance)
  );
