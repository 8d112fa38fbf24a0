import { sum } from "../../basics/combinatorics.js";
import { counted } from "../../basics/words.js";
import { QUESTION_LIMITS } from "./limits.js";
import * as mistakes from "./mistakes.js";
import { aligned, condition, literal, type Quantity, wholeQuantity } from "./quantity.js";
import type { Scope, Scoring } from "./scope.js";
import { isDashedNumbers, isName, type Syntax, withoutBrackets } from "./syntax.js";
import { type Comparison, constant } from "./term.js";
import * as unknown from "./unknown-names.js";

/** A chain such as `2 <= Land <= 4`. Beside a shape, a rule or `max(rank)`, a side is a constant of that kind. */
export function comparisonOf(scope: Scope, syntax: Syntax, compile: (part: Syntax) => Quantity): Quantity {
  const { game, letters } = scope.vocabulary;
  const parts = syntax.parts.map(withoutBrackets);
  const isOfType = (type: "shape" | "rule") => (part: Syntax) => {
    const isWord =
      (part.kind === "call" || (part.kind === "word" && type === "rule")) && part.text.toLowerCase() === type;
    const named = scope.namedNumber(part);
    return named ? named.quantity.type === type : isWord;
  };
  const [isShape, isRule] = [isOfType("shape"), isOfType("rule")];
  const sides = parts.map((part, index): Quantity => {
    const isBeside = (test: (part: Syntax) => boolean): boolean =>
      !test(part) && [parts[index - 1], parts[index + 1]].some((other) => other && test(other));
    if (isBeside(isShape)) return constantShape(scope, part);
    if (isBeside(isRule) && typeof game === "object") return constantRule(scope, part, game);
    const range = (part.kind !== "span" || index > 0) && mistakes.rangeOfValues(scope, syntax, syntax.parts[index]);
    if (range) throw range;
    const isLetter = letters?.areNumbers && letters.names.includes(part.text.toLowerCase());
    const digits = !isLetter && isBeside((other) => scope.holdsRank(other)) ? scope.rankValue(part) : undefined;
    return digits === undefined ? compile(part) : literal({ digits, decimals: 0 });
  });

  const conditionAt = sides.findIndex(({ type }) => type === "condition");
  if (conditionAt >= 0 && sides.some(({ type }) => type !== "condition")) {
    const side = syntax.parts[conditionAt];
    const hint = ["or", "not"].includes(parts[conditionAt].kind) && mistakes.counting(scope, side);
    throw scope.error(side, `${scope.typed(side)} is a condition, not a number`, hint);
  }
  if (sides.every(({ term }) => term.op === "constant")) throw mistakes.constantCondition(scope, parts[0]);
  const signs = syntax.signs as Comparison[];
  if (sides.some(({ type }) => type !== sides[0].type)) throw scope.error(syntax, "these cannot be compared");
  if (sides[0].type === "shape" && signs.some((sign) => sign !== "=" && sign !== "!="))
    throw scope.error(
      syntax,
      'shapes have no order, so only "=" and "!=" compare them; most(...) is the largest group',
    );
  const scaled = aligned(sides);
  // The counter subtracts one side from the other.
  assertExact(scope, syntax, { ...scaled[0], bound: sum(scaled.map(({ bound }) => bound)) });
  return condition({ op: "compare", terms: scaled.map(({ term }) => term), signs });
}

export function assertExact(scope: Scope, syntax: Syntax, { bound, decimals }: Quantity): void {
  if (bound <= Number.MAX_SAFE_INTEGER && decimals <= QUESTION_LIMITS.decimals) return;
  const limit = `15 digits, ${QUESTION_LIMITS.decimals} of them decimals`;
  throw scope.error(syntax, `the numbers here may pass the limit of ${limit}`);
}

function constantShape(scope: Scope, syntax: Syntax): Quantity {
  const text = isDashedNumbers(syntax) ? syntax.parts.map((part) => part.text).join("-") : syntax.text.trim();
  if (!/^\d{1,5}(?: ?[-–] ?\d{1,5})*$/.test(text))
    throw scope.error(syntax, "a shape is compared with its sizes, such as 4-3-3-3");
  const { mostCards, defaultPiles } = scope.vocabulary;
  const lacksDashes = /^\d{2,}$/.test(text) && Number(text) > mostCards;
  const written = text.split(lacksDashes ? "" : /[-–]/).map(Number);
  const sizes = written.toSorted((a, b) => b - a);
  if (lacksDashes || sizes.join() !== written.join()) {
    const hint = scope.hint("in that form, write", syntax, sizes.join("-"));
    throw scope.error(syntax, "a shape has its largest group first, and dashes between its sizes", hint);
  }
  if (sum(sizes) !== mostCards && defaultPiles === undefined)
    scope.note(`The shape ${text} is of ${counted(sum(sizes), "card")}: it lists every group, even those of one card`);
  return wholeQuantity({ op: "constant-shape", sizes: sizes.filter((size) => size > 0) }, 0, "shape");
}

function constantRule(scope: Scope, syntax: Syntax, { rules }: Scoring): Quantity {
  const rule = isName(syntax) ? scope.ruleNamed(syntax.text) : -1;
  if (rule < 0) throw unknown.rule(scope, syntax);
  return wholeQuantity(constant(rules.length - rule), rules.length, "rule");
}
