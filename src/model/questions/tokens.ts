import { type Wording, worded } from "../../basics/errors.js";
import { type Hint, QuestionError, type TextSpan } from "./hints.js";

export interface Token extends TextSpan {
  kind: "number" | "word" | "quoted" | "sign" | "end";
  /** A sign in its plain spelling; a quoted name without its quotes. */
  text: string;
}

const LETTER = String.raw`[^\s\u200b"“”„'‘’(),.<>=!+*%/÷^&|;≥≤≠×−–-]`;
const FORMS = {
  sign: /\.\.|[<>=!]=|=[<>]|<>|&&|\|\||[-(),<>=!+*%/÷^&|;≥≤≠×−–]/y,
  number: new RegExp(String.raw`\d*\.\d+|\d+(?!${LETTER})`, "y"),
  // In 'Urza's Saga', a quote that a letter follows is an apostrophe.
  quoted: new RegExp(`["“”„][^"“”]*["“”]|['‘’](?:[^'‘’]|['’](?=${LETTER}))*['‘’]`, "y"),
  word: new RegExp(`${LETTER}+(?:['’]${LETTER}+)*`, "y"),
};
/** For a reader that must skip quoted names. */
export const QUOTED_NAME = FORMS.quoted.source;
const SPACE = /[\s\u200b]*/y;
const KEYWORD = /^(?:and|or|not|in)$/i;

const SPELLINGS: Record<string, string> = {
  "==": "=",
  "≠": "!=",
  "<>": "!=",
  "≥": ">=",
  "≤": "<=",
  "&&": "and",
  "||": "or",
  "!": "not",
  "×": "*",
  "−": "-",
  "–": "-",
};

const NO_DIVISION = "there is no division; multiply the other side instead";
/** Signs from other languages: what is wrong with each, and the sign to write instead, if there is one. */
const FOREIGN_SIGNS: Record<string, [problem: Wording, sign?: string, lead?: Hint["lead"]]> = {
  "/": [NO_DIVISION],
  "÷": [NO_DIVISION],
  "^": ["there are no powers; multiply instead"],
  "=>": ['its "=" comes last', ">="],
  "=<": ['its "=" comes last', "<="],
  "&": ['it is no word for "and"', "and"],
  "|": [(option) => `a condition on the deals goes into ${option("given")}`, "or", 'if it means "or", write'],
  ";": ["give each question as an argument of its own"],
};

/** A name as a question must have it: in quotes, unless it is one plain word. */
export function writtenName(name: string): string {
  if (/^\p{L}[\p{L}\p{N}]*$/u.test(name) && !KEYWORD.test(name)) return name;
  return /['‘’]/.test(name) ? `"${name}"` : `'${name}'`;
}

/** The question with another sign in place of one. */
export function withSign(lead: Hint["lead"], source: string, { start, end }: TextSpan, sign: string): Hint {
  return { lead, text: `${source.slice(0, start).trimEnd()} ${sign} ${source.slice(end).trimStart()}` };
}

/** Full-width forms become plain ones, one for one, so that offsets stay right. */
export function withPlainWidths(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** The last token is always the end. */
export function tokensOf(source: string): Token[] {
  const text = withPlainWidths(source);
  const matchAt = (form: RegExp, start: number): string | undefined => {
    form.lastIndex = start;
    return form.exec(text)?.[0];
  };
  const tokens: Token[] = [];
  for (let start = 0; ; start = tokens[tokens.length - 1].end) {
    start += matchAt(SPACE, start)!.length;
    if (start === text.length) return [...tokens, { kind: "end", text: "", start, end: start }];
    const kind = (["sign", "number", "quoted", "word"] as const).find((name) => matchAt(FORMS[name], start));
    if (!kind) {
      const problem = text[start] === "." ? 'unexpected "."; a span has two, as in 2..4' : "this quote is never closed";
      throw new QuestionError(source, start, problem);
    }
    const written = matchAt(FORMS[kind], start)!;
    const place = { start, end: start + written.length };
    if (kind === "sign" && written in FOREIGN_SIGNS) {
      const [problem, sign, lead = "in its place, write"] = FOREIGN_SIGNS[written];
      const hints = sign ? [withSign(lead, source, place, sign)] : [];
      throw new QuestionError(source, start, (option) => `"${written}": ${worded(problem, option)}`, hints);
    }
    if (kind === "sign") tokens.push({ kind, text: SPELLINGS[written] ?? written, ...place });
    else if (kind === "quoted") tokens.push({ kind, text: written.slice(1, -1), ...place });
    else if (KEYWORD.test(written)) tokens.push({ kind: "sign", text: written.toLowerCase(), ...place });
    else tokens.push({ kind, text: written, ...place });
  }
}
