import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { grouped, listed, quoted } from "../../basics/words.js";
import { nameKey } from "../../model/questions/catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";

/** How many cards: 7, a span such as "7..12", "all", or with a pile's name, "hand=7". A list has one for each pile. */
export type DrawInput = number | string | readonly (number | string)[];

/** A pile as `--draw` asks for it. Without a span, `least` and `most` are equal. */
export interface PileSize {
  /** Empty for a lone pile that has none. */
  name: string;
  least: number;
  most: number;
  isSpan: boolean;
  /** It gets all the cards that the others leave. That is a range of sizes if the deck's size is one. */
  isAll?: boolean;
}

const PILE = /^(?:([^=]*?) ?= ?)?(?:(\d+)(?: ?\.\. ?(\d+))?|(all))$/i;
const KEYWORDS = ["and", "or", "not", "in", "any", "score", "rule"];

/** `deckSizes` are without the dead cards. */
export function parseDraws(input: DrawInput, deckSizes: readonly number[]): PileSize[] {
  const texts = [input].flat().flatMap((draw) => String(draw).split(/,(?!\d)/));
  if (texts.length > QUESTION_LIMITS.piles) throw new InputError(`there may be up to ${QUESTION_LIMITS.piles} piles`);
  const piles = texts.map(pileOf);
  if (piles.length === 0 || (piles.length > 1 && piles.some(({ name }) => name === ""))) {
    throw new InputError((option) => `each pile needs a name and a size, as in ${option("draw", "hand=7")}`);
  }
  const keys = piles.map(({ name }) => nameKey(name));
  const repeated = piles.find((_, index) => keys.indexOf(keys[index]) < index);
  if (repeated) throw new InputError(`two piles are named ${quoted(repeated.name)}`);
  if (piles.filter(({ isSpan }) => isSpan).length > 1) throw new InputError("only one pile's size may be a span");
  const rest = piles.filter(({ isAll }) => isAll);
  if (rest.length + piles.filter(({ isSpan }) => isSpan).length > 1)
    throw new InputError("beside a pile that gets all the rest, each other pile needs a fixed size");
  const others = sum(piles.map(({ most }) => most));
  const [least, most] = [Math.min, Math.max].map((pick) => Math.max(0, pick(...deckSizes) - others));
  return piles.map((pile) => (pile.isAll ? { ...pile, least, most } : pile));
}

function pileOf(text: string): PileSize {
  const refusal = (problem: string): InputError => new InputError((option) => `${option("draw", text)}: ${problem}`);
  const [, name = "", first = "0", last, all] = PILE.exec(text.trim()) ?? [];
  if (!PILE.test(text.trim())) throw refusal("expected a number of cards, such as 7, 7..12, all or hand=7");
  const [least, most] = [Number(first), Number(last ?? first)];
  if (least > most) throw refusal(`a span starts at its lower end: write ${most}..${least}`);
  if (most > QUESTION_LIMITS.cards) throw refusal(`up to ${grouped(QUESTION_LIMITS.cards)} cards may be drawn`);
  if (name !== "" && (!/^\p{L}[\p{L}\p{M}\p{N}_]*$/u.test(name) || KEYWORDS.includes(nameKey(name))))
    throw refusal(`a pile's name is one word that starts with a letter, and none of ${listed(KEYWORDS, "or")}`);
  return { name, least, most, isSpan: last !== undefined, isAll: all !== undefined };
}
