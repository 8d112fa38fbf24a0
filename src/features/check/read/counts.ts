import { sum } from "../../../basics/combinatorics.js";
import { InputError } from "../../../basics/errors.js";
import { listed } from "../../../basics/words.js";
import { flag } from "../options.js";
import { type Cell, columnKey, isRowNumbers, type RawColumn } from "./columns.js";
import { figuresIn } from "./figure.js";
import { SAMPLE_CELLS } from "./readings.js";

const WHOLE = /^(\d+|[1-9]\d{0,2}(?:[., _'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:[.,]00?)?$/;

/** However its digits are grouped. A spreadsheet may add ".0", or write "1e+05". */
function wholeNumber(text: string, isNumeric = false): number | undefined {
  const digits = isNumeric || text.includes("e") ? text : WHOLE.exec(text)?.[1].replace(/\D/g, "");
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
}

/** Of "64", "64 (0.128%)" and "64 of 50000". A dash is none. */
export function countOf({ text, isNumeric }: Cell): number | undefined {
  const figure = figuresIn(text)?.[0];
  if (figure?.notation === "none") return 0;
  return figure && !figure.bound && ["plain", "ratio"].includes(figure.notation)
    ? wholeNumber(figure.numbers[0], isNumeric)
    : undefined;
}

/** Its rows add up to this many hands, or its total says so. */
export function addsUpTo({ cells }: RawColumn, hands: number): boolean {
  const counts = (isTotal: boolean): number[] =>
    cells.filter(({ entry }) => entry.isTotal === isTotal).map((cell) => countOf(cell) ?? 0);
  return sum(counts(false)) === hands || counts(true).includes(hands);
}

function denominators({ cells }: RawColumn): Set<number | undefined> {
  const ratios = cells.slice(0, SAMPLE_CELLS).flatMap(({ text }) => figuresIn(text)?.slice(0, 1) ?? []);
  return new Set(ratios.filter(({ notation }) => notation === "ratio").map(({ numbers }) => wholeNumber(numbers[1])));
}

export function commonDenominator(column: RawColumn): number | undefined {
  const [size, ...others] = denominators(column);
  return others.length === 0 ? size : undefined;
}

/** "1 in 509" is no count: the second number would be the same all the way down. */
export function holdsCounts(column: RawColumn): boolean {
  const cells = column.cells.slice(0, SAMPLE_CELLS);
  const hasShare = cells.some(({ text }) => /^0[.,]\d*[1-9]/.test(text));
  return (
    !hasShare &&
    [...denominators(column)].every((size, place) => size !== undefined && place === 0) &&
    2 * cells.filter((cell) => countOf(cell) !== undefined).length > cells.length
  );
}

/** About the hands of its own row, and not what they should have been. */
export function isSeen({ heading: { scopes, source } }: RawColumn): boolean {
  return scopes[0] === "own" && source !== "theory" && source !== "expected";
}

/** The likeliest first. */
export function countChoices(columns: RawColumn[]): RawColumn[][] {
  const usable = columns.filter(
    (column) => isSeen(column) && !["other", "name", "score"].includes(column.heading.role) && !isRowNumbers(column),
  );
  const counting = usable.filter(({ heading }) => heading.quantities.includes("count"));
  const headed = counting.filter(({ heading }) => heading.role === "figure" && heading.quantities[0] === "count");

  const whole = counting.filter(holdsCounts);
  const observed = whole.filter(({ heading, name }) => heading.source === "sample" || /actual/i.test(name));
  return [
    observed,
    headed.filter(holdsCounts),
    whole.filter(({ heading }) => heading.role !== "figure"),
    headed,
    whole,
  ];
}

export function shareChoices(columns: RawColumn[]): RawColumn[][] {
  const usable = columns.filter(
    (column) =>
      isSeen(column) && column.heading.role !== "other" && figuresIn(column.cells[0].text) && !isRowNumbers(column),
  );
  return [usable.filter(({ heading }) => heading.source === "sample"), usable];
}

export function soleColumn(choices: RawColumn[][]): RawColumn | undefined {
  const found = choices.find(({ length }) => length > 0) ?? [];
  if (found.length < 2) return found.at(0);
  const flags = found.slice(0, 5).map((column) => flag("column", columnKey(column)));
  throw new InputError(`several columns may hold the sample; give ${listed(flags, "or")}`);
}
