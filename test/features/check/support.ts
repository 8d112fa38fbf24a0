import { readFileSync } from "node:fs";
import { Checker } from "../../../src/features/check/checker.js";
import { ExactTableCache } from "../../../src/features/check/exact-table.js";
import type { CheckOptions } from "../../../src/features/check/options.js";
import { statusOf } from "../../../src/features/check/result.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const cache = new ExactTableCache({ threads: 1 });

/** Checks tables in this process. */
export function checkerFor(game: Parameters<typeof loadSituation>[0] = {}, options: CheckOptions = {}) {
  const checker = new Checker(loadSituation(game), options, cache);
  return async (table: string | Buffer) => {
    const result = await checker.check("table", [Buffer.from(table)]);
    const errors = result.findings.filter(({ severity }) => severity === "error");
    const problems = result.problems.map(({ message }) => message);
    return {
      ...result,
      problems,
      status: statusOf(result),
      errors,
      hints: result.findings.map(({ hint }) => hint).join("\n"),
    };
  };
}
