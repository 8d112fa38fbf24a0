import { sum } from "../../basics/combinatorics.js";
import type { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { counted, quoted } from "../../basics/words.js";
import type { Game } from "../game.js";
import { QUESTION_LIMITS } from "./limits.js";
import { aligned, condition, literal, type Quantity, wholeQuantity } from "./quantity.js";
import type { Reading } from "./reading.js";
import { isExtremeRank } from "./slips.js";
import { isDashedNumbers, isName, type Syntax, withoutBrackets } from "./syntax.js";
import { type Comparison, constant } from "./term.js";

/** A chain such as `2 <= Land <= 4`. What a name means can depend on its neighbour, so `read` gets only the others. */
export function comparisonOf(reading: Reading, syntax: Syntax, read: (part: Syntax) => Quantity): Quantity {
  const parts = syntax.parts.map(withoutBrackets);
  const beside = (index: number, test: (part: Syntax) => boolean): boolean =>
    [parts[index - 1], parts[index + 1]].some((other) => other && test(other));
  const sides = parts.map((part, index): Quantity => {
    if (beside(index, isShape) && !isShape(part)) return shapeWritten(reading, part);
    if (beside(index, isRule) && !isRule(part) && typeof reading.vocabulary.game === "object") {
      return ruleWritten(reading, part, reading.vocabulary.game);
    }
    assertNoRange(reading, syntax, index);
    const { names = [], areNumbers = false } = reading.vocabulary.letters ?? {};
    const isLetter = areNumbers && names.includes(part.text.toLowerCase());
    return (!isLetter && beside(index, isExtremeRank) && rankValue(reading, part)) || read(part);
  });

  const conditionAt = sides.findIndex(({ type }) => type === "condition");
  if (conditionAt >= 0 && sides.some(({ type }) => type !== "condition")) {
    const inside = reading.typed(parts[conditionAt]);
    const meant = reading.rewritten([syntax.parts[conditionAt]], () => `count(${inside})`);
    const hint = ["or", "not"].includes(parts[conditionAt].kind)
      ? `to count cards, write ${meant}`
      : "it needs no comparing";
    throw reading.fault(syntax.parts[conditionAt], `(${inside}) is a condition, not a number; ${hint}`);
  }
  if (sides.every(({ term }) => term.op === "constant")) throw constantFault(reading, parts[0], syntax);
  const signs = syntax.signs as Comparison[];
  if (sides.some(({ type }) => type !== sides[0].type)) throw reading.fault(syntax, "these cannot be compared");
  if (sides[0].type === "shape" && signs.some((sign) => sign !== "=" && sign !== "!=")) {
    throw reading.fault(syntax, 'shapes have no order; compare them with "=" or "!=", or use most(...)');
  }
  const scaled = aligned(sides);
  // The counter subtracts one side from the other.
  assertExact(reading, syntax, { ...scaled[0], bound: sum(scaled.map(({ bound }) => bound)) });
  return condition({ op: "compare", terms: scaled.map(({ term }) => term), signs });
}

export function assertExact(reading: Reading, syntax: Syntax, { bound, decimals }: Quantity): void {
  if (bound <= Number.MAX_SAFE_INTEGER && decimals <= QUESTION_LIMITS.decimals) return;
  const limit = `15 digits, ${QUESTION_LIMITS.decimals} of them decimals`;
  throw reading.fault(syntax, `the numbers here may pass the limit of ${limit}`);
}

/** `whole` is the condition in which `constant` stands. */
export function constantFault(reading: Reading, constant: Syntax, whole: Syntax): InputError {
  const number = reading.typed(constant);
  const isJoined = whole.kind === "or" || whole.kind === "and";
  const numbers = isJoined ? whole.parts.filter((part) => part === constant || part.kind === "number") : [constant];
  const compared = whole.parts.findLast(
    ({ kind, parts, start }) => kind === "compare" && parts.length === 2 && start < constant.start,
  );
  let hint = "";
  if (whole.kind === "or" && compared) {
    hint = `; write ${reading.rewritten(numbers, (typed) => `${reading.typed(compared.parts[0])} ${compared.signs[0]} ${typed}`)}`;
  } else if (constant.kind === "number" && reading.meanings(constant.text).length > 0) {
    hint = `; for the cards of that rank, write ${reading.rewritten(numbers, (typed) => `count(${typed})`)}`;
  }
  if (constant === whole) hint += '. If a ">" has gone missing, the shell took it: put the question in quotes';
  return reading.fault(constant, `${number} is a plain number here, whatever the cards${hint}`);
}

export function rankValue(reading: Reading, name: Syntax): Quantity | undefined {
  const digits = reading.rankValue(name);
  return digits === undefined ? undefined : literal({ digits, decimals: 0 });
}

const isShape = ({ kind, text }: Syntax): boolean => kind === "call" && text.toLowerCase() === "shape";
const isRule = ({ kind, text }: Syntax): boolean => kind === "word" && text.toLowerCase() === "rule";

/** `Land = 2-4` is not meant as -2. */
function assertNoRange(reading: Reading, { parts }: Syntax, index: number): void {
  const part = parts[index];
  const [low, high] = part.parts.map(({ text }) => text);
  const isRange = part.kind === "span" ? part.parts[0].kind === "number" : isDashedNumbers(part);
  if (!isRange || part.parts.length > 2 || Number(low) >= Number(high) || (part.kind === "span" && index === 0)) return;
  const subject = reading.typed(parts[index === 0 ? 1 : index - 1]);
  throw reading.fault(part, `for a range of values, write ${low} <= ${subject} <= ${high}`);
}

function shapeWritten(reading: Reading, syntax: Syntax): Quantity {
  const text = isDashedNumbers(syntax) ? syntax.parts.map((part) => part.text).join("-") : syntax.text.trim();
  if (!/^\d{1,5}(?: ?[-–] ?\d{1,5})*$/.test(text)) {
    throw reading.fault(syntax, "a shape is compared with its sizes, such as 4-3-3-3");
  }
  const written = text.split(/[-–]/).map(Number);
  const sizes = written.toSorted((a, b) => b - a);
  if (sizes.join() !== written.join())
    throw reading.fault(syntax, `a shape has its largest group first: write ${sizes.join("-")}`);
  const { mostCards } = reading.vocabulary;
  if (sizes.length === 1 && sizes[0] > mostCards && text.length > 1) {
    throw reading.fault(syntax, `a shape has dashes between its sizes: write ${text.split("").join("-")}`);
  }
  if (sum(sizes) !== mostCards)
    reading.notes.add(
      `The shape ${text} is of ${counted(sum(sizes), "card")}: it lists every group, even those of one card.`,
    );
  return wholeQuantity({ op: "constant-shape", sizes: sizes.filter((size) => size > 0) }, 0, "shape");
}

function ruleWritten(reading: Reading, syntax: Syntax, { rules }: Game): Quantity {
  const rule = reading.ruleNamed(syntax.text);
  if (rule >= 0 && isName(syntax)) return wholeQuantity(constant(rules.length - rule), rules.length, "rule");
  if (isName(syntax)) {
    const names = reading.ruleNames().map(([name]) => name);
    throw reading.fault(syntax, `unknown rule ${quoted(syntax.text)}; ${suggestion(syntax.text, names)}`);
  }
  const example = (rules[Number(syntax.text) - 1] ?? rules[0]).name;
  throw reading.fault(syntax, `a rule is compared with a rule's name, such as ${quoted(example)}`);
}
