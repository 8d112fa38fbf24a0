import { type Layout, layoutOf } from "../layout.js";
import { isBlank, type Line } from "../lines.js";
import { isBorder } from "../markdown.js";
import { SAMPLE_LINE_LENGTH, sampleOf } from "../text-rows.js";

const SENTENCE_WORDS = 6;
const FENCE = /^\s*(?:(?:`{3,}|~{3,})[\w+-]{0,20}|"""|'''|(?:<\/?(?:pre|code)>){1,2}|\\(?:begin|end)\{verbatim\})\s*$/;
const FORUM_CODE = /\[\/?code\]/gi;

/** Lines without an empty one between them. */
export interface Paragraph {
  lines: Line[];
  layout: Layout;
  /** The text of its first lines. */
  sample: string[];
  /** A code fence separates it from the one before. */
  isFenced: boolean;
}

export function* paragraphsOf(lines: readonly Line[]): Generator<Paragraph> {
  let run: Line[] = [];
  let isFenced = false;
  for (const source of [...lines, { line: 0, text: "" }]) {
    const line = source.text.includes("[") ? { ...source, text: source.text.replace(FORUM_CODE, "") } : source;
    const isFence = line.text.length < 80 && FENCE.test(line.text);
    if (!isFence && !isBlank(line)) {
      run.push(line);
      continue;
    }
    for (const part of withSentencesApart(run)) {
      const sample = sampleOf(part);
      yield { lines: part, layout: layoutFor(sample), sample, isFenced };
      isFenced = false;
    }
    run = [];
    isFenced ||= isFence;
  }
}

function layoutFor(sample: readonly string[]): Layout {
  const layout = layoutOf(sample);
  const hasBorder = sample.some(isBorder) && layout.kind !== "delimited";
  const isProse = !hasBorder && 2 * sample.filter(isSentence).length > sample.length;
  return isProse || layout.kind === "json" ? { kind: "plain" } : layout;
}

/** Many words, and nothing that separates cells: a comma has a space after it, and no number stands alone between two. */
export function isSentence(text: string): boolean {
  const line = text.slice(0, SAMPLE_LINE_LENGTH).trim();
  if (line.split(" ", SENTENCE_WORDS).length < SENTENCE_WORDS) return false;
  const bare = line.replace(/(?<=\s\(?\d{1,3})(?:,\d{3})+/g, "");
  return !/[\t|│]|(?<![.!?]) {2}|[,;]\S|[,;] [\d.%]+(?:[,;]|$)/.test(bare);
}

/** Sentences that touch a table, above or below, would blur its layout. */
function withSentencesApart(lines: Line[]): Line[][] {
  const endsSentence = ({ text }: Line): boolean => /[.:!?]$/.test(text.trimEnd());
  const first = lines.findIndex(({ text }) => !isSentence(text));
  if (first < 0) return lines.length > 0 ? [lines] : [];
  const start = lines.slice(0, first).findLastIndex(endsSentence) + 1;
  const end = endsSentence(lines.at(-1)!) ? lines.findLastIndex(({ text }) => !isSentence(text)) + 1 : lines.length;
  return [lines.slice(0, start), lines.slice(start, end), lines.slice(end)].filter(({ length }) => length > 0);
}
