import { parseDecimal } from "../../basics/decimal.js";
import type { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { listed, quoted } from "../../basics/words.js";
import { LIMITS } from "../limits.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { choiceOf } from "./choice.js";
import { assertExact, comparisonOf, constantFault, rankValue } from "./comparison.js";
import { countOf, measureOf, PROPERTY_FUNCTIONS } from "./measures.js";
import { combined, condition, literal, negated, product, type Quantity, wholeQuantity } from "./quantity.js";
import type { Reading } from "./reading.js";
import { checkForSlips } from "./slips.js";
import { isDashedNumbers, isName, letterIn, type Syntax } from "./syntax.js";
import { constant } from "./term.js";

/** Works out what each part of a question's syntax means. */
export class QuantityReader {
  /** With `tested`, it reads a test of one card, and collects the properties in it there. */
  constructor(
    private readonly reading: Reading,
    private readonly tested?: Property[],
  ) {}

  read(syntax: Syntax): Quantity {
    const quantity = this.unchecked(syntax);
    assertExact(this.reading, syntax, quantity);
    // In a test of one card, and in a score, no bare name is a count.
    if (!this.tested && !this.reading.vocabulary.letters?.areNumbers) checkForSlips(this.reading, syntax);
    return quantity;
  }

  /** `whole` is what it is a part of. */
  condition(syntax: Syntax, whole: Syntax): Quantity {
    const { type, term } = this.number(syntax);
    if (term.op === "constant") throw constantFault(this.reading, syntax, whole);
    return condition(type === "condition" ? term : { op: "compare", terms: [term, constant(0)], signs: ["!="] });
  }

  number(syntax: Syntax): Quantity {
    const quantity = this.read(syntax);
    if (quantity.type !== "shape" && quantity.type !== "rule") return quantity;
    const example = quantity.type === "shape" ? "= 4-3-3-3" : ">= Flush";
    throw this.reading.fault(
      syntax,
      `a ${quantity.type} is no number; compare it, as in ${this.reading.typed(syntax)} ${example}`,
    );
  }

  private unchecked(syntax: Syntax): Quantity {
    const { reading } = this;
    const { kind, text, parts, signs } = syntax;
    switch (kind) {
      case "number":
        // As in max(A, 1,000).
        if (/^0\d/.test(text) && !reading.vocabulary.letters)
          throw reading.fault(syntax, "write numbers without commas or leading zeros");
        return literal(parseDecimal(text)!);
      case "word":
      case "quoted":
        return this.tested ? this.nameInTest(syntax, this.tested) : this.name(syntax);
      case "brackets":
        return this.read(parts[0]);
      case "call":
        return this.call(syntax);
      case "minus":
        return negated(this.number(parts[0]));
      case "sum":
        return combined(
          "add",
          parts.map((part, index) => (signs[index - 1] === "-" ? negated(this.number(part)) : this.number(part))),
        );
      case "product":
        return parts
          .slice(1)
          .reduce((left, part, index) => this.factor(left, signs[index], part), this.number(parts[0]));
      case "compare":
        return comparisonOf(reading, syntax, (part) => this.read(part));
      case "not":
        return condition({ op: "compare", terms: [this.condition(parts[0], syntax).term, constant(0)], signs: ["="] });
      case "and":
      case "or":
        return condition({ op: kind, terms: parts.map((part) => this.condition(part, syntax).term) });
      case "span":
        throw reading.fault(syntax, `a span chooses cards; to count them, write count(${reading.typed(syntax)})`);
      case "in": {
        const [low, high] = parts[1].parts.filter((end) => end.kind === "number").map((end) => end.text);
        if (high && (parts[1].kind === "span" || isDashedNumbers(parts[1])))
          throw reading.fault(syntax, `for a range of values, write ${low} <= ${reading.typed(parts[0])} <= ${high}`);
        const pile = parts[1].kind === "compare" ? parts[1].parts[0] : parts[1];
        throw reading.fault(
          syntax,
          `"in" chooses cards; to count them, write count(${reading.typed({ ...syntax, end: pile.end })})`,
        );
      }
    }
  }

  private factor(left: Quantity, sign: string, syntax: Syntax): Quantity {
    const right = this.number(syntax);
    if (sign === "%" && right.term.op !== "constant")
      this.reading.notes.add("Where the right side of % is 0, the result is 0.");
    if (sign === "%" && right.term.op === "constant" && right.term.value === 0)
      throw this.reading.fault(syntax, "there is no remainder after dividing by 0");
    const result = sign === "*" ? product(left, right) : combined("remainder", [left, right]);
    assertExact(this.reading, syntax, result);
    return result;
  }

  private name(syntax: Syntax): Quantity {
    const { reading } = this;
    const { game, letters } = reading.vocabulary;
    if (letters?.areNumbers) return this.letter(syntax, letters.names);
    const word = syntax.kind === "word" ? syntax.text.toLowerCase() : "";
    const isKnown = word === "any" || reading.meanings(syntax.text).length > 0;
    if (word === "rule" || word === "score") {
      if (typeof game === "object" && word === "rule") return wholeQuantity({ op: word }, game.rules.length, word);
      if (typeof game === "object") {
        return {
          type: "number",
          term: { op: word },
          decimals: game.decimals,
          bound: Math.max(...game.rules.map(({ bound }) => bound)),
        };
      }
      if (!isKnown) throw reading.fault(syntax, game);
    }
    const property = isKnown ? undefined : propertyNamed(reading.catalogue, syntax.text);
    if (property) {
      const name = reading.typed(syntax);
      const examples = property.numbers.every(Number.isNaN)
        ? `distinct(${name}) or count(${name} = ...)`
        : `sum(${name}) or count(${name} >= 2)`;
      throw reading.fault(syntax, `each card has its own ${property.name}; write, for example, ${examples}`);
    }
    return countOf(reading, this.choice(syntax));
  }

  private letter(syntax: Syntax, names: readonly string[]): Quantity {
    const { factor, letter = "" } = letterIn(syntax) ?? {};
    const value = wholeQuantity({ op: "letter", index: names.indexOf(letter) }, LIMITS.rankValue);
    if (factor && names.includes(letter)) return product(literal(factor), value);
    const hint =
      this.reading.meanings(syntax.text).length > 0
        ? `; for the cards, write count(${this.reading.typed(syntax)})`
        : "";
    const known = names.length > 0 ? listed(names) : "no letters";
    throw this.reading.fault(
      syntax,
      `unknown letter ${quoted(letter || syntax.text)}: the pattern has ${known}${hint}`,
    );
  }

  /** A property of the one card is its sum over that card alone. */
  private nameInTest(syntax: Syntax, tested: Property[]): Quantity {
    const { reading } = this;
    const property = propertyNamed(reading.catalogue, syntax.text);
    if (!property) {
      const rank = rankValue(reading, syntax);
      if (rank) return rank;
      throw this.unknownProperty(syntax);
    }
    if (property.numbers.every(Number.isNaN)) {
      throw reading.fault(syntax, `${property.name} is text, so test it against a name, with "=" or "!="`);
    }
    tested.push(property);
    return measureOf(
      reading,
      "sum",
      property,
      reading.byPlacedCard((card) => !Number.isNaN(property.numbers[card])),
      syntax,
    );
  }

  private choice(syntax: Syntax): boolean[] {
    const { reading } = this;
    return choiceOf(reading, syntax, (test) => {
      const properties: Property[] = [];
      const names = (part: Syntax): Syntax[] => (isName(part) ? [part] : part.parts.flatMap(names));
      if (
        names(test).every(({ text }) => !propertyNamed(reading.catalogue, text) && reading.meanings(text).length > 0)
      ) {
        const hint = `to compare a count, close the bracket first: count(${reading.typed(test.parts[0])}) ${test.signs[0]} ...`;
        throw reading.fault(test, `${reading.typed(test)} tests no property of a card; ${hint}`);
      }
      return { term: new QuantityReader(reading, properties).read(test).term, properties };
    });
  }

  private call(syntax: Syntax): Quantity {
    const { reading } = this;
    const { parts } = syntax;
    const name = FUNCTIONS.find((known) => known === syntax.text.toLowerCase());
    if (!name)
      throw reading.fault(syntax, `unknown function ${quoted(syntax.text)}; ${suggestion(syntax.text, FUNCTIONS)}`);
    const property = isName(parts[0]) && !this.tested ? propertyNamed(reading.catalogue, parts[0].text) : undefined;
    if ((name === "min" || name === "max") && !property && parts.length > 1) {
      return combined(
        name,
        parts.map((part) => this.number(part)),
      );
    }
    if (this.tested) throw reading.fault(syntax, `a test of one card cannot use ${name}(...)`);
    const extra = parts[name === "count" ? 1 : 2];
    if (extra) throw reading.fault(extra, `${name} takes one choice of cards; join names with "or", not with commas`);
    if (name === "count") return countOf(reading, this.choice(parts[0]));
    if (!property) throw this.unknownProperty(parts[0]);
    return measureOf(
      reading,
      name,
      property,
      parts[1] ? this.choice(parts[1]) : reading.byPlacedCard(() => true),
      parts[0],
    );
  }

  private unknownProperty(syntax: Syntax): InputError {
    const names = this.reading.catalogue.properties.map(({ name }) => name);
    const typed = syntax.text || this.reading.typed(syntax);
    return this.reading.fault(syntax, `${quoted(typed)} is no property of these cards; ${suggestion(typed, names)}`);
  }
}

const FUNCTIONS = ["count", ...PROPERTY_FUNCTIONS] as const;
