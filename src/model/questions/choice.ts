import { decimalValue } from "../../basics/decimal.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { compileTerm, handOf } from "./evaluate.js";
import type { Reading } from "./reading.js";
import { isName, type Syntax } from "./syntax.js";
import type { Term } from "./term.js";

/** Reads a test of one card's numbers, such as `cost <= 2`, to a term and the properties that it uses. */
export type TestReader = (test: Syntax) => { term: Term; properties: Property[] };

/** For each placed card, whether it is among those that `syntax` chooses. Refuses a choice that no card can fit. */
export function choiceOf(reading: Reading, syntax: Syntax, readTest: TestReader): boolean[] {
  const choose = (part: Syntax): boolean[] => {
    const { kind, text, parts } = part;
    if (kind === "brackets") return choose(parts[0]);
    if (kind === "not") return choose(parts[0]).map((isChosen) => !isChosen);
    if (kind === "or") return parts.map(choose).reduce(either);
    if (kind === "and") return filled(part, parts.map(choose).reduce(both));
    if (kind === "in") return filled(part, [choose(parts[0]), ...parts.slice(1).map(piles)].reduce(both));
    if (kind === "span") return span(reading, part);
    if (kind === "compare") return textTest(reading, part) ?? numberTest(reading, readTest(part));
    if (kind === "word" && text.toLowerCase() === "any") return reading.byPlacedCard(() => true);
    const number = numberIn(part);
    if (number !== undefined && reading.meanings(number).length === 0 && hasNumberRanks(reading)) {
      return span(reading, { ...part, parts: [part, part] });
    }
    if (isName(part) || number !== undefined) return reading.named({ ...part, text: number ?? text });
    throw reading.fault(part, `expected a choice of cards, not ${reading.typed(part)}; join names with "and" or "or"`);
  };
  const piles = (part: Syntax): boolean[] => {
    const { kind, text, parts } = part;
    if (kind === "brackets" || kind === "or") return parts.map(piles).reduce(either);
    if (kind === "not") return piles(parts[0]).map((isChosen) => !isChosen);
    if (kind === "and") {
      const hint = 'write "or" between piles; "in" binds loosest, so put it in brackets to join more to it';
      throw reading.fault(part, `no card is in ${reading.typed(part)}: ${hint}`);
    }
    const place = isName(part) ? reading.pileNamed(text) : -1;
    if (place >= 0) return reading.byPlacedCard((_, pile) => pile === place);
    const names = reading.vocabulary.piles.filter(Boolean);
    throw reading.fault(part, (option) => {
      const hint = names.length > 0 ? suggestion(text, names) : `name one with ${option("draw", "hand=7")}`;
      return `unknown pile ${quoted(reading.typed(part))}; ${hint}`;
    });
  };
  const filled = (part: Syntax, chosen: boolean[]): boolean[] => {
    if (chosen.includes(true) || mentionsWild(part)) return chosen;
    const hint = part.kind === "and" ? `; for one of each, write ${reading.typed(part)} without the function` : "";
    throw reading.fault(part, `no card is ${reading.typed(part)}${hint}`);
  };
  return filled(syntax, choose(syntax));
}

const both = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen && b[card]);
const either = (a: boolean[], b: boolean[]): boolean[] => a.map((isChosen, card) => isChosen || b[card]);

/** A question about wild cards stays valid in a deck that has none. */
function mentionsWild({ text, parts }: Syntax): boolean {
  return /^(?:wild|joker)s?$/i.test(text) || parts.some(mentionsWild);
}

function numberIn({ kind, text, parts }: Syntax): string | undefined {
  if (kind === "minus" && parts[0].kind === "number") return `-${parts[0].text}`;
  return kind === "number" ? text : undefined;
}

/** A list's ranks are any numbers, where a game's are a row of names. */
function hasNumberRanks({ catalogue }: Reading): boolean {
  const rank = propertyNamed(catalogue, "rank");
  return rank !== undefined && !rank.places;
}

function span(reading: Reading, syntax: Syntax): boolean[] {
  const { catalogue } = reading;
  const rank = propertyNamed(catalogue, "rank");
  if (!rank) throw reading.fault(syntax, "a span is of ranks, and no card of this list is named by a number");
  if (syntax.parts.length > 2) throw reading.fault(syntax, "a span has two ends, as in 2..4");
  const order = rank.places ?? rank.numbers.map((digits) => decimalValue({ digits, decimals: rank.decimals }));
  const [from, to] = syntax.parts.map((end) => {
    const place = rank.places ? order[reading.cardOfRank(end) ?? -1] : Number(numberIn(end));
    if (place >= -Infinity) return place;
    throw rank.places && end.text
      ? reading.unknownName(end, "rank")
      : reading.fault(end, "a span's end must be one rank");
  });
  if (from <= to) return reading.byPlacedCard((card) => order[card] >= from && order[card] <= to);
  if (catalogue.isAceLow && !order.some((place) => place > from)) {
    return reading.byPlacedCard((card) => order[card] === from || order[card] <= to);
  }
  const [high, low] = syntax.parts.map((end) => reading.typed(end));
  throw reading.fault(syntax, `no card is ${high}..${low}: the lower rank comes first, as in ${low}..${high}`);
}

/** Such as `suit = h` or `type != Land`. Undefined if the test is one of numbers. */
function textTest(reading: Reading, { parts, signs: [sign] }: Syntax): boolean[] | undefined {
  if (parts.length > 2 || (sign !== "=" && sign !== "!=")) return undefined;
  const properties = parts.map((part) => (isName(part) ? propertyNamed(reading.catalogue, part.text) : undefined));
  const side = properties.findIndex(Boolean);
  const [property, value] = [properties[side], parts[1 - side]];
  if (!property) return undefined;
  const isValue = reading.meanings(value.text, property.name).length > 0;
  if (!isName(value) || (properties[1 - side] && !isValue)) return undefined;
  const named = reading.named(value, property.name);
  const hasValue = reading.byPlacedCard((card) => property.labels[card] !== undefined);
  return sign === "=" ? named : hasValue.map((has, card) => has && !named[card]);
}

/** A card that lacks one of the numbers fails the test. */
function numberTest(reading: Reading, { term, properties }: ReturnType<TestReader>): boolean[] {
  const evaluate = compileTerm(term);
  const hand = handOf(new Int32Array(1));
  for (const { name, labels, numbers } of properties) {
    const card = labels.findIndex((label, other) => label !== undefined && Number.isNaN(numbers[other]));
    if (card < 0) continue;
    const example = reading.catalogue.cardNames[card];
    reading.notes.add(`A card whose ${name} is not a number, such as ${example}, fails every test of it.`);
  }
  return reading.byPlacedCard((card) => {
    hand.cards[0] = card;
    return properties.every(({ numbers }) => !Number.isNaN(numbers[card])) && evaluate(hand) === 1;
  });
}
