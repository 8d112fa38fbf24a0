// The questions that a game file names under `let`.

import { quoted } from "../basics/words.js";
import { type GameDefinition, GameError } from "./definition.js";
import { nameKey, propertyNamed } from "./questions/catalogue.js";
import { faultOfName, hiddenCards, RENAME } from "./questions/lets.js";
import type { Quantity } from "./questions/quantity.js";
import { Scope } from "./questions/scope.js";
import { type RuleContext, vocabularyOf } from "./rule.js";

/** By name, in the file's order, as a rule that looks at the whole hand sees them. */
export function compileLets({ let: lets, rules }: GameDefinition, context: RuleContext): Map<string, Quantity> {
  if (!lets) return new Map();
  const vocabulary = vocabularyOf(context, [], false);
  const names = Object.keys(lets);
  const otherMeaningOf = (name: string): string | undefined => {
    const key = nameKey(name);
    if (names.find((other) => nameKey(other) === key) !== name) return "the name of another let";
    if (key.length === 1 && rules.some(({ pattern }) => pattern?.includes(key))) return "a letter of a pattern";
    if (propertyNamed(vocabulary.catalogue, name)) return "a property of the cards";
    return new Scope("", vocabulary).knows(name) ? "a name in questions" : undefined;
  };
  for (const name of names) {
    const taken =
      hiddenCards(name, vocabulary.catalogue) ?? (otherMeaningOf(name) && `${quoted(name)} is ${otherMeaningOf(name)}`);
    const fault = faultOfName(name, "let") ?? (taken && `${taken}; ${RENAME}`);
    if (fault) throw new GameError(["let", name], fault);
  }
  return new Map(names.map((name) => [name, vocabulary.numbers!.get(nameKey(name))!().quantity]));
}
