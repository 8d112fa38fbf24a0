import * as words from "./heading-words.js";
import { plainWords } from "./keys.js";
import { CHANCES, type Quantity, type Scope } from "./meaning.js";
import { remembered } from "./remembered.js";

export interface Heading {
  /** "figure" is a count or a chance; "other" is known to be neither; with "vague" and "unknown" the cells decide. */
  role: "name" | "score" | "figure" | "other" | "vague" | "unknown";
  /** What a bare number may be, the likeliest first. */
  quantities: Quantity[];
  scopes: Scope[];
  /** Where it says that its figures come from. "expected" may be a chance, or a count in a sample. */
  source?: "sample" | "theory" | "expected";
  /** The size of hand that it names, as "Probability (7 cards)" does. */
  cards?: number;
  /** What it is in a game with a pay table, whatever its role in others. */
  money?: "pay" | "return";
}

const ANY: Quantity[] = ["count", ...CHANCES, "distinct"];
const SIZES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const CARDS = new RegExp(String.raw`\b(\d|${SIZES.join("|")}) ?(?:card|karten|carte|carta|장)`);
const SOURCES = [
  ["expected", words.EXPECTED],
  ["theory", words.THEORY],
  ["sample", words.SAMPLE],
] as const;

export const headingOf = remembered((text: string): Heading => {
  const plain = plainWords(text.slice(0, 200).replace(/(?<=[a-z])(?=[A-Z])/g, " "))
    .replace(/\[\w{1,3}\]|[*†:]+$/g, "")
    .replace(/[\s_.-]+/g, " ")
    .trim();
  const scopes = words.SCOPES.find(([pattern]) => pattern.test(plain))?.[1];
  const named = words.QUANTITIES.find(([pattern]) => pattern.test(plain))?.[1];
  const quantities = named ?? (scopes && ["probability", "percent", "count", "oneIn"]);
  const source = SOURCES.find(([, pattern]) => pattern.test(plain))?.[0];
  const role = roleOf(plain, quantities, source);
  const size = CARDS.exec(plain)?.[1];
  return {
    role,
    quantities: (role === "figure" && quantities) || [...new Set([...(quantities ?? []), ...ANY])],
    scopes: scopes ?? (role === "unknown" ? ["own", "better", "worse"] : ["own"]),
    source,
    money: words.PAY.test(plain) ? "pay" : words.RETURN.test(plain) ? "return" : undefined,
    cards: size === undefined ? (words.HOLDEM.test(plain) ? 7 : undefined) : Number(size) || SIZES.indexOf(size) + 1,
  };
});

function roleOf(plain: string, quantities: Quantity[] | undefined, source: Heading["source"]): Heading["role"] {
  if (words.SCORE.test(plain)) return "score";
  if (words.NAME.test(plain)) return "name";
  if (words.OTHER.test(plain)) return quantities ? "vague" : "other";
  // "Expected probability" leaves no doubt, but "Expected count" does.
  const isProbability = quantities?.[0] === "probability" && source === "expected";
  if (words.VAGUE.test(plain) && !isProbability) return "vague";
  if (quantities) return "figure";
  return words.COMMENT.test(plain) ? "other" : source ? "vague" : "unknown";
}

export function isKnownHeading(text: string): boolean {
  return text !== "" && headingOf(text).role !== "unknown";
}
