import { quoted } from "../../../basics/words.js";
import type { Row } from "../../../formats/read/row.js";
import type { Grid } from "../find/grid.js";
import { hasNumber } from "../read/figure.js";
import { type Problem, problemAt } from "../result.js";
import { Truth } from "../truth.js";
import { plainWords } from "../words/keys.js";
import { OR_BETTER, SUMMARY } from "../words/rule-words.js";
import { type Frame, type Identity, isFigureAt, type KnownRow } from "./frame.js";
import { sortStrays } from "./strays.js";

/** Every row of a table is in one of these lists, or has a problem. */
export interface SortedRows {
  known: KnownRow[];
  /** Rows of figures that are not judged. Their hands may be missing from other rows. */
  unread: Row[];
  /** Titles and notes. */
  text: Row[];
  problems: Problem[];
}

function hasFigures({ cells }: Row, frame: Frame): boolean {
  return cells.some((cell, column) => isFigureAt(cell.replace(/^[-−]/, ""), column, frame));
}

export function sortRows(grid: Grid, frame: Frame, truth: Truth): SortedRows {
  const { header, body, nameColumn, scoreColumn } = frame;
  const sorted: SortedRows = { known: [], unread: [], text: [...frame.above], problems: [] };
  const refuse = (row: Row, problem: Problem): void => {
    sorted.unread.push(row);
    sorted.problems.push(problem);
  };
  const filled = body.filter((row) => hasFigures(row, frame));
  const width = header?.length ?? filled.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const lines = new Map<string, number>();
  const strays: Row[] = [];
  for (const row of body) {
    const { line, cells } = row;
    const name = cells[scoreColumn ?? -1] || (cells[nameColumn ?? -1] ?? "");
    const isProse =
      cells.length === 1 && (grid.own === "view" || !/^\D{1,40}$/.test(name) || !frame.names.isHand(name));
    const isSum = name === "" && (row === filled.at(-1) || frame.names.find(cells[0]) === "total");
    const identity: Identity | undefined = isProse ? undefined : isSum ? { name: "total" } : frame.identify(row);
    const isSummary = identity?.name === "total" && (!hasFigures(row, frame) || SUMMARY.test(plainWords(name)));
    const key = `${identity?.name}/${identity?.score}/${!grid.own && OR_BETTER.test(plainWords(name))}`;
    const isLong = grid.layout === "delimited" && cells.slice(width).some(hasNumber);
    if (!identity) strays.push(row);
    else if (isSummary) sorted.text.push(row);
    else if (identity.name === "unwanted") sorted.unread.push(row);
    else if (isLong && (header || cells.some((cell) => /^\d{3}\b/.test(cell)))) {
      refuse(
        row,
        problemAt(line, "this row has more cells than the table has columns; put a number with a comma in quotes"),
      );
    } else if (lines.has(key) && identity.name !== "total" && !(grid.isSample && header?.includes("total"))) {
      refuse(row, problemAt(line, `${quoted(name)} is there twice: line ${lines.get(key)} has it too`));
    } else {
      lines.set(key, line);
      sorted.known.push({ row, ...identity });
    }
  }

  const { text, refused } = sortStrays(strays, sorted.known, grid, frame, truth);
  for (const [row, problem] of refused) refuse(row, problem);
  sorted.problems.sort((a, b) => a.line! - b.line!);
  return { ...sorted, text: [...sorted.text, ...text] };
}
