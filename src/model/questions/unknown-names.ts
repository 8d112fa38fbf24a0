// Errors for names that mean nothing, or two things, each with a hint at what was meant.

import { type Wording, worded } from "../../basics/errors.js";
import { nearestFew } from "../../basics/nearest.js";
import { abridged, listed, quoted } from "../../basics/words.js";
import { type Meaning, nameKey, propertyNamed } from "./catalogue.js";
import type { Hint, QuestionError } from "./hints.js";
import { numberInWords } from "./phrases.js";
import type { Scope } from "./scope.js";
import { isArithmetic, type Syntax } from "./syntax.js";
import { writtenName } from "./tokens.js";

/** A name for cards, or with `ofProperty` for a value of that. */
export function cards(scope: Scope, name: Syntax, ofProperty?: string): QuestionError {
  const problem = `unknown ${ofProperty ?? "name"} ${quoted(name.text)}`;
  const hint = ofProperty
    ? undefined
    : (asNumber(scope, name) ?? asRule(scope, name) ?? asSeveralNames(scope, name) ?? asFunction(scope, name));
  if (hint) return scope.error(name, problem, hint);
  const reason = scope.vocabulary.whyAbsent?.(name.text);
  if (reason) return scope.error(name, (option) => `${problem}; ${worded(reason, option)}`);
  if (/\bgiven\b/i.test(name.text))
    return scope.error(name, (option) => `${problem}; a condition on the deals goes into ${option("given")}`);
  const known = scope.names
    .flatMap((names) => [...names.values()].flat())
    .filter((meaning) => !meaning.isSpelledCard && (meaning.cards.length > 0 || scope.piles.includes(meaning)))
    .filter((meaning) => !ofProperty || nameKey(meaning.property ?? "") === ofProperty)
    .map(({ text }) => text);
  return misspelt(scope, name, problem, [...(ofProperty ? [] : (scope.vocabulary.numbers?.keys() ?? [])), ...known]);
}

export function property(scope: Scope, syntax: Syntax): QuestionError {
  const names = scope.catalogue.properties.map(({ name }) => name);
  const problem = `${quoted(syntax.text || scope.typed(syntax))} is no property of these cards`;
  const hint = syntax.parent?.kind !== "call" && asNumber(scope, syntax);
  return hint ? scope.error(syntax, problem, hint) : misspelt(scope, syntax, problem, names);
}

export function pile(scope: Scope, syntax: Syntax): QuestionError {
  const names = scope.vocabulary.piles.filter(Boolean);
  const problem = `unknown pile ${quoted(scope.typed(syntax))}`;
  if (names.length > 0) return misspelt(scope, syntax, problem, names);
  const { mostOf, mostCards } = scope.vocabulary;
  const draw = `${syntax.text || "hand"}=${mostOf?.(() => true) ?? mostCards}`;
  return scope.error(syntax, (option) => `${problem}; name one with ${option("draw", draw)}`);
}

export function rule(scope: Scope, syntax: Syntax): QuestionError {
  const names = scope.ruleNames().map(([name]) => name);
  return misspelt(scope, syntax, `unknown rule ${quoted(syntax.text || scope.typed(syntax))}`, names);
}

/** What an answer tells without being asked. */
const STATISTICS = /^(?:mean|average|avg|e|ev|expect\w*|sd|std\w*|var\w*|median|mode|p|pr|prob\w*|chance|odds)$/i;

export function call(scope: Scope, syntax: Syntax, functions: string[]): QuestionError {
  const { text, start, parts, parent } = syntax;
  const problem = `unknown function ${quoted(text)}`;
  const ofPile = propertyNamed(scope.catalogue, text) && parts.length === 1 && `max(${text}, ${scope.typed(parts[0])})`;
  if (ofPile && scope.pileNamed(parts[0].text) >= 0)
    return scope.error(
      syntax,
      `${problem}: a pile may have many cards`,
      scope.hint("for its highest, write", syntax, ofPile),
    );
  if (!STATISTICS.test(text)) return misspelt(scope, { text, start, end: start + text.length }, problem, functions);
  const isWhole =
    !parent && parts.length === 1 && scope.catalogue.properties.every(({ name }) => name !== parts[0].text);
  const hint = isWhole && scope.hint("for those, write", syntax, scope.typed(parts[0]));
  return scope.error(syntax, `${problem}: an answer has each value's chance, the mean and the deviation`, hint);
}

export function ambiguous(scope: Scope, name: Syntax, meanings: Meaning[]): QuestionError {
  const described = meanings.map(({ property }) => `the ${property ?? "pile"}`);
  const hints = meanings.map(({ property, text }, index) => {
    const choice = property ? `${writtenName(property)} = ${writtenName(text)}` : `any in ${text}`;
    return scope.hint(`to mean ${described[index]}, write`, name, inPlaceOf(name, choice));
  });
  return scope.error(name, `${quoted(name.text)} fits both ${listed(described)}`, ...hints);
}

function misspelt(
  scope: Scope,
  name: Pick<Syntax, "text" | "start" | "end">,
  problem: string,
  known: string[],
): QuestionError {
  const near = nearestFew(name.text, known);
  const all = known.length > 0 ? `known are ${listed(abridged([...new Set(known)], 12))}` : "there is none";
  const ending: Wording = near.length > 0 ? `did you mean ${listed(near.map(quoted), "or")}?` : all;
  const guess = near.length > 0 && scope.hint(undefined, name, writtenName(near[0]));
  return scope.error(name, `${problem}; ${ending}`, guess);
}

/** A choice of cards stands as it is inside a function, and is counted anywhere else. */
function inPlaceOf(name: Syntax, choice: string): string {
  for (let outer = name.parent; outer; outer = outer.parent) {
    if (outer.kind === "call") return isArithmetic(outer) ? `count(${choice})` : choice;
  }
  return `count(${choice})`;
}

/** `Land >= two`, `4A + 3K` */
function asNumber(scope: Scope, name: Syntax): Hint | undefined {
  const number = numberInWords(name.text);
  if (number !== undefined && name.parent) return scope.hint("in digits, write", name, String(number));
  const [, factor, rest = ""] = /^(\d+) ?[x×]? ?([^\d ].*)$/i.exec(name.text) ?? [];
  return scope.knows(rest) ? scope.hint("to multiply, write", name, `${factor}*${writtenName(rest)}`) : undefined;
}

/** `flush`, `rule = Flush or Straight`, `flush >= 1` */
function asRule(scope: Scope, name: Syntax): Hint | undefined {
  const [rule] = scope.ruleNames()[scope.ruleNamed(name.text)] ?? [];
  const { parent } = name;
  const isCounted = parent?.kind === "compare" && /^>?= ?1$/.test(scope.source.slice(name.end, parent.end).trim());
  if (rule !== undefined)
    return scope.hint("it is a rule, so write", isCounted ? parent : name, `rule = ${writtenName(rule)}`);
}

/** `sum = 7`, or `deadwood <= 10` as gin has it. */
function asFunction(scope: Scope, name: Syntax): Hint | undefined {
  const key = nameKey(name.text);
  if (/^(?:sum|min|max)$/.test(key) && propertyNamed(scope.catalogue, "rank"))
    return scope.hint("for that of the ranks, write", name, `${key}(rank)`);
  if (key === "deadwood" && propertyNamed(scope.catalogue, "pips"))
    return scope.hint("for the pips that melds leave, write", name, "deadwood(pips)");
}

/** `red aces`, `A K` */
function asSeveralNames(scope: Scope, name: Syntax): Hint | undefined {
  const words = name.text.split(" ");
  if (words.length < 2 || !words.every((word) => scope.knows(word))) return undefined;
  const meanings = words.filter((word) => scope.pileNamed(word) < 0).map((word) => scope.meanings(word)[0]);
  const both = words.join(" and ");
  return meanings[0]?.cards.some((card) => meanings.every((meaning) => meaning.cards.includes(card)))
    ? scope.hint("for cards that are both, write", name, inPlaceOf(name, both))
    : scope.hint("for one of each, write", name, both);
}
