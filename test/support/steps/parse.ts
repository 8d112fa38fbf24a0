// Reads tidy steps and questions for the naive interpreter: a step on each line, and two spaces for each level.

export interface Tree {
  op: string;
  parts: Tree[];
  isCall?: boolean;
}

export interface Step {
  line: number;
  verb: string;
  /** Of `set` and `let`. */
  name?: string;
  /** A value, a condition or a number of cards. */
  head?: Tree;
  isBest?: boolean;
  cards?: Tree;
  from?: string;
  to?: string;
  until?: Tree;
  body: Step[];
  otherwise: Step[];
}

const LOOSEST_FIRST = [
  ["in"],
  ["or"],
  ["and"],
  ["not"],
  ["=", "!=", "<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "%"],
  [".."],
];
const tree = (op: string, ...parts: Tree[]): Tree => ({ op, parts });

class Reader {
  readonly tokens: string[];

  constructor(text: string) {
    this.tokens = text.match(/\d+(?:\.\d+)?\b|\w+|\.\.|[<>!]=|[^\s:]/g) ?? [];
  }

  skip(token: string) {
    return this.tokens[0] === token && Boolean(this.tokens.shift());
  }

  expression(level = 0): Tree {
    const signs = LOOSEST_FIRST[level];
    if (!signs) return this.atom();
    if (signs[0] === "not") return this.skip("not") ? tree("not", this.expression(level)) : this.expression(level + 1);
    let whole = this.expression(level + 1);
    for (let last: Tree | undefined; signs.includes(this.tokens[0]); ) {
      const [sign, right] = [this.tokens.shift()!, this.expression(level + 1)];
      // Comparisons chain.
      whole = last && signs[0] === "=" ? tree("and", whole, tree(sign, last, right)) : tree(sign, whole, right);
      last = right;
    }
    return whole;
  }

  atom(): Tree {
    if (this.skip("-")) return tree("-", tree("0"), this.atom());
    const op = this.tokens[0] === "(" ? "()" : this.tokens.shift()!;
    if (!this.skip("(")) return tree(op);
    const parts: Tree[] = [];
    do parts.push(this.expression());
    while (this.skip(","));
    this.skip(")");
    return op === "()" ? parts[0] : { op, parts, isCall: true };
  }
}

export const parseQuestion = (text: string) => new Reader(text).expression();

export function parseSteps(text: string): Step[] {
  const blocks: Step[][] = [[]];
  for (const [index, line] of text.split("\n").entries()) {
    const depth = line.search(/\S/) / 2;
    let block = blocks[depth];
    const reader = new Reader(line);
    if (reader.skip("else")) while (block.length > 0) block = block.at(-1)!.otherwise;
    const step = reader.tokens.length > 0 ? stepOf(reader, index + 1) : undefined;
    if (step) block.push(step);
    blocks[depth + 1] = step?.body ?? block;
  }
  return blocks[0];
}

function stepOf(reader: Reader, line: number): Step {
  const { tokens } = reader;
  const step: Step = { line, verb: tokens.shift()!, body: [], otherwise: [] };
  if (step.verb === "set" || step.verb === "let") [step.name] = tokens.splice(0, 2);
  if (step.verb !== "draw" && step.verb !== "move") {
    step.isBest = tokens.at(-1) === "best";
    if (step.isBest) tokens.splice(-2);
    return { ...step, head: tokens.length > 0 ? reader.expression() : tree("1") };
  }
  step.isBest = reader.skip("best");
  if (reader.skip("(")) {
    step.head = reader.expression();
    reader.skip(")");
  } else if (/^\d/.test(tokens[0])) {
    step.head = tree(tokens.shift()!);
    if (reader.skip("..")) step.head = tree("..", step.head, tree(tokens.shift()!));
  } else if (!reader.skip("all") && step.verb === "draw") step.head = tree("1");
  if (!["from", "to", "until", undefined].includes(tokens[0])) step.cards = reader.expression();
  if (reader.skip("from")) step.from = tokens.shift();
  if (reader.skip("to")) step.to = tokens.shift();
  if (reader.skip("until")) step.until = reader.expression();
  return step;
}
