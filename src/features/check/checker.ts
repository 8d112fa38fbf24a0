import { sum } from "../../basics/combinatorics.js";
import { asFlag, InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import { pauseIfDue } from "../../engine/work/pause.js";
import { readDocument } from "../../formats/read/document/read-document.js";
import { sourceName, withFileName } from "../../formats/read/read-file.js";
import { subjectOf } from "../../formats/result.js";
import type { Situation } from "../../model/situation.js";
import { ExactTableCache } from "./exact-table.js";
import { judgeSummary, type ResultJson, readResultJson } from "./find/result-json.js";
import { type DocumentResult, judgeDocument } from "./judge/document.js";
import { TableJudge } from "./judge/table.js";
import { type CheckOptions, flag } from "./options.js";
import { emptyJudgement, type FileResult, type Judgement, type TableResult } from "./result.js";
import { RuleNames } from "./words/names.js";

export const TABLE_BYTES = 10_000_000;

/**
 * Checks files against one situation. Each goes through four steps, a folder each: `find` its tables, `name` their rows,
 * `read` their columns and cells, and `judge`. All of them use `words`.
 */
export class Checker {
  private readonly judge: TableJudge;

  constructor(
    private readonly situation: Situation,
    private readonly options: CheckOptions = {},
    private readonly cache = new ExactTableCache(options),
  ) {
    const { game } = situation;
    for (const { text, rule } of options.name ?? []) {
      if (new RuleNames(game).meantBy(rule) !== undefined) continue;
      const names = game.rules.map(({ name }) => name);
      const cause = `${game.definition.name} has no rule ${quoted(rule)}; ${suggestion(rule, names)}`;
      throw new InputError(`${flag("name", `${text}=${rule}`)}: ${cause}`);
    }
    this.judge = new TableJudge(this.cache, options);
  }

  /** Bad input does not throw: it is among the result's problems, each of which names the file. */
  async check(path: string, bytes: Iterable<Uint8Array>): Promise<FileResult> {
    const file = sourceName(path);
    try {
      const limits = { row: TABLE_BYTES, workbook: TABLE_BYTES };
      const pause = (): Promise<void> => pauseIfDue(this.options);
      const { parts, remarks } = await readDocument(bytes, { encoding: this.options.encoding, limits }, pause);
      await pause();
      if (parts.length === 0) throw new InputError("nothing to check: it is empty");
      const json = parts[0].layout.kind === "json" ? readResultJson(parts[0].rows) : undefined;
      const result = await (json ? this.judgeJson(json) : judgeDocument(parts, this.situation, this.judge));
      result.fileLevel.remarks.unshift(...remarks);
      const { game, hold, dead } = subjectOf(json?.situation ?? this.situation);
      return { ...combined(file, result), ...result, file, against: { game: game.name, hold, dead } };
    } catch (error) {
      const worded = withFileName(path, error);
      if (!(worded instanceof InputError)) throw worded;
      const failure = emptyJudgement([{ kind: "unreadable", message: worded.messageWith(asFlag) }]);
      return { ...failure, tables: [], tablesFound: 0, fileLevel: emptyJudgement(), file, against: null };
    }
  }

  /** The lists of one result are one table. A sample is tested by rule; its scores only add what is impossible. */
  private async judgeJson(json: ResultJson): Promise<DocumentResult> {
    const parts: Judgement[] = [];
    for (const grid of json.grids) parts.push(await this.judge.judge(grid, json.situation, true));
    if (!parts[0].sample) parts.push(judgeSummary(json, await this.cache.of(json.situation)));
    const whole: TableResult = {
      ...parts[0],
      number: 1,
      label: "table 1",
      findings: parts.flatMap((part, place) => (place > 0 && part.sample?.impossible) || part.findings),
      problems: parts.flatMap(({ problems }) => problems),
      leftOut: [...new Set(parts.flatMap(({ leftOut }) => leftOut))],
      isPartial: parts.some(({ isPartial }) => isPartial),
      cells: sum(parts.map(({ cells }) => cells)),
      lacksRows: parts.some(({ lacksRows }) => lacksRows),
    };
    return { tables: [whole], tablesFound: 1, fileLevel: emptyJudgement() };
  }
}

/** Where a file has several tables, what is said of one names it. */
function combined(file: string, { tables, fileLevel, tablesFound }: DocumentResult): Judgement {
  const total = (count: (table: TableResult) => number): number => sum(tables.map(count));
  const ofEach = (texts: (table: TableResult) => string[]): string[] =>
    tables.flatMap((table) =>
      texts(table).map((text) => (tables.length > 1 ? `table ${table.number}: ${text}` : text)),
    );
  return {
    findings: tables.flatMap(({ findings }) => findings),
    problems: tables.flatMap(({ problems, label }) =>
      problems.map((problem) => ({
        ...problem,
        message: `${file}: ${tablesFound > 1 ? `${label}: ` : ""}${problem.message}`,
      })),
    ),
    remarks: [...fileLevel.remarks, ...ofEach(({ remarks }) => remarks)],
    leftOut: [...fileLevel.leftOut, ...ofEach(({ leftOut }) => leftOut)],
    isPartial: [fileLevel, ...tables].some(({ isPartial }) => isPartial),
    text: [],
    cells: total(({ cells }) => cells),
    by: tables[0].by,
    rows: total(({ rows }) => rows),
    rowsRight: total(({ rowsRight }) => rowsRight),
    lacksRows: tables.some(({ lacksRows }) => lacksRows),
    sample: tables.find(({ sample }) => sample)?.sample,
  };
}
