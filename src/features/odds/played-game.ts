// From the steps and the mulligan of `odds` to a program for each scenario.

import { InputError, unlessRefused } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import type { Deal } from "../../model/deal.js";
import { parseChoice, parseCondition } from "../../model/questions/question.js";
import { Scope, type Vocabulary } from "../../model/questions/scope.js";
import { constant } from "../../model/questions/term.js";
import {
  type CompiledSteps,
  compileSteps,
  type DrawSpan,
  type StepSetting,
  spansOf,
  vocabularyOf,
} from "../../model/steps/compile.js";
import { hasBottom, MULLIGANS, type Mulligan, mulliganInWords, mulliganLines } from "../../model/steps/mulligans.js";
import { DECK } from "../../model/steps/names.js";
import { countIn, type Instruction, type StepProgram } from "../../model/steps/program.js";
import { errorAt, readText, type StepLine } from "../../model/steps/source.js";
import { parseSteps, type Step } from "../../model/steps/syntax.js";
import type { PileSize } from "./draws.js";
import { optionText, type StepsOptions } from "./steps-text.js";

/** The steps that follow the deal, compiled for each value of a span. */
export interface PlayedGame {
  /** Of a draw among the steps. */
  span: DrawSpan | undefined;
  compiledFor(draw: number): CompiledSteps;
  /** The mulligan in a sentence. */
  mulligan: string | undefined;
}

export const OPENING_HAND = 7;

export function playedGameOf(
  lines: StepLine[],
  options: StepsOptions,
  setting: StepSetting,
  piles: readonly PileSize[],
): PlayedGame {
  const written = parseSteps(lines, !new Scope("", setting.vocabulary).knows("best"));
  if (written.length === 0 && options.mulligan === undefined)
    throw new InputError("there are no steps, only comments or blank lines");
  const [span, another] = spansOf(written) as (DrawSpan | undefined)[];
  const second = another ?? (piles.some(({ isSpan }) => isSpan) ? span : undefined);
  if (second) throw errorAt(second.at, "only one draw may have a span");
  const [mulligan, inWords] = mulliganOf(
    options,
    piles,
    (steps) => vocabularyOf([...steps, ...written], setting).vocabulary,
  );
  const compiled = new Map<number, CompiledSteps>();
  const compile = (draw: number): CompiledSteps => {
    const before = mulligan ? parseSteps(mulliganLines({ ...mulligan, size: span ? mulligan.size : draw })) : [];
    return compileSteps([...before, ...written], setting, draw);
  };
  return {
    span,
    mulligan: inWords,
    compiledFor: (draw) => compiled.get(draw) ?? compiled.set(draw, compile(draw)).get(draw)!,
  };
}

export function assertMulliganOptions({ mulligan: rule, keep, bottom }: StepsOptions): void {
  const rules = Object.keys(MULLIGANS);
  if (rule !== undefined && !rules.includes(rule))
    throw new InputError(`unknown mulligan ${quoted(rule)}; ${suggestion(rule, rules)}`);
  if (rule === undefined && (keep ?? bottom) !== undefined)
    throw new InputError(
      (option) =>
        `${option(keep === undefined ? "bottom" : "keep")} needs a mulligan, such as ${option("mulligan", "london")}`,
    );
  if (rule !== undefined && bottom !== undefined && !hasBottom(rule))
    throw new InputError(
      (option) => `a ${rule} mulligan puts no cards on the bottom, so it does not go with ${option("bottom")}`,
    );
}

function mulliganOf(
  { mulligan: rule, keep, bottom, aim }: StepsOptions,
  piles: readonly PileSize[],
  vocabularyWith: (steps: Step[]) => Vocabulary,
): [] | [Mulligan, inWords: string] {
  if (rule === undefined) return [];
  if (piles.length > 1)
    throw new InputError((option) => `a mulligan is of one hand, so give ${option("draw")} one pile`);
  const isOfCards = rule === "hearthstone";
  if (keep === undefined && (aim === undefined || rule === "pokemon"))
    throw new InputError(
      (option) =>
        `say which ${isOfCards ? "cards" : "hands"} to keep, as in ${option("keep", isOfCards ? "cost <= 2" : "2 <= Land <= 5")}` +
        (rule === "pokemon" ? "" : `, or what to play for with ${option("aim")}`),
    );
  const size = piles[0].most;
  // The names do not depend on what is kept, and with them that can be read where it was typed.
  const vocabulary = vocabularyWith(parseSteps(mulliganLines({ rule, keep: "any", bottom: undefined, size })));
  const parseKeep = isOfCards ? parseChoice : parseCondition;
  const kept =
    keep === undefined ? undefined : readText(optionText("keep", keep), (text) => parseKeep(text, vocabulary));
  const named = kept?.choices.map((choice) => (/^[\p{L}\p{N}]+$/u.test(choice) ? choice : `(${choice})`)) ?? [];
  const unnamed = named.length === 1 ? `not ${named[0]}` : `not (${named.join(" or ")})`;
  const first =
    bottom ?? (hasBottom(rule) && unlessRefused(() => parseChoice(unnamed, vocabulary)) ? unnamed : undefined);
  const firstInFull = first && readText(optionText("bottom", first), (text) => parseChoice(text, vocabulary)).inFull;
  const oneLine = (text?: string): string | undefined => text?.trim().replace(/\s+/g, " ");
  const mulligan = { rule, keep: oneLine(keep), bottom: oneLine(first), size };
  return [mulligan, mulliganInWords({ ...mulligan, keep: kept?.inFull, bottom: firstInFull })];
}

/** The deal, and then the steps, if there are any. */
export function programOf(
  deal: Deal,
  pileNames: readonly string[],
  differentCards: number,
  steps: CompiledSteps | undefined,
): StepProgram {
  const deck = deal.piles.length;
  const at = optionText("draw", deal.piles.map(({ known, draws }) => known.length + draws).join());
  const opening = [
    ...deal.piles.flatMap(({ known }, pile) => known.map((card): Instruction => ({ op: "add", at, card, pile }))),
    ...deal.piles.flatMap(({ draws }, to): Instruction | [] => {
      if (draws === 0) return [];
      const source = deal.replace ? "replaced" : "removed";
      return {
        op: "take",
        at,
        from: deck,
        to,
        count: constant(draws),
        matching: countIn(deck, differentCards),
        source,
      };
    }),
  ];
  const shifted = (instruction: Instruction): Instruction =>
    instruction.op === "jump" ? { ...instruction, target: instruction.target + opening.length } : instruction;
  const names = steps?.vocabulary.piles ?? [...pileNames, DECK];
  return {
    instructions: [...opening, ...(steps?.instructions.map(shifted) ?? [])],
    piles: names.map((name, pile) => ({ name, capacity: deal.replace && pile !== deck ? "any" : "deck" })),
    deck,
    variables: steps?.variables ?? 0,
    differentCards,
  };
}
