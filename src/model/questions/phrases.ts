// English in a question: counts such as "at least two aces", and names with commas or dashes but no quotes.
// The parser cuts these in the wrong places, so they are looked for in the text.

import { NUMBER_WORDS, quoted } from "../../basics/words.js";
import type { Hint, QuestionError } from "./hints.js";
import type { Scope } from "./scope.js";
import { writtenName } from "./tokens.js";

export function numberInWords(text: string): number | undefined {
  const number = NUMBER_WORDS.indexOf(text.toLowerCase());
  return number < 0 ? undefined : number;
}

const NUMBER = String.raw`(?:\d+|\b(?:${NUMBER_WORDS.join("|")})\b)`;

/** Ways to say how many, where # is a number; and the condition, where @ is the name and each # the next number. */
const COUNTS = [
  ["between # and #|(?:from )?# ?(?:to|[-–]|\\.\\.) ?#", "# <= @ <= #"],
  ["# or (?:more|greater)|# ?\\+|(?:at least|no (?:fewer|less) than) #", "@ >= #"],
  ["# or (?:fewer|less)|(?:at most|up to|no more than) #", "@ <= #"],
  ["(?:more than|over) #", "@ > #"],
  ["(?:fewer than|less than|under) #", "@ < #"],
  ["(?:exactly|just|only) #", "@ = #"],
];
/** Those that can only stand before the name. */
const LEADING_COUNTS = [
  ...[">=", "≥", "<=", "≤", ">", "<", "==", "=", "!="].map((sign) => [`${sign} ?#`, `@ ${sign} #`]),
  ["# or #", "(@ = # or @ = #)"],
  ["(?:no|without|zero|0)(?= )", "@ = 0"],
  ["(?:an?|some|any)(?= \\p{L}{3})", "@ >= 1"],
];

const CLAUSE_START = String.raw`(?<=^\s*|(?:\(|&&|\|\|)\s*|\b(?:and|or|not)\s+)(?!\s|not\b)`;
const CLAUSE_END = String.raw`(?=\s*(?:$|\)|&&|\|\|)|\s+(?:and|or)\b)`;
const NAME = String.raw`(?<name>['"‘“].+?['"’”]|(?!\s|(?:of|and|or|in|\d+)\b)(?:(?!\s(?:and|or)\s)[^()<>=!+*%,.–-])+?)`;

const clause = (form: string): RegExp =>
  new RegExp(CLAUSE_START + form.replaceAll("#", NUMBER).replaceAll(" ?", "\\s*") + CLAUSE_END, "giu");
const beforeName = (count: string): RegExp => clause(`(?<count>${count}) ?(?:[x×] |copies of )?${NAME}`);
const afterName = (count: string): RegExp => clause(`${NAME}(?: ?= ?| is | )(?<count>${count})`);

/** Made at the first error, so that valid questions do not wait for them. A bare number has no one condition. */
let forms: (readonly [RegExp, string?])[] | undefined;

/** The likelier cause of an error, if it lies in such a phrase. */
export function phraseError(scope: Scope, { offset }: QuestionError): QuestionError | undefined {
  return unquotedName(scope, offset) ?? countInWords(scope, offset);
}

/** `Sheoldred, the Apocalypse`, `Blue-Eyes`, `Search and Destroy` */
function unquotedName(scope: Scope, offset: number): QuestionError | undefined {
  // Of the same length as the text, so that offsets hold.
  const plain = (text: string): string => text.replaceAll("’", "'").replaceAll("İ", "i").toLowerCase();
  const source = plain(scope.source);
  const [found] = [...scope.catalogue.deckNames.values()]
    .flatMap((meanings) => meanings.filter(({ text }) => /[^\p{L}\p{N} ']|\b(?:and|or|not|in)\b/iu.test(text)))
    .map(({ text }) => ({ text, start: source.lastIndexOf(plain(text), offset) }))
    .map(({ text, start }) => ({ text, start, end: start + text.length }))
    .filter(({ start, end }) => start >= 0 && end > offset && !/['"‘“]/.test(source.charAt(start - 1)))
    .sort((a, b) => b.text.length - a.text.length);
  if (!found) return undefined;
  const hint = scope.hint("with them, write", found, writtenName(found.text));
  return scope.error(found, `the name ${quoted(found.text)} needs quotes`, hint);
}

/** `two aces`, `2 to 4 lands`, `hearts at most 2` */
function countInWords(scope: Scope, offset: number): QuestionError | undefined {
  forms ??= [
    ...[...COUNTS, ...LEADING_COUNTS].map(([count, condition]) => [beforeName(count), condition] as const),
    ...COUNTS.map(([count, condition]) => [afterName(count), condition] as const),
    [beforeName("#")],
  ];
  for (const [form, condition] of forms) {
    const match = [...scope.source.matchAll(form)].findLast(({ index }) => index <= offset);
    if (!match || match.index + match[0].length <= offset) continue;
    const hints = condition
      ? [conditionFor(scope, "to say that, write", match, condition)]
      : [
          conditionFor(scope, "for exactly so many, write", match, "@ = #"),
          conditionFor(scope, "for at least so many, write", match, "@ >= #"),
        ];
    return scope.error({ start: match.index, end: match.index }, `${quoted(match[0])} must be a comparison`, ...hints);
  }
}

function conditionFor(scope: Scope, lead: Hint["lead"], match: RegExpExecArray, condition: string): Hint {
  const { count, name } = match.groups!;
  const numbers = count.match(new RegExp(NUMBER, "gi"))?.map((number) => numberInWords(number) ?? number) ?? [];
  const subject = rankMeantBy(scope, name) ?? name.trim();
  const text = condition.replace(/[#@]/g, (mark) => (mark === "@" ? subject : String(numbers.shift())));
  return scope.hint(lead, { start: match.index, end: match.index + match[0].length }, text);
}

/** `Ks` and `7s` are one card each, but are also typed for the kings and the sevens. This is how to count those. */
export function rankMeantBy(scope: Scope, name: string): string | undefined {
  const rank = name.replace(/s$/i, "");
  if (!scope.meanings(name)[0]?.isSpelledCard || !scope.knows(rank, "rank")) return undefined;
  return /^\d/.test(rank) ? `count(${rank})` : rank;
}

/** `2+ aces` is a valid sum, so it is answered as one. */
export function noteAtLeast(scope: Scope): void {
  if (!/\d\+/.test(scope.source)) return;
  const form = beforeName(String.raw`\d+\+`);
  const [first] = scope.source.match(form) ?? [];
  const text = scope.source.replace(form, (_, count: string, name: string) => `${name} >= ${parseInt(count, 10)}`);
  if (first) scope.note(`${first} is a sum`, { lead: "for that many or more, write", text });
}
