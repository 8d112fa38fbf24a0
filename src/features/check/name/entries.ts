import { nearest } from "../../../basics/nearest.js";
import { listed, quoted } from "../../../basics/words.js";
import type { Row } from "../../../formats/read/row.js";
import { type Game, ruleName } from "../../../model/game.js";
import type { Grid } from "../find/grid.js";
import { hasNumber } from "../read/figure.js";
import { abridged, type Judgement, type Problem, problemAt } from "../result.js";
import type { RowTruth, Truth } from "../truth.js";
import { headingOf } from "../words/headings.js";
import { EXCLUDING, isTotalName } from "../words/names.js";
import type { Frame } from "./frame.js";

const NOTE =
  /^(?:[#*†]+ |\/\/|(?:notes?|sources?|generated|exported|created|updated|printed|page|date|seed)\b|출처|주:)/i;
const MOST_SUGGESTIONS = 20;
const MOST_SUSPECTS = 1000;
/** A name, then what starts like a figure. */
const NAME_AND_FIGURE = /^(.*?\p{L}\)?)[\s:;,=|~≈–—.-]+\d/u;

/** A row of the table with the exact values for it. */
export interface Entry {
  row: Row;
  exact: RowTruth;
  isTotal: boolean;
  /** The hands in this row and the rows above it. */
  above: number;
}

/** The rows that can be judged. The others go to the judgement, as problems or as left out. */
export function entriesIn(grid: Grid, frame: Frame, truth: Truth, judgement: Judgement): Entry[] {
  const { header, body, nameColumn, scoreColumn } = frame;
  const found: { row: Row; rule?: number; score?: number; isTotal: boolean }[] = [];
  const skipped = [...frame.above];
  const unread: Row[] = [];
  const lines = new Map<string, number>();
  const isFigure = (cell: string, column: number): boolean =>
    column !== nameColumn && column !== scoreColumn && hasNumber(cell);
  const lastWithFigures = body.findLast(({ cells }) => cells.some(isFigure));
  const width =
    header?.length ??
    body.reduce((least, { cells }) => (cells.some(isFigure) ? Math.min(least, cells.length) : least), Infinity);
  for (const row of body) {
    const { line, cells } = row;
    const problem = (text: string): number => judgement.problems.push(problemAt(line, text));
    const name = cells[scoreColumn ?? -1] || (cells[nameColumn ?? -1] ?? "");
    const isProse = cells.length === 1 && !/^\D{1,40}$/.test(name);
    const identity = isProse || (grid.own === "view" && cells.length === 1) ? undefined : frame.identify(row);
    const hasFigures = cells.some(isFigure);
    const isTotal = !identity && hasFigures && (name === "" ? row === lastWithFigures : isTotalName(name));
    const key = `${identity?.rule}/${identity?.score}`;
    const excess = cells.slice(width).filter(hasNumber);
    if (!identity && !isTotal) {
      const isNote = NOTE.test(cells.find(Boolean) ?? "") && cells.filter(isFigure).length === 1;
      if (isNote) skipped.push(row);
      else if (!hasFigures) unread.push(row);
      else judgement.problems.push(unknownName(truth, frame, row, judgement.problems.length < MOST_SUGGESTIONS));
    } else if (
      grid.layout === "delimited" &&
      excess.length > 0 &&
      (header || cells.some((cell) => /^\d{3}\b/.test(cell)))
    ) {
      problem("this row has more cells than the table has columns; put a number with a comma in quotes");
    } else if (lines.has(key) && !(grid.isSample && header?.includes("total"))) {
      problem(`${quoted(name)} is there twice: line ${lines.get(key)} has it too`);
    } else {
      lines.set(key, line);
      found.push({ row, rule: identity?.rule, score: identity?.score, isTotal });
    }
  }
  const present = new Set(found.map(({ rule }) => rule));
  for (const [place, row] of unread.entries()) {
    const rule = frame.by === "rule" && place < MOST_SUSPECTS ? ruleOfBrokenRow(row, truth.game, frame) : undefined;
    if (rule === undefined || present.has(rule)) skipped.push(row);
    else judgement.problems.push(problemAt(row.line, `cannot read ${quoted(row.cells.join(" ").trim())} as a row`));
  }
  skipped.sort((a, b) => a.line - b.line);
  if (skipped.length > 0) judgement.leftOut.push(`the text on ${lineList(skipped)}`);

  const truthOfRow = ({ row, rule, score }: (typeof found)[number]): RowTruth => {
    if (score !== undefined) return truth.ofScore(score, rule);
    if (rule === undefined) return truth.ofAll();
    const { rules } = truth.game;
    const joined = [rule];
    const isAlone =
      grid.isOverlap || (EXCLUDING.test(row.cells[nameColumn!]) && !EXCLUDING.test(ruleName(truth.game, rule)));
    for (const whole of isAlone ? [] : joined) {
      const isPart = (part: number): boolean => rules[part].definition.partOf === ruleName(truth.game, whole);
      joined.push(...[...rules.keys()].filter((part) => isPart(part) && !present.has(part) && !joined.includes(part)));
    }
    const [name, ...parts] = joined.map((part) => ruleName(truth.game, part));
    if (parts.length > 0)
      judgement.remarks.push(`${name} is read as including ${listed(parts)}, for lack of a row of its own`);
    return truth.ofRules(joined);
  };
  let above = 0;
  return found.map((item) => {
    const exact = truthOfRow(item);
    return { row: item.row, exact, isTotal: item.isTotal, above: item.isTotal ? above : (above += exact.count) };
  });
}

/** The possible rules or scores that no row covers. */
export function missingRows(by: Frame["by"], entries: readonly Entry[], truth: Truth): RowTruth[] {
  const covered = new Set(entries.flatMap(({ exact }) => exact.parts));
  if (by === "score") {
    return truth.entries.flatMap(({ score, rule }, place) => (covered.has(place) ? [] : truth.ofScore(score, rule)));
  }
  return truth.counts.flatMap((count, rule) => (count === 0 || covered.has(rule) ? [] : truth.ofRules([rule])));
}

/** The rule of a line that is meant as a row, though it has another separator, or a slip in its name and its figure. */
function ruleOfBrokenRow({ cells }: Row, { rules }: Game, frame: Frame): number | undefined {
  const text = cells.join(" ").trim().slice(0, 200);
  const name = NAME_AND_FIGURE.exec(text)?.[1];
  // A sentence goes on after its figure.
  if (name === undefined || (text.slice(name.length).match(/\p{L}{2,}/gu) ?? []).length > 2) return undefined;
  const names = rules.map((rule) => rule.name);
  const meant = cells.filter(Boolean).length > 1 && !NOTE.test(name) ? nearest(name, names) : undefined;
  return frame.ruleNamed(name) ?? (meant === undefined ? undefined : names.indexOf(meant));
}

function unknownName({ game }: Truth, frame: Frame, { line, cells }: Row, suggests: boolean): Problem {
  const [name, score] = [cells[frame.nameColumn ?? -1] ?? "", cells[frame.scoreColumn ?? -1]];
  if (score !== undefined && !/^\d+$/.test(score)) return problemAt(line, `${quoted(score)} is not a score`);
  if (name === "") return problemAt(line, "a row of figures without a name");
  const choices = game.rules.flatMap((rule) => [rule.name, ...(rule.definition.aliases ?? [])]);
  const choice = suggests && headingOf(name).role !== "name" ? nearest(name, choices) : undefined;
  const hint = choice ? `; did you mean "${choice}"?` : "";
  return problemAt(line, `${game.definition.name} has no ${frame.by} ${quoted(name)}${hint}`, "unknown-name");
}

function lineList(rows: readonly Row[]): string {
  return `${rows.length > 1 ? "lines" : "line"} ${listed(abridged(rows.map(({ line }) => String(line))))}`;
}
