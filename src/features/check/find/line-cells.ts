import { withoutMarkup } from "../../../formats/read/markdown.js";
import { isDescription } from "../words/rule-words.js";
import { figureCells, type LineCell, type LineStyle, wordsOf } from "./line-figures.js";

/** A line with more is prose. */
const MOST_WORDS = 50;
const LONGEST_LINE = 500;

/** A line of free text as a row. */
export interface LineCells {
  name: string;
  /** Its figures, then any remark. */
  cells: LineCell[];
}

export type Cutter = (line: string, style: LineStyle) => LineCells | undefined;

/** "Full house: 3,744 (0.144%)" is a name and two figures. Undefined unless figures end the line, or a remark on them. */
export const nameFirst: Cutter = (line, style) => withRemark(line, style, (words) => afterName(words, style));

/** "Flush five cards of one suit 5108": what lies between the name and the figures describes the hand. */
export const described: Cutter = (line, style) =>
  withRemark(line, style, (words) => {
    const plain = afterName(words, style);
    if (!plain || style.isName(plain.name)) return plain;
    const head = plain.name.split(" ");
    const size = head.findLastIndex((_, end) => end < 5 && style.isName(nameOf(head.slice(0, end + 1)))) + 1;
    const text = head.slice(size).join(" ");
    return size > 0 && isDescription(text)
      ? { name: nameOf(head.slice(0, size)), cells: [...plain.cells, { text }] }
      : plain;
  });

/** "There were 5108 flushes (0.197%)", or in source code "5108, // flush". */
export const figureFirst: Cutter = (line, style) => {
  const form = /^(?:\D*\s)?(\d[\d.,_]*?%?)[,:]?\s+(?:(?:\/[/*]|[#=-])\s*)?(\S.*?)(?:\s*\*\/|\.)?$/;
  const [, figure, rest] = (line.length <= LONGEST_LINE && form.exec(line.trim())) || [];
  if (figure === undefined || !figureCells([figure], style)) return undefined;
  const { name, cells } = nameFirst(rest, style) ?? { name: rest, cells: [] };
  // "2 pair" is a name.
  return style.isName(name) && !style.isName(figure + name) ? { name, cells: [{ text: figure }, ...cells] } : undefined;
};

/** The rows of "{'pair': 4226, 'flush': 20}", if every name in it is known. */
export function pairsIn(line: string, { isName }: LineStyle): string[][] | undefined {
  if (line.length > 2 * LONGEST_LINE || line.split(/[:=]/).length < 4) return undefined;
  const pair = /([^\s'"{(,;:=][^'"{(,;:=]*)['"]? ?[:=] ?(\d+(?:,\d{3})*(?:\.\d+)?(?:e-\d+)?%?)/g;
  const pairs = Array.from(line.matchAll(pair), ([, name, figure]) => [name.trim(), figure]);
  return pairs.length > 2 && pairs.every(([name]) => isName(name)) ? pairs : undefined;
}

/** Words in brackets, a comment or a formula may follow the figures. */
function withRemark(
  line: string,
  style: LineStyle,
  cut: (words: string[]) => LineCells | undefined,
): ReturnType<Cutter> {
  if (line.length > LONGEST_LINE || !/\d/.test(line) || line.trimEnd().endsWith(":")) return undefined;
  const attempt = (text: string): ReturnType<Cutter> => {
    const words = wordsOf(withoutMarkup(text));
    return words.length > MOST_WORDS ? undefined : cut(words);
  };
  const text = style.hasStops ? line.trim().replace(/\.$/, "") : line.trim();
  const [, main, remark] =
    /^(.*?[\d%)],?)\s+(\([^()]*[a-z]{3}[^()]*\)$|(?:\/\/|#) .*|\$.*\\(?:choose|binom).*\$$)/i.exec(text) ?? [];
  const whole = remark === undefined || remark.startsWith("(") ? attempt(text) : undefined;
  const short = whole || remark === undefined ? undefined : attempt(main);
  return short ? { ...short, cells: [...short.cells, { text: remark }] } : whole;
}

/** The name is the shortest start that is a known one and leaves only figures, or else the shortest that does that. */
function afterName(words: string[], style: LineStyle): LineCells | undefined {
  let unknown: LineCells | undefined;
  for (let end = 1; end < words.length; end++) {
    const name = nameOf(words.slice(0, end));
    const isKnown = style.isName(name);
    const cells = isKnown || !unknown ? figureCells(words.slice(end), style, isKnown) : undefined;
    if (cells && isKnown) return { name, cells };
    if (cells) unknown = { name, cells };
  }
  return unknown;
}

function nameOf(words: string[]): string {
  return words
    .join(" ")
    .replace(/\s+/g, " ")
    .replace(/[ :=,–—-]+$/, "")
    .replace(/^(["'])(.+)\1$/, "$2");
}
