// The Hold tab's changes to a pay table, as text: a line such as "Flush=5" for each rule that pays otherwise.

import type { GameDefinition } from "../model/definition.js";

/** Within a game's limits on a score. */
export const PAY = /^-?\d{1,9}(?:\.\d{1,6})?$/;

export function hasPays({ rules }: GameDefinition): boolean {
  return rules.every(({ score = "" }) => PAY.test(score));
}

/** By rule. A rule's name may have an equals sign, but a pay has none. */
export function parsePays(text: string): Map<string, string> {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return new Map(
    lines.map((line) => {
      const [, rule, pay] = /^(.*)=(.*)$/s.exec(line) ?? ["", line, ""];
      return [rule, pay];
    }),
  );
}

export function paysText(pays: ReadonlyMap<string, string>): string {
  return Array.from(pays, ([rule, pay]) => `${rule}=${pay.replaceAll("=", "")}`).join("\n");
}
