import type { Wording } from "../../basics/errors.js";
import { nearestFew } from "../../basics/nearest.js";
import { abridged, listed, quoted } from "../../basics/words.js";
import { type Meaning, nameKey } from "./catalogue.js";
import type { Reading } from "./reading.js";
import type { Syntax } from "./syntax.js";

const SIGNS: Record<string, string> = {
  exactly: "=",
  "at least": ">=",
  "at most": "<=",
  "more than": ">",
  "fewer than": "<",
  "less than": "<",
};

/** What its asker may have meant by a name that is none of the `choices`. */
export function hintFor(reading: Reading, name: Syntax, choices: readonly Meaning[]): Wording {
  const { text, start } = name;
  const rest = nameKey(reading.source.slice(start));
  const whole = choices.find((meaning) => meaning.text.length > text.length && rest.startsWith(nameKey(meaning.text)));
  return (
    countHint(reading, text) ??
    (whole && `put ${quoted(whole.text)} in quotes`) ??
    ruleHint(reading, name) ??
    reading.vocabulary.whyAbsent?.(text) ??
    wordsHint(reading, text.split(" ")) ??
    nearestHint(text, choices)
  );
}

/** For "4A" or "exactly 2 hearts". */
function countHint(reading: Reading, text: string): string | undefined {
  const [, words = "", count, name] = /^(?:([a-z ]+) )?(\d+) ?[x×]? ?(\D.*)$/i.exec(text) ?? [];
  if (!name || reading.meanings(name).length === 0) return undefined;
  if (words === "") return `write ${count}*${name} to multiply, or ${name} >= ${count} to compare`;
  const [, sign] = Object.entries(SIGNS).find(([phrase]) => phrase === words.toLowerCase()) ?? [];
  return sign && `write ${name} ${sign} ${count}`;
}

/** For "flush", or "rule = Flush or Straight". */
function ruleHint(reading: Reading, name: Syntax): string | undefined {
  const rule = reading.ruleNames()[reading.ruleNamed(name.text)]?.[0];
  if (rule === undefined) return undefined;
  const test = `rule = ${/^\p{L}+$/u.test(rule) ? rule : `'${rule}'`}`;
  const followsOr = /\bor\s+$/i.test(reading.source.slice(0, name.start));
  return `it is a rule, so write ${followsOr ? reading.rewritten([name], () => test) : test}`;
}

/** For "red aces", or "A K". */
function wordsHint(reading: Reading, words: readonly string[]): string | undefined {
  const meanings = words.flatMap((word) => reading.meanings(word).slice(0, 1));
  if (words.length < 2 || meanings.length < words.length) return undefined;
  const ofCards = meanings.filter(({ text }) => reading.pileNamed(text) < 0);
  if (ofCards[0]?.cards.some((card) => ofCards.every(({ cards }) => cards.includes(card))))
    return `for cards that are both, write count(${words.join(" and ")})`;
  return `for one of each, write ${words.map((word) => (/^\d+$/.test(word) ? `count(${word})` : word)).join(" and ")}`;
}

function nearestHint(text: string, choices: readonly Meaning[]): string {
  const texts = choices.filter(({ isSpelledCard }) => !isSpelledCard).map((meaning) => meaning.text);
  const near = nearestFew(text, texts);
  if (near.length > 0) return `did you mean ${listed(near.map(quoted), "or")}?`;
  return texts.length > 0 ? `known are ${listed(abridged([...new Set(texts)], 12))}` : "there is none";
}
