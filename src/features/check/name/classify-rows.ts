// Sorts a table's rows into hands, titles and notes, and rows that cannot be read.

import { quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import { isSpaceSeparated, textOf } from "../find/grid.js";
import { flag } from "../options.js";
import { hasNumber } from "../read/figure.js";
import { type Problem, problemAt } from "../result.js";
import { plainWords } from "../words/keys.js";
import { CAPTION, NOTE, OR_BETTER, RUN_TITLE, SENTENCE, SUMMARY } from "../words/rule-words.js";
import { SIZE_NAME, statedSize } from "../words/sizes.js";
import type { Identity, KnownRow, TableStructure } from "./structure.js";

/** The search for a near name is slow, so only this many rows get it. */
const MOST_SUSPECTS = 200;
/** A name, then what starts like a figure. */
const NAME_AND_FIGURE = /^(.*?\p{L}\)?)[\s:;,=|~≈–—.-]+\d/u;
/** Where only spaces part the cells, a longer "name" is a sentence that ends in a figure. */
const MOST_NAME_WORDS = 4;
const TOO_MANY_CELLS = "this row has more cells than the table has columns; put a number with a comma in quotes";

/** Every row of a table is in one of these lists, or has a problem. */
export interface ClassifiedRows {
  known: KnownRow[];
  /** Rows of figures that are not judged. Their hands may be missing from other rows. */
  unread: Row[];
  /** The lines of those that --name leaves out. */
  unwanted: number[];
  /** Titles and notes. */
  text: Row[];
  problems: Problem[];
}

export function* classifyRows(structure: TableStructure): Resumable<ClassifiedRows> {
  const { grid, names, header, body, nameColumn, scoreColumn } = structure;
  const classified: ClassifiedRows = { known: [], unread: [], unwanted: [], text: [...structure.above], problems: [] };
  const refuse = (row: Row, problem: Problem): void => {
    classified.unread.push(row);
    classified.problems.push(problem);
  };
  const hasFigures = ({ cells }: Row): boolean =>
    cells.some((cell, column) => isFigureAt(cell.replace(/^[-−]/, ""), column, structure));
  const filled: Row[] = [];
  for (const row of body) {
    yield 0;
    if (hasFigures(row)) filled.push(row);
  }
  const width = header?.length ?? filled.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const lines = new Map<string, number>();
  const unnamed: Row[] = [];
  for (const [place, row] of body.entries()) {
    yield place / body.length;
    const { line, cells } = row;
    const name = cells[scoreColumn ?? -1] || (cells[nameColumn ?? -1] ?? "");
    const isProse =
      cells.length === 1 && (grid.ownFormat === "view" || !/^\D{1,40}$/.test(name) || !names.isHand(name));
    const isSum = name === "" && (row === filled.at(-1) || names.find(cells[0]) === "total");
    const identity: Identity | undefined = isProse ? undefined : isSum ? { name: "total" } : structure.identify(row);
    const isSummary = identity?.name === "total" && (!hasFigures(row) || SUMMARY.test(plainWords(name)));
    const key = `${identity?.name}/${identity?.score}/${!grid.ownFormat && OR_BETTER.test(plainWords(name))}`;
    const isLong = grid.layout === "delimited" && cells.slice(width).some(hasNumber);
    if (!identity) unnamed.push(row);
    else if (isSummary) classified.text.push(row);
    else if (identity.name === "unwanted") {
      classified.unread.push(row);
      classified.unwanted.push(line);
    } else if (isLong && (header || cells.some((cell) => /^\d{3}\b/.test(cell)))) {
      refuse(row, problemAt(line, TOO_MANY_CELLS));
    } else if (lines.has(key) && identity.name !== "total" && !(grid.isSample && header?.includes("total"))) {
      refuse(row, problemAt(line, `${quoted(name)} is there twice: line ${lines.get(key)} has it too`));
    } else {
      lines.set(key, line);
      classified.known.push({ row, ...identity });
    }
  }

  const present = new Set(classified.known.map(({ name }) => name));
  const hands = classified.known.filter(({ name }) => name !== "total");
  const [first, last] = [hands.at(0)?.row.line ?? 0, hands.at(-1)?.row.line ?? Infinity];
  // Of the rows without a known name, some are text, and the others are meant as rows.
  for (const [place, row] of unnamed.entries()) {
    yield 1;
    const figures = row.cells.filter((cell, column) => isFigureAt(cell, column, structure));
    const isInside = row.line >= first && row.line <= last;
    const hasFigure = figures.length > 0;
    const meant =
      place < MOST_SUSPECTS && structure.by === "rule" ? ruleMeant(row, structure, hasFigure, isInside) : undefined;
    const lacking = present.has(meant) ? undefined : meant;
    const isOutside = isSpaceSeparated(grid.layout) && !isInside;
    if (hasFigure ? meant === undefined && isNote(row, figures, structure, isOutside) : lacking === undefined)
      classified.text.push(row);
    else if (hasFigure) refuse(row, unknownName(row, structure, lacking));
    else refuse(row, problemAt(row.line, `cannot read ${quoted(textOf(row))} as a row`));
  }
  classified.problems.sort((a, b) => a.line! - b.line!);
  return classified;
}

/** A line with figures that claims nothing about any hand: "House edge, 7.28%", or "Not found, 0". */
function isNote(row: Row, figures: string[], { names }: TableStructure, isOutside: boolean): boolean {
  const name = plainWords(row.cells.find(Boolean) ?? "");
  if ((SUMMARY.test(name) && !names.atStart(name)) || (NOTE.test(name) && figures.length === 1)) return true;
  if (figures.every((figure) => !/[1-9]/.test(figure))) return true;
  if (figures.length === 1 && (SIZE_NAME.test(name) || (isOutside && statedSize(textOf(row))))) return true;
  return isOutside && (name.split(" ").length > MOST_NAME_WORDS || SENTENCE.test(name) || CAPTION.test(name));
}

/** The rule of a line that is meant as a row, though it has another separator, or a typo in its name. */
function ruleMeant(row: Row, structure: TableStructure, hasFigures: boolean, isInside: boolean): number | undefined {
  const { names, nameColumn } = structure;
  if (hasFigures) return names.nearest(row.cells[nameColumn ?? -1] ?? "");
  const text = textOf(row).slice(0, 200);
  if (RUN_TITLE.test(text)) return undefined;
  const head = isInside ? names.find(/^([^:=]+)[:=].*\d/.exec(text)?.[1] ?? "") : undefined;
  if (typeof head === "number") return head;
  const name = NAME_AND_FIGURE.exec(text)?.[1];
  // A sentence goes on after its figure.
  if (name === undefined || (text.slice(name.length).match(/\p{L}{2,}/gu) ?? []).length > 2) return undefined;
  const rule = names.find(name) ?? (row.cells.filter(Boolean).length > 1 ? names.nearest(name) : undefined);
  return typeof rule === "number" ? rule : undefined;
}

export function unknownName({ line, cells }: Row, structure: TableStructure, near?: number): Problem {
  const { game } = structure.exact;
  const [name, score] = [cells[structure.nameColumn ?? -1] ?? "", cells[structure.scoreColumn ?? -1]];
  if (score !== undefined && !/^\d+$/.test(score)) return problemAt(line, `${quoted(score)} is not a score`);
  if (name === "") return problemAt(line, "a row of figures without a name");
  const meant = near === undefined ? undefined : ruleName(game, near);
  const advice = meant
    ? `did you mean "${meant}"? Then give ${flag("name", `${name}=${meant}`)}`
    : `give ${flag("name", `${name}=RULE`)}, or ${flag("name", `${name}=`)} to leave it out`;
  return problemAt(line, `${game.definition.name} has no ${structure.by} ${quoted(name)}; ${advice}`, "unknown-name");
}

/** A figure, and not the number of a rule or a score. */
function isFigureAt(cell: string, column: number, { nameColumn, scoreColumn }: TableStructure): boolean {
  return column !== nameColumn && column !== scoreColumn && hasNumber(cell);
}
