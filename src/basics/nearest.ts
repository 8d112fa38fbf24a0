import { distance } from "fastest-levenshtein";
import { folded } from "./words.js";

/** The choice that `text` is most likely a typo for, if any is close. */
export function nearest(text: string, choices: readonly string[]): string | undefined {
  const wanted = folded(text).slice(0, 200);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 2)) + 1;
  for (const choice of choices) {
    const edits = distance(wanted, folded(choice));
    if (edits < bestDistance) [best, bestDistance] = [choice, edits];
  }
  return best;
}

/** The end of a message about an unknown name: the nearest choice, or else all of them. */
export function suggestion(text: string, choices: readonly string[]): string {
  const choice = nearest(text, choices);
  return choice === undefined ? `expected one of ${choices.join(", ")}` : `did you mean "${choice}"?`;
}

/** Up to three choices that `text` may be a typo for or a part of, the nearest first. */
export function nearestFew(text: string, choices: readonly string[]): string[] {
  const wanted = folded(text).slice(0, 200);
  const most = wanted.length < 3 ? 0 : Math.ceil(wanted.length / 3);
  return [...new Set(choices)]
    .map((choice) => {
      const edits = distance(wanted, folded(choice).slice(0, 200));
      return { choice, edits: wanted.length > 2 && folded(choice).includes(wanted) ? Math.min(edits, most) : edits };
    })
    .filter(({ edits }) => edits <= most)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ choice }) => choice);
}
