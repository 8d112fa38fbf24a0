import { parseDecimal } from "../../basics/decimal.js";
import { listed, quoted } from "../../basics/words.js";
import { LIMITS } from "../limits.js";
import { checkForAmbiguity } from "./ambiguities.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { choiceOf } from "./choice.js";
import { assertExact, comparisonOf } from "./comparison.js";
import { countOf, FUNCTIONS, sumOver } from "./functions.js";
import * as mistakes from "./mistakes.js";
import { combined, condition, literal, negated, product, type Quantity, wholeQuantity } from "./quantity.js";
import type { Scope } from "./scope.js";
import { isName, letterIn, type Syntax } from "./syntax.js";
import { constant } from "./term.js";
import * as unknown from "./unknown-names.js";

/** Turns a question's syntax into what it computes. */
export class Compiler {
  /** With `tested`, it compiles a test of one card, such as `cost <= 2`, and collects the test's properties there. */
  constructor(
    private readonly scope: Scope,
    private readonly tested?: Property[],
  ) {}

  quantity(syntax: Syntax): Quantity {
    const quantity = this.unchecked(syntax);
    assertExact(this.scope, syntax, quantity);
    // In a test of one card, and in a score, no bare name is a count.
    if (!this.tested && !this.scope.vocabulary.letters?.areNumbers) checkForAmbiguity(this.scope, syntax);
    return quantity;
  }

  condition(syntax: Syntax): Quantity {
    const { type, term } = this.number(syntax);
    if (term.op === "constant") throw mistakes.constantCondition(this.scope, syntax);
    return condition(type === "condition" ? term : { op: "compare", terms: [term, constant(0)], signs: ["!="] });
  }

  number(syntax: Syntax): Quantity {
    const quantity = this.quantity(syntax);
    if (quantity.type !== "shape" && quantity.type !== "rule") return quantity;
    const other = quantity.type === "shape" ? "sizes such as 4-3-3-3" : "a rule's name";
    throw this.scope.error(syntax, `a ${quantity.type} is no number, and can only be compared with ${other}`);
  }

  private unchecked(syntax: Syntax): Quantity {
    const { scope } = this;
    const { kind, text, parts, signs } = syntax;
    switch (kind) {
      case "number":
        if (/^0\d/.test(text) && !scope.vocabulary.letters) throw mistakes.leadingZero(scope, syntax);
        return literal(parseDecimal(text)!);
      case "word":
      case "quoted":
        return this.tested ? this.nameInTest(syntax, this.tested) : this.name(syntax);
      case "brackets":
        return this.quantity(parts[0]);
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
        return comparisonOf(scope, syntax, (part) => this.quantity(part));
      case "not":
        return condition({ op: "compare", terms: [this.condition(parts[0]).term, constant(0)], signs: ["="] });
      case "and":
      case "or":
        return condition({ op: kind, terms: parts.map((part) => this.condition(part).term) });
      case "span":
        throw scope.error(syntax, "a span chooses cards", mistakes.counting(scope, syntax));
      case "in":
        throw mistakes.bareIn(scope, syntax);
    }
  }

  private factor(left: Quantity, sign: string, syntax: Syntax): Quantity {
    const right = this.number(syntax);
    if (sign === "%" && right.term.op !== "constant")
      this.scope.note("Where the right side of % is 0, the result is 0");
    if (sign === "%" && right.term.op === "constant" && right.term.value === 0)
      throw this.scope.error(syntax, "there is no remainder after dividing by 0");
    const result = sign === "*" ? product(left, right) : combined("remainder", [left, right]);
    assertExact(this.scope, syntax, result);
    return result;
  }

  /** In this order: a letter of a score, `rule` or `score`, or the count of some cards. */
  private name(syntax: Syntax): Quantity {
    const { scope } = this;
    const { game, letters } = scope.vocabulary;
    if (letters?.areNumbers) return this.letter(syntax, letters.names);
    const word = syntax.kind === "word" ? syntax.text.toLowerCase() : "";
    if (word === "rule" && typeof game === "object") return wholeQuantity({ op: word }, game.rules.length, word);
    if (word === "score" && typeof game === "object") {
      const bound = Math.max(...game.rules.map((rule) => rule.bound));
      return { type: "number", term: { op: word }, decimals: game.decimals, bound };
    }
    if (word !== "any" && !scope.knows(syntax.text)) {
      if ((word === "rule" || word === "score") && typeof game !== "object") throw scope.error(syntax, game);
      const property = propertyNamed(scope.catalogue, syntax.text);
      if (property) throw mistakes.bareProperty(scope, syntax, property);
    }
    return countOf(scope, this.choice(syntax));
  }

  private letter(syntax: Syntax, names: readonly string[]): Quantity {
    const { scope } = this;
    const { factor, letter = "" } = letterIn(syntax) ?? {};
    const value = wholeQuantity({ op: "letter", index: names.indexOf(letter) }, LIMITS.rankValue);
    if (factor && names.includes(letter)) return product(literal(factor), value);
    throw scope.error(
      syntax,
      `unknown letter ${quoted(letter || syntax.text)}: the pattern has ${listed(names) || "no letters"}`,
      scope.knows(syntax.text) && mistakes.counting(scope, syntax),
    );
  }

  /** A property of the one card is its sum over that card alone. */
  private nameInTest(syntax: Syntax, tested: Property[]): Quantity {
    const { scope } = this;
    const property = propertyNamed(scope.catalogue, syntax.text);
    if (!property) {
      const digits = scope.rankValue(syntax);
      if (digits === undefined) throw unknown.property(scope, syntax);
      return literal({ digits, decimals: 0 });
    }
    if (property.numbers.every(Number.isNaN))
      throw scope.error(syntax, `${property.name} is text, so only "=" or "!=" and a name can test it`);
    tested.push(property);
    return sumOver(scope, {
      property,
      values: Float64Array.from(scope.byPlacedCard((card) => property.numbers[card])),
    });
  }

  private choice(syntax: Syntax): boolean[] {
    return choiceOf(this.scope, syntax, (test, properties) => new Compiler(this.scope, properties).quantity(test).term);
  }

  private call(syntax: Syntax): Quantity {
    const { scope, tested } = this;
    const { parts } = syntax;
    const name = syntax.text.toLowerCase();
    if (!Object.hasOwn(FUNCTIONS, name)) throw unknown.call(scope, syntax, Object.keys(FUNCTIONS));
    const aboutCards = (index: number): Syntax => {
      if (tested) throw scope.error(syntax, `a test of one card cannot use ${name}(...)`);
      return parts[index];
    };
    return FUNCTIONS[name]({
      scope,
      syntax,
      isInCardTest: tested !== undefined,
      numbers: () => parts.map((part) => this.number(part)),
      property: (index) => {
        const property = isName(aboutCards(index)) && propertyNamed(scope.catalogue, parts[index].text);
        if (!property) throw unknown.property(scope, parts[index]);
        return property;
      },
      cards: (index) => {
        if (parts.length > index + 1) throw mistakes.severalChoices(scope, parts.slice(index));
        return aboutCards(index) ? this.choice(parts[index]) : scope.byPlacedCard(() => true);
      },
    });
  }
}
