import { listed, quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import { type Grid, textOf } from "../find/grid.js";
import { type Judgement, lineList } from "../result.js";
import { type RowTruth, Truth } from "../truth.js";
import type { GivenName } from "../words/names.js";
import { type Frame, frameOf } from "./frame.js";
import { RowReader } from "./row-truth.js";
import { sortRows } from "./sort-rows.js";
import { unknownName } from "./strays.js";

/** A row of the table with the exact values for it. */
export interface Entry {
  row: Row;
  exact: RowTruth;
  isTotal: boolean;
  /** The hands in this row and the rows above it. */
  above: number;
  /** What it covers depends on rows that were not read, so it cannot be called wrong. */
  isUnsure: boolean;
  /** A row above it was not read, so `above` may be short. */
  followsUnread: boolean;
}

/** A table whose rows have their names. */
export interface NamedTable {
  grid: Grid;
  frame: Frame;
  entries: Entry[];
  /** Rows of figures that are not among the entries. */
  unread: Row[];
  /** The text over it and under it, the nearest first. */
  titles: string[];
  footers: string[];
}

/** Finds what each row is about. The rows that cannot be judged go to the judgement, as problems or as left out. */
export function* nameRows(
  grid: Grid,
  truth: Truth,
  judgement: Judgement,
  given?: readonly GivenName[],
): Resumable<NamedTable> {
  const frame = frameOf(grid, truth, given);
  const { known, unread, text, problems } = sortRows(grid, frame, truth);
  const refused = new Set(problems.map(({ line }) => line));
  const unwanted = unread.filter(({ line }) => !refused.has(line));
  const reader = new RowReader(grid, frame, truth, known, unread);
  const remarks = new Set<string>();
  const entries: Entry[] = [];
  let above = 0;
  let firstUnread = unread.reduce((least, { line }) => Math.min(least, line), Infinity);
  for (const item of known) {
    yield entries.length / known.length;
    const { row, name } = item;
    const exact = reader.truthOf(item);
    if (!exact) {
      unread.push(row);
      firstUnread = Math.min(firstUnread, row.line);
      problems.push(unknownName(row, frame, truth));
      continue;
    }
    const isTotal = name === "total";
    if (frame.by === "rule" && exact.parts.length > 1) {
      const others = exact.parts.slice(name === "rest" ? 0 : 1).map((rule) => ruleName(truth.game, rule));
      remarks.add(`${exact.name} is read as including ${listed(others)}`);
    }
    const title = row.cells[frame.nameColumn ?? -1] ?? "";
    if (!grid.own && frame.by === "rule" && !isTotal && /[(/ ]\d[\d,. ]*(?:\d{3}|%)/.test(title)) {
      judgement.leftOut.push(`the figure in the name ${quoted(title)}`);
      judgement.isPartial = true;
    }
    if (!isTotal) above += exact.count;
    const isUnsure = unread.length > 0 && (isTotal || reader.mayBeRest(item));
    entries.push({ row, exact, isTotal, above, isUnsure, followsUnread: firstUnread < row.line });
  }
  judgement.by = frame.by;
  judgement.problems = problems;
  judgement.remarks.push(...remarks);
  judgement.text = text;
  judgement.isPartial ||= unwanted.length > 0;
  if (unwanted.length > 0)
    judgement.leftOut.push(
      `the ${unwanted.length > 1 ? "rows" : "row"} on ${lineList(unwanted.map(({ line }) => line))}`,
    );
  const [first, last] = [known.at(0)?.row.line ?? 0, known.at(-1)?.row.line ?? 0];
  const over = text.filter(({ line }) => line <= first).sort((a, b) => a.line - b.line);
  const titles = [...grid.before, ...over.slice(-4).map(textOf)].slice(-4).reverse();
  const footers = [
    ...text
      .filter(({ line }) => line > last)
      .slice(0, 4)
      .map(textOf),
    ...grid.after,
  ].slice(0, 4);
  return { grid, frame, entries, unread, titles, footers };
}

/** The possible rules or scores that no row covers. */
export function missingRows(by: Frame["by"], entries: readonly Entry[], truth: Truth): RowTruth[] {
  const covered = new Set(entries.flatMap(({ exact }) => exact.parts));
  if (by === "score") {
    return truth.entries.flatMap(({ score, rule }, place) => (covered.has(place) ? [] : truth.ofScore(score, rule)));
  }
  return truth.counts.flatMap((count, rule) => (count === 0 || covered.has(rule) ? [] : truth.ofRules([rule])));
}
