import { InputError, type Wording } from "../../basics/errors.js";

export interface Token {
  kind: "number" | "word" | "quoted" | "sign" | "end";
  /** A sign in its plain spelling; a quoted name without its quotes. */
  text: string;
  start: number;
  end: number;
}

/** A fault at one place in a question, under which a terminal can put a caret. */
export function faultAt(source: string, offset: number, problem: Wording): InputError {
  return new InputError(problem, { pointer: { text: source, offset } });
}

const LETTER = String.raw`[^\s\u200b"“”„'‘’(),.<>=!+*%/÷^&|;≥≤≠×−–-]`;
const FORMS = {
  sign: /\.\.|[<>=!]=|=[<>]|<>|&&|\|\||[-(),<>=!+*%/÷^&|;≥≤≠×−–]/y,
  number: new RegExp(String.raw`\d*\.\d+|\d+(?!${LETTER})`, "y"),
  // In 'Urza's Saga', a quote that a letter follows is an apostrophe.
  quoted: new RegExp(`["“”„][^"“”]*["“”]|['‘’](?:[^'‘’]|['’](?=${LETTER}))*['‘’]`, "y"),
  word: new RegExp(`${LETTER}+(?:['’]${LETTER}+)*`, "y"),
};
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

const NO_DIVISION = "there is no division; multiply the other side instead, as in 2*red > black";
const MISTAKES: Record<string, string> = {
  "/": NO_DIVISION,
  "÷": NO_DIVISION,
  "^": "there are no powers; multiply instead",
  "=>": 'write ">=" for "at least"',
  "=<": 'write "<=" for "at most"',
  "&": 'write "and" or "&&"',
  "|": 'write "or" or "||"; a condition on the deals is given apart from the question',
  ";": "give each question as an argument of its own",
};

/** The last token is always the end. */
export function tokensOf(source: string): Token[] {
  // Full-width forms become plain ones, one for one, so that offsets stay right.
  const text = source.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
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
      throw faultAt(source, start, problem);
    }
    const written = matchAt(FORMS[kind], start)!;
    const place = { start, end: start + written.length };
    if (kind === "sign" && written in MISTAKES) throw faultAt(source, start, `"${written}": ${MISTAKES[written]}`);
    if (kind === "sign") tokens.push({ kind, text: SPELLINGS[written] ?? written, ...place });
    else if (kind === "quoted") tokens.push({ kind, text: written.slice(1, -1), ...place });
    else if (KEYWORD.test(written)) tokens.push({ kind: "sign", text: written.toLowerCase(), ...place });
    else tokens.push({ kind, text: written, ...place });
  }
}
