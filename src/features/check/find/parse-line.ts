// Parses one line of free text, such as "Flush: 5,108 (0.197%)", into a name and its figures.

import { withoutMarkup } from "../../../formats/read/markdown.js";
import { figuresIn, hasNumber, isFormula } from "../read/figure.js";
import { headingOf } from "../words/headings.js";
import { isDescription } from "../words/rule-words.js";

/** A line with more is prose. */
const MOST_WORDS = 50;
const LONGEST_LINE = 500;

/** "about 1 in 2 598 960 hands" */
const MOST_FIGURE_WORDS = 9;
/** Stands among the words for two spaces or more, which no figure reaches across. */
const GAP = "\t";
const FILLER =
  /^(?:[\t:=≈~|,;()/*–—→-]*|->|=>|or|and|is|are|of|an?|the|with|hit|occurred|about|approx\.?|approximately|soit|environ|also|oder|etwa|ca\.|ou|o|약|約|约)$/i;
/** Starts like a number, and is no card. */
const TYPO = /^\(?[-+−]?\.?\d[^♠-♧]*$/;

export interface LineCell {
  text: string;
  /** What stands before the figure, as in "seen=0.128%". */
  label?: string;
}

export interface LineStyle {
  isName: (text: string) => boolean;
  /** "5 108" is one number. */
  hasSpacedDigits?: boolean;
  /** Each row ends with a full stop. */
  hasStops?: boolean;
}

/** A line of free text as a row. */
export interface LineCells {
  name: string;
  /** Its figures, then any remark. */
  cells: LineCell[];
}

export type LineParser = (line: string, style: LineStyle) => LineCells | undefined;

/** "Full house: 3,744 (0.144%)" is a name and two figures. Undefined unless figures end the line, or a remark on them. */
export const nameFirst: LineParser = (line, style) => withRemark(line, style, (words) => afterName(words, style));

/** "Flush five cards of one suit 5108": what lies between the name and the figures describes the hand. */
export const described: LineParser = (line, style) =>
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
export const figureFirst: LineParser = (line, style) => {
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
  parse: (words: string[]) => LineCells | undefined,
): ReturnType<LineParser> {
  if (line.length > LONGEST_LINE || !/\d/.test(line) || line.trimEnd().endsWith(":")) return undefined;
  const attempt = (text: string): ReturnType<LineParser> => {
    const words = wordsOf(withoutMarkup(text));
    return words.length > MOST_WORDS ? undefined : parse(words);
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

function wordsOf(text: string): string[] {
  return text
    .replace(/(?<=\d (?:in|of|to|\/)) +(?=\d)/g, " ")
    .replace(/ *(?:\t| {2}|\.{3}|…)(?:[\s…]|\.(?!\d)|(?<=\.)\.)*/g, ` ${GAP} `)
    .replace(/(?<=[^\d\s]):(?=[\d.])/g, ": ")
    .replace(/=(?!>)|(?<=[\d%])(?=\(\d)/g, " $& ")
    .split(" ")
    .filter(Boolean);
}

/** Undefined unless all the words are figures, their labels, or what joins them. After a known name, a typo counts too. */
function figureCells(words: string[], style: LineStyle, allowsTypos = false): LineCell[] | undefined {
  const cells: LineCell[] = [];
  let labels: string[] = [];
  const equals = words.indexOf("=");
  const left = words
    .slice(0, Math.max(0, equals))
    .join(" ")
    .replace(/^[\s:]+/, "");
  const formula = allowsTypos && !words.slice(1, equals).includes(GAP) && isFormula(left) ? `${left} = ` : "";
  for (let start = formula ? equals + 1 : 0; start < words.length; ) {
    const word = words[start];
    const size = figureSize(words.slice(start, start + MOST_FIGURE_WORDS), style);
    const label = unbracketed(word);
    if (size > 0 || (allowsTypos && TYPO.test(word))) {
      const text = unbracketed(words.slice(start, start + Math.max(1, size)).join(" "));
      cells.push({ text: cells.length === 0 ? formula + text : text, label: labels.join(" ") });
      labels = [];
    } else if (/^[-–—]$/.test(word) && words[start - 1] === GAP && cells.length > 0) cells.push({ text: word });
    else if (!FILLER.test(label)) {
      const next = words[start + 1] ?? "";
      const isAssigned =
        cells.length > 0 && (word.endsWith(":") || next === "=" || (allowsTypos && /^\d*[.,]\d|^\d+%/.test(next)));
      const isLabel =
        !style.isName(label) && (isAssigned || ["figure", "vague", "other"].includes(headingOf(label).role));
      // Before the first figure a word may be part of the name, as in "Flush draw = 35%". The letter in "n=5108" is not.
      const isSymbol = allowsTypos && next === "=" && /^[a-z]$/.test(word);
      if (!isLabel && !isSymbol) return undefined;
      labels.push(label);
    }
    start += Math.max(1, size);
  }
  // "0.197% chance"
  if (labels.length > 0 && cells.length > 0) cells.at(-1)!.label ||= labels.join(" ");
  return cells.some(({ text }) => hasNumber(text)) && !words.at(-1)!.endsWith(".") ? cells : undefined;
}

/** How many of the first words make one figure. */
function figureSize(words: string[], { hasSpacedDigits }: LineStyle): number {
  const most = words.includes(GAP) ? words.indexOf(GAP) : words.length;
  for (let size = /[\d≈~<>]|^(?:one|once)$/i.test(words[0]) ? most : 0; size > 0; size--) {
    const text = unbracketed(words.slice(0, size).join(" "));
    const isOne = !/[=()]|[.,] |\d\.$/.test(text) && (hasSpacedDigits || !/\d \d{3}/.test(text));
    if (isOne && hasNumber(text) && figuresIn(text)!.length === 1) return size;
  }
  return 0;
}

function unbracketed(text: string): string {
  return text.replace(/^\(|\)?[,;:]?$/g, "");
}
