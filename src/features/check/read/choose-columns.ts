import { abridged, grouped, listed, quoted } from "../../../basics/words.js";
import type { NamedTable } from "../name/name-rows.js";
import { type CheckOptions, flag } from "../options.js";
import { tableFinding } from "../result.js";
import { describe } from "../words/headings.js";
import { speaksOfSample } from "../words/sizes.js";
import { type JudgedColumn, withMarksSettled, withMeaning } from "./column.js";
import { type ColumnFit, type ColumnFits, fitsOf } from "./column-fit.js";
import { type Figure, hasNumber } from "./figure.js";
import {
  columnKey,
  columnName,
  columnsCalled,
  isRowNumbers,
  leaveColumnOut,
  type RawColumn,
  rawColumns,
} from "./raw-column.js";
import { addsUpTo } from "./sample-counts.js";
import { payColumns } from "./scale.js";

/**
 * "judged" is judged. "fallback" is judged if the table has nothing better. "sample" and "unmatched" are left out with a remark
 * that says how to have them judged, and "ignored" is only named.
 */
type ColumnUse = "judged" | "fallback" | "sample" | "unmatched" | "ignored";

interface Candidate extends ColumnFits {
  raw: RawColumn;
  use: ColumnUse;
}

export interface ChosenColumns {
  columns: JudgedColumn[];
  /** No heading and no cell shows that they are counts or chances of this game. */
  isGuess: boolean;
  /** A column that was left out might be right for another game. */
  hasUnmatched: boolean;
}

/** The third step: tells which columns hold counts or chances of this game, and which kind. `wanted` is from --column. */
export function chooseColumns(table: NamedTable, wanted: string[] = []): ChosenColumns {
  const raws = rawColumns(table);
  const called = new Set(wanted.flatMap((text) => columnsCalled(text, raws)));
  const paying = payColumns(table, wanted.length > 0 ? [...called] : raws);
  const others = raws.filter((raw) => !paying.some(({ number }) => number === raw.number));
  const candidates = others.flatMap((raw): Candidate[] => {
    const isOut = ["name", "score", "other"].includes(raw.heading.role) || isRowNumbers(raw);
    if (wanted.length > 0 ? !called.has(raw) : isOut) return [];
    const fits = fitsOf(raw);
    return [{ raw, ...fits, use: called.has(raw) ? "judged" : useOf(raw, fits) }];
  });
  const judged = candidates.filter(({ use }) => use === "judged");
  for (const candidate of wanted.length > 0 ? [] : candidates) candidate.use = useAmong(judged, candidate);

  const chosen = candidates.filter(({ use }) => use === "judged");
  for (const raw of others) if (!chosen.some((candidate) => candidate.raw === raw)) leaveColumnOut(raw);
  if (!table.grid.ownFormat) table.judgement.remarks.push(...candidates.flatMap(remarkOn));
  const columns = [...chosen.map(fitTaken).map(({ column }) => withMeaning(column, column.meaning)), ...paying];
  for (const column of columns) reportScale(column);
  return {
    columns: withMarksSettled(columns),
    isGuess: judged.length + paying.length === 0,
    hasUnmatched: candidates.some(({ use }) => use === "unmatched" || use === "sample"),
  };
}

/** Going by the column alone. */
function useOf(raw: RawColumn, fits: ColumnFits): ColumnUse {
  const { cells, right, near, precise, nontrivial, quantity } = fits.best;
  const { heading, isHeaded } = raw;
  const { exact, titles } = raw.table;
  const { role, source, cards } = heading;
  const isMostlyRight = 2 * right > cells && nontrivial > 0;
  if (role !== "figure" && 2 * fits.figures.length < cells) return "ignored";
  // Counts of all the hands are no sample, unless the heading says so and they differ from the exact ones throughout.
  if (addsUpTo(raw, exact.total) && (source !== "sample" || precise > 1)) return "judged";
  if (source === "sample") {
    // A program that goes through every hand "observes" the exact counts.
    if (right === cells || (quantity === "count" && isMostlyRight)) return "judged";
    return quantity === "count" && fits.figures.every(({ numbers }) => !/\.\d\d?$|^0[.,]/.test(numbers[0]))
      ? "fallback"
      : "sample";
  }
  if (cards !== undefined && cards !== exact.game.handSize && !isMostlyRight)
    return role === "figure" ? "fallback" : "unmatched";
  // A casino says "odds" for what it pays.
  if (role === "figure" && heading.quantities.length > 1 && heading.quantities[0] === "odds" && isPayout(fits))
    return "fallback";
  if (role === "figure" || (source === "theory" && fits.isNotated) || isMostlyRight) return "judged";
  if (titles.some(speaksOfSample) && source !== "theory" && cells - right > 1) return "sample";
  // Left out, a column with many typos would let the table pass.
  if (3 * precise >= cells || (2 * near > cells && (quantity === "count" || precise > 0))) return "judged";
  if (!isHeaded && holdsChances(fits)) return "judged";
  if (!isHeaded && fits.isNotated && !isPayout(fits)) return "fallback";
  return 2 * near > cells ? "sample" : "unmatched";
}

/** Odds such as 40 to 1, 30 to 1 and 6 to 1, of which none is near the true ones. */
function isPayout({ figures, best }: ColumnFits): boolean {
  return best.cells > 2 && best.right + best.near === 0 && figures.every(isRoundOdds);
}

function isRoundOdds({ notation, numbers }: Figure): boolean {
  return notation === "odds" && numbers[1] === "1" && /^(?:\d|[\d,]+[05])$/.test(numbers[0]);
}

/** Beside the names of hands, "1.44%", "1 in 69" and "0.0144" need no heading to say what they are. */
function holdsChances({ figures, isNotated }: ColumnFits): boolean {
  // "190 of 100000" is a count in a sample.
  if (figures.some(({ notation, numbers }) => notation === "ratio" && numbers[0] !== "1")) return false;
  return isNotated ? !figures.every(isRoundOdds) : figures.every(({ numbers }) => /^0?[.,]\d{3}|e-/.test(numbers[0]));
}

/** Going by the table's other columns too. */
function useAmong(judged: readonly Candidate[], { raw, best, use }: Candidate): ColumnUse {
  if (use === "fallback") {
    // Two cells are too few to show that a column is about something else.
    if (judged.length === 0 || (!raw.isHeaded && best.cells <= 2)) return "judged";
    return raw.heading.source === "sample" ? "sample" : "unmatched";
  }
  if (use !== "judged" || raw.heading.role === "figure" || raw.heading.source === "theory") return use;
  // No estimate has counts on the scale of all the hands, or several long figures right to the last digit.
  if (best.quantity === "count" || best.veryPrecise > 1) return "judged";
  // Beside a column that has the same chances right, one that is often off is an estimate, or about something else.
  const isTwin = ({ best: other }: Candidate): boolean =>
    other.right === other.cells &&
    other.quantity === best.quantity &&
    other.column.meaning.scope === best.column.meaning.scope;
  const wrong = best.cells - best.right;
  if (wrong < 2 || 3 * wrong <= best.cells || !judged.some(isTwin)) return "judged";
  return best.right + best.near > 0 ? "sample" : "unmatched";
}

function fitTaken({ raw, best, likeliest }: Candidate): ColumnFit {
  return raw.heading.role === "figure" || best.right + best.near > 0 ? best : likeliest;
}

function remarkOn(candidate: Candidate): string[] {
  const { raw, use, likeliest, isNotated } = candidate;
  const [name, choose] = [columnName(raw), flag("column", columnKey(raw))];
  if (use === "unmatched") return [`${name} fits no count or chance of this game; to judge it anyway, give ${choose}`];
  if (use === "sample") {
    const size = candidate.best.quantity === "count" ? "" : ` ${flag("total", "N")}`;
    return [`${name} is taken for a sample; to test it as one, give ${flag("observed")} ${choose}${size}`];
  }
  const fit = fitTaken(candidate);
  const { role, quantities, scopes } = raw.heading;
  const isAsHeaded =
    role === "figure" && fit.column.meaning.quantity === quantities[0] && fit.column.meaning.scope === scopes[0];
  const isGuess = !isAsHeaded && (fit !== likeliest || !isNotated);
  const meaning = describe({ ...fit.column.meaning, quantity: fit.quantity });
  return use === "judged" && isGuess ? [`${name} is read as ${meaning}, which fits it best`] : [];
}

function reportScale(column: JudgedColumn): void {
  const { total, factor, meaning } = column;
  const { exact, judgement } = column.table;
  const readAs = `${columnName(column)} is read as`;
  if (total && exact.situation.redraw) {
    judgement.remarks.push(`${readAs} out of ${grouped(total)}, where ours are out of ${grouped(exact.total)}`);
  } else if (total) {
    const hint = `${readAs} counting each order of the cards, which makes it ${grouped(total / exact.total)} times ours`;
    judgement.findings.push(tableFinding("note", hint));
  } else if (factor) {
    const isPercent = meaning.quantity === "return" && factor === 100;
    judgement.remarks.push(`${readAs} ${isPercent ? "percentages" : `for a bet of ${factor} coins`}`);
  }
}

/** Why no column was chosen, and what the user can do. */
export function lackOfColumns(table: NamedTable, { column: wanted }: CheckOptions): string {
  const raws = rawColumns(table).filter(({ cells }) => cells.some(({ text }) => hasNumber(text)));
  if (raws.length === 0) return "found no figures beside the names of the hands";
  const choices = raws.map((raw) => flag("column", columnKey(raw)));
  const flags = listed(abridged(choices, 4), "or");
  if (wanted) return `no column is headed ${listed(wanted.map(quoted), "or")}; give ${flags}`;
  return `no column is headed as a count or a chance, or fits the game; give ${flags}, and for a sample ${flag("observed")}`;
}
