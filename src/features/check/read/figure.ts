/** What a cell says, before its digits are read. "none" is a dash or a word for impossible. */
export interface Figure {
  notation: "plain" | "percent" | "ratio" | "odds" | "none";
  /** One, or two for a ratio ("1 in 508", "4/52") or odds ("507 : 1"). */
  numbers: string[];
  /** Only a bound is claimed, as in "<0.01%". */
  bound?: "<" | ">";
  /** The figure with other numbers in it. */
  rewrite(numbers: readonly string[]): string;
}

const LONGEST_FIGURE = 200;
const NUMBER = String.raw`((?:\d|[.,]\d)(?:[\d.,_'’]| (?=\d{3}))*(?:e[+-]?\d{1,3})?)`;
const pattern = (source: string): RegExp => new RegExp(`^${source.replaceAll("N", NUMBER)}$`, "d");
const NOTATIONS: [Figure["notation"], RegExp][] = [
  ["plain", pattern(String.raw`\+?N(?: ?(?:가지|개|회|번|種|种|次|hands?|ways?|times))?`)],
  ["percent", pattern("N ?(?:%|percent|per cent|퍼센트)")],
  // Bookmakers write odds as 508/1, which no chance can be.
  ["odds", pattern("(?![01] ?/)N ?/ ?(1)(?: against)?")],
  ["ratio", pattern("N ?(?:/|⁄|-?in-?|out of) ?N")],
  ["odds", pattern("N ?(?::|-?to-?|대) ?N(?: against)?")],
];
/** Korean and Chinese put the denominator first. */
const DENOMINATOR_FIRST = pattern("N ?(?:분의|分之) ?N");
const IMPOSSIBLE = /^(?:[-–—−]{1,3}|n\/?a|none|never|impossible|∞|inf|infinity|#div\/0!|불가능|없음|不可能|無|无)$/;
const APPROXIMATELY = /^(?:[~≈≒∼]|about|approx(?:\.|imately)?|ca\.|약|約|约) ?/;

/** The figures in a cell: one, or two as in "0.000154% (649,739 : 1)". Undefined if any part is unreadable. */
export function figuresIn(cell: string): Figure[] | undefined {
  if (cell.length > LONGEST_FIGURE) return undefined;
  const text = tidied(cell);
  const parts = (/^(.+?) ?\((.+)\)$/.exec(text)?.slice(1) ?? [text]).flatMap((part) => part.split(/(?<=\S) ?[=≈] ?/));
  const figures = parts.map((part) => figureOf(part.trim()));
  return figures.every((figure) => figure !== undefined) ? figures : undefined;
}

export function hasNumber(cell: string): boolean {
  return /\p{Nd}/u.test(cell) && (figuresIn(cell)?.some(({ numbers }) => numbers.length > 0) ?? false);
}

function tidied(cell: string): string {
  return cell
    .replace(/(?<=10)(?=[⁻⁰¹²³⁴-⁹])/, "^")
    .replace(/(?<!\^[⁻⁰¹²³⁴-⁹]*)[⁰¹²³⁴-⁹]+$/, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/ ?(?:\[\w{1,3}\]|[*†‡]+)$/, "")
    .replace(/ ?[×x*·] ?10 ?(?:\^|\*\*|(?=[-−–])) ?[({]?([-−–+]?\d+)[)}]?/g, "e$1")
    .replace(/e[−–]/g, "e-")
    .replace(/\bone(?= in| out)/, "1")
    .replace(/(?<=in )(?:about |every |~)/, "")
    .trim();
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
