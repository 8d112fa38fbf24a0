import { bigChoose } from "../../../basics/combinatorics.js";
import { COUNTED } from "../words/headings.js";
import { memoized } from "../words/keys.js";

/** What a cell says, before its digits are read. "none" is a dash or a word for impossible. */
export interface Figure {
  notation: "plain" | "percent" | "ratio" | "odds" | "none";
  /** One, or two for a ratio ("1 in 508", "4/52") or odds ("507 : 1"). */
  numbers: string[];
  /** Only a bound is claimed, as in "<0.01%". */
  bound?: "<" | ">";
  isNegative?: boolean;
  /** It is the result of a formula in the same cell, which is not read. */
  followsFormula?: boolean;
  /** The figure with other numbers in it. */
  rewrite(numbers: readonly string[]): string;
}

const LONGEST_FIGURE = 200;
const DIGITS = String.raw`(?:\d|[.,]\d)(?:[\d.,_'’]| (?=\d{3}))*(?:e[+-]?\d{1,3})?`;
/** N is a number. M may also be a mixed one, such as "2 1/3". */
const pattern = (source: string): RegExp =>
  new RegExp(
    `^${source.replaceAll("N", `(${DIGITS})`).replaceAll("M", String.raw`(${DIGITS}(?:[ +]\d\d?/\d\d?)?)`)}$`,
    "d",
  );
const NOTATIONS: [Figure["notation"], RegExp][] = [
  ["plain", pattern(String.raw`\+?N(?: ?(?:${COUNTED}))?`)],
  ["percent", pattern("N ?(?:%|percent|per cent|prozent|pour cent|por ciento|퍼센트)")],
  // Bookmakers write odds as 508/1 or 508-1, which no chance can be.
  ["odds", pattern("(?![01] ?/)N ?[/-] ?(1)(?: against)?")],
  ["ratio", pattern("N ?/ ?N")],
  ["ratio", pattern(`N ?(?:chances? )?(?:-?in-?|out of|of|von|aus|sur|de(?: cada)?|en|entre) ?M(?: (?:${COUNTED}))?`)],
  ["odds", pattern("M ?(?::|-?to-?|zu|contre|contra|à|a|대) ?M(?: against)?")],
];
/** Korean and Chinese put the denominator first. */
const DENOMINATOR_FIRST = pattern("N ?(?:분의|分之) ?N");
const IMPOSSIBLE =
  /^(?:[-–—−]{1,3}|n\/?a|none|never|impossible|unmöglich|imposible|∞|inf|infinity|#div\/0!|불가능|없음|不可能|無|无)$/;
const APPROXIMATELY = /^(?:[~≈≒∼]|about|approx(?:\.|imately)?|roughly|ca\.|etwa|environ|env\.|aprox\.|약|約|约) ?/;
/** Numbers and signs, among them a product, a power or a difference: "13 × 48". */
const FORMULA = /^(?=c ?\(|.*[\d)\]!] ?(?:[×x*·⋅^!(+−-]|c ?[\d(]))[\d\s.,c×x*·⋅^!()[\]/+−-]+$/;

const BINOMIAL = /\bc\((\d{1,3}), ?(\d{1,2})\)|\b(\d{1,3})c(\d{1,2})\b/;
/** The number of all hands, under a fraction's bar. */
const OVER_BINOMIAL = new RegExp(String.raw`(?<=^[\d,. ]+/ ?)(?:${BINOMIAL.source})(?= ?[=≈]|$)`);

/**
 * The figures in a cell: one, or more as in "0.000154% (649,739 : 1)" and "13 × 48 = 624". Undefined if any part is
 * unreadable.
 */
export const figuresIn = memoized((cell: string): Figure[] | undefined => {
  if (cell.length > LONGEST_FIGURE) return undefined;
  const [first, ...results] = normalized(cell).split(/(?<=[^\s(]) ?[=≈] ?/);
  const followsFormula = results.length > 0 && isFormula(first);
  const parts = (followsFormula ? results : [first, ...results]).flatMap(
    (part) => /^(.+?)(?: ?\((.+)\)| or (.+))$/.exec(part)?.slice(1).filter(Boolean) ?? part,
  );
  const figures = parts.map((part) => figureOf(part.trim()));
  if (!figures.every((figure) => figure !== undefined)) return undefined;
  return followsFormula ? figures.map((figure) => ({ ...figure, followsFormula })) : figures;
});

/** The same for a score or a pay, which may have a sign and a unit: "-1", "$25", "9 for 1". */
export function scoresIn(cell: string): Figure[] | undefined {
  const [, minus, digits] = /^'?([-−–](?=[$€£.\d]))?[$€£]?(.*?)(?: ?(?:x|×|for 1|coins?|credits?))?$/is.exec(cell)!;
  return figuresIn(digits)?.map((figure) => ({ ...figure, isNegative: minus !== undefined }));
}

export function isFormula(text: string): boolean {
  return (
    text.length <= LONGEST_FIGURE &&
    FORMULA.test(normalized(text)) &&
    !figureOf(normalized(text)) &&
    !/^[\d.,]+ ?\([\d.,]+\)$/.test(text)
  );
}

export function hasNumber(cell: string): boolean {
  if (/^\d{1,30}(?:\.\d{1,30})?$/.test(cell)) return true;
  return /[\d０-９]/.test(cell) && (figuresIn(cell)?.some(({ numbers }) => numbers.length > 0) ?? false);
}

/** Also among words, where it cannot be read. The small numbers of "5 cards" and "K 9 9" are no figures. */
export function mentionsFigure(text: string): boolean {
  return hasNumber(text) || /\d[.,]\d|\d{3}|\d ?%|\d (?:in|to) \d|[:=] ?\d+(?! ?[\p{L}\d])/u.test(text);
}

function figureOf(part: string): Figure | undefined {
  if (IMPOSSIBLE.test(part)) return { notation: "none", numbers: [], rewrite: () => part };
  const bound = (["<", ">"] as const).find((sign) => part.startsWith(sign));
  const text = part.replace(/^[<>] ?/, "").replace(APPROXIMATELY, "");
  for (const [notation, form] of [...NOTATIONS, ["ratio", DENOMINATOR_FIRST] as const]) {
    const match = form.exec(text);
    if (!match) continue;
    const inOrder = <Item>(items: readonly Item[]): Item[] =>
      form === DENOMINATOR_FIRST ? items.toReversed() : [...items];
    const rewrite = (numbers: readonly string[]): string =>
      inOrder(numbers).reduceRight((whole, number, index) => {
        const [start, end] = match.indices![index + 1]!;
        return whole.slice(0, start) + number + whole.slice(end);
      }, text);
    return { notation, numbers: inOrder(match.slice(1)), bound, rewrite };
  }
  return undefined;
}

/** A cell in one spelling: in lower case, without footnote marks, and with "e-6" for "× 10⁻⁶". */
function normalized(cell: string): string {
  return cell
    .replace(/(?<=\d) ?(?=[¼-¾⅐-⅞]|[¹²³⁴-⁹]⁄)/, " ")
    .replace(/(?<=(?<![\d.,])10)(?=[⁻⁰¹²³⁴-⁹])/g, "^")
    .replace(/(?<!\^[⁻⁰¹²³⁴-⁹]*)[⁰¹²³⁴-⁹]+$/, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replaceAll("⁄", "/")
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/^(?:\(([^()]+)\)|\[([^[\]]*[.,%][^[\]]*)\])$/, "$1$2")
    .replace(/(?: ?(?:\[\^?(?:note |nb )?\w{1,3}\]|[*†‡]+))+$/, "")
    .replace(/ ?[×x*·⋅] ?10 ?(?:\^|\*\*|(?=[-−–])) ?(?:[({]([-−–+]?\d+)[)}]|([-−–+]?\d+))/g, "e$1$2")
    .replace(/e[−–]/g, "e-")
    .replace(/\b(?:one|une?|una|eins)(?= (?:in|out|chance|sur|de|en|von|zu)\b)/, "1")
    .replace(/\bonce (?:in |per )?(?:every )?(?=\d)/, "1 in ")
    .replace(/(?<=%) (?:of (?:the time|(?:all )?hands)|chance)$/, "")
    .replace(/(?<=in )(?:about |every |~)/, "")
    .replace(OVER_BINOMIAL, (_, n, k, bareN, bareK) => String(bigChoose(Number(n ?? bareN), Number(k ?? bareK))))
    .trim();
}
