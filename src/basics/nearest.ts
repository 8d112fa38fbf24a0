import { distance } from "fastest-levenshtein";
import { folded } from "./words.js";

/** The choice that `text` is most likely a slip for, if any is close. */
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
