import { plainWords } from "./keys.js";

/** What pay tables call a rule that a game calls by the first name. Each says no more than the rule does. */
export const PAY_NAMES: Record<string, string[]> = {
  "Jacks or better": [
    "Pair of jacks or better, Pair jacks or better, One pair jacks or better, Jacks or better pair, Jacks or higher",
    "Pair of jacks or higher, Jacks+, Pair of jacks+, Pair JJ+, High pair, JoB",
  ],
  "Natural royal flush": [
    "Natural royal, Royal, Royal flush, Royal flush natural, Royal flush no deuces, Royal flush without deuces",
    "Royal flush no wilds, Royal no deuces",
  ],
  "Wild royal flush": [
    "Wild royal, Royal flush wild, Royal flush with deuces, Royal flush w/ deuces, Royal with deuces, Deuces royal",
    "Deuces royal flush, Royal flush with wilds",
  ],
};

const RANKS = ["a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k"];
const RANK_WORDS = "ace deuce three four five six seven eight nine ten jack queen king".split(" ");
const FOUR = /^(?:four|4|quads?)\b(?: of a kind)?(.+)/;
const FILLER = /^(?:any|an|or|and|kickers?)$/;
const THROUGH = /^(?:[-–—]|to|thru|through)$/;

/** The same for "Four 2-4 with A-4" and "4 2s, 3s, 4s w/ ace-4 kicker". Undefined unless it names four of some ranks. */
export function quadsKey(text: string): string | undefined {
  const sides = FOUR.exec(plainWords(text))?.[1].split(/\bwith(?: a(?= \d))?\b|\bw\b\/?|\+/);
  const ranks = sides?.map(ranksIn);
  return ranks?.every(Boolean) ? ranks.join(" with ") : undefined;
}

/** "2s-4s" is "1,2,3", their places in `RANKS`. Empty if a word is no rank. */
function ranksIn(text: string): string {
  const words = (text.replace(/['’]/g, "").match(/[\p{L}\d]+|[-–—]/gu) ?? []).filter((word) => !FILLER.test(word));
  const places = new Set<number>();
  let last: number | undefined;
  for (const [index, word] of words.entries()) {
    if (THROUGH.test(word)) continue;
    const single = word.replace(/(?<=x)es$|s$/, "").replace("two", "2");
    const place = Math.max(RANKS.indexOf(single), RANK_WORDS.indexOf(single));
    if (place < 0) return "";
    const isRange = last !== undefined && THROUGH.test(words[index - 1]);
    // An ace that ends a range is high.
    for (let between = last ?? 0; isRange && between < (place || RANKS.length); between++) places.add(between);
    places.add((last = place));
  }
  return [...places].sort((a, b) => a - b).join();
}
