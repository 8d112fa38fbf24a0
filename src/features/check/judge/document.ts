import { InputError } from "../../../basics/errors.js";
import { abridged, counted, listed, quoted } from "../../../basics/words.js";
import { pauseIfDue } from "../../../engine/work/pause.js";
import type { Row } from "../../../formats/read/row.js";
import type { Found } from "../find/find-tables.js";
import { type Grid, textOf } from "../find/grid.js";
import { type CheckOptions, flag } from "../options.js";
import { hasNumber, mentionsFigure } from "../read/figure.js";
import { type FileResult, lineList, statusOf, type TableResult } from "../result.js";
import { RuleNames } from "../words/names.js";
import type { Verdict } from "./table.js";

export type DocumentResult = Pick<FileResult, "tables" | "general" | "tablesFound">;

/** Judges each table apart, and tells which of them count. */
export async function judgeDocument(
  found: Found,
  options: CheckOptions,
  judge: (grid: Grid, isAlone: boolean) => Promise<Verdict>,
): Promise<DocumentResult> {
  const only = options.table;
  const all = found.tables.map((grid, place) => ({ grid, number: place + 1, label: labelOf(grid, place + 1) }));
  if (only !== undefined && !all[only - 1]) {
    const labels = listed(abridged(all.map(({ label }) => label)));
    throw new InputError(`${flag("table", only)}: it has ${counted(all.length, "table")} of figures: ${labels}`);
  }
  const asked = all.filter(({ number }) => only === undefined || number === only);
  const judged: ((typeof all)[number] & Verdict)[] = [];
  for (const table of asked) {
    if (judged.length > 0) options.onProgress?.({ done: judged.length, total: asked.length });
    await pauseIfDue(options);
    judged.push({ ...table, ...(await judge(table.grid, asked.length === 1)) });
  }

  const passes = judged.some(({ judgement }) => statusOf(judgement) === "right" && !judgement.sample?.isTooSmall);
  let kept = judged.filter(({ excuse }) => !excuse || (excuse.kind === "other" && !passes));
  // With nothing to judge, the likeliest table tells why.
  if (kept.length === 0)
    kept = [judged.reduce((best, next) => (next.judgement.rows > best.judgement.rows ? next : best))];
  const excused = judged.filter((table) => !kept.includes(table));
  const remarks = excused.flatMap(({ label, number, excuse }) =>
    excuse?.kind === "other" ? `${label} ${excuse.reason}; to judge it here, give ${flag("table", number)}` : [],
  );
  const unrelated = excused.filter(({ excuse }) => excuse!.kind === "unrelated").map(({ number }) => number);
  if (unrelated.length > 0) {
    const [which, choice] = unrelated.length > 1 ? ["tables", "N"] : ["table", unrelated[0]];
    remarks.push(
      `found no counts or chances of this game's hands in ${which} ${listed(abridged(unrelated.map(String)))}; to see why, give ${flag("table", choice)}`,
    );
  }
  const tables = kept.map(({ judgement, number, label }): TableResult => ({ ...judgement, number, label }));
  const left = all.filter(({ number }) => !kept.some((table) => table.number === number));
  const unjudged = [
    ...[...left.map(({ grid }) => grid), ...found.text].map(({ rows }) => rows),
    ...tables.map(({ text }) => text),
  ];
  const general = {
    remarks,
    leftOut: [...left.map(({ label }) => label), ...textLeftOut(found, tables)],
    isPartial:
      excused.some(({ judgement }) => judgement.rows > 0) ||
      unjudged.some((rows) => hasFiguresOfHands(rows, found.names)),
  };
  return { tables, tablesFound: all.length, general };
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
  const cut = rows.filter(({ cells }) => cells.length > 1);
  const lines = (cut.length > 0 ? cut : rows).map(({ line }) => line).sort((a, b) => a - b);
  const range = lines[0] === lines.at(-1) ? `line ${lines[0]}` : `lines ${lines[0]} to ${lines.at(-1)}`;
  return `table ${number} (${sheet === undefined ? "" : `sheet ${quoted(sheet)}, `}${range})`;
}

/** The prose of the document and the notes of its tables, for each sheet. */
function textLeftOut({ tables: grids, text }: Found, tables: readonly TableResult[]): string[] {
  const sheets = new Set([...text, ...grids].map(({ sheet }) => sheet));
  return [...sheets].flatMap((sheet) => {
    const lines = [
      ...text.flatMap((own) => (own.sheet === sheet ? own.rows.map(({ line }) => line) : [])),
      ...tables.flatMap((table) => (grids[table.number - 1].sheet === sheet ? table.text.map(({ line }) => line) : [])),
    ];
    if (lines.length === 0) return [];
    const taken = new Set(grids.flatMap((grid) => (grid.sheet === sheet ? grid.rows.map(({ line }) => line) : [])));
    return `the text on ${lineList(lines, taken)}${sheet === undefined || sheets.size === 1 ? "" : ` of the sheet ${quoted(sheet)}`}`;
  });
}
