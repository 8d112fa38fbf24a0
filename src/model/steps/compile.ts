// Turns steps into instructions, and says in words how they were understood.

import { distance } from "fastest-levenshtein";
import { nameKey } from "../questions/catalogue.js";
import { aligned } from "../questions/quantity.js";
import { parseCondition, parseValue } from "../questions/question.js";
import { type Mentions, Scope, type Vocabulary } from "../questions/scope.js";
import { allOf, compared } from "../questions/term.js";
import { isOfMulligan } from "./mulligans.js";
import { DECK, type NamedText, withNumbers, withPiles } from "./names.js";
import { Assembler, type Instruction, type Jump } from "./program.js";
import { errorAt, readText, type StepLine, type StepText } from "./source.js";
import { allSteps, type Branch, type Guard, type Step } from "./syntax.js";
import { compileTake, wholeNumberOf } from "./take.js";

/** What is known before the steps are read. */
export interface StepSetting {
  /** Its piles are those that are dealt before the steps. */
  vocabulary: Vocabulary;
  /** Whether those get any cards. */
  isDealt: boolean;
  replace: boolean;
  /** Given apart from the steps. */
  lets: NamedText[];
}

export interface CompiledSteps extends Mentions {
  vocabulary: Vocabulary;
  instructions: Instruction[];
  variables: number;
  counters: Assembler["counters"];
  /** A line for each step, with its defaults filled in, and the line that it came from. */
  understood: { text: string; line: StepLine }[];
}

export type DrawSpan = { least: number; most: number; at: StepText };

export function spansOf(steps: readonly Step[]): DrawSpan[] {
  return allSteps(steps).flatMap((step) =>
    step.kind === "draw" &&
    !step.isBest &&
    typeof step.count === "object" &&
    "isSpan" in step.count &&
    step.count.isSpan
      ? { ...step.count, at: step.at }
      : [],
  );
}

export function vocabularyOf(steps: readonly Step[], setting: StepSetting): ReturnType<typeof withNumbers> {
  const definitions = (kind: "set" | "let"): NamedText[] =>
    allSteps(steps).flatMap((step) => ("value" in step && step.kind === kind ? step : []));
  return withNumbers(
    withPiles(setting.vocabulary, steps, setting.isDealt),
    [...setting.lets, ...definitions("let")],
    definitions("set"),
  );
}

/** A draw with a span takes `spanValue` cards. */
export function compileSteps(steps: readonly Step[], setting: StepSetting, spanValue: number): CompiledSteps {
  const { vocabulary, variables } = vocabularyOf(steps, setting);
  const code = new Assembler(variables.length);
  const mentions: Mentions[] = [];
  const understood: CompiledSteps["understood"] = [];
  const read = <Parsed extends Mentions>(
    excerpt: StepText,
    parse: (text: string, vocabulary: Vocabulary) => Parsed,
  ): Parsed => {
    const parsed = readText(excerpt, (text) => parse(text, vocabulary));
    mentions.push(parsed);
    return parsed;
  };
  const context = { vocabulary, replace: setting.replace, read, spanValue };

  /** The jumps past a block. `otherwise` is, in words, what happens where the player declines it. */
  const guarded = ({ whole, condition, isBest }: Guard, body: readonly Step[], otherwise: string): Jump[] => {
    const accept = inShort(body);
    const decline = otherwise === "skip" && /^(?:stop|break)$/.test(accept) ? "go on" : otherwise;
    // A strategy tells choices apart by their words.
    const different =
      accept === decline ? { accept: `if: ${accept}`, decline: `else: ${decline}` } : { accept, decline };
    const choices = isOfMulligan(whole.line) ? { accept: "mulligan", decline: "keep" } : different;
    return [
      ...(condition ? [code.jump(condition, read(condition, parseCondition).term)] : []),
      ...(isBest ? [code.decide(whole, choices)] : []),
    ];
  };

  const block = (body: readonly Step[], indent: string, exits: Jump[] | undefined): void => {
    const say = ({ line }: StepText, text: string): void => void understood.push({ text: indent + text, line });
    const nested = (inner: readonly Step[], innerExits: Jump[] | undefined): void =>
      block(inner, `${indent}  `, innerExits);
    for (const step of body) {
      const { at } = step;
      switch (step.kind) {
        case "draw":
        case "move": {
          const { take, text } = compileTake(step, context);
          const until = step.until && read(step.until, parseCondition);
          say(at, until ? `${text} until ${step.until!.text}` : text);
          const goesOn = until && allOf([compared(until.term, "=", 0), compared(take.matching, ">", 0)]);
          if (goesOn) code.loop(at, goesOn, () => code.instructions.push({ ...take, at }));
          else code.instructions.push({ ...take, at });
          break;
        }
        case "let":
          say(at, `let ${step.name.text} = ${step.value.text}`);
          break;
        case "set": {
          const { quantity } = vocabulary.numbers!.get(nameKey(step.name.text))!();
          const value = read(step.value, parseValue);
          if ((quantity.type === "rule") !== (value.type === "rule"))
            throw errorAt(step.value, `${step.name.text} is set to a rule in one place, and to a number in another`);
          say(at, `set ${step.name.text} = ${step.value.text}`);
          code.set(
            at,
            { index: variables.indexOf(nameKey(step.name.text)) },
            aligned([value, quantity])[0].term,
            10 ** (value.decimals - quantity.decimals),
          );
          break;
        }
        case "if": {
          const ends: Jump[] = [];
          for (const [index, { guard, body: branch }] of step.branches.entries()) {
            const next = step.branches[index + 1] as Branch | undefined;
            const skips = guard ? guarded(guard, branch, next && !next.guard ? inShort(next.body) : "skip") : [];
            say(
              guard?.whole ?? at,
              `${[index > 0 && "else", guard && `if ${guard.whole.text}`].filter(Boolean).join(" ")}:`,
            );
            nested(branch, exits);
            if (next) ends.push(code.jump(at));
            code.land(...skips);
          }
          code.land(...ends);
          break;
        }
        case "while": {
          const { text } = step.guard.whole;
          const isEndless = text === "1" || (nameKey(text) === "true" && !new Scope("", vocabulary).knows(text));
          if (isEndless && !canLeave(step.body))
            throw errorAt(at, "this loop can never end: it has no break and no stop");
          say(at, `while ${text}:`);
          code.loop(at, undefined, (leaving) => {
            if (!isEndless) leaving.push(...guarded(step.guard, step.body, "stop"));
            nested(step.body, leaving);
          });
          break;
        }
        case "repeat":
          say(at, `repeat ${step.count.text}:`);
          code.repeat(at, wholeNumberOf(step.count, read(step.count, parseValue)), (leaving) =>
            nested(step.body, leaving),
          );
          break;
        case "break":
          if (!exits) throw errorAt(at, "break is outside any loop; stop ends the game");
          say(at, step.kind);
          exits.push(code.jump(at));
          break;
        case "stop":
          say(at, step.kind);
          code.jump(at);
      }
    }
  };
  block(steps, "", undefined);
  return {
    vocabulary,
    instructions: code.instructions,
    variables: code.variables,
    counters: code.counters,
    understood,
    matches: new Map(mentions.flatMap(({ matches }) => [...matches])),
    choices: [],
    measures: new Map(mentions.flatMap(({ measures }) => [...measures])),
    notes: [...mentions.flatMap(({ notes }) => notes), ...misspeltPiles(steps, vocabulary.piles)],
  };
}

/** A block's first step, and a sign that more follow. */
function inShort([first, ...others]: readonly Step[]): string {
  return first.at.text + (others.length > 0 || "body" in first || "branches" in first ? " ..." : "");
}

function canLeave(body: readonly Step[]): boolean {
  const breaks = (steps: readonly Step[]): boolean =>
    steps.some(
      (step) => step.kind === "break" || (step.kind === "if" && step.branches.some((branch) => breaks(branch.body))),
    );
  return breaks(body) || allSteps(body).some(({ kind }) => kind === "stop");
}

/** Any word after `to` makes a pile, so a slip there would lose cards in silence. */
function misspeltPiles(steps: readonly Step[], piles: readonly string[]): string[] {
  const all = allSteps(steps);
  const words = [...new Set(all.map(({ at }) => at.line))].flatMap(({ text }) =>
    nameKey(text).split(/[^\p{L}\p{N}_]+/u),
  );
  const uses = (pile: string): number => words.filter((word) => word === nameKey(pile)).length;
  const isNear = (a: string, b: string): boolean =>
    !/\d/.test(a + b) && a.length > 3 && a[0] === b[0] && distance(a, b) <= 2;
  return piles.slice(piles.indexOf(DECK) + 1).flatMap((pile, index, named) => {
    const others = piles.filter((other) => other !== pile && (uses(other) > 1 || named.indexOf(other) < index));
    const near = uses(pile) === 1 && others.find((other) => isNear(nameKey(pile), nameKey(other)));
    return near ? `${pile} is a pile of its own, apart from ${near}.` : [];
  });
}
