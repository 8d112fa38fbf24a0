import { type Decimal, parseDecimal } from "../../basics/decimal.js";
import { InputError, unlessRefused } from "../../basics/errors.js";
import { grouped, quoted } from "../../basics/words.js";
import { type Hint, QuestionError, spliced, type TextSpan } from "./hints.js";
import { QUESTION_LIMITS } from "./limits.js";
import { type Token, tokensOf, withSign } from "./tokens.js";

/** A question as it is written. Whether a part is a number, a condition or a choice of cards is decided later. */
export interface Syntax extends TextSpan {
  kind: Chain | "not" | "minus" | "brackets" | "call" | "number" | "word" | "quoted";
  /** A number, a name, or a function's name. */
  text: string;
  parts: Syntax[];
  /** In a chain, what stands between each two parts. */
  signs: string[];
  parent?: Syntax;
  /** Set by the compiler on a name that is no count of cards. */
  isNumber?: boolean;
  /** Likewise, on the name of something that is true or false. */
  isCondition?: boolean;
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

/** `text`, in brackets if it needs them to be one part of `parent`. */
export function fitted(text: string, parent: Syntax | undefined): string {
  const inner = parent && unlessRefused(() => parseSyntax(text));
  const [level, outer] = [inner, parent].map((syntax) => LEVELS.findIndex(([kind]) => kind === syntax?.kind));
  return level >= 0 && (level < outer || (level === outer && parent?.kind === "compare")) ? `(${text})` : text;
}

/** The parts, and their parts in turn, as far as `isTakenApart` says. */
export function operandsOf(syntax: Syntax, isTakenApart: (part: Syntax) => boolean): Syntax[] {
  return isTakenApart(syntax) ? syntax.parts.flatMap((part) => operandsOf(part, isTakenApart)) : [syntax];
}

export function isExtremeRank({ kind, text, parts }: Syntax): boolean {
  return kind === "call" && /^(?:min|max)$/i.test(text) && /^ranks?$/i.test(parts[0].text);
}

export function isArithmetic(syntax: Syntax): boolean {
  const { kind, text, parts } = syntax;
  if (kind === "call") return /^(?:min|max)$/i.test(text) && parts.length > 1 && !isExtremeRank(syntax);
  return ["sum", "product", "minus", "brackets"].includes(kind);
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
  private position = 0;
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
    return this.tokens[this.position];
  }

  /** Moves past the next token if it is one of these signs, and tells which. */
  private take(...signs: string[]): string | undefined {
    return this.next.kind === "sign" && signs.includes(this.next.text) ? this.tokens[this.position++].text : undefined;
  }

  private made(kind: Syntax["kind"], start: number, rest: Partial<Syntax>): Syntax {
    const syntax: Syntax = {
      kind,
      text: "",
      parts: [],
      signs: [],
      start,
      end: this.tokens[this.position - 1].end,
      ...rest,
    };
    for (const part of syntax.parts) part.parent = syntax;
    return syntax;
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
    if (++this.depth > QUESTION_LIMITS.nesting)
      throw this.error(`a question may be nested up to ${QUESTION_LIMITS.nesting} levels deep`);
    const syntax = this.level(level);
    this.depth--;
    return syntax;
  }

  private operand(): Syntax {
    const { kind, text, start } = this.next;
    if (this.take("(")) return this.made("brackets", start, { parts: this.enclosed(start, false) });
    if (kind === "sign" || kind === "end") throw this.missingOperand();
    this.position++;
    if (kind === "word" && this.take("(")) {
      // No other function has a use without arguments.
      const isBare = /^deadwood$/i.test(text) && this.take(")");
      return this.made("call", start, { text, parts: isBare ? [] : this.enclosed(start + text.length, true) });
    }
    // Words side by side can only be one name, whose quotes a shell may have eaten.
    const words = [text];
    while (kind !== "quoted" && ["word", "number"].includes(this.next.kind))
      words.push(this.tokens[this.position++].text);
    return this.made(words.length > 1 ? "word" : kind, start, { text: words.join(" ") });
  }

  private enclosed(opening: number, isList: boolean): Syntax[] {
    const parts = [this.nested(0)];
    while (isList && this.take(",")) parts.push(this.nested(0));
    if (this.take(")")) return parts;
    throw this.next.kind === "end"
      ? new QuestionError(this.source, opening, 'this "(" is never closed')
      : this.unexpected();
  }

  private error(problem: string, ...hints: Hint[]): QuestionError {
    return new QuestionError(this.source, this.next.start, problem, hints);
  }

  private written({ start, end }: Token): string {
    return quoted(this.source.slice(start, end));
  }

  private missingOperand(): QuestionError {
    const { next, tokens } = this;
    const where =
      next.kind === "end" ? `after ${this.written(tokens[this.position - 1])}` : `before ${this.written(next)}`;
    const shell = tokens.length === 2 ? "; a shell needs the whole question in quotes" : "";
    return this.error(`expected a name or a number ${where}${shell}`);
  }

  private unexpected(): QuestionError {
    const { next, source } = this;
    const problem = `unexpected ${this.written(next)}`;
    const sign = next.kind === "sign" && next.text;
    if (sign === ")") return this.error(`${problem}; it has no "("`);
    if (sign !== ",") return this.error(`${problem}; a sign such as "*", ">=" or "and" is missing before it`);
    const [digits] = /(?<=^\d,)\d+/.exec(source.slice(next.start - 1)) ?? [];
    if (digits?.length === 3)
      return this.error(problem, { lead: "for thousands, write", text: spliced(source, next, "") });
    if (digits) return this.error(problem, { lead: "for a decimal, write", text: spliced(source, next, ".") });
    return this.error(
      problem,
      withSign("for both, write", source, next, "and"),
      withSign("for either, write", source, next, "or"),
    );
  }
}
