import { figuresIn, hasNumber, isFormula } from "../read/figure.js";
import { headingOf } from "../words/headings.js";

/** "about 1 in 2 598 960 hands" */
const MOST_FIGURE_WORDS = 9;
/** Stands among the words for two spaces or more, which no figure reaches across. */
const GAP = "\t";
const FILLER =
  /^(?:[\t:=≈~|,;()/*–—→-]*|->|=>|or|and|is|are|of|an?|the|with|hit|occurred|about|approx\.?|approximately|soit|environ|also|oder|etwa|ca\.|ou|o|약|約|约)$/i;
/** Starts like a number, and is no card. */
const SLIP = /^\(?[-+−]?\.?\d[^♠-♧]*$/;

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

export function wordsOf(text: string): string[] {
  return text
    .replace(/(?<=\d (?:in|of|to|\/)) +(?=\d)/g, " ")
    .replace(/ *(?:\t| {2}|\.{3}|…)(?:[\s…]|\.(?!\d)|(?<=\.)\.)*/g, ` ${GAP} `)
    .replace(/(?<=[^\d\s]):(?=[\d.])/g, ": ")
    .replace(/=(?!>)|(?<=[\d%])(?=\(\d)/g, " $& ")
    .split(" ")
    .filter(Boolean);
}

/** Undefined unless all the words are figures, their labels, or what joins them. After a known name, a slip counts too. */
export function figureCells(words: string[], style: LineStyle, allowsSlips = false): LineCell[] | undefined {
  const cells: LineCell[] = [];
  let labels: string[] = [];
  const equals = words.indexOf("=");
  const left = words
    .slice(0, Math.max(0, equals))
    .join(" ")
    .replace(/^[\s:]+/, "");
  const formula = allowsSlips && !words.slice(1, equals).includes(GAP) && isFormula(left) ? `${left} = ` : "";
  for (let start = formula ? equals + 1 : 0; start < words.length; ) {
    const word = words[start];
    const size = figureSize(words.slice(start, start + MOST_FIGURE_WORDS), style);
    const label = bare(word);
    if (size > 0 || (allowsSlips && SLIP.test(word))) {
      const text = bare(words.slice(start, start + Math.max(1, size)).join(" "));
      cells.push({ text: cells.length === 0 ? formula + text : text, label: labels.join(" ") });
      labels = [];
    } else if (/^[-–—]$/.test(word) && words[start - 1] === GAP && cells.length > 0) cells.push({ text: word });
    else if (!FILLER.test(label)) {
      const next = words[start + 1] ?? "";
      const isAssigned =
        cells.length > 0 && (word.endsWith(":") || next === "=" || (allowsSlips && /^\d*[.,]\d|^\d+%/.test(next)));
      if (style.isName(label) || !(isAssigned || ["figure", "vague", "other"].includes(headingOf(label).role)))
        return undefined;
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
    const text = bare(words.slice(0, size).join(" "));
    const isOne = !/[=()]|[.,] |\d\.$/.test(text) && (hasSpacedDigits || !/\d \d{3}/.test(text));
    if (isOne && hasNumber(text) && figuresIn(text)!.length === 1) return size;
  }
  return 0;
}

function bare(text: string): string {
  return text.replace(/^\(|\)?[,;:]?$/g, "");
}
