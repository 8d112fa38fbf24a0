import { grouped } from "../../../basics/words.js";
import type { NamedTable } from "../name/entries.js";
import { flag } from "../options.js";
import { columnName } from "../read/columns.js";
import type { Share } from "../read/shares.js";
import type { SampleCounts } from "../read/tally.js";
import { Truth } from "../truth.js";
import { statedSize } from "../words/sizes.js";

/** How many hands a sample has, rows or no rows. */
export interface Size {
  hands: number;
  /** Set if it was inferred, and so may be mistaken. */
  remark?: string;
  /** Of the row that gives it. */
  line?: number;
}

export interface Listed {
  /** The hands in the rows, and the chance of falling in one. */
  hands: number;
  chance: number;
}

/** The size in the table itself. Of several totals, the smaller are subtotals. */
export function printedSize({ counts, size }: SampleCounts): Size | undefined {
  const total = counts
    .filter(({ cell }) => cell.entry.isTotal)
    .sort((a, b) => b.count - a.count)
    .at(0);
  if (total) return { hands: total.count, line: total.cell.entry.row.line };
  return size === undefined ? undefined : { hands: size };
}

/** For a tally that omits rows and has no total: the size that its title states, or that its shares imply. */
export function inferredSize(table: NamedTable, tally: SampleCounts, listed: Listed, truth: Truth): Size | undefined {
  const ranges = tally.shares.flatMap(({ column, shares }) => {
    const [least, most] = sizesAllowed(shares, tally);
    return Math.max(least, listed.hands) <= most && most < Infinity
      ? { column, least: Math.max(least, listed.hands), most }
      : [];
  });
  const range = ranges.at(0);
  const otherwise = `if that is wrong, give ${flag("total", "N")}`;
  const stated = [...(table.grid.isSizeBelow ? [] : table.titles), ...table.footers]
    .map(statedSize)
    .find(
      (hands) =>
        hands !== undefined &&
        hands >= listed.hands &&
        hands !== truth.total &&
        (!range || (hands >= range.least && hands <= range.most)),
    );
  if (stated) return { hands: stated, remark: `the text beside it gives its size as ${grouped(stated)}; ${otherwise}` };
  if (!range) return undefined;
  const hands =
    roundestIn(range.least, range.most) ??
    Math.min(range.most, Math.max(range.least, Math.round(listed.hands / listed.chance)));
  return { hands, remark: `the shares in ${columnName(range.column)} imply a size of ${grouped(hands)}; ${otherwise}` };
}

/** The sizes for which every count has its share. Of four rows or more, one may have a slip. */
function sizesAllowed(shares: readonly Share[], { counts }: SampleCounts): [least: number, most: number] {
  const countOf = new Map(counts.map(({ cell, count }) => [cell.entry, count]));
  const ranges = shares.flatMap(({ cell, least, most }) => {
    const count = countOf.get(cell.entry);
    return count ? { least: Math.ceil(count / most), most: Math.floor(count / least) } : [];
  });
  const lows = ranges.map(({ least }) => least).sort((a, b) => b - a);
  const highs = ranges.map(({ most }) => most).sort((a, b) => a - b);
  const choices: [number, number][] = [[lows[0] ?? 0, highs[0] ?? Infinity]];
  if (ranges.length > 3) choices.push([lows[1], highs[0]], [lows[0], highs[1]]);
  return choices.find(([least, most]) => least <= most) ?? choices[0];
}

/** A number with so many zeros that it would hardly lie in the range by chance. */
function roundestIn(least: number, most: number): number | undefined {
  const unit = 10 ** Math.ceil(Math.log10(10 * (most - least + 1)));
  const round = Math.ceil(least / unit) * unit;
  return round <= most ? round : undefined;
}
