// Finds the size of a sample in words such as "Dealt 200,000 hands".

import { COUNTED } from "./headings.js";
import { plainWords } from "./keys.js";

const POWERS: Record<string, number> = {
  k: 3,
  thousand: 3,
  m: 6,
  mio: 6,
  million: 6,
  millon: 6,
  billion: 9,
  천: 3,
  만: 4,
  백만: 6,
  천만: 7,
  억: 8,
};
const NUMBER = String.raw`(?<![\w.,^])(\d{1,3}(?:[,._' ]\d{3})+|\d+(?:[.,]\d{1,2})?(?:e\+?\d\d?)?|10\^\d\d?)(?![.,]?\d) ?(thousand|billion|milli?on|mio|[km]\b|백만|천만|[천만억])?(?:s|en|es|\.)?`;
const NAMES = String.raw`n|(?:total |number of |no\. of )?(?:hands|deals|trials|samples|iterations|simulations|games|rounds)(?: dealt| played| simulated| drawn)?|sample size|total|dealt|simulated|anzahl|시행(?: 횟수)?|표본(?: 수| 크기)?`;
/** "Dealt 200,000 random five-card hands", "1M trials", "100만 번"; and "Hands dealt: 200000", "n = 1e6". */
const STATEMENTS = [
  new RegExp(
    String.raw`${NUMBER} ?(?:de )?(?:(?!possible|distinct|different|cards|players)[a-z\d'-]*[a-z] ){0,4}?(?:${COUNTED}|runs)(?![a-z]|(?: per |/)s)`,
  ),
  new RegExp(String.raw`(?:^|[ (])(?:${NAMES}) ?[:= ] ?${NUMBER}(?! ?%|-| card)`),
];

/** The name of a row that gives a sample's size. */
export const SIZE_NAME = new RegExp(`^(?:${NAMES}):?$`);

/** The number of hands that a title speaks of. */
export function statedSize(title: string): number | undefined {
  const text = plainWords(title).replace(/\b(?:one|a) (?=million|billion|thousand)/, "1 ");
  for (const statement of STATEMENTS) {
    const [, digits, scale] = statement.exec(text) ?? [];
    if (digits === undefined) continue;
    const plain = digits
      .replace(/[,._' ](?=\d{3})/g, "")
      .replace(",", ".")
      .replace("10^", "1e");
    const size = Number((Number(plain) * 10 ** (POWERS[scale] ?? 0)).toPrecision(15));
    if (Number.isSafeInteger(size) && size > 9) return size;
  }
  return undefined;
}

/** The sizes that a title allows: a tally of "5,000 deals to 2 players" may have one player's hands, or everyone's. */
export function possibleSizes(title: string): number[] {
  const size = statedSize(title);
  const [, players] = /\b(\d\d?)[ -](?:players?|seats|handed|hands (?:each|per|a)\b)/.exec(plainWords(title)) ?? [];
  return size === undefined ? [] : players ? [size, size * Number(players)] : [size];
}

/** "Results of 10,000 simulated hands" */
export function speaksOfSample(title: string): boolean {
  return /simul|monte.carlo|\btrials\b|\bdealt \d|\d (?:random )?hands dealt|stichprobe|시뮬|모의/.test(
    plainWords(title),
  );
}
