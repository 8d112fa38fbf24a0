import { withoutPaint } from "../aligned.js";
import { type Layout, layoutOf } from "../layout.js";
import { isBorder } from "../markdown.js";
import { isBlank, type Line } from "./part.js";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 4000;
const SENTENCE_WORDS = 6;
const FENCE = /^\s*(?:(?:`{3,}|~{3,})[\w+-]{0,20}|"""|'''|(?:<\/?(?:pre|code)>){1,2}|\\(?:begin|end)\{verbatim\})\s*$/;
const FORUM_CODE = /\[\/?code\]/gi;

/** Lines without an empty one between them. */
export interface Paragraph {
  lines: Line[];
  layout: Layout;
  /** The text of its first lines. */
  sample: string[];
  /** A code fence parts it from the one before. */
  isFenced: boolean;
}

export function* paragraphsOf(lines: readonly Line[]): Generator<Paragraph> {
  let run: Line[] = [];
  let isFenced = false;
  for (const own of [...lines, { line: 0, text: "" }]) {
    const line = own.text.includes("[") ? { ...own, text: own.text.replace(FORUM_CODE, "") } : own;
    const isFence = line.text.length < 80 && FENCE.test(line.text);
    if (!isFence && !isBlank(line)) {
      run.push(line);
      continue;
    }
    for (const part of withSentencesApart(run)) {
      const sample = part.slice(0, SAMPLE_LINES).map(({ text }) => withoutPaint(text.slice(0, SAMPLE_LINE_LENGTH)));
      yield { lines: part, layout: layoutFor(sample), sample, isFenced };
      isFenced = false;
    }
    run = [];
    isFenced ||= isFence;
  }
}

function layoutFor(sample: readonly string[]): Layout {
  const layout = layoutOf(sample);
  const isDrawn = sample.some(isBorder) && layout.kind !== "delimited";
  const isProse = !isDrawn && 2 * sample.filter(isWordy).length > sample.length;
  return isProse || layout.kind === "json" ? { kind: "plain" } : layout;
}

/** Many words, and nothing that parts cells: a comma has a space after it, and no number stands alone between two. */
export function isWordy(text: string): boolean {
  const line = text.slice(0, SAMPLE_LINE_LENGTH).trim();
  if (line.split(" ", SENTENCE_WORDS).length < SENTENCE_WORDS) return false;
  const bare = line.replace(/(?<=\s\(?\d{1,3})(?:,\d{3})+/g, "");
  return !/[\t|│]|(?<![.!?]) {2}|[,;]\S|[,;] [\d.%]+(?:[,;]|$)/.test(bare);
}

/** Sentences that touch a table, above or below, would blur its layout. */
function withSentencesApart(lines: Line[]): Line[][] {
  const endsSentence = ({ text }: Line): boolean => /[.:!?]$/.test(text.trimEnd());
  const first = lines.findIndex(({ text }) => !isWordy(text));
  if (first < 0) return lines.length > 0 ? [lines] : [];
  const start = lines.slice(0, first).findLastIndex(endsSentence) + 1;
  const end = endsSentence(lines.at(-1)!) ? lines.findLastIndex(({ text }) => !isWordy(text)) + 1 : lines.length;
  return [lines.slice(0, start), lines.slice(start, end), lines.slice(end)].filter(({ length }) => length > 0);
}
