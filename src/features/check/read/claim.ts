// Holds one printed figure against its exact value, and writes the right figure in the same notation.

import { grouped } from "../../../basics/words.js";
import { reducedFraction } from "../../../engine/stats/fraction.js";
import { moments } from "../../../engine/stats/summary.js";
import type { TallyEntry } from "../../../engine/tally.js";
import { CHANCES, type Statistic } from "../words/headings.js";
import type { Figure } from "./figure.js";
import {
  type Accuracy,
  accuracyOf,
  type DecimalMark,
  type Numeral,
  readNumeral,
  unitOf,
  writtenLike,
} from "./numeral.js";

/** A figure, read one way. */
export interface Claim {
  figure: Figure;
  numerals: Numeral[];
  quantity: Statistic;
}

/** What a claim is held against. */
export interface Facts {
  hands: number;
  total: number;
  outcomes: readonly TallyEntry[];
  pay?: number;
  /** What pays and returns are multiplied by. */
  factor?: number;
}

const WHOLE: Statistic[] = ["count", "distinct", "total"];
const EXACT: Statistic[] = [...WHOLE, "min", "max", "pay"];
const BY_NOTATION = { percent: "percent", ratio: "oneIn", odds: "odds" } as const;

/** A count over a smaller total than the exact one may have to be rounded. */
function isExact(quantity: Statistic, value: number): boolean {
  return EXACT.includes(quantity) && (quantity !== "count" || Number.isInteger(value));
}

/** `bare` is what a number without a notation stands for. Undefined if the digits make no sense with this mark. */
export function claimOf(figure: Figure, mark: DecimalMark, bare: Statistic): Claim | undefined {
  const numerals = figure.numbers.map((text) => readNumeral(text, mark));
  if (!numerals.every((numeral) => numeral !== undefined)) return undefined;
  const { notation, isNegative } = figure;
  if (isNegative) numerals[0] = { ...numerals[0], value: -numerals[0].value };
  // A pay of "40 to 1" is no chance, nor is a return of "1.98%".
  if ((bare === "pay" && notation === "odds") || (bare === "return" && notation === "percent"))
    return { figure, numerals, quantity: bare };
  return { figure, numerals, quantity: notation === "plain" || notation === "none" ? bare : BY_NOTATION[notation] };
}

/** False for a count with decimals or a chance above certainty, which shows that the other mark is meant. */
export function isPlausible({ figure, quantity, numerals }: Claim): boolean {
  const [first] = numerals;
  if (!first) return true;
  // Nobody writes "1 in 650" as "1 in 650,000", and Korean and Chinese have no decimal comma.
  const isThousands = ({ mark, decimals, value }: Numeral): boolean =>
    mark === "," && decimals === 3 && (Number.isInteger(value) || /분의|分之/.test(figure.rewrite(figure.numbers)));
  if (numerals.length === 2) return !numerals.some((numeral) => numeral.value > 1 && isThousands(numeral));
  if (WHOLE.includes(quantity)) return first.decimals !== 3 || first.exponent !== undefined;
  return first.value <= (quantity === "probability" ? 1 : quantity === "percent" ? 100 : Infinity);
}

export function accuracy(claim: Claim, facts: Facts): Accuracy {
  const { figure, numerals, quantity } = claim;
  const grade = (isRight: boolean): Accuracy => (isRight ? "right" : "wrong");
  if (figure.notation === "none") {
    const value = trueValue(quantity, facts);
    return grade(facts.hands === 0 || Number.isNaN(value) || (value === 0 && ["pay", "return"].includes(quantity)));
  }
  const target = targetOf(claim, facts);
  if (!target) return grade(isRightFraction(claim, facts));
  const numeral = numerals[target.place];
  if (figure.bound && numerals.length === 1)
    return grade(figure.bound === "<" ? target.value < numeral.value : target.value > numeral.value);
  if (isExact(quantity, target.value)) return grade(numeral.value === target.value);
  if (quantity === "count") return grade(Math.abs(numeral.value - target.value) <= unitOf(numeral) / 2);
  // A spreadsheet has no infinity, so people put 0 for "1 in never".
  return facts.hands === 0 && numeral.value === 0 ? "right" : accuracyOf(numeral, target.value);
}

/** Close to the exact value with digits to spare, which a column about something else would not be by chance. */
export function isNear(claim: Claim, facts: Facts): boolean {
  const target = claim.figure.notation === "none" ? undefined : targetOf(claim, facts);
  if (!target) return false;
  const { value, digits } = claim.numerals[target.place];
  return digits >= 3 && Math.abs(value / target.value - 1) <= 0.05;
}

/** The right figure, in the claim's notation. */
export function correction(claim: Claim, facts: Facts): string {
  const { figure, numerals, quantity } = claim;
  const { hands, total } = facts;
  const target = figure.notation === "none" ? { place: 0, value: trueValue(quantity, facts) } : targetOf(claim, facts);
  if (target && !Number.isFinite(target.value)) return hands === 0 ? "impossible" : "undefined";
  if (target && figure.notation === "none") {
    return (
      grouped(isExact(quantity, target.value) ? target.value : Number(target.value.toPrecision(4))) +
      (quantity === "percent" ? "%" : "")
    );
  }
  if (target)
    return figure.rewrite(
      figure.numbers.with(
        target.place,
        writtenLike(numerals[target.place], target.value, isExact(quantity, target.value)),
      ),
    );
  const isOdds = figure.notation === "odds";
  const [top, bottom = "1"] = (isOdds ? reducedFraction(total - hands, hands) : reducedFraction(hands, total)).split(
    "/",
  );
  const pair = !isOdds && numerals[1].value === total ? [hands, total] : [Number(top), Number(bottom)];
  return figure.rewrite(pair.map((value) => writtenLike(numerals[1], value, true)));
}

/** Which of a claim's numbers is the rounded one, and its true value. Undefined for a fraction such as 5/94248. */
function targetOf({ figure, numerals, quantity }: Claim, facts: Facts): { place: number; value: number } | undefined {
  const isPercentReturn = quantity === "return" && figure.notation === "percent";
  const value = isPercentReturn ? trueValue(quantity, { ...facts, factor: 100 }) : trueValue(quantity, facts);
  if (numerals.length === 1) return { place: 0, value };
  const [isFirstOne, isSecondOne] = numerals.map((numeral) => numeral.value === 1 && numeral.decimals === 0);
  if (figure.notation === "ratio") {
    if (isFirstOne && numerals[1].value !== facts.total) return { place: 1, value };
    return /^10+$/.test(String(numerals[1].value)) ? { place: 0, value: numerals[1].value / value } : undefined;
  }
  if (isSecondOne) return { place: 0, value };
  // "1 : 508" is odds in favour, but for a likely hand "1 : 1.05" is odds against.
  return isFirstOne ? { place: 1, value: value < 1 && numerals[1].value > 1 ? 1 / value : value } : undefined;
}

/** Each number must be what the other makes it, to its last digit. Odds may be written either way round. */
function isRightFraction({ figure, numerals: [first, second] }: Claim, { hands, total }: Facts): boolean {
  // 0/0 would fit every ratio.
  if (first.value === 0 && second.value === 0) return false;
  const fits = (ratio: number): boolean =>
    ratio === 0
      ? first.value === 0 && second.value > 0
      : Math.abs(second.value * ratio - first.value) <= unitOf(first) / 2 &&
        Math.abs(first.value / ratio - second.value) <= Math.max(unitOf(second) / 2, second.value * 1e-15);
  return figure.notation === "ratio"
    ? fits(hands / total)
    : fits((total - hands) / hands) || fits(hands / (total - hands));
}

/** NaN where there is none. */
function trueValue(quantity: Statistic, { hands, total, outcomes, pay = NaN, factor = 1 }: Facts): number {
  if (CHANCES.includes(quantity)) {
    if (quantity === "oneIn" || quantity === "odds") return (quantity === "odds" ? total - hands : total) / hands;
    return (quantity === "percent" ? 100 * hands : hands) / total;
  }
  if (quantity === "count" || quantity === "total") return quantity === "count" ? hands : total;
  if (quantity === "distinct") return distinctScores(outcomes);
  if (quantity === "pay") return Number((pay * factor).toPrecision(15));
  if (quantity === "return") return outcomes.length === 0 ? 0 : (factor * moments(outcomes).mean * hands) / total;
  if (outcomes.length === 0) return NaN;
  return quantity === "mean" ? moments(outcomes).mean : outcomes[quantity === "max" ? 0 : outcomes.length - 1].score;
}

/** Equal scores are neighbours. */
function distinctScores(outcomes: readonly TallyEntry[]): number {
  return outcomes.reduce(
    (count, { score }, place) => count + Number(place === 0 || score !== outcomes[place - 1].score),
    0,
  );
}
