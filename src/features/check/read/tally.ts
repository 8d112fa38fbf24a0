import { sum } from "../../../basics/combinatorics.js";
import { InputError } from "../../../basics/errors.js";
import { quoted } from "../../../basics/words.js";
import type { Entry, NamedTable } from "../name/entries.js";
import { type CheckOptions, flag } from "../options.js";
import { type Judgement, problemAt } from "../result.js";
import { Truth } from "../truth.js";
import { type Cell, columnName, columnsCalled, type RawColumn, rawColumns } from "./columns.js";
import { commonDenominator, countChoices, countOf, holdsCounts, isSeen, shareChoices, soleColumn } from "./counts.js";
import { type Share, sharesIn } from "./shares.js";

/** The hands that a table says were dealt. */
export interface SampleCounts {
  column: RawColumn;
  /** Rows of totals too. */
  counts: { cell: Cell; count: number }[];
  /** The number of all hands, where the cells or a column of their own give it. */
  size?: number;
  /** For each column that may hold the counts' shares. */
  shares: { column: RawColumn; shares: Share[] }[];
  /** The other columns. */
  skipped: RawColumn[];
  /** By how much their sum may be off, if the counts were worked out from rounded shares. */
  slack: number;
}

/** The third step, for a sample. Undefined if it has no counts. */
export function readTally(
  table: NamedTable,
  truth: Truth,
  judgement: Judgement,
  options: CheckOptions,
): SampleCounts | undefined {
  const { grid, frame } = table;
  const entries = grid.isSample ? largestSample(table.entries, frame.header ?? [], judgement) : table.entries;
  const columns = rawColumns({ frame, entries });
  const called = (options.column ?? (grid.own && ["count"]))?.flatMap((text) => columnsCalled(text, columns));
  const column =
    soleColumn(called ? [called] : countChoices(columns)) ??
    (options.total && !called ? soleColumn(shareChoices(columns)) : undefined);
  if (!column) return undefined;
  const sizes = columns.find((other) => other.name === "total" && other !== column && !frame.header?.includes("run"));
  const mayBeShares = (other: RawColumn): boolean => !grid.own && isSeen(other) && other.heading.role !== "other";
  const shares = columns.filter(mayBeShares).map((other) => ({ column: other, shares: sharesIn(grid, other) }));
  const skipped = columns.filter((other) => other !== column && other !== sizes);
  judgement.leftOut.push(...skipped.map(columnName));

  const own = shares.find((other) => other.column === column)?.shares ?? (grid.own ? [] : sharesIn(grid, column));
  if (!holdsCounts(column) && own.length > 0) {
    if (!options.total)
      throw new InputError(
        `${columnName(column)} has shares, not counts; give the sample's size with ${flag("total", "N")}`,
      );
    const slack = Math.ceil(own.length + options.total * sum(own.map(({ least, most }) => most - least)));
    return {
      column,
      counts: countsFromShares(column, own, options.total, truth, judgement),
      shares: [],
      skipped,
      slack,
    };
  }
  const counts = column.cells.map((cell) => ({ cell, count: countIn(cell, judgement) }));
  const size = sizes ? countIn(sizes.cells[0], judgement) : commonDenominator(column);
  return { column, counts, size, shares: shares.filter((other) => other.shares.length > 0), skipped, slack: 0 };
}

function countIn(cell: Cell, { problems }: Judgement): number {
  const count = countOf(cell);
  if (count === undefined)
    problems.push(problemAt(cell.entry.row.line, `${quoted(cell.text)} is not a count of hands`));
  return count ?? 0;
}

/** A rounded share allows several counts. The one nearest to the expected is taken, so that rounding accuses nobody. */
function countsFromShares(
  column: RawColumn,
  shares: Share[],
  size: number,
  truth: Truth,
  judgement: Judgement,
): SampleCounts["counts"] {
  const byCell = new Map(shares.map((share) => [share.cell, share]));
  judgement.remarks.push(`the counts are worked out from the shares in ${columnName(column)}`);
  return column.cells
    .filter(({ entry }) => !entry.isTotal)
    .map((cell) => {
      const share = byCell.get(cell);
      if (!share)
        judgement.problems.push(problemAt(cell.entry.row.line, `${quoted(cell.text)} is not a share of the hands`));
      const [least, most] = share ? [share.least * size, share.most * size] : [0, 0];
      const expected = (size * cell.entry.exact.count) / truth.total;
      return { cell, count: Math.round(Math.min(most, Math.max(least, expected))) };
    });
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
