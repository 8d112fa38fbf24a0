import { withoutMarkup } from "../../../formats/read/markdown.js";
import { figuresIn, hasNumber } from "../read/figure.js";
import { headingOf } from "../words/headings.js";

/** A line with more is prose. */
const MOST_WORDS = 40;
const LONGEST_LINE = 500;
/** "about 1 in 2 598 960 hands" */
const MOST_FIGURE_WORDS = 9;
/** Stands among the words for two spaces or more, which no figure reaches across. */
const GAP = "\t";
const FILLER =
  /^(?:[\t:=≈~|,;()/*–—→-]*|->|=>|or|and|is|are|of|an?|the|with|hit|occurred|about|approx\.?|approximately|soit|also|oder|ou|o)$/i;

/** A line of free text as a row. */
export interface LineCells {
  name: string;
  /** Its figures, then any remark. A label is what stands before a figure, as in "seen=0.128%". */
  cells: { text: string; label?: string }[];
}

export interface LineStyle {
  isName: (text: string) => boolean;
  /** "5 108" is one number. */
  hasSpacedDigits?: boolean;
  /** Each row ends with a full stop. */
  hasStops?: boolean;
}

/** "Full house: 3,744 (0.144%)" is a name and two figures. Undefined unless figures end the line. */
export function lineCells(line: string, style: LineStyle): LineCells | undefined {
  if (line.length > LONGEST_LINE || !/\d/.test(line) || line.trimEnd().endsWith(":")) return undefined;
  const text = withoutMarkup(line.trim()).replace(style.hasStops ? /\.$/ : /$/, "");
  const [, main = text, remark] = /^(.*[\d%)]) +\(([^()]*[a-z]{3}[^()]*)\)$/i.exec(text) ?? [];
  const found = cut(wordsOf(text), style);
  if (found || remark === undefined) return found;
  const short = cut(wordsOf(main), style);
  return short && { ...short, cells: [...short.cells, { text: remark }] };
}

/** "5108 flushes", or in source code "5108, // flush". */
export function figureFirstCells(line: string, { isName }: LineStyle): LineCells | undefined {
  const [, figure, name] = /^\s*(\d[\d.,_]*?%?)[,:]?\s+(?:(?:\/[/*]|[#=-])\s*)?(\p{L}.*?)(?:\s*\*\/)?\s*$/u.exec(
    line.slice(0, LONGEST_LINE),
  ) ?? [undefined, "", ""];
  // "2 pair" is a name.
  return isName(name) && !isName(figure + name) && hasNumber(figure) ? { name, cells: [{ text: figure }] } : undefined;
}

function wordsOf(text: string): string[] {
  return text
    .replace(/ *(?:\t| {2}|\.{3}|…)[\s.…]*/g, ` ${GAP} `)
    .replace(/(?<=[^\d\s]):(?=[\d.])/g, ": ")
    .replace(/=(?!>)|(?<=[\d%])(?=\(\d)/g, " $& ")
    .split(" ")
    .filter(Boolean);
}

/** The name is the shortest start that is a known one and leaves only figures, or else the shortest that does that. */
function cut(words: string[], style: LineStyle): LineCells | undefined {
  if (words.length > MOST_WORDS) return undefined;
  let unknown: LineCells | undefined;
  for (let end = 1; end < words.length; end++) {
    const name = nameOf(words.slice(0, end));
    const isKnown = style.isName(name);
    const cells = isKnown || !unknown ? figureCells(words.slice(end), style, isKnown) : undefined;
    if (cells && isKnown) return { name, cells };
    if (cells) unknown = { name, cells };
  }
  // "Flush: five cards of one suit - 5108"
  const [, head = "", description = ""] =
    /^(.+?)(?:: | [-–—] |\t)(.*\b[a-z]{3,} .*[a-z]{3}.*)$/.exec(unknown?.name ?? "") ?? [];
  if (unknown && style.isName(head.trim()))
    return { name: head.trim(), cells: [...unknown.cells, { text: description }] };
  return unknown && { ...unknown, name: unknown.name.replace(/ ?\t ?/g, " ") };
}

function nameOf(words: string[]): string {
  return words
    .join(" ")
    .replace(/[\s:=,–—-]+$/, "")
    .replace(/^(["'])(.+)\1$/, "$2");
}

/** Undefined unless all the words are figures, their labels, or what joins them. After a known name, a slip counts too. */
function figureCells(words: string[], style: LineStyle, allowsSlips: boolean): LineCells["cells"] | undefined {
  const cells: LineCells["cells"] = [];
  let labels: string[] = [];
  for (let start = 0; start < words.length; ) {
    const word = words[start];
    const size = figureSize(words.slice(start, start + MOST_FIGURE_WORDS), style);
    const label = bare(word).replace(/:$/, "");
    const isAssigned = cells.length > 0 && (word.endsWith(":") || words[start + 1] === "=") && !style.isName(label);
    if (size > 0 || (allowsSlips && /^\(?-?[\d.]*\d[^♠-♧]*$/.test(word))) {
      cells.push({ text: bare(words.slice(start, start + Math.max(1, size)).join(" ")), label: labels.join(" ") });
      labels = [];
    } else if (/^[-–—]$/.test(word) && words[start - 1] === GAP && cells.length > 0) cells.push({ text: word });
    else if (!FILLER.test(word)) {
      const isLabel = ["figure", "vague", "other"].includes(headingOf(label).role) && !style.isName(label);
      if (!isAssigned && !isLabel) return undefined;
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
  for (let size = /[\d≈~<>]|^one$/i.test(words[0]) ? most : 0; size > 0; size--) {
    const text = bare(words.slice(0, size).join(" "));
    const isOne = !/[=()]/.test(text) && !/[.,] |\d\.$/.test(text) && (hasSpacedDigits || !/\d \d{3}/.test(text));
    if (isOne && hasNumber(text) && figuresIn(text)!.length === 1) return size;
  }
  return 0;
}

function bare(text: string): string {
  return text.replace(/^\(|\)?[,;]?$/g, "");
}
