import { expect, test } from "vitest";
import { fractionsOf } from "./support.js";

test.each([
  ["first(A) < first(K)", "1/2"],
  ["first(A) < first(K) < first(Q)", "1/6"],
  ["last(A) < first(K)", "1/70"],
  // The ace of hearts leads the 16 aces and hearts.
  ["first(A) = first(h)", "1/16"],
])("in a whole deck, %s is exactly %s", async (question, fraction) => {
  expect(await fractionsOf(question, { game: "poker", draw: "all" })).toBe(fraction);
});

test("positions that are only compared give what their doubles do", async () => {
  const positions = ["first(1..2)", "last(2..4)", "first(4..5)", "last(1)", "0"];
  for (const [index, left] of positions.entries())
    for (const right of positions.slice(index + 1))
      for (const sign of ["<", "="]) {
        const options = { deck: "1..6", steps: `draw 3; move 1 to deck; if ${left} > ${right}: draw` };
        const doubled = { ...options, steps: options.steps.replace(`${left} > `, `2 * ${left} > 2 * `) };
        expect(await fractionsOf(`${left} ${sign} ${right}`, options)).toEqual(
          await fractionsOf(`2 * ${left} ${sign} 2 * ${right}`, doubled),
        );
      }
});
