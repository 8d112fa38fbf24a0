// Steps as they are written. Their questions and choices of cards stay text, until the names are known.

import { InputError } from "../../basics/errors.js";
import { nearest } from "../../basics/nearest.js";
import { grouped, listed, quoted } from "../../basics/words.js";
import { QUESTION_LIMITS } from "../questions/limits.js";
import { numberInWords } from "../questions/phrases.js";
import { type Token, tokensOf } from "../questions/tokens.js";
import { parseBlocks, type Statement } from "./blocks.js";
import { errorAt, partOfText, readText, type StepLine, type StepText } from "./source.js";

export interface TakeStep {
  kind: "draw" | "move";
  /** Undefined for the verb's default. */
  count?: "all" | { least: number; most: number; isSpan: boolean } | StepText;
  cards?: StepText;
  from?: StepText;
  to?: StepText;
  until?: StepText;
  /** The player chooses the cards, and with a span how many. */
  isBest?: boolean;
}

/** What `if` and `while` go by: a condition, the player's decision, or both. */
export interface Guard {
  whole: StepText;
  condition: StepText | undefined;
  isBest: boolean;
}

export interface Branch {
  /** Undefined for `else`. */
  guard: Guard | undefined;
  body: Step[];
}

export type Step = { at: StepText } & (
  | TakeStep
  | { kind: "set" | "let"; name: StepText; value: StepText }
  | { kind: "if"; branches: Branch[] }
  | { kind: "while"; guard: Guard; body: Step[] }
  | { kind: "repeat"; count: StepText; body: Step[] }
  | { kind: "break" | "stop" }
);

const VERBS = ["draw", "move", "set", "let", "if", "else", "while", "repeat", "break", "stop"];
const BLOCK_VERBS = ["if", "else", "while", "repeat"];

const MISPLACED_ELSE = '"else" has no "if"; it starts a line of its own, indented as far as the line of its "if"';
/** As in "draw 5, then draw 2". */
const NEXT_STEP = /(?:,\s*|\s+(?:and|then)\s+)(?:then\s+)?(?=(?:draw|move) \d)/i;

/** What people write for a step in other languages, and what it is here. */
const FOREIGN_VERBS: [RegExp, string][] = [
  [/^(?:deal|take|pick|flip|roll|throw|hit)$/, "to take cards at random, the step is draw"],
  [/^(?:discard|put|return|burn|mill|exile)$/, "cards go to another pile with move, as in move 2 to discard"],
  [/^(?:re)?shuffle$/, "the deck is always shuffled, so cards only need to go back, as in move to deck"],
  [/^(?:elif|elsif|elseif|otherwise)$/, 'a further case starts with "else if", and the last with "else"'],
  [/^(?:for|loop|do|until)$/, 'a loop starts with "repeat" or "while"'],
  [/^[\d*•-]$/, "steps have no numbers or bullets before them"],
  [/^(?:end\w*|done|fi|[{}])$/, "a block ends where its indentation does, and the game ends with stop"],
];

/** A deck with a card named Best has no word `best`, but in the steps of a mulligan. */
export function parseSteps(lines: readonly StepLine[], hasBest = true): Step[] {
  return stepsOf(parseBlocks(lines), hasBest);
}

/** Each step, and after it those of its blocks. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [
    step,
    ...allSteps(step.kind === "if" ? step.branches.flatMap(({ body }) => body) : "body" in step ? step.body : []),
  ]);
}

function stepsOf(statements: readonly Statement[], hasBest: boolean): Step[] {
  const steps: Step[] = [];
  for (const { excerpt: at, block } of statements) {
    const [verb, rest] = firstWord(at);
    if (!VERBS.includes(verb)) throw unknownStep(at, verb);
    if (block && !BLOCK_VERBS.includes(verb))
      throw errorAt(
        at,
        /\belse\b/i.test(at.text) ? MISPLACED_ELSE : `only ${listed(BLOCK_VERBS)} end in a colon`,
        at.text.length,
      );
    const joint = NEXT_STEP.exec(at.text);
    if (joint) throw errorAt(at, `steps are parted by ";"; write ${at.text.replace(NEXT_STEP, "; ")}`, joint.index);
    if (hasBest && !["if", "else", "while"].includes(verb)) assertBestInPlace(verb, rest);
    const body = stepsOf(block ?? [], hasBest);
    if (verb === "else") addBranch(steps.at(-1), at, rest, body, hasBest);
    else if (verb === "if") steps.push({ kind: verb, at, branches: [{ guard: guardOf(at, rest, hasBest), body }] });
    else if (verb === "while") steps.push({ kind: verb, at, guard: guardOf(at, rest, hasBest), body });
    else if (verb === "repeat") steps.push({ kind: verb, at, count: timesOf(at, rest), body });
    else if (verb === "set" || verb === "let")
      steps.push({ kind: verb, at, ...definitionOf(needed(at, rest, "a name"), `${verb} `) });
    else if (verb === "draw" || verb === "move") steps.push({ at, ...takeOf(verb, at, rest, hasBest) });
    else if (rest.text === "") steps.push({ kind: verb as "break" | "stop", at });
    else
      throw errorAt(
        rest,
        `${verb} stands alone${/^(?:if|when) /i.test(rest.text) ? `; write if ${firstWord(rest)[1].text}: ${verb}` : ""}`,
      );
  }
  return steps;
}

function assertBestInPlace(verb: string, rest: StepText): void {
  const isTake = verb === "draw" || verb === "move";
  const { index } = /(?:^|[\s=])best(?=\s*$|\s+(?:\d|to\b|from\b))/i.exec(rest.text) ?? {};
  if (index === undefined || (isTake && (index === 0 || /\buntil\b/i.test(rest.text)))) return;
  throw errorAt(rest, '"best" stands after if or while, or right after the verb, as in move best 2 to discard', index);
}

function firstWord(excerpt: StepText): [word: string, rest: StepText] {
  const [word] = /^(?:[\p{L}_]+|\S?)/u.exec(excerpt.text)!;
  return [word.toLowerCase(), partOfText(excerpt, word.length)];
}

function needed(after: StepText, part: StepText, what: string): StepText {
  if (part.text === "") throw errorAt(part, `expected ${what} after ${quoted(after.text)}`);
  return part;
}

function guardOf(at: StepText, whole: StepText, hasBest: boolean): Guard {
  const tokens = outerTokens(needed(at, whole, "a condition"));
  const isBest = (token: Token): boolean => hasBest && token.kind === "word" && token.text.toLowerCase() === "best";
  const best = readText(whole, tokensOf).find(isBest);
  if (!best) return { whole, condition: whole, isBest: false };
  const [last, beforeLast] = tokens.slice(0, -1).toReversed();
  if (tokens.length === 2) return { whole, condition: undefined, isBest: true };
  const isFirst = isBest(tokens[0]) && tokens[1].text === "and";
  if (!isFirst && !(last.start === best.start && beforeLast.text === "and"))
    throw errorAt(whole, '"best" stands alone, or last after "and"', best.start);
  const condition = isFirst ? partOfText(whole, tokens[1].end) : partOfText(whole, 0, beforeLast.start);
  if (tokens.some(({ kind, text }) => kind === "sign" && text === "or"))
    throw errorAt(whole, `with "or", a condition beside "best" needs brackets; write (${condition.text}) and best`);
  return { whole, condition: needed(at, condition, "a condition"), isBest: true };
}

/** The tokens that stand inside no brackets. The last is the end. */
export function outerTokens(text: StepText): Token[] {
  let depth = 0;
  return readText(text, tokensOf).filter(({ kind, text: sign }) => {
    const isOuter = depth <= 0 || kind === "end" || (depth === 1 && kind === "sign" && sign === ")");
    if (kind === "sign") depth += Number(sign === "(") - Number(sign === ")");
    return isOuter;
  });
}

function timesOf(at: StepText, written: StepText): StepText {
  const count = needed(at, partOfText(written, 0, /(?<=[\w)])\s+times$/i.exec(written.text)?.index), "a number");
  // "three" would be the threes in the hand.
  const number = numberInWords(count.text);
  if (number !== undefined) throw errorAt(count, `a number is in digits; write repeat ${number}:`);
  return count;
}

function unknownStep(at: StepText, verb: string): InputError {
  const near = /\p{L}/u.test(verb) && nearest(verb, VERBS);
  const advice = /^[\p{L}\p{N}_]+\s*[-+*]?=[^=]/u.test(at.text)
    ? `to keep a number, write set ${at.text}`
    : (FOREIGN_VERBS.find(([form]) => form.test(verb))?.[1] ??
      (near ? `did you mean "${near}"?` : `a step starts with ${listed(VERBS, "or")}`));
  return errorAt(at, `unknown step ${quoted(verb)}; ${advice}`);
}

function addBranch(before: Step | undefined, at: StepText, rest: StepText, body: Step[], hasBest: boolean): void {
  if (before?.kind !== "if" || !before.branches.at(-1)!.guard) throw errorAt(at, MISPLACED_ELSE);
  const [word, condition] = firstWord(rest);
  if (word !== "" && word !== "if") throw errorAt(rest, `a further condition needs "if"; write else if ${rest.text}:`);
  before.branches.push({ guard: word === "" ? undefined : guardOf(at, condition, hasBest), body });
}

/** `NAME = QUESTION`. `verb` is what stands before it, for a hint. */
export function definitionOf(excerpt: StepText, verb = ""): { name: StepText; value: StepText } {
  const { index, 0: sign = "" } = /[-+*]?=+|\s+to\s+/i.exec(excerpt.text) ?? {};
  if (!index) throw errorAt(excerpt, `expected a name, "=" and a value, as in ${verb}total = ...`);
  const [name, value] = [partOfText(excerpt, 0, index), partOfText(excerpt, index + sign.length)];
  needed(excerpt, value, "a value");
  if (sign === "=") return { name, value };
  const operand = /^[\p{L}\p{N}.]+$/u.test(value.text) ? value.text : `(${value.text})`;
  const whole = /^[-+*]/.test(sign) ? `${name.text} ${sign[0]} ${operand}` : value.text;
  throw errorAt(excerpt, `a name gets its value by "="; write ${verb}${name.text} = ${whole}`, index);
}

function takeOf(kind: TakeStep["kind"], at: StepText, written: StepText, hasBest: boolean): TakeStep {
  const [adjective, afterWord] = firstWord(written);
  const isBest = hasBest && adjective === "best";
  const rest = isBest ? afterWord : written;
  const tokens = outerTokens(rest);
  const [count, first] = countOf(rest, tokens);
  const step: TakeStep = { kind, count, isBest };
  let clause = "cards" as "cards" | "from" | "to" | "until";
  let { start } = tokens[first];
  for (const token of tokens.slice(first)) {
    const word: string = token.kind === "word" && clause !== "until" ? token.text.toLowerCase() : "";
    if (token.kind !== "end" && word !== "from" && word !== "to" && word !== "until") continue;
    const part = partOfText(rest, start, token.start);
    if (part.text !== "") step[clause] = part;
    else if (clause !== "cards")
      throw errorAt(part, `expected ${clause === "until" ? "a condition" : "a pile"} after "${clause}"`);
    if (token.kind === "end") break;
    [clause, start] = [word as typeof clause, token.end];
    if (step[clause])
      throw errorAt(rest, `"${clause}" stands twice; a card with that word in its name needs quotes`, token.start);
  }
  if (kind === "move" && !step.to)
    throw errorAt(at, `move needs a pile to move to; write ${at.text} to discard`, at.text.length);
  if (hasBest && step.until && /\bbest$/i.test(step.until.text))
    throw errorAt(step.until, 'the player decides how long to go on with "while best:"');
  if (isBest && (count === "all" || (count === undefined && kind === "move")))
    throw errorAt(written, `say how many cards the player chooses, as in ${kind} best 2, or ${kind} best 0..5`);
  if (kind === "move" && !isBest && typeof count === "object" && "isSpan" in count && count.isSpan)
    throw errorAt(rest, `only a draw may have a span; for the cards of those ranks, write move all ${rest.text}`);
  return step;
}

/** How many cards, and the first token after that. */
function countOf(rest: StepText, tokens: readonly Token[]): [TakeStep["count"], number] {
  const isSign = (index: number, ...signs: string[]): boolean =>
    tokens[index].kind === "sign" && signs.includes(tokens[index].text);
  const whole = ({ text, start }: Token): number => {
    if (/^\d+$/.test(text) && Number(text) <= QUESTION_LIMITS.cards) return Number(text);
    throw errorAt(rest, `a number of cards is a whole number up to ${grouped(QUESTION_LIMITS.cards)}`, start);
  };
  const [first] = tokens;
  if (first.kind === "word" && first.text.toLowerCase() === "all") return ["all", 1];
  // In "draw a heart" it is an article, and in "draw A to hand" the aces.
  if (
    first.kind === "word" &&
    /^an?$/i.test(first.text) &&
    tokens[1].kind !== "sign" &&
    !/^(?:from|to|until|of|)$/i.test(tokens[1].text)
  )
    return [{ least: 1, most: 1, isSpan: false }, 1];
  if (first.kind === "number" && isSign(1, "-", "+", "*")) throw unbracketedCount(rest, tokens);
  if (first.kind === "number" && !isSign(1, ".."))
    return [{ least: whole(first), most: whole(first), isSpan: false }, 1];
  if (first.kind === "number" && tokens[2].kind === "number") {
    const [least, most] = [whole(first), whole(tokens[2])];
    if (least > most) throw errorAt(rest, `a span starts at its lower end: write ${most}..${least}`);
    return [{ least, most, isSpan: true }, 3];
  }
  if (!isSign(0, "(")) return [undefined, 0];
  // Brackets that go on, as in "(A or K) and h", belong to a choice of cards.
  if (!isSign(1, ")") || isSign(2, "and", "or")) return [undefined, 0];
  return [partOfText(rest, 0, tokens[1].end), 2];
}

function unbracketedCount(rest: StepText, [first, sign, second]: readonly Token[]): InputError {
  const isSpan = sign.text === "-" && second.kind === "number" && Number(second.text) > Number(first.text);
  return errorAt(
    rest,
    isSpan
      ? `a span has two dots; write ${first.text}..${second.text}`
      : `a number of cards that is worked out stands in brackets; write (${rest.text.slice(0, second.end)})`,
  );
}
