import { type Decimal, parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { grouped, quoted } from "../../basics/words.js";
import { QUESTION_LIMITS } from "./limits.js";
import { faultAt, type Token, tokensOf } from "./tokens.js";

/** A question as it is written. Whether a part is a number, a condition or a choice of cards is decided later. */
export interface Syntax {
  kind: Chain | "not" | "minus" | "brackets" | "call" | "number" | "word" | "quoted";
  /** A number, a name, or a function's name. */
  text: string;
  parts: Syntax[];
  /** In a chain, what stands between each two parts. */
  signs: string[];
  start: number;
  end: number;
}

type Chain = "in" | "or" | "and" | "compare" | "sum" | "product" | "span";

/** From the loosest to the tightest. `not` and `minus` stand before one part, and the others between two. */
const LEVELS: [Chain | "not" | "minus", string[]][] = [
  ["in", ["in"]],
  ["or", ["or"]],
  ["and", ["and"]],
  ["not", ["not"]],
  ["compare", ["=", "!=", "<", "<=", ">", ">="]],
  ["sum", ["+", "-"]],
  ["product", ["*", "%"]],
  ["span", [".."]],
  ["minus", ["-"]],
];

export function parseSyntax(source: string): Syntax {
  if (source.length > QUESTION_LIMITS.characters) {
    throw new InputError(`a question may have up to ${grouped(QUESTION_LIMITS.characters)} characters`);
  }
  if (source.trim() === "") throw new InputError("the question is empty");
  return new Parser(source).whole();
}

export function withoutBrackets(syntax: Syntax): Syntax {
  return syntax.kind === "brackets" ? withoutBrackets(syntax.parts[0]) : syntax;
}

export function isName({ kind }: Syntax): boolean {
  return kind === "word" || kind === "quoted";
}

/** In a score, a letter in either case, perhaps with a number in front: `a`, `10a` or `2.5 B`. */
export function letterIn({ kind, text }: Syntax): { factor: Decimal; letter: string } | undefined {
  const [, factor, letter] = (kind === "word" && /^(\d*\.?\d+)? ?([a-z])$/.exec(text.toLowerCase())) || [];
  return letter ? { factor: parseDecimal(factor ?? "1")!, letter } : undefined;
}

/** Such as 4-3-3-3 or 2-4, which people seldom mean as subtraction. */
export function isDashedNumbers({ kind, parts, signs }: Syntax): boolean {
  return kind === "sum" && !signs.includes("+") && parts.every((part) => part.kind === "number");
}

class Parser {
  private readonly tokens: Token[];
  private place = 0;
  private depth = 0;

  constructor(private readonly source: string) {
    this.tokens = tokensOf(source);
  }

  whole(): Syntax {
    const syntax = this.level(0);
    if (this.next.kind !== "end") throw this.unexpected();
    return syntax;
  }

  private get next(): Token {
    return this.tokens[this.place];
  }

  /** Moves past the next token if it is one of these signs, and tells which. */
  private take(...signs: string[]): string | undefined {
    return this.next.kind === "sign" && signs.includes(this.next.text) ? this.tokens[this.place++].text : undefined;
  }

  private made(kind: Syntax["kind"], start: number, rest: Partial<Syntax>): Syntax {
    return { kind, text: "", parts: [], signs: [], start, end: this.tokens[this.place - 1].end, ...rest };
  }

  private level(level: number): Syntax {
    if (level === LEVELS.length) return this.operand();
    const [kind, allowed] = LEVELS[level];
    const { start } = this.next;
    if (kind === "not" || kind === "minus") {
      return this.take(...allowed) ? this.made(kind, start, { parts: [this.nested(level)] }) : this.level(level + 1);
    }
    const parts = [this.level(level + 1)];
    const signs: string[] = [];
    for (let sign = this.take(...allowed); sign; sign = this.take(...allowed)) {
      signs.push(sign);
      parts.push(this.level(level + 1));
    }
    return signs.length === 0 ? parts[0] : this.made(kind, start, { parts, signs });
  }

  private nested(level: number): Syntax {
    if (++this.depth > QUESTION_LIMITS.nesting) {
      throw faultAt(
        this.source,
        this.next.start,
        `a question may be nested up to ${QUESTION_LIMITS.nesting} levels deep`,
      );
    }
    const syntax = this.level(level);
    this.depth--;
    return syntax;
  }

  private operand(): Syntax {
    const { kind, text, start } = this.next;
    if (this.take("(")) return this.made("brackets", start, { parts: this.enclosed(start, false) });
    if (kind === "sign" || kind === "end") throw this.missingOperand();
    this.place++;
    if (kind === "word" && this.take("(")) {
      return this.made("call", start, { text, parts: this.enclosed(start + text.length, true) });
    }
    // Words side by side can only be one name, whose quotes a shell may have eaten.
    const words = [text];
    while (kind !== "quoted" && ["word", "number"].includes(this.next.kind)) words.push(this.tokens[this.place++].text);
    return this.made(words.length > 1 ? "word" : kind, start, { text: words.join(" ") });
  }

  private enclosed(opening: number, isList: boolean): Syntax[] {
    const parts = [this.nested(0)];
    while (isList && this.take(",")) parts.push(this.nested(0));
    if (this.take(")")) return parts;
    throw this.next.kind === "end" ? faultAt(this.source, opening, 'this "(" is never closed') : this.unexpected();
  }

  private missingOperand(): InputError {
    const { kind, text, start } = this.next;
    const [count, name] = this.tokens.slice(this.place + 1);
    const written = ({ start: from, end }: Token): string => this.source.slice(from, end);
    if (/^[<>=!]/.test(text) && count.kind === "number" && (name.kind === "word" || name.kind === "quoted")) {
      return faultAt(this.source, start, `the name comes first: write ${written(name)} ${text} ${count.text}`);
    }
    const where = kind === "end" ? `after "${written(this.tokens[this.place - 1])}"` : `before "${written(this.next)}"`;
    const hint = this.tokens.length === 2 ? "; put the whole question in quotes" : "";
    return faultAt(this.source, start, `expected a name or a number ${where}${hint}`);
  }

  private unexpected(): InputError {
    const { kind, text, start, end } = this.next;
    const hints: Record<string, string> = {
      ")": 'it has no "("',
      ",": /^,\d{3}\b/.test(this.source.slice(start)) ? "write numbers without commas" : 'join with "and" or "or"',
    };
    const hint = (kind === "sign" && hints[text]) || 'a sign such as "*", ">=" or "and" is missing before it';
    return faultAt(this.source, start, `unexpected ${quoted(this.source.slice(start, end))}; ${hint}`);
  }
}
