// The options that stand for steps, as lines of text and as further names for the questions.

import { host } from "#host";
import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { grouped, quoted } from "../../basics/words.js";
import { readLimited, sourceName, withFileName } from "../../formats/read/read-file.js";
import { type Catalogue, type Meaning, meaningsOf, nameKey } from "../../model/questions/catalogue.js";
import { parseChoice } from "../../model/questions/question.js";
import type { Vocabulary } from "../../model/questions/scope.js";
import { withPlainWidths, writtenName } from "../../model/questions/tokens.js";
import { STEP_LIMITS } from "../../model/steps/limits.js";
import type { MulliganRule } from "../../model/steps/mulligans.js";
import { assertNewName, type NamedText } from "../../model/steps/names.js";
import {
  errorAt,
  outerTokens,
  partOfText,
  readText,
  type StepLine,
  type StepText,
  textOfLine,
} from "../../model/steps/source.js";
import { definitionOf } from "../../model/steps/syntax.js";

export interface StepsOptions {
  /** Steps to play before the questions are asked, or the path of a file with some. Several follow each other. */
  steps?: string | readonly string[];
  /** Short for a last step, `draw until CONDITION`. */
  until?: string;
  /** Names for questions, each as "NAME = QUESTION". */
  let?: string | readonly string[];
  /** Further names for cards, each as "NAME = CARDS". Commas mean `or`. */
  tag?: string | readonly string[];
  /** Played after `draw`, which is 7 by default, and before `steps`. */
  mulligan?: MulliganRule;
  /** The condition on which a hand is kept; for "hearthstone", the cards that are. */
  keep?: string;
  /** The cards that go to the bottom first. Default: those that `keep` does not name. */
  bottom?: string;
  /** The question whose mean the player makes highest wherever the steps say `best`, and in a mulligan without `keep`. */
  aim?: string;
}

const optionLine = (option: string, text: string): StepLine => ({ text: withPlainWidths(text), origin: { option } });
export const optionText = (option: string, text: string): StepText => textOfLine(optionLine(option, text));

export function definitionsOf(option: "let" | "tag", options: StepsOptions): NamedText[] {
  const example = option === "tag" ? "Land = Forest, Island" : "points = 4*A + 3*K";
  return [options[option] ?? []].flat().map((text) => definitionOf(optionText(option, text), "", example));
}

/** Undefined without any option that asks for steps. */
export async function stepLinesOf({ steps, until, mulligan }: StepsOptions): Promise<StepLine[] | undefined> {
  if (steps === undefined && until === undefined && mulligan === undefined) return undefined;
  const lines: StepLine[] = [];
  let typed = 0;
  for (const source of [steps ?? []].flat()) {
    const path = isPath(source) ? source : undefined;
    const texts = (path ? await textOfFile(path) : source).split(/\r\n?|[\n\u2028]/);
    for (const [index, text] of texts.entries())
      lines.push({
        text,
        origin: path ? { name: sourceName(path), number: index + 1 } : { name: "steps", number: ++typed },
      });
    if (sum(lines.map(({ text }) => text.length + 1)) > STEP_LIMITS.characters)
      throw new InputError(`the steps may have up to ${grouped(STEP_LIMITS.characters)} characters`);
  }
  return until === undefined ? lines : [...lines, untilLine(until, lines)];
}

/** A word with a dot or a slash can be no step. */
function isPath(source: string): boolean {
  if (source === "-" || /^[^\s#;]*(?:[/\\]|[^.]\.[a-z])[^\s;]*$/i.test(source)) return true;
  return !/^(?:draw|stop)$|\n/i.test(source) && source.length < 256 && host.hasFile(source);
}

async function textOfFile(path: string): Promise<string> {
  const { decodeText } = await import("../../formats/read/decode.js");
  try {
    return decodeText(readLimited(path, 4 * STEP_LIMITS.characters));
  } catch (error) {
    throw withFileName(path, error);
  }
}

/** It is indented as the other steps are. */
function untilLine(until: string, before: readonly StepLine[]): StepLine {
  const [indentation] = /^\s*/.exec(before.find(({ text }) => !/^\s*(?:#|```|$)/.test(text))?.text ?? "")!;
  return optionLine("until", `${indentation}draw until ${until}`);
}

/** The deck with the names of some tags. A name that some cards have as a tag or a type already is given to more. */
export function withTags(
  catalogue: Catalogue,
  tags: readonly NamedText[],
  whyNotInDeck: Vocabulary["whyAbsent"],
): Catalogue {
  const whyAbsent: Vocabulary["whyAbsent"] = (name) => {
    const whole = catalogue.cardNames.find((card) => card.toLowerCase().startsWith(`${name.toLowerCase()},`));
    return whole ? `a name with a comma needs quotes, as in ${writtenName(whole)}` : whyNotInDeck?.(name);
  };
  return tags.reduce((known, { name, value }) => {
    const vocabulary = { catalogue: known, piles: [""], mostCards: 1, game: "a tag is a choice of cards", whyAbsent };
    const meanings = meaningsOf([known.deckNames, known.commonNames], name.text).filter(
      ({ cards }) => cards.length > 0,
    );
    const hidden = meanings.find(({ property }) => ["name", "rank", "suit"].includes(property ?? ""));
    if (hidden)
      throw errorAt(name, `${quoted(name.text)} would hide the cards named ${hidden.text}; choose another name`);
    assertNewName(name, vocabulary, "tag");
    const chosen = choicesIn(value).map((choice) => readText(choice, (text) => parseChoice(text, vocabulary)).chosen);
    const cards = [...known.cardNames.keys()].filter(
      (card) => chosen.some((byCard) => byCard[card]) || meanings.some((meaning) => meaning.cards.includes(card)),
    );
    const meaning = { text: name.text, property: meanings[0]?.property, cards };
    const keys = [name.text, ...meanings.map(({ text }) => text)].map(nameKey);
    return {
      ...known,
      deckNames: new Map([...known.deckNames, ...keys.map((key): [string, Meaning[]] => [key, [meaning]])]),
    };
  }, catalogue);
}

/** The parts between commas. */
function choicesIn(list: StepText): StepText[] {
  const ends = outerTokens(list).filter(({ kind, text }) => kind === "end" || (kind === "sign" && text === ","));
  return ends
    .map(({ start }, index) => partOfText(list, ends[index - 1]?.end ?? 0, start))
    .filter(({ text }) => text !== "");
}
