import { bigChoose } from "../../../basics/combinatorics.js";

const BINOMIAL = /\bc\((\d{1,3}), ?(\d{1,2})\)|\b(\d{1,3})c(\d{1,2})\b/;
/** The number of all hands, under a fraction's bar. */
const OVER_BINOMIAL = new RegExp(String.raw`(?<=^[\d,. ]+/ ?)(?:${BINOMIAL.source})(?= ?[=≈]|$)`);

/** A cell in one spelling: in lower case, without footnote marks, and with "e-6" for "× 10⁻⁶". */
export function tidied(cell: string): string {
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
