import { InputError } from "../../../basics/errors.js";
import { counted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import { between } from "../../../engine/work/pause.js";
import type { Part } from "../../../formats/read/document/part.js";
import type { Row } from "../../../formats/read/row.js";
import type { Game } from "../../../model/game.js";
import { hasNumber } from "../read/figure.js";
import { headingOf } from "../words/headings.js";
import { plainWords } from "../words/keys.js";
import { type GivenName, RuleNames, ruleByNumber } from "../words/names.js";
import { SIZE_NAME, statedSize } from "../words/sizes.js";
import { type Grid, gridOf, isSpaceSeparated, NEAR_LINES, textOf } from "./grid.js";
import { withBestSplit } from "./split-lines.js";
import { hasHandsAcross, splitTables, withBlocksStacked } from "./split-tables.js";

const MOST_COLUMNS = 200;
const MOST_ROWS = 200_000;
const MOST_TABLES = 1000;

/** Rows, and the part of the document that they are from. */
interface Section {
  part: Part;
  rows: Row[];
}

export interface FoundTables {
  /** In the order in which --table numbers them. */
  tables: Grid[];
  /** All that is in no table. */
  text: { sheet?: string; rows: Row[] }[];
  names: RuleNames;
}

/** The first step: finds a document's tables of figures. It knows the game's names, but none of its values. */
export function* findTables(parts: readonly Part[], game: Game, given?: readonly GivenName[]): Resumable<FoundTables> {
  assertWithinLimits(parts);
  const names = new RuleNames(game, { given });
  const isName = (text: string): boolean =>
    names.find(text) !== undefined ||
    SIZE_NAME.test(plainWords(text)) ||
    (/^\D{2}/.test(text) && ruleByNumber(game, text) !== undefined);
  const sections: Section[] = [];
  for (const [place, whole] of parts.entries()) {
    yield place / parts.length;
    const before = parts
      .slice(Math.max(0, place - 2), place)
      .flatMap(({ rows }) => rows.slice(-NEAR_LINES).map(textOf));
    const isFromCardstats = whole.layout.kind !== "plain" && gridOf(whole.rows, whole.layout, before).ownFormat;
    if (isFromCardstats) {
      sections.push({ part: whole, rows: whole.rows });
      continue;
    }
    const [start, middle, end] = [0, 0.5, 1].map((step) => (place + step) / parts.length);
    const split = yield* between(start, middle, withBestSplit(whole, isName));
    const part = { ...split, rows: withBlocksStacked(split.rows) };
    for (const rows of yield* between(middle, end, splitTables(part, names))) sections.push({ part, rows });
  }
  const tables = new Set<Section>();
  for (const section of sections) if (yield* isTable(section, names)) tables.add(section);
  if (tables.size > MOST_TABLES) throw new InputError(`more than the limit of ${counted(MOST_TABLES, "table")}`);
  // The later steps tell best what is amiss with the likeliest rows.
  if (tables.size === 0) tables.add(sections.find(({ rows }) => rows.some(isRowOfFigures)) ?? sections[0]);

  const textBeside = (place: number, step: 1 | -1): string[] => {
    const lines: string[] = [];
    for (let at = place + step; lines.length < NEAR_LINES && sections[at]; at += step) {
      const { part, rows } = sections[at];
      if (part.sheet !== sections[place].part.sheet) break;
      const near = step > 0 ? rows.slice(0, NEAR_LINES) : rows.slice(-NEAR_LINES).reverse();
      const end = tables.has(sections[at]) ? near.findIndex(({ cells }) => cells.length > 1) : -1;
      lines.push(...(end < 0 ? near : near.slice(0, end)).map(textOf));
      if (tables.has(sections[at])) break;
    }
    return step > 0 ? lines.slice(0, NEAR_LINES) : lines.slice(0, NEAR_LINES).reverse();
  };
  const last = [...tables].at(-1);
  const found: FoundTables = { tables: [], text: [], names };
  for (const [place, section] of sections.entries()) {
    const { part, rows } = section;
    if (!tables.has(section)) found.text.push({ sheet: part.sheet, rows });
    else {
      const grid = gridOf(rows, part.layout, textBeside(place, -1), textBeside(place, 1));
      // Text between two tables is taken for the second's title.
      found.tables.push({ ...grid, sheet: part.sheet, after: section === last ? grid.after : [] });
    }
  }
  return { ...found, tables: withSizesBelow(found.tables, names) };
}

/** Where the first of several tables has no size above it and the last has one below, each size follows its table. */
function withSizesBelow(tables: Grid[], names: RuleNames): Grid[] {
  if (tables.length < 2) return tables;
  const isRow = ({ cells }: Row): boolean => cells.length > 1 && cells.some((cell) => names.isHand(cell));
  const above = ({ before, rows }: Grid): string[] =>
    [...before, ...rows.slice(0, Math.max(0, rows.findIndex(isRow))).map(textOf)].slice(-NEAR_LINES);
  const { rows, after } = tables.at(-1)!;
  const below = [...rows.slice(rows.findLastIndex(isRow) + 1).map(textOf), ...after].slice(0, NEAR_LINES);
  if (above(tables[0]).some(statedSize) || !below.some(statedSize)) return tables;
  return tables.map((grid, place) => ({
    ...grid,
    isSizeBelow: true,
    after: tables[place + 1] ? above(tables[place + 1]) : after,
  }));
}

function assertWithinLimits(parts: readonly Part[]): void {
  let count = 0;
  for (const { rows } of parts) {
    const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS && cells.some(hasNumber));
    if (wide) throw new InputError(`line ${wide.line}: more than the limit of ${counted(MOST_COLUMNS, "column")}`);
    count += rows.length;
  }
  if (count > MOST_ROWS) throw new InputError(`more than the limit of ${counted(MOST_ROWS, "row")}`);
}

function isRowOfFigures({ cells }: Row): boolean {
  return cells.length > 1 && cells.some(hasNumber);
}

/** It has figures beside or under the names of hands, or under a heading of counts or chances, or is mostly rows of figures. */
function* isTable({ part, rows }: Section, names: RuleNames): Resumable<boolean> {
  const hasHand = ({ cells }: Row): boolean =>
    cells.length > 1 && cells.some((cell) => !hasNumber(cell) && names.isHand(cell));
  const isHeaded = rows
    .slice(0, 20)
    .some(
      ({ cells }) => cells.length > 1 && cells.some((cell) => cell.length < 40 && headingOf(cell).role === "figure"),
    );
  const filled: Row[] = [];
  for (const [place, row] of rows.entries()) {
    yield 1;
    if (hasHand(row) && (isHeaded || isRowOfFigures(row))) return true;
    if (!isRowOfFigures(row)) continue;
    if (filled.length === 0 && place > 0 && hasHandsAcross(rows[place - 1].cells, names)) return true;
    filled.push(row);
  }
  if (!part.lines && !isSpaceSeparated(part.layout.kind)) return filled.length > 0;
  if (part.layout.kind === "plain") return filled.filter(({ cells }) => hasNumber(cells[0])).length > 1;
  return filled.length > (isHeaded || part.layout.kind === "piped" ? 0 : 1) && 2 * filled.length >= rows.length - 1;
}
