// What `check` prints: text for people, and the same findings as CSV and JSON.

import { abridged, counted, grouped, listed } from "../../basics/words.js";
import { RESULT_FORMAT } from "../../formats/result.js";
import { type Block, type Output, passage, sheetOf } from "../../formats/write/output.js";
import { fitFigures } from "../frequencies/sample-view.js";
import { type FileResult, type Finding, type Judgement, statusOf, tableFinding } from "./result.js";

const COLUMNS = ["file", "line", "rule", "column", "printed", "expected", "severity", "hint"] as const;
/** For each file, in the views for people. */
const MOST_SHOWN = 50;

export function checkOutput(results: readonly FileResult[]): Output {
  const findings = (): (Finding & { file: string; table: number | null })[] =>
    results.flatMap(({ file, tables, problems }) => [
      ...tables.flatMap((table) => table.findings.map((finding) => ({ file, ...finding, table: table.number }))),
      ...problems.map(({ message }) => ({ file, ...tableFinding("error", message), table: null })),
    ]);
  return {
    json: () => ({
      format: RESULT_FORMAT,
      kind: "check",
      ok: results.every((result) => statusOf(result) === "right"),
      findings: findings(),
      files: results.map((result) => ({
        file: result.file,
        ...summaryOf(result, fileVerdict(result)),
        tables: result.tables.map((table) => ({ table: table.number, ...summaryOf(table, verdictOf(table)) })),
      })),
    }),
    csv: () => sheetOf(COLUMNS, [...findings(), ...results.filter(isPartlyChecked).map(partialNote)]),
    view: () => [
      ...results.flatMap(fileBlocks),
      ...(results.length > 1
        ? [
            passage("title", "Summary"),
            ...results.map((result) => passage("line", `${result.file}: ${fileVerdict(result)}${caveat(result)}`)),
          ]
        : []),
    ],
  };
}

function summaryOf(judgement: Judgement, words: string): object {
  const { cells, rows, rowsRight, leftOut, remarks, sample } = judgement;
  return {
    status: statusOf(judgement),
    verdict: words,
    cells,
    rows,
    rows_right: rowsRight,
    left_out: leftOut,
    partly_checked: judgement.isPartial,
    remarks,
    sample: sample ? { total: sample.hands, alpha: sample.alpha, fit: sample.fit } : null,
  };
}

function fileBlocks(result: FileResult): Block[] {
  const { file, against, tables, tablesFound } = result;
  if (!against) return [passage("title", file), ...result.problems.map(({ message }) => passage("warning", message))];
  const known = Object.entries({ holding: against.hold, without: against.dead }).flatMap(([word, cards]) =>
    cards.length > 0 ? `, ${word} ${cards.join(" ")}` : [],
  );
  const title = (place: string): Block => passage("title", `${file}${place}, against ${against.game}${known.join("")}`);
  if (tables.length === 1) return [title(tablesFound > 1 ? `, ${tables[0].label}` : ""), ...judgementBlocks(result)];
  const { remarks, leftOut } = result.fileLevel;
  return [
    ...tables.flatMap((table) => [title(`, ${table.label}`), ...judgementBlocks(table)]),
    passage("title", `${file}, as a whole`),
    ...sentences([...remarks, ...(leftOut.length > 0 ? [`left out ${listed(leftOut)}`] : [])]),
    passage("text", `Result: ${fileVerdict(result)}${caveat(result)}.`),
  ];
}

function judgementBlocks(judgement: Judgement): Block[] {
  const { findings, remarks, leftOut, cells, sample } = judgement;
  const placed = findings.filter(({ rule }) => rule !== null);
  const shown = [...placed.slice(0, MOST_SHOWN), ...findings.filter(({ rule }) => rule === null)];
  const hidden = findings.length - shown.length;
  const fit = sample?.fit ? `: chi-squared ${fitFigures(sample.fit)}` : "";
  return [
    ...shown.map((finding) =>
      passage(
        finding.severity === "error" ? "warning" : "text",
        findingText(finding, !sample || finding.rule === "Total"),
      ),
    ),
    ...sentences([
      ...(hidden > 0 ? [`${counted(hidden, "more finding")}; -f csv lists them all`] : []),
      ...remarks,
      ...(sample ? [`a sample of ${counted(sample.hands, "hand")}, tested at alpha ${sample.alpha}${fit}`] : []),
      `checked ${counted(cells, "cell")}; left out ${leftOut.length > 0 ? listed(abridged(leftOut, MOST_SHOWN)) : "nothing"}`,
    ]),
    passage("text", `Result: ${verdictOf(judgement)}${caveat(judgement)}.`),
  ];
}

function findingText({ line, rule, column, printed, expected, severity, hint }: Finding, isExact: boolean): string {
  const start = `${severity === "error" ? "Error" : "Note"}${line === null ? "" : `, line ${line}`}`;
  // No full stop, which would be copied with an option at the end.
  if (rule === null) return `${start}: ${hint}`;
  const values = isExact ? `printed ${printed}, should be ${expected}` : `${printed} seen, ${expected} expected`;
  return `${start}: ${rule}${isExact ? `, ${column}` : ""}: ${values}${hint ? ` (${hint})` : ""}`;
}

function fileVerdict(result: FileResult): string {
  const { tables } = result;
  if (tables.length < 2) return verdictOf(result);
  return `${tables.filter((table) => statusOf(table) === "right").length} of ${counted(tables.length, "table")} right`;
}

function verdictOf(result: Judgement): string {
  const { rows, rowsRight, by, lacksRows, sample, cells } = result;
  const status = statusOf(result);
  if (status === "unread" && cells === 0) return "could not be checked";
  if (sample) {
    if (status === "wrong") return "not consistent with fair dealing";
    return sample.isTooSmall ? "the sample is too small to tell" : "consistent with fair dealing";
  }
  const right = `${grouped(rowsRight)} of ${counted(rows, by)} right`;
  if (status === "unread") return `${right}, but part of the table could not be read`;
  const elsewhere = status === "wrong" && rowsRight === rows && !lacksRows ? ", but other figures are wrong" : "";
  return right + (lacksRows ? ", others missing" : elsewhere);
}

function isPartlyChecked({ isPartial, cells }: Judgement): boolean {
  return isPartial && cells > 0;
}

function caveat(judgement: Judgement): string {
  return isPartlyChecked(judgement) ? "; only partly checked" : "";
}

/** CSV has no field for the caveat, so it gets a row. */
function partialNote({ file, leftOut }: FileResult): Finding & { file: string } {
  const what = leftOut.length > 0 ? `; left out ${listed(abridged(leftOut, MOST_SHOWN))}` : "";
  return { file, ...tableFinding("note", `only partly checked${what}`) };
}

/** One that ends with a flag gets no full stop, which would be copied with it. */
function sentences(texts: readonly string[]): Block[] {
  return texts.map((text) => {
    const stop = / --[a-z]+(?: '.*'| [^\s,;]+)?$/.test(text) ? "" : ".";
    return passage("text", `${text[0].toUpperCase()}${text.slice(1)}${stop}`);
  });
}
