import { sum } from "../../basics/combinatorics.js";
import type { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { counted, quoted } from "../../basics/words.js";
import { NOTHING } from "../definition.js";
import type { Game } from "../game.js";
import { nameKey, otherNumbers, propertyNamed } from "./catalogue.js";
import { QUESTION_LIMITS } from "./limits.js";
import { aligned, condition, literal, type Quantity, wholeQuantity } from "./quantity.js";
import type { Reading } from "./reading.js";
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
    const [inside, whole] = [reading.typed(parts[conditionAt]), reading.typed(syntax)];
    const meant = whole.replace(reading.typed(syntax.parts[conditionAt]), () => `count(${inside})`);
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
  const [number, typed] = [reading.typed(constant), reading.typed(whole)];
  const compared = whole.parts.find(({ kind, parts }) => kind === "compare" && parts.length === 2);
  let hint = "";
  if (whole.kind === "or" && compared) {
    hint = `; write ${reading.typed(compared)} or ${reading.typed(compared.parts[0])} ${compared.signs[0]} ${number}`;
  } else if (constant.kind === "number" && reading.meanings(constant.text).length > 0) {
    const [start, end] = [constant.start - whole.start, constant.end - whole.start];
    hint = `; for the cards of that rank, write ${typed.slice(0, start)}count(${number})${typed.slice(end)}`;
  }
  if (constant === whole) hint += '. If a ">" has gone missing, the shell took it: put the question in quotes';
  return reading.fault(constant, `${number} is a plain number here, whatever the cards${hint}`);
}

/** A rank's name as the value that scores use. */
export function rankValue(reading: Reading, name: Syntax): Quantity | undefined {
  const card = isName(name) ? reading.cardOfRank(name) : undefined;
  return card === undefined
    ? undefined
    : literal({ digits: propertyNamed(reading.catalogue, "rank")!.numbers[card], decimals: 0 });
}

const isShape = ({ kind, text }: Syntax): boolean => kind === "call" && text.toLowerCase() === "shape";
const isRule = ({ kind, text }: Syntax): boolean => kind === "word" && text.toLowerCase() === "rule";
const isExtremeRank = ({ kind, text, parts }: Syntax): boolean =>
  kind === "call" && /^(?:min|max)$/i.test(text) && /^ranks?$/i.test(parts[0].text);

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
  const spellings = [...rules.map(({ name, definition }) => [name, ...(definition.aliases ?? [])]), [NOTHING]];
  const find = (keys: string[]): number =>
    spellings.findIndex((names) => names.some((name) => keys.includes(nameKey(name))));
  const key = nameKey(syntax.text);
  const rule = find([key]) < 0 ? find(otherNumbers(key)) : find([key]);
  if (rule >= 0 && isName(syntax)) return wholeQuantity(constant(rules.length - rule), rules.length, "rule");
  if (isName(syntax)) {
    throw reading.fault(
      syntax,
      `unknown rule ${quoted(syntax.text)}; ${suggestion(
        syntax.text,
        spellings.map(([name]) => name),
      )}`,
    );
  }
  const example = (rules[Number(syntax.text) - 1] ?? rules[0]).name;
  throw reading.fault(syntax, `a rule is compared with a rule's name, such as ${quoted(example)}`);
}
