// `draw` and `move` as they are written.

import type { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { QUESTION_LIMITS } from "../questions/limits.js";
import type { Token } from "../questions/tokens.js";
import { errorAt, firstWord, outerTokens, partOfText, type StepText } from "./source.js";

export interface TakeStep {
  kind: "draw" | "move";
  /** Undefined for the verb's default. */
  count?: "all" | { least: number; most: number; isSpan: boolean } | StepText;
  cards?: StepText;
  from?: StepText;
  to?: StepText;
  until?: StepText;
  /** The player chooses the cards, and with a span how many. */
  isBest?: boolean;
}

export function takeOf(kind: TakeStep["kind"], at: StepText, written: StepText, hasBest: boolean): TakeStep {
  const [adjective, afterWord] = firstWord(written);
  const isBest = hasBest && adjective === "best";
  const rest = isBest ? afterWord : written;
  const tokens = outerTokens(rest);
  const [count, first] = countOf(rest, tokens);
  const step: TakeStep = { kind, count, isBest };
  let clause = "cards" as "cards" | "from" | "to" | "until";
  let { start } = tokens[first];
  for (const token of tokens.slice(first)) {
    const word: string = token.kind === "word" && clause !== "until" ? token.text.toLowerCase() : "";
    if (token.kind !== "end" && word !== "from" && word !== "to" && word !== "until") continue;
    const part = partOfText(rest, start, token.start);
    if (part.text !== "") step[clause] = part;
    else if (clause !== "cards")
      throw errorAt(part, `expected ${clause === "until" ? "a condition" : "a pile"} after "${clause}"`);
    if (token.kind === "end") break;
    [clause, start] = [word as typeof clause, token.end];
    if (step[clause])
      throw errorAt(rest, `"${clause}" stands twice; a card with that word in its name needs quotes`, token.start);
  }
  if (kind === "move" && !step.to) {
    // A pile after the condition would be taken for a part of it.
    const [condition, pile = "discard"] = step.until?.text.split(/\s+to\s+/i) ?? [];
    const head = step.until ? at.text.slice(0, -step.until.text.length).replace(/\s*until\s*$/i, "") : at.text;
    const corrected = `${head} to ${pile}${step.until ? ` until ${condition}` : ""}`;
    throw errorAt(at, `move needs a pile to move to; write ${corrected}`, head.length);
  }
  if (hasBest && step.until && /\bbest$/i.test(step.until.text))
    throw errorAt(step.until, 'the player decides how long to go on with "while best:"');
  if (isBest && (count === "all" || (count === undefined && kind === "move")))
    throw errorAt(written, `say how many cards the player chooses, as in ${kind} best 2, or ${kind} best 0..5`);
  if (kind === "move" && !isBest && typeof count === "object" && "isSpan" in count && count.isSpan)
    throw errorAt(rest, `only a draw may have a span; for the cards of those ranks, write move all ${rest.text}`);
  return step;
}

/** How many cards, and the first token after that. */
function countOf(rest: StepText, tokens: readonly Token[]): [TakeStep["count"], number] {
  const isSign = (index: number, ...signs: string[]): boolean =>
    tokens[index].kind === "sign" && signs.includes(tokens[index].text);
  const whole = ({ text, start }: Token): number => {
    if (/^\d+$/.test(text) && Number(text) <= QUESTION_LIMITS.cards) return Number(text);
    throw errorAt(rest, `a number of cards is a whole number up to ${grouped(QUESTION_LIMITS.cards)}`, start);
  };
  const [first] = tokens;
  if (first.kind === "word" && first.text.toLowerCase() === "all") return ["all", 1];
  // In "draw a heart" it is an article, and in "draw A to hand" the aces.
  if (
    first.kind === "word" &&
    /^an?$/i.test(first.text) &&
    tokens[1].kind !== "sign" &&
    !/^(?:from|to|until|of|)$/i.test(tokens[1].text)
  )
    return [{ least: 1, most: 1, isSpan: false }, 1];
  if (first.kind === "number" && isSign(1, "-", "+", "*")) throw unbracketedCount(rest, tokens);
  if (first.kind === "number" && !isSign(1, ".."))
    return [{ least: whole(first), most: whole(first), isSpan: false }, 1];
  if (first.kind === "number" && tokens[2].kind === "number") {
    const [least, most] = [whole(first), whole(tokens[2])];
    if (least > most) throw errorAt(rest, `a span starts at its lower end: write ${most}..${least}`);
    return [{ least, most, isSpan: true }, 3];
  }
  if (!isSign(0, "(")) return [undefined, 0];
  // Brackets that go on, as in "(A or K) and h", belong to a choice of cards.
  if (!isSign(1, ")") || isSign(2, "and", "or")) return [undefined, 0];
  return [partOfText(rest, 0, tokens[1].end), 2];
}

function unbracketedCount(rest: StepText, tokens: readonly Token[]): InputError {
  const [first, sign, second] = tokens;
  const end = tokens.find(({ kind, text }) => kind === "end" || /^(?:from|to|until)$/i.test(text))!;
  const isSpan = sign.text === "-" && second.kind === "number" && Number(second.text) > Number(first.text);
  return errorAt(
    rest,
    isSpan
      ? `a span has two dots; write ${first.text}..${second.text}`
      : `a number of cards that is worked out stands in brackets; write (${rest.text.slice(0, end.start).trim()})`,
  );
}
