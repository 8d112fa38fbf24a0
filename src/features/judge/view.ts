import { printable } from "../../basics/printable.js";
import { counted, grouped, listed, shellWord } from "../../basics/words.js";
import { handResult } from "../../engine/scorer/hand-result.js";
import { ruleColumn } from "../../formats/write/game-blocks.js";
import { type Block, type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import { parseCards } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import { NOTHING } from "../../model/definition.js";
import type { Group, Suite } from "./cases.js";
import { MOST_BYTES } from "./program.js";
import { type CasesResult, type FailureRow, type JudgeResult, VERDICTS } from "./results.js";

const SHOWN = { lines: 10, columns: 200, cell: 12 };

const GROUP_NOUNS: Record<Group, string> = {
  sample: "sample",
  example: "example",
  "near-run": "near-run",
  class: "other class",
  "sorted-run": "sorted run",
  flush: "flush",
  "near-flush": "near-flush",
};

export function casesOutput(suite: Suite, result: CasesResult): Output {
  const { directory, total } = result;
  return {
    json: () => result,
    csv: () => sheetOf(["case", "hand", "rule", "expected"], result.cases),
    view: () => [
      passage("line", `Wrote ${counted(total, "case")} to ${shellWord(directory)}, as NAME.in and NAME.out.`),
      ...coverageBlocks(suite),
    ],
  };
}

/** Says why a hand scores what it does. */
type Explain = (cards: Card[]) => Block[];

export function judgeOutput(suite: Suite, result: JudgeResult, explain: Explain): Output {
  return {
    json: () => result,
    csv: () =>
      sheetOf(
        ["case", "verdict", "hand", "rule", "expected", "output", "exit_code", "signal"],
        result.failures.map((failure) => ({ ...failure, output: printable(trimmed(failure.output)) })),
      ),
    view: () => judgeBlocks(suite, result, explain),
  };
}

function judgeBlocks(suite: Suite, result: JudgeResult, explain: Explain): Block[] {
  const { ok, failures, judged, total, interrupted } = result;
  if (ok) return [passage("title", `AC: all ${counted(total, "case")} passed`), ...coverageBlocks(suite)];
  const progress = `${grouped(judged)} of ${counted(total, "case")}`;
  const notice = interrupted ? [passage("warning", `Incomplete: interrupted after ${progress}.`)] : [];
  if (failures.length === 0) return [...notice, passage("text", "No case had failed.")];

  const first = failureBlocks(failures[0], result.time_limit, explain(parseCards(suite.game.deck, failures[0].hand)));
  if (judged < total && !interrupted) {
    return [...first, passage("text", `Stopped after ${progress}. --keep-going runs the rest.`)];
  }
  return [
    ...first,
    passage("title", `${grouped(failures.length)} of ${counted(judged, "case")} failed`),
    failuresByRule(suite, result),
    ...notice,
  ];
}

function coverageBlocks({ game, cases, coverage }: Suite): Block[] {
  const { classes, scores, rules } = coverage;
  const covered = [counted(classes, "class"), counted(scores, "score"), counted(rules, "rule")];
  const groups = Object.entries(GROUP_NOUNS).flatMap(([name, noun]) => {
    const count = cases.filter(({ group }) => group === name).length;
    return count > 0 ? counted(count, noun) : [];
  });
  return [
    passage("text", `Covered: every class of hands in ${game.definition.name} (${covered.join(", ")}).`),
    passage("text", `Cases: ${listed(groups)}.`),
  ];
}

function failureBlocks(failure: FailureRow, timeLimit: number, explanation: Block[]): Block[] {
  const output = linesOf(failure.output);
  const stderr = linesOf(failure.stderr).slice(-SHOWN.lines);
  return [
    passage("title", `${failure.verdict}: ${VERDICTS[failure.verdict]} on case ${failure.case}`),
    ...failureCause(failure, timeLimit).map((sentence) => passage("warning", sentence)),
    passage("text", "Input:"),
    passage("verbatim", failure.input.trimEnd()),
    passage("text", `Expected: ${failure.expected}`),
    ...explanation,
    ...(output.length > 1
      ? excerpt(output.length > SHOWN.lines ? "Output, the start:" : "Output:", output.slice(0, SHOWN.lines))
      : [passage("line", output.length === 0 ? "No output." : `Output: ${output[0]}`)]),
    ...excerpt("Standard error, the end:", stderr),
  ];
}

function failureCause({ verdict, exit_code: exitCode, signal }: FailureRow, timeLimit: number): string[] {
  if (verdict === "TLE")
    return [`It ran for more than ${timeLimit} s, also when tried again alone. -t sets the limit.`];
  if (verdict === "RE") return [signal ? `It was ended by ${signal}.` : `It exited with status ${exitCode}.`];
  const [output, stderr] = [MOST_BYTES.output, MOST_BYTES.stderr].map((bytes) => `${bytes / 2 ** 20} MiB`);
  return verdict === "OLE" ? [`It wrote more than ${output} of output, or ${stderr} to standard error.`] : [];
}

function excerpt(heading: string, lines: string[]): Block[] {
  return lines.length === 0 ? [] : [passage("text", heading), passage("verbatim", lines.join("\n"))];
}

function failuresByRule({ game, cases }: Suite, { failures, judged }: JudgeResult): Block {
  const judgedRules = cases.slice(0, judged).map(({ cards }) => handResult(game, cards).rule);
  const rows = [...new Set([...game.rules.map(({ name }) => name), NOTHING])]
    .map((rule) => ({ rule, failed: failures.filter((failure) => failure.rule === rule) }))
    .filter(({ failed }) => failed.length > 0);
  return tableOf(rows, [
    { ...ruleColumn(game.definition), heading: "Expected rule" },
    { heading: "Failed", cell: ({ failed }) => grouped(failed.length) },
    { heading: "Of", cell: ({ rule }) => grouped(judgedRules.filter((other) => other === rule).length) },
    {
      heading: "Verdict",
      align: "left",
      cell: ({ failed }) => [...new Set(failed.map((row) => row.verdict))].join(" "),
    },
    { heading: "First hand", align: "left", cell: ({ failed }) => failed[0].hand },
    { heading: "Expected", cell: ({ failed }) => String(failed[0].expected) },
    { heading: "Output", optional: true, cell: ({ failed }) => truncated(trimmed(failed[0].output), SHOWN.cell) },
  ]);
}

function linesOf(text: string): string[] {
  const lines = trimmed(text) === "" ? [] : trimmed(text).split(/\r?\n/);
  return lines.map((line) => truncated(line.replaceAll("\t", "    "), SHOWN.columns));
}

/** A byte order mark is spelt out, since it makes an answer wrong and cannot be seen. */
function trimmed(text: string): string {
  return text.replaceAll("\ufeff", "\\ufeff").trim();
}

function truncated(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 3)}...` : text;
}
