import { listed, quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import { between } from "../../../engine/work/pause.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import type { ExactRow, ExactTable } from "../exact-table.js";
import { type Grid, NEAR_LINES, textOf } from "../find/grid.js";
import { emptyJudgement, type Judgement, leaveOut, lineList } from "../result.js";
import type { GivenName } from "../words/names.js";
import { classifyRows, unknownName } from "./classify-rows.js";
import { RowMatcher } from "./row-matcher.js";
import { structureOf, type TableStructure } from "./structure.js";

/** A row of the table with the exact values for it. */
export interface Entry {
  row: Row;
  exactRow: ExactRow;
  isTotal: boolean;
  /** The hands in this row and the rows above it. */
  above: number;
  /** What it covers depends on rows that were not read, so it cannot be called wrong. */
  isUnsure: boolean;
  /** A row above it was not read, so `above` may be short. */
  followsUnread: boolean;
}

/** A table whose rows are matched with a game's exact values. The later steps add what they find to its judgement. */
export interface NamedTable extends TableStructure {
  judgement: Judgement;
  entries: Entry[];
  /** Rows of figures that are not judged. */
  unread: Row[];
  /** The text over it and under it, the nearest first. */
  titles: string[];
  footers: string[];
}

/** The second step: finds what each row is about. A row that cannot be judged becomes a problem, or is left out. */
export function* nameRows(grid: Grid, exact: ExactTable, given?: readonly GivenName[]): Resumable<NamedTable> {
  const structure = structureOf(grid, exact, given);
  const { known, unread, unwanted, text, problems } = yield* between(0, 0.5, classifyRows(structure));
  const judgement: Judgement = { ...emptyJudgement(problems), by: structure.by, text };
  const matcher = new RowMatcher(structure, known, unread);
  const entries: Entry[] = [];
  let above = 0;
  let firstUnread = unread.reduce((least, { line }) => Math.min(least, line), Infinity);
  for (const item of known) {
    yield 0.5 + entries.length / known.length / 2;
    const { row, name } = item;
    const exactRow = matcher.exactRowOf(item);
    if (!exactRow) {
      unread.push(row);
      firstUnread = Math.min(firstUnread, row.line);
      problems.push(unknownName(row, structure));
      continue;
    }
    const isTotal = name === "total";
    if (structure.by === "rule" && exactRow.covered.length > 1) {
      const others = exactRow.covered.slice(name === "rest" ? 0 : 1).map((rule) => ruleName(exact.game, rule));
      const remark = `${exactRow.name} is read as including ${listed(others)}`;
      if (!judgement.remarks.includes(remark)) judgement.remarks.push(remark);
    }
    const title = row.cells[structure.nameColumn ?? -1] ?? "";
    if (!grid.ownFormat && structure.by === "rule" && !isTotal && /[(/ ]\d[\d,. ]*(?:\d{3}|%)/.test(title))
      leaveOut(judgement, `the figure in the name ${quoted(title)}`);
    if (!isTotal) above += exactRow.count;
    const isUnsure = unread.length > 0 && (isTotal || matcher.mayBeRest(item));
    entries.push({ row, exactRow, isTotal, above, isUnsure, followsUnread: firstUnread < row.line });
  }
  if (unwanted.length > 0) leaveOut(judgement, `the ${unwanted.length > 1 ? "rows" : "row"} on ${lineList(unwanted)}`);
  const [first, last] = [known.at(0)?.row.line ?? 0, known.at(-1)?.row.line ?? 0];
  const over = text.filter(({ line }) => line <= first).sort((a, b) => a.line - b.line);
  const under = text.filter(({ line }) => line > last);
  const titles = [...grid.before, ...over.slice(-NEAR_LINES).map(textOf)].slice(-NEAR_LINES).reverse();
  const footers = [...under.slice(0, NEAR_LINES).map(textOf), ...grid.after].slice(0, NEAR_LINES);
  return { ...structure, judgement, entries, unread, titles, footers };
}

/** The possible rules or scores that none of these rows covers. */
export function missingRows({ by, exact }: NamedTable, entries: readonly Entry[]): ExactRow[] {
  const covered = new Set(entries.flatMap(({ exactRow }) => exactRow.covered));
  if (by === "score") {
    return exact.outcomes.flatMap(({ score, rule }, place) => (covered.has(place) ? [] : exact.ofScore(score, rule)));
  }
  return exact.counts.flatMap((count, rule) => (count === 0 || covered.has(rule) ? [] : exact.ofRules([rule])));
}
