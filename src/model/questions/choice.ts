// A choice of cards, such as `h and not A`, `J..A` or `cost <= 2 in hand`: for each placed card, whether it is chosen.

import { decimalValue } from "../../basics/decimal.js";
import type { Card } from "../deck.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { compileTerm, handOf } from "./evaluate.js";
import { isPosition, isPrevious, propertyAt, valuesCompared } from "./order.js";
import type { Scope } from "./scope.js";
import { isName, operandsOf, type Syntax } from "./syntax.js";
import { allOf, compared, countTerm, readsLetters, readsOrder, type Term } from "./term.js";
import * as unknown from "./unknown-names.js";

/** The cards that are chosen and also pass the test, if there is one. */
export interface Choice {
  chosen: boolean[];
  /** Of one card, for what is only known in play: named numbers, which are its letters, and the order of the cards. */
  test?: Term;
  namesPile?: boolean;
}

export interface WholeChoice extends Choice {
  /** What the letters of its test stand for. */
  numbers: Term[];
}

/** What a test of one card's numbers reads, collected while it is compiled. */
export interface CardTest {
  properties: Property[];
  /** The named numbers of the whole choice. */
  numbers: Term[];
  /** That the earlier cards which it reads are there, and have their numbers. */
  conditions: Term[];
}

type TestCompiler = (syntax: Syntax, test: CardTest) => Term;

/** In all piles, unless it names some. Refuses a choice that no card can fit. */
export function choiceOf(scope: Scope, syntax: Syntax, compileTest: TestCompiler): WholeChoice {
  const numbers: Term[] = [];
  const choose = (part: Syntax): Choice => {
    const { kind, text, parts } = part;
    if (kind === "brackets" || kind === "or") {
      const choices = parts.map(choose);
      const isMixed = choices.some(({ namesPile }) => namesPile);
      return choices
        .map((choice, index) => (isMixed ? inDefaultPiles(scope, parts[index], choice) : choice))
        .reduce(union);
    }
    if (kind === "not") return complement(choose(parts[0]));
    if (kind === "and") return notEmpty(scope, part, parts.map(choose).reduce(intersection));
    if (kind === "in") {
      const piles = parts.slice(1).map((pile): Choice => ({ chosen: inPiles(scope, pile), namesPile: true }));
      return notEmpty(scope, part, piles.reduce(intersection, choose(parts[0])));
    }
    if (kind === "span") return { chosen: span(scope, part) };
    if (kind === "compare") return textTest(scope, part) ?? numberTest(scope, part, compileTest, numbers);
    if (kind === "word" && text.toLowerCase() === "any") return { chosen: scope.byPlacedCard(() => true) };
    if (isPrevious(scope, part) && !propertyAt(scope, part)) return ofEarlierCard(scope, part, choose(parts[0]), 1);
    const number = numberIn(part);
    const rank = propertyNamed(scope.catalogue, "rank");
    // A list's ranks are any numbers, where a game's are names.
    if (number !== undefined && !scope.knows(number) && rank && !rank.places)
      return { chosen: span(scope, { ...part, parts: [part, part] }) };
    if (scope.namedNumber(part)) throw scope.error(part, `${text} is a number, and a choice of cards is expected here`);
    if (isName(part) || number !== undefined) return named(scope, { ...part, text: number ?? text });
    const isSum = kind === "sum" && !part.signs.includes("-");
    throw scope.error(
      part,
      `expected a choice of cards, not ${scope.typed(part)}`,
      isSum && scope.hint("for all of them, write", part, parts.map((name) => scope.typed(name)).join(" or ")),
    );
  };
  const choice = notEmpty(scope, syntax, choose(syntax));
  if (!choice.test && !choice.namesPile && choice.chosen.includes(false)) scope.choices.add(scope.typed(syntax));
  return { ...choice, numbers };
}

export function inDefaultPiles<Chosen extends Choice>(scope: Scope, syntax: Syntax, choice: Chosen): Chosen {
  if (choice.namesPile || scope.vocabulary.defaultPiles === undefined) return choice;
  const piles = scope.defaultPiles(syntax);
  return {
    ...choice,
    chosen: both(
      choice.chosen,
      scope.byPlacedCard((_, pile) => piles.includes(pile)),
    ),
  };
}

/** Whether one card is chosen, as a condition. */
export function testOf({ chosen, test }: Choice): Term {
  const isChosen = compared(countTerm(chosen), "!=", 0);
  return !test ? isChosen : chosen.includes(false) ? allOf([isChosen, test]) : test;
}

function intersection(a: Choice, b: Choice): Choice {
  const test = a.test && b.test ? allOf([a.test, b.test]) : (a.test ?? b.test);
  return { chosen: both(a.chosen, b.chosen), test, namesPile: a.namesPile || b.namesPile };
}

function union(a: Choice, b: Choice): Choice {
  const test: Term | undefined = (a.test ?? b.test) && { op: "or", terms: [testOf(a), testOf(b)] };
  return { chosen: either(a.chosen, b.chosen), test, namesPile: a.namesPile || b.namesPile };
}

function complement(choice: Choice): Choice {
  const chosen = choice.chosen.map((isChosen) => !isChosen || choice.test !== undefined);
  return { ...choice, chosen, test: choice.test && compared(testOf(choice), "=", 0) };
}

/** The cards before which, so many draws earlier, came a card of `choice`. */
function ofEarlierCard(scope: Scope, syntax: Syntax, { chosen, test, namesPile }: Choice, age: number): Choice {
  if (test || namesPile) throw scope.error(syntax, "previous(...) takes a property, or a plain choice of cards");
  return passing(scope, compared({ op: "recent", ages: [age], measure: countTerm(chosen) }, "!=", 0));
}

function passing(scope: Scope, test: Term): Choice {
  return { chosen: scope.byPlacedCard(() => true), test };
}

const both = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen && b[card]);
const either = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen || b[card]);
const leavesOf = (syntax: Syntax): Syntax[] => operandsOf(syntax, ({ parts }) => parts.length > 0);

function notEmpty(scope: Scope, syntax: Syntax, choice: Choice): Choice {
  // A question about wild cards stays valid in a deck that has none.
  if (choice.chosen.includes(true) || leavesOf(syntax).some(({ text }) => /^(?:wild|joker)s?$/i.test(text)))
    return choice;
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
function named(scope: Scope, name: Syntax, property?: string): Choice {
  scope.assertNoLetter(name);
  const [meaning, ...others] = scope.meanings(name.text, property);
  if (!meaning) throw unknown.cards(scope, name, property);
  const index = scope.piles.indexOf(meaning);
  const rival = others.find(
    (other) => index >= 0 || scope.piles.includes(other) || other.cards.join() !== meaning.cards.join(),
  );
  if (rival) throw unknown.ambiguous(scope, name, [meaning, rival]);
  if (index >= 0) return { chosen: scope.byPlacedCard((_, pile) => pile === index), namesPile: true };
  scope.matches.set(name.text, meaning.cards);
  const cards = new Set(meaning.cards);
  return { chosen: scope.byPlacedCard((card) => cards.has(card)) };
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
  if (catalogue.wrapping > 0 && !order.some((place) => place > from))
    return scope.byPlacedCard((card) => order[card] === from || order[card] <= to);
  const [high, low] = syntax.parts.map((end) => scope.typed(end));
  const hint = scope.hint("with the lower rank first, write", syntax, `${low}..${high}`);
  throw scope.error(syntax, `no card is ${high}..${low}`, hint);
}

/** Such as `suit = h`, `type != Land` or `suit = previous(suit)`. Undefined if the test is one of numbers. */
function textTest(scope: Scope, syntax: Syntax): Choice | undefined {
  const {
    parts,
    signs: [sign],
  } = syntax;
  if (parts.length > 2 || (sign !== "=" && sign !== "!=")) return undefined;
  const sides = parts.map((part) => propertyAt(scope, part));
  const side = sides.findIndex(Boolean);
  if (side < 0) return undefined;
  const [{ property, age }, other, value] = [sides[side]!, sides[1 - side], parts[1 - side]];
  if (other?.property === property && other.age !== age)
    return passing(scope, valuesCompared(property, [age, other.age], sign));
  if (
    !isName(value) ||
    (!scope.knows(value.text, property.name) && (other || isPosition(scope, value) || scope.namedNumber(value)))
  )
    return undefined;
  const matches = named(scope, value, property.name).chosen;
  const hasValue = scope.byPlacedCard((card) => property.labels[card] !== undefined);
  const chosen = sign === "=" ? matches : hasValue.map((has, card) => has && !matches[card]);
  return age === 0 ? { chosen } : ofEarlierCard(scope, syntax, { chosen }, age);
}

/** A card that lacks one of the numbers fails the test. */
function numberTest(scope: Scope, test: Syntax, compileTest: TestCompiler, numbers: Term[]): Choice {
  const { catalogue } = scope;
  if (
    leavesOf(test).every((leaf) => !isName(leaf) || (!propertyNamed(catalogue, leaf.text) && scope.knows(leaf.text)))
  ) {
    const call = wholeCount(test);
    const hint = call && scope.hint("to compare a count, write", call, scope.typed(test));
    throw scope.error(test, `${scope.typed(test)} tests no property of a card`, hint);
  }
  const { properties, conditions }: Omit<CardTest, "numbers"> = { properties: [], conditions: [] };
  const term = compileTest(test, { properties, numbers, conditions });
  for (const { name, labels, numbers: values } of properties) {
    const example = catalogue.cardNames.find((_, card) => labels[card] !== undefined && Number.isNaN(values[card]));
    if (example) scope.note(`A card whose ${name} is not a number, such as ${example}, fails every test of it`);
  }
  const hasNumbers = (card: Card): boolean => properties.every((property) => !Number.isNaN(property.numbers[card]));
  if (readsOrder(term) || readsLetters(term))
    return { chosen: scope.byPlacedCard(hasNumbers), test: allOf([...conditions, term]) };
  const [evaluate, hand] = [compileTerm(term), handOf(new Int32Array(1))];
  const passes = (card: Card): boolean => {
    hand.cards[0] = card;
    return hasNumbers(card) && evaluate(hand) === 1;
  };
  return { chosen: scope.byPlacedCard(passes) };
}
