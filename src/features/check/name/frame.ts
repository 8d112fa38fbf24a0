import type { Row } from "../../../formats/read/row.js";
import { type Grid, isSpaced } from "../find/grid.js";
import { figuresIn, hasNumber } from "../read/figure.js";
import { Truth } from "../truth.js";
import { headingOf, isKnownHeading } from "../words/headings.js";
import { exactKey } from "../words/keys.js";
import { type GivenName, type Name, RuleNames, ruleByNumber } from "../words/names.js";
import { isDescription } from "../words/rule-words.js";
import { headerIn, withTightHeadingsSplit } from "./header.js";
import { type KeyColumns, keyColumns, scoreIn, TopRows } from "./key-columns.js";
import { upright } from "./upright.js";

const SAMPLE_ROWS = 120;

/** Where a table's parts are, and how its rows are named. */
export interface Frame extends KeyColumns {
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
  name?: Name;
  score?: number;
  /** Only the start of its cell is a name. */
  isDescribed?: boolean;
}

export interface KnownRow extends Identity {
  row: Row;
}

/** A figure, and not the number of a rule or a score. */
export function isFigureAt(cell: string, column: number, { nameColumn, scoreColumn }: KeyColumns): boolean {
  return column !== nameColumn && column !== scoreColumn && hasNumber(cell);
}

/** The second step: finds a table's header, and the columns that name its rows. */
export function frameOf(grid: Grid, truth: Truth, given?: readonly GivenName[]): Frame {
  const { game } = truth;
  const hasNothing = truth.counts.length > game.rules.length;
  const names = new RuleNames(game, { hasNothing, isNumbered: grid.own === "view", given });
  const isLabel = (cell: string): boolean => cell.includes(": ") && truth.labelled(exactKey(cell)).length > 0;
  // "Flush<br>five of one suit". Where only spaces part the cells, that could be a sentence.
  const described = (cell: string): number | undefined => {
    const start = isSpaced(grid.layout) || grid.own || cell.length < 12 ? undefined : names.atStart(cell);
    return start && isDescription(start.rest) ? start.rule : undefined;
  };
  const isWord = (cell: string): boolean =>
    names.isGiven(cell) || (!hasNumber(cell) && (names.isHand(cell) || isLabel(cell)));
  const { titles, rows } = upright(grid, (cell) => !hasNumber(cell) && names.isHand(cell));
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
  const firstRow = grid.own ? 8 : top.findIndex(isRow);
  const over = top.slice(0, firstRow < 0 ? undefined : firstRow);
  const isTight = isSpaced(grid.layout) && named !== undefined && firstRow > 0 && !grid.own;
  const headings = isTight ? over.with(-1, withTightHeadingsSplit(over.at(-1)!, top[firstRow].cells, named)) : over;
  const header = headerIn(headings, named, sample.columns.length);
  const roles = sample.columns.map((column) => headingOf(header?.cells[column] ?? "").role);
  const keys = keyColumns(sample, roles, grid.own && roles.includes("name") ? roles.indexOf("name") : named, truth);
  const { nameColumn, isGuess } = keys;

  const isMostly = (column: number | undefined, test: (cell: string) => boolean): boolean =>
    column !== undefined && 2 * sample.hits(column, test) > sample.rows.length;
  const hasLabels = isMostly(nameColumn, (cell) => isLabel(cell) && !names.isHand(cell));
  // Beside rules that each come once, a column of scores only gives examples.
  const isScored =
    nameColumn === undefined ||
    grid.own !== undefined ||
    hasLabels ||
    (sample.repeats(nameColumn) && isMostly(keys.scoreColumn, (cell) => truth.hasScore(scoreIn(cell))));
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
    const labelled = grid.own === "data" || text === "" ? [] : truth.labelled(exactKey(text));
    const score = scoreColumn === undefined ? labelled.at(0)?.score : scoreIn(cells[scoreColumn] ?? "");
    if (score === undefined) {
      const word = names.find(cells[scoreColumn ?? -1] || text);
      return word === "total" || word === "unwanted" ? { name: word } : undefined;
    }
    const rule = (labelled.find((entry) => entry.score === score) ?? labelled.at(0))?.rule ?? name;
    return text === "" ? { score } : typeof rule === "number" ? { name: rule, score } : undefined;
  };
  return {
    header: header?.cells,
    above: [...titles, ...rows.slice(0, header?.start ?? 0)],
    body: rows.slice(header?.end ?? 0),
    by: scoreColumn !== undefined || hasLabels ? "score" : "rule",
    nameColumn,
    scoreColumn,
    isGuess,
    names,
    identify,
  };
}
