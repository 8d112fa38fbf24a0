import { LEFT_OUT } from "./headings.js";

export interface DescribedCard {
  name: string;
  tags: string[];
  /** The tag that puts it outside the deck, such as "Commander". */
  leftOutAs?: string;
}

/** Which printing a card is makes no difference to the draw: "(M10) 146", "[M10]", "SVI 194", "|M10", "*F*". */
const PRINTINGS = [
  /^\[[A-Z\d:#-]{2,12}\] /,
  /\+?\|(?:[A-Z\d_-]{2,16}|[a-z\d]{3})(?:\|[^|\s]*){0,2}$/,
  / (?:\*[A-Z]{1,4}\*|\(F\)|<[^<>]*>)(?= |$)/g,
  / \((?:\w{2,6}|[A-Z\d_]{0,16})\) (?:[A-Z\d]{1,5}-)?[A-Za-z]{0,3}\d+[A-Za-z★†]{0,2}$/,
  / \((?:[A-Z\d_]{3,6}|[A-Z\d]+_[A-Z\d]+| ?|(?=[a-z]*\d)[a-z\d]{3,5})\)$/,
  / (?:[A-Z][A-Z\d]{1,4}(?:-[A-Z]{2,3})?|(?<=Energy )Energy) [A-Z]{0,4}\d{1,4}[a-z]?(?: PH)?$/,
];
/** As in "Opt (xln)". A colour is part of the name: "Snatch (red)" and "Snatch (blue)" are two cards. */
const SMALL_SET_CODE = / \((?!(?:red|blue|gold|gr[ae]y|pink)\))[a-z]{3,4}\)(?=(?: \*[A-Z]\*)?(?: \[|$))/;
const BRACKETS = / \[([^[\]]*)\](?= |$)/g;

/** Tags may follow a name, as "#Ramp #Rock" or "[Ramp,Rock]". A "# remark" or a "^label^" is dropped. */
export function describedCard(text: string): DescribedCard {
  const [marked, ...hashed] = text.replace(/ \^[^^]*\^$| # (?!!\p{L}).*$/u, "").split(/ #(?: ?!)?(?=\p{L})/u);
  const bracketed = Array.from(marked.matchAll(BRACKETS), ([, inside]) => inside.split(","));
  const printed = marked.replace(SMALL_SET_CODE, "").replace(BRACKETS, "");
  const tags = [...bracketed.flat(), ...hashed].map(plainTag).filter(Boolean);
  return {
    name: PRINTINGS.reduce((rest, form) => rest.replace(form, ""), printed).trim(),
    tags,
    // Archidekt goes by a card's first category alone.
    leftOutAs: marked.includes("*CMDR*") ? "Commander" : leftOutTag([...bracketed.map(([first]) => first), ...hashed]),
  };
}

/** The set code that ends a line, if it might as well be a word of the card's name. */
export function ambiguousSetCode(line: string): string | undefined {
  return line.includes(" [") ? undefined : SMALL_SET_CODE.exec(line.replace(/ #.*| [x×] ?\d+$/, ""))?.[0].trim();
}

export function leftOutTag(tags: readonly string[]): string | undefined {
  const leftOutAs = tags.find((tag) => LEFT_OUT.test(plainTag(tag)) || tag.includes("{noDeck}"));
  return leftOutAs && plainTag(leftOutAs);
}

/** Archidekt puts its settings behind a tag, as in "Commander{top}". */
function plainTag(tag: string): string {
  return tag.replace(/\{\w*\}/g, "").trim();
}
