import { isDashedNumbers, isName, type Syntax, withoutBrackets } from "./syntax.js";

const SIGNS: Record<string, string> = { ">=": "≥", "<=": "≤", "!=": "≠", "*": "×" };

/** A question with nothing left implied: `A or K >= 2` is "A ≥ 1, or K ≥ 2". */
export function inFull(syntax: Syntax): string {
  const { kind, text, parts } = syntax;
  if (kind === "or") return parts.map(conditionInFull).join(", or ");
  if (kind === "and") return parts.map(conditionInFull).join(" and ");
  if (kind === "not") return `not (${conditionInFull(withoutBrackets(parts[0]))})`;
  if (kind !== "call") return written(syntax, inFull);
  // All but the numbers of min and max are properties or choices of cards, in which `and` and `or` join names.
  const holdsNumbers = /^(?:min|max)$/i.test(text) && (parts.length > 2 || !isName(parts[0]));
  return written(syntax, holdsNumbers ? inFull : choiceInFull);
}

export function conditionInFull(syntax: Syntax): string {
  const inner = withoutBrackets(syntax);
  if (inner.isCondition || ["or", "and", "not", "compare"].includes(inner.kind)) return inFull(syntax);
  const isCount = (isName(inner) && !inner.isNumber) || (inner.kind === "call" && inner.text.toLowerCase() === "count");
  return `${inFull(inner)} ${isCount ? "≥ 1" : "≠ 0"}`;
}

export function choiceInFull(syntax: Syntax): string {
  return written(syntax, choiceInFull);
}

/** The text of `syntax` with the usual signs and spacing, where `show` gives that of its parts. */
function written(syntax: Syntax, show: (part: Syntax) => string): string {
  const { kind, text, signs } = syntax;
  const parts = syntax.parts.map(show);
  if (kind === "quoted" || (kind === "word" && text.includes(" "))) return `"${text}"`;
  if (kind === "word" || kind === "number") return text;
  if (kind === "call" || kind === "brackets") return `${text.toLowerCase()}(${parts.join(", ")})`;
  if (kind === "not" || kind === "minus") return (kind === "not" ? "not " : "-") + parts[0];
  if (kind === "span" || isDashedNumbers(syntax)) return parts.join(signs[0]);
  return parts.reduce((whole, part, index) => `${whole} ${SIGNS[signs[index - 1]] ?? signs[index - 1]} ${part}`);
}
