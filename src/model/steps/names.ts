// The names that steps bring into the question language: piles, the numbers of `set`, and the questions of `let`.

import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { meaningsOf, nameKey } from "../questions/catalogue.js";
import { faultOfName, hiddenCards, isOfRanks, namedQuestion, RENAME, withLets } from "../questions/lets.js";
import { wholeQuantity } from "../questions/quantity.js";
import { parseValue, type Question } from "../questions/question.js";
import { type NamedNumber, NO_MENTIONS, type Vocabulary } from "../questions/scope.js";
import { writtenName } from "../questions/tokens.js";
import { STEP_LIMITS } from "./limits.js";
import { isOfMulligan } from "./mulligans.js";
import { errorAt, readText, type StepText } from "./source.js";
import { allSteps, type Step } from "./syntax.js";
import type { TakeStep } from "./take-syntax.js";

export const DECK = "deck";
export const HAND = "hand";

export interface NamedText {
  name: StepText;
  value: StepText;
}

export function assertNewName(name: StepText, vocabulary: Vocabulary, what: "pile" | "number" | "tag"): void {
  const fault = faultOfName(name.text, what);
  if (fault) throw errorAt(name, fault);
  const hidden = what !== "tag" && hiddenCards(name.text, vocabulary.catalogue);
  const advice = isOfMulligan(name.line) ? "rename those, or write the mulligan as steps" : RENAME;
  if (hidden) throw errorAt(name, `${hidden}; ${advice}`);
}

/**
 * `base` has the piles that are dealt before the steps, and `isDealt` tells whether any card is. The deck comes next, and then the
 * piles that the steps name after `to`.
 */
export function withPiles(base: Vocabulary, steps: readonly Step[], isDealt: boolean): Vocabulary {
  const takes = allSteps(steps).flatMap((step) => (step.kind === "draw" || step.kind === "move" ? step : []));
  const piles = [...base.piles.map((name) => name || HAND), DECK];
  const indexOf = (name: string): number => piles.findIndex((pile) => nameKey(pile) === nameKey(name));
  if (indexOf(DECK) < base.piles.length)
    throw new InputError((option) => `with steps, the deck is a pile already; give ${option("draw")} another name`);
  for (const take of takes) assertNoSplitName(take, base);
  for (const { to } of takes) {
    if (!to || indexOf(to.text) >= 0) continue;
    if (/^(?:the )?(?:top|bottom) of\b/i.test(to.text))
      throw errorAt(to, "the deck is always shuffled; keep such cards in a pile, say top, and draw from that");
    assertNewName(to, base, "pile");
    if (piles.push(to.text) > STEP_LIMITS.piles) throw errorAt(to, `there may be up to ${STEP_LIMITS.piles} piles`);
  }
  const isFilled = isDealt || takes.some(({ to }) => !to || indexOf(to.text) < base.piles.length);
  return { ...base, piles, defaultPiles: isFilled ? base.piles.length : 0 };
}

/** "draw Path to Exile" would take the cards named Path to a pile. */
function assertNoSplitName({ cards, from, to, until }: TakeStep, { catalogue }: Vocabulary): void {
  for (const clause of [from, to, until]) {
    if (!cards || !clause) continue;
    const name = cards.line.text.slice(cards.start, clause.start + clause.text.length);
    if (meaningsOf([catalogue.deckNames], name).length > 0)
      throw errorAt(cards, `a name with a word of the steps in it needs quotes; write ${writtenName(name)}`);
  }
}

/** Adds the names of `let`, and those of `set`, whose variables are numbered in the order of `variables`. */
export function withNumbers(
  base: Vocabulary,
  lets: readonly NamedText[],
  sets: readonly NamedText[],
): { vocabulary: Vocabulary; variables: string[] } {
  const variables = [...new Set(sets.map(({ name }) => nameKey(name.text)))];
  assertDistinct(base, lets, sets);
  // These beat the game's own names.
  const numbers = new Map(withLets(base).numbers);
  const vocabulary = { ...base, numbers };
  const valueOf = ({ value }: NamedText): Question => readText(value, (text) => parseValue(text, vocabulary));

  const known = new Map<NamedText, NamedNumber | undefined>();
  for (const definition of lets) {
    numbers.set(nameKey(definition.name.text), () => {
      if (known.get(definition)) return known.get(definition)!;
      if (known.has(definition))
        throw errorAt(
          definition.name,
          `${definition.name.text} is worked out from itself; a number that changes is kept with set`,
        );
      known.set(definition, undefined);
      const question = valueOf(definition);
      const named = readText(definition.name, () => namedQuestion(question));
      return known.set(definition, named).get(definition)!;
    });
  }
  const kept = variables.map((key, index): NamedNumber => {
    const isRank = sets.some((set) => nameKey(set.name.text) === key && isOfRanks(set.value.text));
    // Its size is checked as the game is played.
    return {
      quantity: wholeQuantity({ op: "variable", index }, 1),
      isRank,
      ...NO_MENTIONS,
    };
  });
  for (const [index, key] of variables.entries()) numbers.set(key, () => kept[index]);

  // A variable has the most decimals of anything that it is set to, and that may depend on other variables.
  for (let isSettled = false; !isSettled; known.clear()) {
    isSettled = true;
    for (const set of sets.toSorted((a, b) => Number(isRule(b)) - Number(isRule(a)))) {
      const { quantity } = kept[variables.indexOf(nameKey(set.name.text))];
      const { type, decimals: needed } = valueOf(set);
      // In "set win = 1.5 * win" they would grow for ever. Whether these are enough shows in play.
      const decimals = Math.min(needed, STEP_LIMITS.decimals);
      if (type === "shape") throw errorAt(set.value, "set keeps a number, and a shape is none; name it with let");
      if (decimals > quantity.decimals || (type === "rule" && quantity.type !== type)) isSettled = false;
      Object.assign(quantity, { decimals: Math.max(decimals, quantity.decimals) }, type === "rule" && { type });
    }
  }
  for (const { name } of lets) numbers.get(nameKey(name.text))!();
  return { vocabulary, variables };
}

function assertDistinct(base: Vocabulary, lets: readonly NamedText[], sets: readonly NamedText[]): void {
  const kinds = new Map(base.piles.map((pile) => [nameKey(pile), "a pile"]));
  for (const definition of [...lets, ...sets]) {
    const { name } = definition;
    const [kind, earlier] = [lets.includes(definition) ? "a let" : "a set", kinds.get(nameKey(name.text))];
    assertNewName(name, base, "number");
    if (earlier && earlier !== "a set") {
      const advice = earlier === "a let" ? "a number that changes is kept with set alone" : RENAME;
      throw errorAt(name, `${quoted(name.text)} is the name of ${earlier} already; ${advice}`);
    }
    if (kinds.set(nameKey(name.text), kind).size > base.piles.length + STEP_LIMITS.names)
      throw errorAt(name, `there may be up to ${STEP_LIMITS.names} names of set and let`);
  }
}

/** These are read first, so that the others can compare them with a rule's name. */
const isRule = ({ value }: NamedText): boolean => /^rule\s*(?:\([^()]*\))?$/i.test(value.text);
