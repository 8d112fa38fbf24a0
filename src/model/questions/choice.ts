// A choice of cards, such as `h and not A`, `J..A` or `cost <= 2 in hand`: for each placed card, whether it is chosen.

import { decimalValue } from "../../basics/decimal.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { compileTerm, handOf } from "./evaluate.js";
import type { Scope } from "./scope.js";
import { isName, operandsOf, type Syntax } from "./syntax.js";
import type { Term } from "./term.js";
import * as unknown from "./unknown-names.js";

/** Compiles a test of one card's numbers, and adds the properties that it reads to `properties`. */
type TestCompiler = (test: Syntax, properties: Property[]) => Term;

/** Refuses a choice that no card can fit. */
export function choiceOf(scope: Scope, syntax: Syntax, compileTest: TestCompiler): boolean[] {
  const choose = (part: Syntax): boolean[] => {
    const { kind, text, parts } = part;
    if (kind === "brackets" || kind === "or") return parts.map(choose).reduce(either);
    if (kind === "not") return choose(parts[0]).map((isChosen) => !isChosen);
    if (kind === "and") return notEmpty(scope, part, parts.map(choose).reduce(both));
    if (kind === "in") {
      const piles = parts.slice(1).map((pile) => inPiles(scope, pile));
      return notEmpty(scope, part, piles.reduce(both, choose(parts[0])));
    }
    if (kind === "span") return span(scope, part);
    if (kind === "compare") return textTest(scope, part) ?? numberTest(scope, part, compileTest);
    if (kind === "word" && text.toLowerCase() === "any") return scope.byPlacedCard(() => true);
    const number = numberIn(part);
    const rank = propertyNamed(scope.catalogue, "rank");
    // A list's ranks are any numbers, where a game's are names.
    if (number !== undefined && !scope.knows(number) && rank && !rank.places)
      return span(scope, { ...part, parts: [part, part] });
    if (isName(part) || number !== undefined) return named(scope, { ...part, text: number ?? text });
    const isSum = kind === "sum" && !part.signs.includes("-");
    throw scope.error(
      part,
      `expected a choice of cards, not ${scope.typed(part)}`,
      isSum && scope.hint("for all of them, write", part, parts.map((name) => scope.typed(name)).join(" or ")),
    );
  };
  return notEmpty(scope, syntax, choose(syntax));
}

const both = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen && b[card]);
const either = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen || b[card]);
const leavesOf = (syntax: Syntax): Syntax[] => operandsOf(syntax, ({ parts }) => parts.length > 0);

function notEmpty(scope: Scope, syntax: Syntax, chosen: boolean[]): boolean[] {
  // A question about wild cards stays valid in a deck that has none.
  if (chosen.includes(true) || leavesOf(syntax).some(({ text }) => /^(?:wild|joker)s?$/i.test(text))) return chosen;
  const texts = syntax.kind === "and" ? syntax.parts.map((part) => scope.typed(part)) : undefined;
  const call = wholeCount(syntax);
  throw scope.error(
    syntax,
    `no card is ${scope.typed(syntax)}`,
    texts && call && scope.hint("for a card of each, write", call, texts.join(" and ")),
    texts && scope.hint("for cards that are either, write", syntax, texts.join(" or ")),
  );
}

/** The `count(...)` that has this for its argument, if one does. */
function wholeCount({ parent }: Syntax): Syntax | undefined {
  return parent?.kind === "call" && parent.text.toLowerCase() === "count" ? parent : undefined;
}

function inPiles(scope: Scope, syntax: Syntax): boolean[] {
  const { kind, text, parts } = syntax;
  if (kind === "brackets" || kind === "or") return parts.map((part) => inPiles(scope, part)).reduce(either);
  if (kind === "not") return inPiles(scope, parts[0]).map((isChosen) => !isChosen);
  if (kind === "and") {
    const arePiles = parts.every((part) => scope.pileNamed(part.text) >= 0);
    const hint = arePiles && scope.hint("for either pile, write", syntax, parts.map((part) => part.text).join(" or "));
    throw scope.error(syntax, `no card is in ${scope.typed(syntax)}, since "in" binds loosest`, hint);
  }
  const index = isName(syntax) ? scope.pileNamed(text) : -1;
  if (index < 0) throw unknown.pile(scope, syntax);
  return scope.byPlacedCard((_, pile) => pile === index);
}

/** The cards that have a name, or have it as their value of `property`. */
function named(scope: Scope, name: Syntax, property?: string): boolean[] {
  scope.assertNoLetter(name);
  const [meaning, ...others] = scope.meanings(name.text, property);
  if (!meaning) throw unknown.cards(scope, name, property);
  const index = scope.piles.indexOf(meaning);
  const rival = others.find(
    (other) => index >= 0 || scope.piles.includes(other) || other.cards.join() !== meaning.cards.join(),
  );
  if (rival) throw unknown.ambiguous(scope, name, [meaning, rival]);
  if (index >= 0) return scope.byPlacedCard((_, pile) => pile === index);
  scope.matches.set(name.text, meaning.cards);
  const cards = new Set(meaning.cards);
  return scope.byPlacedCard((card) => cards.has(card));
}

function numberIn({ kind, text, parts }: Syntax): string | undefined {
  if (kind === "minus" && parts[0].kind === "number") return `-${parts[0].text}`;
  return kind === "number" ? text : undefined;
}

function span(scope: Scope, syntax: Syntax): boolean[] {
  const { catalogue } = scope;
  const rank = propertyNamed(catalogue, "rank");
  if (!rank) throw scope.error(syntax, "a span is of ranks, and no card of this list is named by a number");
  if (syntax.parts.length > 2) throw scope.error(syntax, "a span has two ends, as in 2..4");
  const order = rank.places ?? rank.numbers.map((digits) => decimalValue({ digits, decimals: rank.decimals }));
  const [from, to] = syntax.parts.map((end) => {
    const place = rank.places ? order[scope.cardOfRank(end) ?? -1] : Number(numberIn(end));
    if (place >= -Infinity) return place;
    throw rank.places && end.text
      ? unknown.cards(scope, end, "rank")
      : scope.error(end, "a span's end must be one rank");
  });
  if (from <= to) return scope.byPlacedCard((card) => order[card] >= from && order[card] <= to);
  if (catalogue.isAceLow && !order.some((place) => place > from))
    return scope.byPlacedCard((card) => order[card] === from || order[card] <= to);
  const [high, low] = syntax.parts.map((end) => scope.typed(end));
  const hint = scope.hint("with the lower rank first, write", syntax, `${low}..${high}`);
  throw scope.error(syntax, `no card is ${high}..${low}`, hint);
}

/** Such as `suit = h` or `type != Land`. Undefined if the test is one of numbers. */
function textTest(scope: Scope, { parts, signs: [sign] }: Syntax): boolean[] | undefined {
  if (parts.length > 2 || (sign !== "=" && sign !== "!=")) return undefined;
  const properties = parts.map((part) => (isName(part) ? propertyNamed(scope.catalogue, part.text) : undefined));
  const side = properties.findIndex(Boolean);
  const [property, value] = [properties[side], parts[1 - side]];
  if (!property || !isName(value) || (properties[1 - side] && !scope.knows(value.text, property.name)))
    return undefined;
  const matches = named(scope, value, property.name);
  const hasValue = scope.byPlacedCard((card) => property.labels[card] !== undefined);
  return sign === "=" ? matches : hasValue.map((has, card) => has && !matches[card]);
}

/** A card that lacks one of the numbers fails the test. */
function numberTest(scope: Scope, test: Syntax, compileTest: TestCompiler): boolean[] {
  const { catalogue } = scope;
  if (
    leavesOf(test).every((leaf) => !isName(leaf) || (!propertyNamed(catalogue, leaf.text) && scope.knows(leaf.text)))
  ) {
    const call = wholeCount(test);
    const hint = call && scope.hint("to compare a count, write", call, scope.typed(test));
    throw scope.error(test, `${scope.typed(test)} tests no property of a card`, hint);
  }
  const properties: Property[] = [];
  const evaluate = compileTerm(compileTest(test, properties));
  for (const { name, labels, numbers } of properties) {
    const example = catalogue.cardNames.find((_, card) => labels[card] !== undefined && Number.isNaN(numbers[card]));
    if (example) scope.note(`A card whose ${name} is not a number, such as ${example}, fails every test of it`);
  }
  const hand = handOf(new Int32Array(1));
  return scope.byPlacedCard((card) => {
    hand.cards[0] = card;
    return properties.every(({ numbers }) => !Number.isNaN(numbers[card])) && evaluate(hand) === 1;
  });
}
