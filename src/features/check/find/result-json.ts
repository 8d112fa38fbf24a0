// Reads a JSON result of cardstats as tables, and checks its summary.

import { InputError } from "../../../basics/errors.js";
import { summarize } from "../../../engine/stats/summary.js";
import { loadSituation } from "../../../formats/game-file/load-game.js";
import { isKeyed } from "../../../formats/game-file/schema.js";
import type { Row } from "../../../formats/read/row.js";
import { RESULT_FORMAT } from "../../../formats/result.js";
import type { GameSpec } from "../../../model/definition.js";
import type { Situation } from "../../../model/situation.js";
import type { ExactTable } from "../exact-table.js";
import { emptyJudgement, type Judgement } from "../result.js";
import { type Grid, gridOf } from "./grid.js";

export interface ResultJson {
  situation: Situation;
  /** By rule, and by score where there are scores. */
  grids: Grid[];
  /** The total and the summary. */
  figures: Record<string, unknown>;
  lineOf(key: string): number | null;
}

/** A result of cardstats, from the lines of its JSON. */
export function readResultJson(lines: readonly Row[]): ResultJson {
  const result = parsed(lines.map(({ cells }) => cells[0]).join("\n"));
  const { kind, format, game, hold, dead, total, summary, overlap } = result;
  if (!["exact", "simulation", "tally"].includes(kind as string) || !isKeyed(game)) {
    throw new InputError("nothing to check: this JSON is not a table that cardstats wrote; save the table as CSV");
  }
  if (format !== RESULT_FORMAT)
    throw new InputError(`this JSON is not in format ${RESULT_FORMAT}, which this version reads`);
  const cards = (list: unknown): string[] =>
    Array.isArray(list) ? list.filter((card) => typeof card === "string") : [];
  // Each row has one key "rule", and nothing else has.
  const rowLines = lines.flatMap(({ line, cells }) => Array.from(cells[0].matchAll(/(?<!\\)"rule"\s*:/g), () => line));
  let place = 0;
  const tables = new Map<string, Grid>();
  for (const [key, list] of Object.entries(result)) {
    if (!["rules", "scores"].includes(key) || !Array.isArray(list) || list.length === 0) continue;
    const items = list.map((item: unknown) => (isKeyed(item) ? (item as Record<string, unknown>) : {}));
    const header = Object.keys(items[0]).slice(0, 50);
    const rows = items.map((item) => ({
      line: rowLines[place++] ?? 1,
      cells: header.map((name) => cellOf(item[name])),
    }));
    const grid = gridOf([{ line: 1, cells: header }, ...rows], { kind: "json" });
    tables.set(key, { ...grid, ownFormat: "data", isSample: kind !== "exact", isOverlap: overlap === true });
  }
  if (!tables.has("rules")) throw new InputError("nothing to check: this JSON has no rows of rules");
  return {
    situation: loadSituation({ game: game as unknown as GameSpec, hold: cards(hold), dead: cards(dead) }),
    grids: ["rules", "scores"].flatMap((key) => tables.get(key) ?? []),
    figures: { total, return: result.return, variance: result.variance, ...(isKeyed(summary) ? summary : {}) },
    lineOf: (key) => lines.find(({ cells }) => cells[0].startsWith(`"${key}"`))?.line ?? null,
  };
}

export function judgeSummary(json: ResultJson, exact: ExactTable): Judgement {
  const judgement = emptyJudgement();
  const summary = summarize(exact.outcomes, exact.game.ranked);
  const variance = summary.sd === null ? null : summary.sd ** 2;
  for (const [key, value] of Object.entries({ total: exact.total, ...summary, return: summary.mean, variance })) {
    const printed = json.figures[key] ?? null;
    if (printed === null) continue;
    judgement.cells++;
    const tolerance = ["mean", "sd", "return", "variance"].includes(key) ? 1e-14 : 0;
    if (typeof printed === "number" && value !== null && Math.abs(printed - value) <= Math.abs(value) * tolerance)
      continue;
    const where = { line: json.lineOf(key), rule: "Summary", column: key };
    const figures = { printed: cellOf(printed), expected: String(value) };
    judgement.findings.push({ ...where, ...figures, severity: "error", hint: null });
  }
  return judgement;
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw new InputError("this starts like JSON, but it is not valid JSON; is it cut short?");
  }
}

function cellOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  return typeof value === "string" || typeof value === "number" ? String(value) : "?";
}
