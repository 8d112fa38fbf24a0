import { counted, grouped, listed } from "../../basics/words.js";
import { RESULT_FORMAT } from "../../formats/result.js";
import { type Block, type Output, passage, sheetOf } from "../../formats/write/output.js";
import { fitFigures } from "../frequencies/sample-view.js";
import { type FileResult, type Finding, general, statusOf } from "./result.js";

const COLUMNS = ["file", "line", "rule", "column", "printed", "expected", "severity", "hint"] as const;
/** For each file, in the views for people. */
const MOST_SHOWN = 50;

export function checkOutput(results: readonly FileResult[]): Output {
  const findings = (): (Finding & { file: string })[] =>
    results.flatMap(({ file, findings: own, problems }) =>
      [...own, ...problems.map(({ message }) => general("error", message))].map((finding) => ({ file, ...finding })),
    );
  return {
    json: () => ({
      format: RESULT_FORMAT,
      kind: "check",
      ok: results.every((result) => statusOf(result) === "right"),
      findings: findings(),
      files: results.map((result) => ({
        file: result.file,
        status: statusOf(result),
        verdict: verdict(result),
        cells: result.cells,
        rows: result.rows,
        rows_right: result.rowsRight,
        left_out: result.leftOut,
        remarks: result.remarks,
        sample: result.sample
          ? { total: result.sample.hands, alpha: result.sample.alpha, fit: result.sample.fit }
          : null,
      })),
    }),
    csv: () => sheetOf(COLUMNS, findings()),
    view: () => [
      ...results.flatMap(fileBlocks),
      ...(results.length > 1
        ? [
            passage("title", "Summary"),
            ...results.map((result) => passage("line", `${result.file}: ${verdict(result)}`)),
          ]
        : []),
    ],
  };
}

function fileBlocks(result: FileResult): Block[] {
  const { file, against, findings, remarks, leftOut, cells, sample } = result;
  if (!against) return [passage("title", file), ...result.problems.map(({ message }) => passage("warning", message))];
  const known = Object.entries({ holding: against.hold, without: against.dead }).flatMap(([word, cards]) =>
    cards.length > 0 ? `, ${word} ${cards.join(" ")}` : [],
  );
  const placed = findings.filter(({ rule }) => rule !== null);
  const shown = [...placed.slice(0, MOST_SHOWN), ...findings.filter(({ rule }) => rule === null)];
  const hidden = findings.length - shown.length;
  const fit = sample?.fit;
  const lines = [
    hidden > 0 && `${counted(hidden, "more finding")}; -f csv lists them all`,
    ...remarks,
    sample &&
      `a sample of ${counted(sample.hands, "hand")}, tested at alpha ${sample.alpha}` +
        (fit ? `: chi-squared ${fitFigures(fit)}` : ""),
    `checked ${counted(cells, "cell")}; left out ${leftOut.length > 0 ? listed(leftOut) : "nothing"}`,
  ];
  return [
    passage("title", `${file}, against ${against.game}${known.join("")}`),
    ...shown.map((finding) =>
      passage(finding.severity === "error" ? "warning" : "text", findingText(finding, !sample)),
    ),
    ...lines.flatMap((line) => (line ? passage("text", sentence(line)) : [])),
    passage("text", `Result: ${verdict(result)}.`),
  ];
}

function findingText({ line, rule, column, printed, expected, severity, hint }: Finding, isExact: boolean): string {
  const start = `${severity === "error" ? "Error" : "Note"}${line === null ? "" : `, line ${line}`}`;
  // No full stop, which would be copied with an option at the end.
  if (rule === null) return `${start}: ${hint}`;
  const values = isExact ? `printed ${printed}, should be ${expected}` : `${printed} seen, ${expected} expected`;
  return `${start}: ${rule}${isExact ? `, ${column}` : ""}: ${values}${hint ? ` (${hint})` : ""}`;
}

function verdict(result: FileResult): string {
  const { rows, rowsRight, by, lacksRows, sample, cells } = result;
  const status = statusOf(result);
  if (status === "unread" && cells === 0) return "could not be checked";
  if (sample) {
    if (status === "wrong") return "not consistent with fair dealing";
    return sample.isTooSmall ? "the sample is too small to tell" : "consistent with fair dealing";
  }
  const tally = `${grouped(rowsRight)} of ${counted(rows, by)} right`;
  if (status === "unread") return `${tally}, but part of the table could not be read`;
  const elsewhere = status === "wrong" && rowsRight === rows && !lacksRows ? ", but other figures are wrong" : "";
  return tally + (lacksRows ? ", others missing" : elsewhere);
}

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}
