import { InputError } from "../../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../../basics/words.js";
import { pauseIfDue, runWithPauses } from "../../../engine/work/pause.js";
import type { Part } from "../../../formats/read/document/part.js";
import { withoutRepeatedCells } from "../../../formats/read/document/read-document.js";
import type { Row } from "../../../formats/read/row.js";
import type { Situation } from "../../../model/situation.js";
import { type FoundTables, findTables } from "../find/find-tables.js";
import { type Grid, textOf } from "../find/grid.js";
import { flag } from "../options.js";
import { hasNumber, mentionsFigure } from "../read/figure.js";
import { type FileResult, lineList, statusOf, type TableResult, UNRELATED } from "../result.js";
import type { RuleNames } from "../words/names.js";
import type { TableJudge } from "./table.js";

export type DocumentResult = Pick<FileResult, "tables" | "fileLevel" | "tablesFound">;

/** Finds a document's tables, judges each apart, and tells which of them count. */
export async function judgeDocument(parts: Part[], situation: Situation, judge: TableJudge): Promise<DocumentResult> {
  const { options } = judge;
  const found = await runWithPauses(findTables(parts.map(withoutRepeatedCells), situation.game, options.name), options);
  const labels = found.tables.map((grid, place) => labelOf(grid, place + 1));
  const only = options.table;
  if (only !== undefined && !labels[only - 1]) {
    const has = `${counted(labels.length, "table")} of figures: ${listed(abridged(labels))}`;
    throw new InputError(`${flag("table", only)}: it has ${has}`);
  }
  const asked = only === undefined ? [...labels.keys()] : [only - 1];
  const judged: TableResult[] = [];
  for (const place of asked) {
    if (judged.length > 0) options.onProgress?.({ done: judged.length, total: asked.length });
    await pauseIfDue(options);
    const judgement = await judge.judge(found.tables[place], situation, asked.length === 1);
    judged.push({ ...judgement, number: place + 1, label: labels[place] });
  }

  const passes = judged.some((table) => statusOf(table) === "right" && !table.sample?.isTooSmall);
  const tables = judged.filter(({ skipReason }) => !skipReason || (skipReason !== UNRELATED && !passes));
  // With nothing to judge, the likeliest table tells why.
  if (tables.length === 0) tables.push(judged.reduce((best, next) => (next.rows > best.rows ? next : best)));
  const skipped = judged.filter((table) => !tables.includes(table));
  const isLeftOut = (_: unknown, place: number): boolean => !tables.some(({ number }) => number === place + 1);
  const unjudged = [...found.tables.filter(isLeftOut), ...found.text, ...tables.map(({ text }) => ({ rows: text }))];
  const fileLevel = {
    remarks: remarksOn(skipped),
    leftOut: [...labels.filter(isLeftOut), ...textLeftOut(found, tables)],
    isPartial:
      skipped.some(({ rows }) => rows > 0) || unjudged.some(({ rows }) => hasFiguresOfHands(rows, found.names)),
  };
  return { tables, tablesFound: labels.length, fileLevel };
}

function remarksOn(skipped: readonly TableResult[]): string[] {
  const remarks = skipped
    .filter(({ skipReason }) => skipReason !== UNRELATED)
    .map(({ label, number, skipReason }) => `${label} ${skipReason}; to judge it here, give ${flag("table", number)}`);
  const unrelated = skipped.filter(({ skipReason }) => skipReason === UNRELATED).map(({ number }) => String(number));
  if (unrelated.length === 0) return remarks;
  const [noun, choice] = unrelated.length > 1 ? ["tables", "N"] : ["table", unrelated[0]];
  const where = `${noun} ${listed(abridged(unrelated))}`;
  const advice = `to see why, give ${flag("table", choice)}`;
  return [...remarks, `found no counts or chances of this game's hands in ${where}; ${advice}`];
}

/** A figure stands in a row that names a hand, or in the row under it. */
function hasFiguresOfHands(rows: readonly Row[], names: RuleNames): boolean {
  return rows.some((row, place) => {
    const under = rows.at(place + 1)?.cells ?? [];
    const hasFigure =
      [...row.cells, textOf(row)].some(mentionsFigure) || under.some(under.length > 1 ? mentionsFigure : hasNumber);
    return hasFigure && names.isMentionedIn(textOf(row));
  });
}

function labelOf({ rows, sheet }: Grid, number: number): string {
  const withCells = rows.filter(({ cells }) => cells.length > 1);
  const lines = (withCells.length > 0 ? withCells : rows).map(({ line }) => line).sort((a, b) => a - b);
  const range = lines[0] === lines.at(-1) ? `line ${lines[0]}` : `lines ${lines[0]} to ${lines.at(-1)}`;
  return `table ${number} (${sheet === undefined ? "" : `sheet ${quoted(sheet)}, `}${range})`;
}

/** The prose of the document and the notes of its tables, for each sheet. */
function textLeftOut({ tables: grids, text }: FoundTables, tables: readonly TableResult[]): string[] {
  const sheets = new Set([...text, ...grids].map(({ sheet }) => sheet));
  return [...sheets].flatMap((sheet) => {
    const lines = [
      ...text.flatMap((prose) => (prose.sheet === sheet ? prose.rows.map(({ line }) => line) : [])),
      ...tables.flatMap((table) => (grids[table.number - 1].sheet === sheet ? table.text.map(({ line }) => line) : [])),
    ];
    if (lines.length === 0) return [];
    const taken = new Set(grids.flatMap((grid) => (grid.sheet === sheet ? grid.rows.map(({ line }) => line) : [])));
    return `the text on ${lineList(lines, taken)}${sheet === undefined || sheets.size === 1 ? "" : ` of the sheet ${quoted(sheet)}`}`;
  });
}
