import { expect, test } from "vitest";
import { RANKINGS } from "../../../src/model/ranges/best-hands.js";
import { csvRows, outputOf } from "../../support/cli.js";

test.each(Object.keys(RANKINGS))("the ranking of %s is the engine's, without a tie", { timeout: 60_000 }, (game) => {
  const rows = csvRows(outputOf(`equity -g ${game} random random --by hand --exact -f csv`));
  const ranked = rows.toSorted((a, b) => Number(b.equity) - Number(a.equity)).map(({ hand }) => hand);
  expect(RANKINGS[game].trim().split(/\s+/).join(" ")).toBe(ranked.join(" "));
  expect(new Set(rows.map(({ equity }) => equity)).size).toBe(rows.length);
});
