// Finds a table's header, and the columns that say which rule or score each row is about.

import { InputError } from "../../../basics/errors.js";
import type { Row } from "../../../formats/read/row.js";
import type { ExactTable } from "../exact-table.js";
import { type Grid, isSpaceSeparated } from "../find/grid.js";
import { flag } from "../options.js";
import { figuresIn, hasNumber } from "../read/figure.js";
import { type ColumnHeading, headingOf, isKnownHeading } from "../words/headings.js";
import { exactKey } from "../words/keys.js";
import { type GivenName, type RowName, RuleNames, ruleByNumber } from "../words/names.js";
import { isDescription } from "../words/rule-words.js";
import { headerIn, transposedIfAcross, withTightHeadingsSplit } from "./header.js";

const SAMPLE_ROWS = 120;

/** A table in which no row is about a hand. */
export class NoRowsError extends InputError {}

export interface KeyColumns {
  nameColumn: number | undefined;
  scoreColumn: number | undefined;
  /** Bare numbers are taken for rules or scores, with no heading to say so. */
  isGuess: boolean;
}

/** Where a table's parts are, and how its rows are named. */
export interface TableStructure extends KeyColumns {
  grid: Grid;
  exact: ExactTable;
  header: string[] | undefined;
  /** The rows before the header, and all after it. */
  above: Row[];
  body: Row[];
  by: "rule" | "score";
  names: RuleNames;
  /** What a row is about; undefined if its name is unknown. */
  identify(row: Row): Identity | undefined;
}

export interface Identity {
  name?: RowName;
  score?: number;
  /** Only the start of its cell is a name. */
  isDescribed?: boolean;
}

export type KnownRow = Identity & { row: Row };

export function structureOf(grid: Grid, exact: ExactTable, given?: readonly GivenName[]): TableStructure {
  const { game } = exact;
  const hasNothing = exact.counts.length > game.rules.length;
  const names = new RuleNames(game, { hasNothing, isNumbered: grid.ownFormat === "view", given });
  const isLabel = (cell: string): boolean => cell.includes(": ") && exact.labelled(exactKey(cell)).length > 0;
  // "Flush<br>five of one suit". Where only spaces part the cells, that could be a sentence.
  const described = (cell: string): number | undefined => {
    const start = isSpaceSeparated(grid.layout) || grid.ownFormat || cell.length < 12 ? undefined : names.atStart(cell);
    return start && isDescription(start.rest) ? start.rule : undefined;
  };
  const isWord = (cell: string): boolean =>
    names.isGiven(cell) || (!hasNumber(cell) && (names.isHand(cell) || isLabel(cell)));
  const { titles, rows } = transposedIfAcross(grid, (cell) => !hasNumber(cell) && names.isHand(cell));
  const top = rows.slice(0, SAMPLE_ROWS);
  const wide = top.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const filled = wide.filter(({ cells }) => cells.some(figuresIn));
  const sample = new TopRows(filled.length > 0 ? filled : wide);

  const named = sample.best(sample.columns, isWord) ?? sample.best([0], (cell) => described(cell) !== undefined, 0.6);
  // A first row whose figures are unreadable is still a row, not a header.
  const isRow = ({ cells }: Row): boolean =>
    cells.length > 1 &&
    isWord(cells[named ?? -1] ?? "") &&
    (cells.some(hasNumber) || !cells.some((cell) => !/\d/.test(cell) && cell.length < 30 && isKnownHeading(cell)));
  const firstRow = grid.ownFormat ? 8 : top.findIndex(isRow);
  const over = top.slice(0, firstRow < 0 ? undefined : firstRow);
  const isTight = isSpaceSeparated(grid.layout) && named !== undefined && firstRow > 0 && !grid.ownFormat;
  const headings = isTight ? over.with(-1, withTightHeadingsSplit(over.at(-1)!, top[firstRow].cells, named)) : over;
  const header = headerIn(headings, named, sample.columns.length);
  const roles = sample.columns.map((column) => headingOf(header?.cells[column] ?? "").role);
  const headedName = grid.ownFormat && roles.includes("name") ? roles.indexOf("name") : undefined;
  const keys = keyColumns(sample, roles, headedName ?? named, exact);
  const { nameColumn } = keys;

  const isMostly = (column: number | undefined, test: (cell: string) => boolean): boolean =>
    column !== undefined && 2 * sample.hits(column, test) > sample.rows.length;
  const hasLabels = isMostly(nameColumn, (cell) => isLabel(cell) && !names.isHand(cell));
  // Beside rules that each come once, a column of scores only gives examples.
  const isScored =
    nameColumn === undefined ||
    grid.ownFormat !== undefined ||
    hasLabels ||
    (sample.repeats(nameColumn) && isMostly(keys.scoreColumn, (cell) => exact.hasScore(scoreIn(cell))));
  const scoreColumn = isScored ? keys.scoreColumn : undefined;

  const isWorded = isMostly(named, isWord);
  const identify = ({ cells }: Row): Identity | undefined => {
    const text = cells[nameColumn ?? -1] ?? "";
    // Among names, a bare number is rather a figure in the wrong column.
    const mayBeNumber = !isWorded || /\p{L}/u.test(text);
    const name = text === "" ? undefined : (names.find(text) ?? (mayBeNumber ? ruleByNumber(game, text) : undefined));
    if (scoreColumn === undefined && !hasLabels) {
      const rule = name ?? described(text);
      return rule === undefined ? undefined : { name: rule, isDescribed: name === undefined };
    }
    const labelled = grid.ownFormat === "data" || text === "" ? [] : exact.labelled(exactKey(text));
    const score = scoreColumn === undefined ? labelled.at(0)?.score : scoreIn(cells[scoreColumn] ?? "");
    if (score === undefined) {
      const word = names.find(cells[scoreColumn ?? -1] || text);
      return word === "total" || word === "unwanted" ? { name: word } : undefined;
    }
    const rule = (labelled.find((outcome) => outcome.score === score) ?? labelled.at(0))?.rule ?? name;
    return text === "" ? { score } : typeof rule === "number" ? { name: rule, score } : undefined;
  };
  const above = [...titles, ...rows.slice(0, header?.start ?? 0)];
  const body = rows.slice(header?.end ?? 0);
  const by = scoreColumn !== undefined || hasLabels ? "score" : "rule";
  return { ...keys, grid, exact, header: header?.cells, above, body, by, scoreColumn, names, identify };
}

/** Rows of figures from the top of a table, to tell its columns by. */
class TopRows {
  readonly columns: number[];

  constructor(readonly rows: Row[]) {
    this.columns = [...Array<number>(Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1))).keys()];
  }

  hits(column: number, test: (cell: string) => boolean): number {
    return this.rows.filter(({ cells }) => test(cells[column] ?? "")).length;
  }

  /** The column with the most cells that pass, if they are at least `share` of the rows. */
  best(among: number[], test: (cell: string) => boolean, share = 0): number | undefined {
    return among
      .map((column) => ({ column, count: this.hits(column, test) }))
      .sort((a, b) => b.count - a.count)
      .find(({ count }) => count >= Math.max(1, share * this.rows.length))?.column;
  }

  repeats(column: number | undefined): boolean {
    return new Set(this.rows.map(({ cells }) => cells[column ?? -1])).size < this.rows.length;
  }
}

/** The columns of the rules and of the scores. `named` has names in it; without one, numbers must do. */
function keyColumns(
  sample: TopRows,
  roles: ColumnHeading["role"][],
  named: number | undefined,
  exact: ExactTable,
): KeyColumns {
  const headed = (...wanted: ColumnHeading["role"][]): number[] =>
    sample.columns.filter((column) => wanted.includes(roles[column]));
  const isNumber = (cell: string): boolean => ruleByNumber(exact.game, cell) !== undefined;
  const isScore = (cell: string): boolean => exact.hasScore(scoreIn(cell));
  // Under a heading such as "Hand value" may stand scores, most of which are no rule's number.
  const holdsScores = (column: number): boolean =>
    named === undefined && 2 * sample.hits(column, (cell) => isScore(cell) && !isNumber(cell)) > sample.rows.length;
  const scoreColumn = headed("score").at(0) ?? headed("name").find(holdsScores);
  const nameColumn =
    named ??
    sample.best(
      headed("name").filter((column) => column !== scoreColumn),
      isNumber,
    );
  if (nameColumn !== undefined || scoreColumn !== undefined) return { nameColumn, scoreColumn, isGuess: false };

  const numbered = sample.best(headed("other", "vague", "unknown"), isNumber, 0.6);
  const others = headed("unknown").filter((column) => column !== numbered);
  // Small counts beside scores look like the rules' numbers, but for coming more than once.
  const mayBeScores = numbered === undefined || sample.repeats(numbered);
  const scored = mayBeScores ? sample.best(others, isScore, 0.6) : undefined;
  if (scored !== undefined) return { nameColumn: undefined, scoreColumn: scored, isGuess: true };
  const last = numbered ?? headed("name").at(0);
  if (last !== undefined) return { nameColumn: last, scoreColumn: undefined, isGuess: true };
  throw new NoRowsError(
    `nothing to check: found no figures beside the rules or scores of ${exact.game.definition.name}; ` +
      `for rows with other names, give ${flag("name", "TEXT=RULE")}`,
  );
}

function scoreIn(cell: string): number | undefined {
  const digits =
    /^([-−]?(?:\d{1,16}|\d{1,3}(?:,\d{3}){1,5})(?:\.(?!000$)\d{1,15})?)(?:점|分| ?(?:points?|pts?))?$/i.exec(
      cell.trim(),
    )?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", "").replace("−", "-"));
}
