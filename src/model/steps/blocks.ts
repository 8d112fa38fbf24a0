// The outline of the steps: lines become statements, and colons and indentation make blocks of them.

import { InputError, unlessRefused } from "../../basics/errors.js";
import { QUOTED_NAME, withPlainWidths } from "../questions/tokens.js";
import { STEP_LIMITS } from "./limits.js";
import { errorAt, type StepLine, type StepText, textOfLine } from "./source.js";

/** A statement, and if it ends in a colon, its block. */
export interface Statement {
  excerpt: StepText;
  block?: Statement[];
}

interface ScannedLine {
  indentation: string;
  statements: { excerpt: StepText; hasColon: boolean }[];
}

/** A quote inside a word is an apostrophe. */
const SEPARATOR = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${QUOTED_NAME})|(?<sign>[;:#])`, "gu");
const TAB_WIDTHS = [4, 8, 2];
const OPENS_BLOCK = /^(?:if|else|while|repeat)\b/i;

export function parseBlocks(lines: readonly StepLine[]): Statement[] {
  const scanned = lines.map(scan).filter(({ statements }) => statements.length > 0);
  const steps = scanned.flatMap(({ statements }) => statements);
  if (steps.length > STEP_LIMITS.steps)
    throw errorAt(steps[STEP_LIMITS.steps].excerpt, `there may be up to ${STEP_LIMITS.steps} steps`);
  const tabbed = scanned.find(({ indentation }) => indentation.includes("\t"));
  // Among spaces, a tab is as wide as the editor made it. That matters only if two widths give different blocks.
  const readings = (tabbed ? TAB_WIDTHS : []).flatMap((width) => {
    const blocks = unlessRefused(() => blocksOf(scanned, width));
    return blocks ? [blocks] : [];
  });
  if (new Set(readings.map((blocks) => JSON.stringify(blocks, ["block"]))).size > 1)
    throw errorAt(
      tabbed!.statements[0].excerpt,
      "the blocks depend on how wide a tab is; indent with tabs or with spaces, not both",
    );
  return readings[0] ?? blocksOf(scanned, TAB_WIDTHS[0]);
}

function scan(typed: StepLine): ScannedLine {
  // The fences of a Markdown block come along when it is copied.
  const line = { ...typed, text: withPlainWidths(typed.text).replace(/^\s*```.*|[\u200b\ufeff]/g, "") };
  const statements: ScannedLine["statements"] = [];
  // The text of an option is one question, whatever signs are in it.
  const firstSeparator = "option" in line.origin ? line.text.replace(/(?<=^while .*):$/, "").length : 0;
  let start = 0;
  for (const { index, groups } of `${line.text}#`.matchAll(SEPARATOR)) {
    if (!groups!.sign || index < firstSeparator) continue;
    const excerpt = textOfLine(line, start, index);
    if (excerpt.text === "" && groups!.sign === ":") throw errorAt(excerpt, 'unexpected ":"');
    if (excerpt.text !== "") statements.push({ excerpt, hasColon: groups!.sign === ":" });
    if (groups!.sign === "#") break;
    start = index + 1;
  }
  for (const { excerpt, hasColon } of statements)
    if (!hasColon && OPENS_BLOCK.test(excerpt.text)) throw missingColon(excerpt);
  return { indentation: /^\s*/.exec(line.text)![0], statements };
}

function missingColon(excerpt: StepText): InputError {
  const { text } = excerpt;
  const { index = text.length, 0: gap = "" } = /,?\s+then\b|,?(?=\s+(?:draw|move|set|stop|break)\b)/i.exec(text) ?? {};
  return errorAt(excerpt, `a colon is missing; write ${text.slice(0, index)}:${text.slice(index + gap.length)}`, index);
}

function blocksOf(lines: readonly ScannedLine[], tabWidth: number): Statement[] {
  const widths = lines.map(({ indentation }) =>
    indentation.split("").reduce((width, space) => width + (space === "\t" ? tabWidth - (width % tabWidth) : 1), 0),
  );
  let next = 0;
  const misplaced = (): InputError =>
    errorAt(
      lines[next].statements[0].excerpt,
      widths[next] > widths[next - 1]
        ? "this line is indented, but the line before it does not end in a colon"
        : "uneven indentation: this line is level with no line above it; indent all the lines of a block alike",
    );
  /** The lines from the next one on that are indented as it is. */
  const block = (depth: number): Statement[] => {
    const statements: Statement[] = [];
    const width = widths[next];
    for (; widths[next] >= width; ) {
      if (widths[next] > width) throw misplaced();
      statements.push(...restOfLine(lines[next++].statements, width, depth));
    }
    return statements;
  };
  const restOfLine = (parts: ScannedLine["statements"], width: number, depth: number): Statement[] => {
    const colon = parts.findIndex(({ hasColon }) => hasColon);
    if (colon < 0) return parts;
    const { excerpt } = parts[colon];
    if (depth === STEP_LIMITS.nesting)
      throw errorAt(excerpt, `blocks may be nested up to ${STEP_LIMITS.nesting} levels deep`);
    const rest = parts.slice(colon + 1);
    if (rest.length === 0 && !(widths[next] > width))
      throw errorAt(
        excerpt,
        "no steps follow this colon; put them after it, or indent the lines below",
        excerpt.text.length,
      );
    return [
      ...parts.slice(0, colon),
      { excerpt, block: rest.length > 0 ? restOfLine(rest, width, depth + 1) : block(depth + 1) },
    ];
  };
  const statements = block(0);
  if (next < lines.length) throw misplaced();
  return statements;
}
