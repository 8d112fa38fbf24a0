import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type OddsOptions, odds } from "../../../src/index.js";

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** A command's arguments, with the paths of the fixtures that they name. */
export const withPaths = (args: string[]) =>
  args.map((word) => (/^[\w-]+\.\w+$/.test(word) && existsSync(fixture(word)) ? fixture(word) : word));

/** A command's arguments as the library's. */
export function callOf(args: string[]): [string[], OddsOptions] {
  const [one, many] = [{ type: "string" }, { type: "string", multiple: true }] as const;
  const { positionals, values } = parseArgs({
    args: withPaths(args),
    allowPositionals: true,
    options: {
      game: { ...one, short: "g" },
      set: many,
      deck: one,
      "deck-size": one,
      draw: many,
      hold: one,
      given: one,
      replace: { type: "boolean" },
      steps: many,
      until: one,
      mulligan: one,
      keep: one,
      aim: one,
    },
  });
  const { "deck-size": size, ...options } = values;
  return [positionals, { ...options, deckSize: size ? Number(size) : undefined, threads: 1 } as OddsOptions];
}

/** Of an exact answer: a condition's chance, or else the chance of each value. */
export async function fractionsOf(question: string, options: OddsOptions) {
  const result = await odds(question, { threads: 1, ...options });
  if (result.method !== "exact") throw new Error(`${question} was simulated`);
  const [{ type, rows }] = result.answers;
  return type === "condition"
    ? rows[0].fraction
    : Object.fromEntries(rows.map(({ value, fraction }) => [value, fraction]));
}
