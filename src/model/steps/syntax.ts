// Steps as they are written. Their questions and choices of cards stay text, until the names are known.

import { InputError } from "../../basics/errors.js";
import { nearest } from "../../basics/nearest.js";
import { listed, quoted } from "../../basics/words.js";
import { numberInWords } from "../questions/phrases.js";
import { type Token, tokensOf } from "../questions/tokens.js";
import { parseBlocks, type Statement } from "./blocks.js";
import { errorAt, firstWord, outerTokens, partOfText, readText, type StepLine, type StepText } from "./source.js";
import { type TakeStep, takeOf } from "./take-syntax.js";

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

function timesOf(at: StepText, written: StepText): StepText {
  const count = needed(at, partOfText(written, 0, /(?<=[\w)])\s+times$/i.exec(written.text)?.index), "a number");
  // "three" would be the threes in the hand.
  const number = numberInWords(count.text);
  if (number !== undefined) throw errorAt(count, `a number is in digits; write repeat ${number}:`);
  if (/^\d+\s*\.\.\s*\d+$/.test(count.text))
    throw errorAt(count, "only a draw may have a span; repeat takes one number");
  return count;
}

function unknownStep(at: StepText, verb: string): InputError {
  const near = /\p{L}/u.test(verb) && nearest(verb, VERBS);
  const advice = /^[\p{L}\p{N}_]+\s*[-+*]?=[^=]/u.test(at.text)
    ? `to keep a number, write set ${at.text.replace(/^(\S+?)\s*([-+*])=\s*([\w.]+)$/u, "$1 = $1 $2 $3")}`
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

/** `NAME = QUESTION`. `verb` is what stands before it; that and `example` are for hints. */
export function definitionOf(
  excerpt: StepText,
  verb = "",
  example = "total = ...",
): { name: StepText; value: StepText } {
  const { index, 0: sign = "" } = /[-+*]?=+|\s+to\s+/i.exec(excerpt.text) ?? {};
  if (!index) throw errorAt(excerpt, `expected a name, "=" and a value, as in ${verb}${example}`);
  const [name, value] = [partOfText(excerpt, 0, index), partOfText(excerpt, index + sign.length)];
  needed(excerpt, value, "a value");
  if (sign === "=") return { name, value };
  const operand = /^[\p{L}\p{N}.]+$/u.test(value.text) ? value.text : `(${value.text})`;
  const whole = /^[-+*]/.test(sign) ? `${name.text} ${sign[0]} ${operand}` : value.text;
  throw errorAt(excerpt, `a name gets its value by "="; write ${verb}${name.text} = ${whole}`, index);
}
