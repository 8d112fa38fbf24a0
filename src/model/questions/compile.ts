import { parseDecimal } from "../../basics/decimal.js";
import { listed, quoted } from "../../basics/words.js";
import { LIMITS } from "../limits.js";
import { checkForAmbiguity } from "./ambiguities.js";
import { propertyNamed } from "./catalogue.js";
import { type CardTest, choiceOf, inDefaultPiles, testOf, type WholeChoice } from "./choice.js";
import { bounded, vocabularyOfSet } from "./combinations.js";
import { assertExact, comparisonOf } from "./comparison.js";
import { countOf, FUNCTIONS, outcomeOf, PLAYED_FUNCTIONS, sumOver } from "./functions.js";
import * as mistakes from "./mistakes.js";
import { drawnNumber, isPosition, isPrevious, POSITION } from "./order.js";
import { combined, condition, literal, negated, product, type Quantity, wholeQuantity } from "./quantity.js";
import { Scope } from "./scope.js";
import { isName, letterIn, parseSyntax, type Syntax } from "./syntax.js";
import { compared, isMeasure, type Measure, readsOrder, type Term } from "./term.js";
import * as unknown from "./unknown-names.js";

/** Turns a question's syntax into what it computes. */
export class Compiler {
  /** With `tested`, it compiles a test of one card, such as `cost <= 2`, and collects there what the test reads. */
  constructor(
    private readonly scope: Scope,
    private readonly tested?: CardTest,
  ) {}

  quantity(syntax: Syntax): Quantity {
    const quantity = this.unchecked(syntax);
    assertExact(this.scope, syntax, quantity);
    const isMeasured = !this.tested && (syntax.kind === "call" || (isName(syntax) && !syntax.isNumber));
    if (isMeasured && isMeasure(quantity.term)) this.scope.measures.set(this.scope.typed(syntax), quantity);
    // In a test of one card, and in a score, no bare name is a count.
    if (!this.tested && !this.scope.vocabulary.letters?.areNumbers) checkForAmbiguity(this.scope, syntax);
    return quantity;
  }

  condition(syntax: Syntax): Quantity {
    const { type, term } = this.number(syntax);
    if (term.op === "constant") throw mistakes.constantCondition(this.scope, syntax);
    return condition(type === "condition" ? term : compared(term, "!=", 0));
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
        return condition(compared(this.condition(parts[0]).term, "=", 0));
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

  /** In this order: a named number, a letter of a score, `rule` or `score`, or the count of some cards. */
  private name(syntax: Syntax): Quantity {
    const { scope } = this;
    const { game, letters } = scope.vocabulary;
    const named = scope.namedNumber(syntax)?.quantity;
    if (letters?.areNumbers && !named) return this.letter(syntax, letters.names);
    if (named) {
      syntax.isNumber = true;
      syntax.isCondition = named.type === "condition";
      // A constant that has a name is no slip, so it is hidden from the checks for those.
      return named.term.op === "constant" ? { ...named, term: { op: "add", terms: [named.term] } } : named;
    }
    const word = syntax.kind === "word" ? syntax.text.toLowerCase() : "";
    if ((word === "rule" || word === "score") && (typeof game === "object" || !scope.knows(word)))
      return outcomeOf(scope, syntax, word);
    if (word !== "any" && !scope.knows(syntax.text)) {
      const property = propertyNamed(scope.catalogue, syntax.text);
      if (property) throw mistakes.bareProperty(scope, syntax, property);
      if (isPosition(scope, syntax)) throw mistakes.bareOrder(scope, syntax);
    }
    if (scope.pileNamed(word) >= 0 && scope.meanings(word)[0].cards.length > 0)
      scope.note(
        `${syntax.text} counts the cards of that name`,
        scope.hint("for the pile, write", syntax, `count(any in ${word})`),
      );
    return countOf(scope, inDefaultPiles(scope, syntax, this.choice(syntax)).chosen);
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
  private nameInTest(syntax: Syntax, tested: CardTest): Quantity {
    const { scope } = this;
    const property = propertyNamed(scope.catalogue, syntax.text);
    if (isPosition(scope, syntax)) return POSITION.quantity;
    if (property && scope.namedNumber(syntax))
      throw scope.error(
        syntax,
        `${syntax.text} is both a property of the cards and a number; give the number another name`,
      );
    const named = scope.namedNumber(syntax) && new Compiler(scope).number(syntax);
    if (named) {
      const { term } = scope.namedNumber(syntax)!.quantity;
      if (term.op !== "constant" && !scope.vocabulary.mayPlay)
        throw scope.error(syntax, `${syntax.text} depends on the cards, so only odds can use it in a test of one card`);
      return { ...named, term: term.op === "constant" ? term : { op: "letter", index: tested.numbers.push(term) - 1 } };
    }
    if (!property) {
      const digits = scope.rankValue(syntax);
      if (digits === undefined) throw unknown.property(scope, syntax);
      return literal({ digits, decimals: 0 });
    }
    if (property.numbers.every(Number.isNaN))
      throw scope.error(syntax, `${property.name} is text, so only "=" or "!=" and a name can test it`);
    tested.properties.push(property);
    return sumOver(scope, {
      property,
      values: Float64Array.from(scope.byPlacedCard((card) => property.numbers[card])),
    });
  }

  /** In all piles, unless it names some. */
  choice(syntax: Syntax): WholeChoice {
    return choiceOf(this.scope, syntax, (part, test) => new Compiler(this.scope, test).quantity(part).term);
  }

  private call(syntax: Syntax): Quantity {
    const { scope, tested } = this;
    const { parts } = syntax;
    const name = syntax.text.toLowerCase();
    const earlier = tested && drawnNumber(scope, syntax);
    if (earlier) {
      tested.conditions.push(...earlier.conditions);
      return earlier.quantity;
    }
    if (tested && isPrevious(scope, syntax)) throw unknown.property(scope, parts[0]);
    const functions = scope.vocabulary.mayPlay ? { ...FUNCTIONS, ...PLAYED_FUNCTIONS } : FUNCTIONS;
    if (!Object.hasOwn(functions, name)) throw unknown.call(scope, syntax, Object.keys(functions));

    const aboutCards = (index: number): Syntax => {
      const advice = scope.vocabulary.mayPlay ? "; give it a name with let, and use that" : "";
      if (tested) throw scope.error(syntax, `a test of one card cannot use ${name}(...)${advice}`);
      return parts[index];
    };
    const lastArgument = (index: number, isAboutOrder = false): WholeChoice => {
      if (parts.length > index + 1) throw mistakes.severalChoices(scope, parts.slice(index));
      const choice: WholeChoice = aboutCards(index)
        ? this.choice(parts[index])
        : { chosen: scope.byPlacedCard(() => true), numbers: [] };
      if (!isAboutOrder && !(choice.test && readsOrder(choice.test))) return inDefaultPiles(scope, syntax, choice);
      if (choice.namesPile)
        throw scope.error(parts[index], "order is about all cards drawn, wherever they lie, so it takes no pile");
      if (choice.numbers.length > 0)
        throw scope.error(
          parts[index],
          "order is about the cards as they were drawn, so it takes no number that may change",
        );
      return choice;
    };
    let filter: WholeChoice | undefined;
    const quantity = functions[name]({
      scope,
      syntax,
      isInCardTest: tested !== undefined,
      numbers: () => parts.map((part) => this.number(part)),
      number: (index) => this.number(parts[index]),
      conditionOfSet: (index, mostCards) => this.conditionOfSet(parts[index], mostCards),
      property: (index) => {
        const property = isName(aboutCards(index)) && propertyNamed(scope.catalogue, parts[index].text);
        if (!property) throw unknown.property(scope, parts[index]);
        return property;
      },
      cards: (index) => (filter ??= lastArgument(index)).chosen,
      drawnCards: (index) => testOf(lastArgument(index, true)),
    });
    if (!filter?.test)
      return "kinds" in quantity.term ? { ...quantity, term: bounded(scope, syntax, quantity.term) } : quantity;
    // The function has measured all the chosen cards, and of those only some pass the test.
    const [test, numbers, measure] = [filter.test, filter.numbers, quantity.term as Measure];
    return {
      ...quantity,
      term: readsOrder(test) ? { op: "drawn", test, measure } : { op: "filtered", test, measure, numbers },
    };
  }

  private conditionOfSet(syntax: Syntax, mostCards: number): Term {
    const compile = (scope: Scope): Quantity => new Compiler(scope).quantity(parseSyntax(scope.source));
    const scope = new Scope(this.scope.source, vocabularyOfSet(this.scope.vocabulary, mostCards, compile));
    const { term } = new Compiler(scope).condition(syntax);
    // Its counts and sums are of no whole hand.
    this.scope.mention({ ...scope.mentions(), measures: new Map() });
    return term;
  }
}
