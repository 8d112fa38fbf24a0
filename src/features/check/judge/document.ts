import { InputError } from "../../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../../basics/words.js";
import { pauseIfDue } from "../../../engine/work/pause.js";
import type { Row } from "../../../formats/read/row.js";
import type { FoundTables } from "../find/find-tables.js";
import { type Grid, textOf } from "../find/grid.js";
import { type CheckOptions, flag } from "../options.js";
import { hasNumber, mentionsFigure } from "../read/figure.js";
import { type FileResult, type Judgement, lineList, statusOf, type TableResult } from "../result.js";
import { RuleNames } from "../words/names.js";

export type DocumentResult = Pick<FileResult, "tables" | "fileLevel" | "tablesFound">;

/** Judges each table apart, and tells which of them count. */
export async function judgeDocument(
  found: FoundTables,
  options: CheckOptions,
  judge: (grid: Grid, isAlone: boolean) => Promise<Judgement>,
): Promise<DocumentResult> {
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
    judged.push({ ...(await judge(found.tables[place], asked.length === 1)), number: place + 1, label: labels[place] });
  }

  const passes = judged.some((table) => statusOf(table) === "right" && !table.sample?.isTooSmall);
  const tables = judged.filter(({ skipReason }) => !skipReason || (skipReason !== "unrelated" && !passes));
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
  const remarks = skipped.flatMap(({ label, number, skipReason }) =>
    typeof skipReason === "object"
      ? `${label} ${skipReason.reason}; to judge it here, give ${flag("table", number)}`
      : [],
  );
  const unrelated = skipped.filter(({ skipReason }) => skipReason === "unrelated").map(({ number }) => String(number));
  if (unrelated.length === 0) return remarks;
  const [noun, choice] = unrelated.length > 1 ? ["tables", "N"] : ["table", unrelated[0]];
  const where = `${noun} ${listed(abridged(unrelated))}`;
  return [
    ...remarks,
    `found no counts or chances of this game's hands in ${where}; to see why, give ${flag("table", choice)}`,
  ];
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
