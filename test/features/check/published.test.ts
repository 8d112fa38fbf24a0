import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { checkerFor, fixture } from "./support.js";

// Each file is right for the game that starts its name. The figures between « and » are then mistyped, one at a time.
const FILES = readdirSync(new URL("fixtures/published", import.meta.url));
const checkers = new Map(FILES.map((name) => name.split(".")[0]).map((game) => [game, checkerFor({ game })]));

/** With another first digit. */
const mistyped = (figure: string) => figure.replace(/[1-9]/, (digit) => String(((Number(digit) + 1) % 9) + 1));

test.each(FILES)("%s passes, and fails with any one slip", async (name) => {
  const check = checkers.get(name.split(".")[0])!;
  const parts = fixture(`published/${name}`).toString().split(/[«»]/);
  const right = await check(parts.join(""));
  expect({ errors: right.errors, problems: right.problems }).toEqual({ errors: [], problems: [] });
  expect(parts.length).toBeGreaterThan(1);
  for (let place = 1; place < parts.length; place += 2) {
    const { errors, problems, tables } = await check(parts.with(place, mistyped(parts[place])).join(""));
    expect({ problems, isCaught: errors.length > 0 }, parts[place]).toEqual({ problems: [], isCaught: true });
    // Without a table that passes, those of other games count too.
    if (tables.length === right.tables.length) expect(errors, parts[place]).toHaveLength(1);
  }
});
