import { sum } from "../../../basics/combinatorics.js";
import { InputError } from "../../../basics/errors.js";
import { decimal, pValue } from "../../../basics/figures.js";
import { counted, grouped, listed, quoted } from "../../../basics/words.js";
import { binomialPValue } from "../../../engine/stats/binomial.js";
import { goodnessOfFit } from "../../../engine/stats/fit.js";
import type { Grid } from "../find/grid.js";
import { type Entry, entriesIn, missingRows } from "../name/entries.js";
import { frameOf } from "../name/frame.js";
import { type Cell, columnName, marksOf, type RawColumn, rawColumns, readingsOf } from "../read/columns.js";
import { abridged, emptyJudgement, type Finding, general, type Judgement, problemAt } from "../result.js";
import type { Truth } from "../truth.js";

interface Observation {
  name: string;
  line: number | null;
  observed: number;
  chance: number;
}

export interface Observed {
  judgement: Judgement;
  column: string;
  observations: Observation[];
}

/** The counts of a table, with every outcome of the game accounted for. */
export function readSample(grid: Grid, truth: Truth): Observed {
  const frame = frameOf(grid, truth);
  const judgement: Judgement = { ...emptyJudgement(), by: frame.by };
  const all = entriesIn(grid, frame, truth, judgement);
  const entries = grid.isSample ? largestSample(all, frame.header ?? [], judgement) : all;
  const columns = rawColumns(frame, entries);
  const raw = countColumn(columns);
  const sizes = columns.find((other) => other.name === "total" && other !== raw && !frame.header?.includes("run"));
  for (const other of columns) if (other !== raw && other !== sizes) judgement.leftOut.push(columnName(other));
  const marks = marksOf(grid, raw.cells, "count");
  const countIn = (cell: Cell): number => {
    const readings = readingsOf({ ...raw, marks, meaning: { quantity: "count", scope: "own" } }, cell);
    const values = readings.map(([{ quantity, numerals }]) => (quantity === "count" ? (numerals[0]?.value ?? 0) : NaN));
    if (new Set(values).size === 1 && Number.isSafeInteger(values[0])) return values[0];
    judgement.problems.push(problemAt(cell.entry.row.line, `${quoted(cell.text)} is not a count of hands`));
    return 0;
  };

  const byName = new Map<string, Observation>();
  for (const cell of raw.cells.filter(({ entry }) => !entry.isTotal)) {
    const { exact, row } = cell.entry;
    const key = exact.parts.join() || exact.name;
    const observed = countIn(cell) + (byName.get(key)?.observed ?? 0);
    byName.set(key, { name: exact.name, line: row.line, observed, chance: exact.count / truth.total });
  }
  const observations = [...byName.values()];
  judgement.cells = raw.cells.length;
  const listedHands = sum(observations.map(({ observed }) => observed));
  const totalCell = raw.cells.find(({ entry }) => entry.isTotal) ?? sizes?.cells[0];
  const stated = totalCell ? countIn(totalCell) : listedHands;
  const missing = missingRows(
    frame.by,
    raw.cells.map(({ entry }) => entry),
    truth,
  );
  if (stated > listedHands && missing.length > 0) {
    const chance = sum(missing.map(({ count }) => count)) / truth.total;
    observations.push({
      name: "All other hands",
      line: totalCell!.entry.row.line,
      observed: stated - listedHands,
      chance,
    });
  } else {
    for (const { name, count } of missing)
      observations.push({ name, line: null, observed: 0, chance: count / truth.total });
    if (missing.length > 0)
      judgement.remarks.push(
        `taken as never seen, for lack of a count: ${listed(abridged(missing.map(({ name }) => name)))}`,
      );
    if (totalCell && stated !== listedHands && judgement.problems.length === 0) {
      const where = { line: totalCell.entry.row.line, rule: "Total", column: raw.name };
      judgement.findings.push({
        ...general("error", "not the sum of the rows"),
        ...where,
        printed: totalCell.text,
        expected: grouped(listedHands),
      });
    }
  }
  return { judgement, column: raw.name, observations };
}

/** Half of `alpha` goes to the chi-squared test, and the other half is shared by the rows' exact tests. */
export function judgeSample({ judgement, column, observations }: Observed, alpha: number): Judgement {
  const hands = sum(observations.map(({ observed }) => observed));
  if (hands === 0 && judgement.problems.length === 0) throw new InputError("nothing to check: the sample has no hands");
  if (!Number.isSafeInteger(hands)) throw new InputError("the sample has more than 2^53 - 1 hands");
  // Without a row, every other row's share is wrong too.
  if (judgement.problems.length > 0) return { ...judgement, cells: 0 };
  const possible = observations.filter(({ chance }) => chance > 0).length;
  const impossible: Finding[] = [];
  const off = observations.flatMap(({ name, line, observed, chance }): Finding[] => {
    const p = binomialPValue(observed, hands, chance);
    if (p >= alpha / 2 / possible) return [];
    const mean = hands * chance;
    const hint = chance === 0 ? "impossible in this game" : `too ${observed > mean ? "many" : "few"}, p ${pValue(p)}`;
    const expected = mean > 0 && mean < 1 ? mean.toPrecision(2) : decimal(mean, mean === 0 ? 0 : 1);
    const finding: Finding = {
      line,
      rule: name,
      column,
      printed: grouped(observed),
      expected,
      severity: "error",
      hint,
    };
    if (chance === 0) impossible.push(finding);
    return [finding];
  });
  const fit = goodnessOfFit(observations.map(({ observed, chance }) => ({ observed, expected: hands * chance })));
  const findings = [...off, ...judgement.findings];
  if (fit && fit.p_value < alpha / 2)
    findings.push(general("error", "the counts as a whole fail the chi-squared test"));
  const isTooSmall = fit === null && possible > 1;
  if (isTooSmall)
    findings.push(general("note", `a sample of ${counted(hands, "hand")} is too small for the chi-squared test`));
  const thin = observations.filter(({ chance }) => chance > 0 && hands * chance < 5).map(({ name }) => name);
  if (thin.length > 0 && !isTooSmall)
    judgement.remarks.push(`the sample is too small to tell much about ${listed(abridged(thin, 4))}`);
  const rows = observations.length;
  return {
    ...judgement,
    findings,
    rows,
    rowsRight: rows - off.length,
    sample: { hands, alpha, fit, isTooSmall, impossible },
  };
}

/** Counts that add up to another number of hands, in about the right shares. */
export function looksLikeSample({ observations }: Observed, truth: Truth): boolean {
  const hands = sum(observations.map(({ observed }) => observed));
  const distance = sum(observations.map(({ observed, chance }) => Math.abs(observed / hands - chance))) / 2;
  return distance < 0.3 && (hands !== truth.total || distance < 0.01);
}

function countColumn(columns: RawColumn[]): RawColumn {
  const isWholeNumbers = ({ cells }: RawColumn): boolean =>
    2 * cells.filter(({ text }) => /^\d+(?:[., _']\d{3})*\p{L}*$/u.test(text) && !/^0[.,]/.test(text)).length >
    cells.length;
  const usable = columns.filter(({ heading, name }) => heading.scopes[0] === "own" && !/expect|theor|기대/i.test(name));
  const choices = [
    usable.filter(({ name }) => /observ|actual|seen|관측|관찰|觀[察測]|观[察测]/i.test(name)).filter(isWholeNumbers),
    usable.filter(({ heading }) => heading.role === "figure" && heading.quantities[0] === "count"),
    usable
      .filter(({ heading }) => heading.role !== "other" && heading.quantities.includes("count"))
      .filter(isWholeNumbers),
  ].find((found) => found.length > 0);
  if (!choices) throw new InputError("nothing to check: a sample needs a column of counts");
  if (choices.length > 1) throw new InputError('several columns may hold the sample; head the right one "Observed"');
  return choices[0];
}

/** Our exports may hold several samples: separate runs, which add up, or one run at growing sizes. */
function largestSample(entries: Entry[], header: string[], { remarks }: Judgement): Entry[] {
  const sizeOf = ({ row }: Entry): number => Number(row.cells[header.indexOf("total")]) || 0;
  const largest = entries.reduce((most, entry) => Math.max(most, sizeOf(entry)), 0);
  const kept = entries.filter((entry) => sizeOf(entry) === largest);
  if (header.includes("run")) remarks.push("its runs are added up");
  if (kept.length < entries.length) remarks.push("only the rows with the largest total are tested");
  return kept;
}
