import { InputError } from "../../../basics/errors.js";
import type { Row } from "../../../formats/read/row.js";
import { type Grid, turned } from "../find/grid.js";
import { figuresIn, hasNumber } from "../read/figure.js";
import type { Truth } from "../truth.js";
import { headingOf } from "../words/headings.js";
import { exactKey, RuleNames, ruleByNumber } from "../words/names.js";

const SAMPLE_ROWS = 120;

/** Where a table's parts are, and how its rows are named. */
export interface Frame {
  header: string[] | undefined;
  /** The rows before the header, and all after it. */
  above: Row[];
  body: Row[];
  by: "rule" | "score";
  nameColumn: number | undefined;
  scoreColumn: number | undefined;
  ruleNamed(name: string): number | undefined;
  /** What a row is about; undefined if its name is unknown. */
  identify(row: Row): { rule?: number; score?: number } | undefined;
}

export function frameOf(grid: Grid, truth: Truth): Frame {
  const { game } = truth;
  const names = new RuleNames(game, truth.counts.length > game.rules.length, grid.own === "view");
  const isName = (cell = ""): boolean => cell !== "" && names.find(cell) !== undefined;
  const isLabel = (cell = ""): boolean => cell.includes(": ") && truth.labelled(exactKey(cell)).length > 0;
  const rows = upright(grid, (cell) => isName(cell) && !hasNumber(cell));
  const top = rows.slice(0, SAMPLE_ROWS);
  const sample = top.filter(({ cells }) => cells.filter(Boolean).length > 1 && cells.some(figuresIn));
  const columns = [
    ...Array<number>(Math.max(0, ...sample.map(({ cells }) => cells.findLastIndex(Boolean) + 1))).keys(),
  ];
  const hits = (column: number, test: (cell: string) => boolean): number =>
    sample.filter(({ cells }) => test(cells[column] ?? "")).length;
  const best = (among: number[], test: (cell: string) => boolean, least: number): number | undefined =>
    among
      .map((column) => ({ column, count: hits(column, test) }))
      .sort((a, b) => b.count - a.count)
      .find(({ count }) => count >= Math.max(1, least))?.column;

  const isWord = (cell: string): boolean => !hasNumber(cell) && (isName(cell) || isLabel(cell));
  const named = best(columns, isWord, 1);
  // A first row whose figures are unreadable is still a row, not a header.
  const isRow = ({ cells }: Row): boolean => {
    const name = cells[named ?? -1] ?? "";
    return cells.length > 1 && isWord(name) && (cells.some(hasNumber) || headingOf(name).role === "unknown");
  };
  const firstNamed = top.find(isRow);
  const headerAt = headerPlace(top.slice(0, grid.own ? 8 : firstNamed ? top.indexOf(firstNamed) : undefined));
  const header = headerAt < 0 ? undefined : joinedHeader(rows[headerAt], rows[headerAt + 1], named);
  const roles = columns.map((column) => headingOf(header?.[column] ?? "").role);
  const isNumber = (cell: string): boolean => ruleByNumber(game, cell) !== undefined;
  const isScore = (cell: string): boolean => truth.hasScore(scoreIn(cell));
  const unheaded = columns.filter((column) => roles[column] === "unknown");

  let scoreColumn = roles.includes("score") ? roles.indexOf("score") : undefined;
  let nameColumn = grid.own && roles.includes("name") ? roles.indexOf("name") : named;
  nameColumn ??= best(
    columns.filter((column) => roles[column] === "name"),
    isNumber,
    1,
  );
  if (nameColumn === undefined && scoreColumn === undefined) {
    nameColumn = best(
      columns.filter((column) => roles[column] !== "figure"),
      isNumber,
      sample.length * 0.6,
    );
    // Small counts beside scores look like the rules' numbers, but for coming more than once.
    const numbers = new Set(sample.map(({ cells }) => cells[nameColumn ?? -1]));
    if (nameColumn === undefined || numbers.size < sample.length)
      scoreColumn = best(
        unheaded.filter((column) => column !== nameColumn),
        isScore,
        sample.length * 0.6,
      );
    if (scoreColumn !== undefined) nameColumn = undefined;
  }
  if (scoreColumn === undefined) nameColumn ??= roles.includes("name") ? roles.indexOf("name") : undefined;
  if (nameColumn === undefined && scoreColumn === undefined) {
    throw new InputError(`nothing to check: found no figures beside the rules or scores of ${game.definition.name}`);
  }

  const nameOf = ({ cells }: Row): string => cells[nameColumn ?? -1] ?? "";
  // Beside rules that each come once, a column of scores only gives examples.
  const repeats = new Set(sample.map(nameOf)).size < sample.length;
  const hasLabels =
    nameColumn !== undefined && 2 * hits(nameColumn, (cell) => isLabel(cell) && !isName(cell)) > sample.length;
  const isScored =
    scoreColumn !== undefined &&
    (nameColumn === undefined ||
      grid.own !== undefined ||
      hasLabels ||
      (repeats && 2 * hits(scoreColumn, isScore) > sample.length));
  if (!isScored) scoreColumn = undefined;
  const ruleOf = (name: string): number | undefined => names.find(name) ?? ruleByNumber(game, name);
  const identify = (row: Row): ReturnType<Frame["identify"]> => {
    const name = nameOf(row);
    if (scoreColumn === undefined) {
      if (hasLabels) return truth.labelled(exactKey(name)).at(0);
      const rule = ruleOf(name);
      return rule === undefined ? undefined : { rule };
    }
    const score = scoreIn(row.cells[scoreColumn] ?? "");
    if (score === undefined || name === "") return score === undefined ? undefined : { score };
    const labelled = grid.own === "data" ? [] : truth.labelled(exactKey(name));
    const rule = (labelled.find((entry) => entry.score === score) ?? labelled[0])?.rule ?? ruleOf(name);
    return rule === undefined ? undefined : { rule, score };
  };
  const [above, body] = [rows.slice(0, Math.max(0, headerAt)), rows.slice(headerAt + 1)];
  const by = isScored || hasLabels ? "score" : "rule";
  return { header, above, body, by, nameColumn, scoreColumn, ruleNamed: ruleOf, identify };
}

function upright({ rows, own }: Grid, isName: (cell: string) => boolean): Row[] {
  const across = rows.slice(0, 8).findIndex(({ cells }) => new Set(cells.filter(isName)).size >= 4);
  return across < 0 || own || rows.length > SAMPLE_ROWS ? rows : turned(rows.slice(across));
}

/** Of the rows without figures, the last with the most headings that we know. */
function headerPlace(rows: readonly Row[]): number {
  const worths = rows.map(({ cells }, place) => {
    const filled = cells.filter(Boolean);
    const known = filled.filter((cell) => headingOf(cell).role !== "unknown").length;
    if (cells.some(hasNumber) || (filled.length < 2 && cells[0] !== "")) return 0;
    const isLeading = known > 0 || !rows.slice(0, place).some((row) => row.cells.some(hasNumber));
    return isLeading ? 1 + known : 0;
  });
  const most = Math.max(0, ...worths);
  return most === 0 ? -1 : worths.lastIndexOf(most);
}

/** A second row of headings, such as units, belongs to the first. */
function joinedHeader(first: Row, second: Row | undefined, nameColumn: number | undefined): string[] {
  const isMore = second && nameColumn !== undefined && !second.cells[nameColumn] && !second.cells.some(hasNumber);
  return first.cells.map((cell, column) => (isMore ? `${cell} ${second.cells[column] ?? ""}` : cell).trim());
}

function scoreIn(cell: string): number | undefined {
  const digits = /^(\d{1,16}|\d{1,3}(?:,\d{3}){1,5})(?:\.0{1,2})?(?:점|分)?$/.exec(cell.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}
