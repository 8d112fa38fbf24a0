// `draw` and `move`, which differ only in their defaults.

import { unlessRefused } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import { nameKey } from "../questions/catalogue.js";
import { numberInWords } from "../questions/phrases.js";
import type { Quantity } from "../questions/quantity.js";
import { parseChoice, parseValue } from "../questions/question.js";
import { type Mentions, Scope, type Vocabulary } from "../questions/scope.js";
import { constant, readsOrder, type Term } from "../questions/term.js";
import { DECK } from "./names.js";
import { countIn, NOWHERE, type Take } from "./program.js";
import { errorAt, partOfText, type StepText } from "./source.js";
import type { TakeStep } from "./take-syntax.js";

interface Context {
  vocabulary: Vocabulary;
  replace: boolean;
  spanValue: number;
  read: <Parsed extends Mentions>(excerpt: StepText, parse: (text: string, vocabulary: Vocabulary) => Parsed) => Parsed;
}

/** The instruction, and the step with nothing left implied. */
export function compileTake(step: TakeStep & { at: StepText }, context: Context): { take: Take; text: string } {
  const { vocabulary, replace } = context;
  const {
    kind,
    at,
    count: written = kind === "draw" || step.until ? { least: 1, most: 1, isSpan: false } : "all",
  } = step;
  const { piles } = vocabulary;
  const deck = piles.indexOf(DECK);
  const from = step.from ? filledPile(step.from, vocabulary) : kind === "draw" ? deck : 0;
  const to = step.to ? pileIndex(step.to, piles) : 0;
  if (step.cards && !step.from) assertNoPile(step.cards, vocabulary);
  if (from < deck && vocabulary.defaultPiles === 0)
    throw errorAt(
      step.from ?? at,
      `nothing fills the pile ${piles[from]}${step.from ? "" : '; name another with "from"'}`,
    );
  if (from === to) throw errorAt(at, `this would move cards from the ${piles[from]} to itself; name another pile`);
  const isReplaced = replace && from === deck;
  if (isReplaced && written === "all")
    throw errorAt(at, (option) => `with ${option("replace")} the deck never runs out, so say how many cards to take`);

  const cards = step.cards && withoutFillerWords(step.cards, written === step.count, context);
  const { count, fewest, text: countText } = amountOf(written, step, context);
  return {
    take: {
      op: "take",
      from,
      to: replace && to === deck ? NOWHERE : to,
      count,
      ...(step.isBest && { fewest: fewest ?? count }),
      matching: matchingOf(cards, from, context),
      source: isReplaced ? "replaced" : "removed",
    },
    text: `${kind} ${step.isBest ? "best " : ""}${countText}${cards ? ` ${cards.text}` : ""} from ${piles[from]} to ${piles[to]}`,
  };
}

function amountOf(
  written: NonNullable<TakeStep["count"]>,
  step: TakeStep,
  context: Context,
): { count?: Term; fewest?: Term; text: string } {
  if (written === "all") return { text: written };
  if ("text" in written) return { count: countInBrackets(written, step, context), text: written.text };
  const { least, most, isSpan } = written;
  if (!isSpan) return { count: constant(least), text: String(least) };
  const text = `${least}..${most}`;
  return step.isBest
    ? { count: constant(most), fewest: constant(least), text }
    : { count: constant(context.spanValue), text };
}

export function wholeNumberOf(excerpt: StepText, { type, decimals, term }: Quantity): Term {
  if (decimals > 0 || type === "shape" || type === "rule")
    throw errorAt(excerpt, `${excerpt.text} must be a whole number`);
  return term;
}

function pileIndex({ text }: StepText, piles: readonly string[]): number {
  return piles.findIndex((pile) => nameKey(pile) === nameKey(text));
}

function filledPile(name: StepText, { piles }: Vocabulary): number {
  if (pileIndex(name, piles) >= 0) return pileIndex(name, piles);
  throw errorAt(name, `unknown pile ${quoted(name.text)}: nothing fills it; ${suggestion(name.text, piles)}`);
}

/** The step's line with other text in place of the start of one part. */
function rewritten({ line, start }: StepText, length: number, text: string): string {
  return (line.text.slice(0, start) + text + line.text.slice(start + length)).trim();
}

function assertNoPile(cards: StepText, vocabulary: Vocabulary): void {
  const [meaning] = new Scope("", vocabulary).meanings(cards.text);
  if (pileIndex(cards, vocabulary.piles) >= 0 && meaning.cards.length === 0)
    throw errorAt(cards, `${cards.text} is a pile; write ${rewritten(cards, 0, "from ")}`);
}

/** Undefined for "cards" and the like. Without a count, a word that could be one is refused. */
function withoutFillerWords(cards: StepText, hasCount: boolean, { vocabulary }: Context): StepText | undefined {
  const scope = new Scope(cards.text, vocabulary);
  const [word] = cards.text.split(/\s/);
  const withWord = (text: string): string => rewritten(cards, word.length, text);
  const number = hasCount ? undefined : numberInWords(word);
  if (number !== undefined && (scope.knows(word) || !scope.knows(cards.text))) {
    const asName = scope.knows(cards.text) ? `; for one card of that name, write ${withWord(`1 ${word}`)}` : "";
    throw errorAt(cards, `a number of cards is in digits; write ${withWord(String(number))}${asName}`);
  }
  if (!hasCount && vocabulary.numbers?.has(nameKey(word)))
    throw errorAt(cards, `a number of cards that is worked out stands in brackets; write ${withWord(`(${word})`)}`);
  if (scope.knows(cards.text)) return cards;
  const { index } = /(?:^|\s)(?:more |random )?cards?$/i.exec(cards.text) ?? {};
  return index === 0 ? undefined : partOfText(cards, 0, index);
}

function countInBrackets(count: StepText, step: TakeStep, context: Context): Term {
  const choice = step.cards ? undefined : unlessRefused(() => parseChoice(count.text, context.vocabulary));
  const quantity = choice
    ? unlessRefused(() => parseValue(count.text, context.vocabulary))
    : context.read(count, parseValue);
  // "(A or K)" is a condition, and so 0 or 1 cards. Nobody means that.
  if (choice && quantity?.type !== "number") {
    const usual = step.kind === "draw" ? "1" : "all";
    throw errorAt(
      count,
      `the first brackets hold a number of cards; before a choice of cards, write ${step.kind} ${usual} ${count.text}`,
    );
  }
  return wholeNumberOf(count, choice ? context.read(count, parseValue) : quantity!);
}

function matchingOf(cards: StepText | undefined, from: number, { vocabulary, read }: Context): Take["matching"] {
  const differentCards = vocabulary.catalogue.cardNames.length;
  if (!cards) return countIn(from, differentCards);
  const { chosen, test, numbers, namesPile } = read(cards, parseChoice);
  if (namesPile) throw errorAt(cards, 'the pile that cards are taken from stands after "from"');
  if (test && readsOrder(test))
    throw errorAt(
      cards,
      "a pile has no order, so a step cannot choose its cards by that; draw them to a pile of their own",
    );
  const measure = countIn(from, differentCards, (card) => chosen[card]);
  return test ? { op: "filtered", measure, test, numbers } : measure;
}
