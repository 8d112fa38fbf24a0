import { expect, test } from "vitest";
import { goodnessOfFit } from "../../../src/engine/stats/fit.js";
import { odds } from "../../../src/index.js";
import { chancesIn, compareCounts, described, drawsOf, naiveChances } from "../../support/steps/compare.js";
import { Fraction } from "../../support/steps/fraction.js";
import { firstGames } from "../../support/steps/games-from-manual.js";
import { randomGame } from "../../support/steps/random-games.js";

/** For a longer run by hand: GAMES=5000 npx vitest run steps/naive --testTimeout 0 */
const GAMES = Number(process.env.GAMES ?? 200);
const MOST_SITUATIONS = GAMES > 200 ? 3000 : 400;

test("on random games, the counter equals a walk over every way that the cards can fall", async () => {
  const outcomes: string[] = [];
  for (let seed = 0; seed < GAMES; seed++) outcomes.push(await compareCounts(randomGame(seed), MOST_SITUATIONS));
  expect(outcomes.filter((outcome) => outcome === "varied").length).toBeGreaterThan(0.4 * GAMES);
  expect(outcomes).toContain("refused");
});

test("on others, the sampler plays the manual's very games, and their counts fit the walk", async () => {
  const pValues: number[] = [];
  for (let seed = GAMES; seed < 1.5 * GAMES; seed++) {
    const game = randomGame(seed);
    const chances = naiveChances(game, MOST_SITUATIONS);
    if (typeof chances === "string" || chances.at(-1)!.size < 2) continue;
    const { question, given = "1" } = game.asked;
    const sample = async (hands: number) =>
      (await odds(question, { ...game.options, hands, seed, exact: false })).answers.at(-1)!;
    const large = await sample(2000).catch(() => undefined);
    if (!large) {
      expect(await compareCounts(game), described(game)).toBe("pointless");
      continue;
    }

    const naive = game.naive(drawsOf(game).at(-1)!);
    const values = firstGames(naive, String(seed), 60).filter(naive.asking(given)).map(naive.asking(question));
    const shares = values.map(
      (value) => [value, new Fraction(values.filter((other) => other === value).length, values.length)] as const,
    );
    if (values.length > 0) expect(chancesIn(await sample(60)), described(game)).toEqual(new Map(shares));

    const [seen, total] = [chancesIn(large), Number(large.total)];
    const cells = Array.from(chances.at(-1)!, ([value, chance]) => ({
      observed: Math.round(total * (seen.get(value)?.toNumber() ?? 0)),
      expected: total * chance.toNumber(),
    }));
    expect(
      cells.reduce((sum, { observed }) => sum + observed, 0),
      described(game),
    ).toBe(total);
    const fit = goodnessOfFit(cells);
    if (fit) pValues.push(fit.p_value);
  }
  expect(pValues.length).toBeGreaterThan(GAMES / 8);
  expect(Math.min(...pValues)).toBeGreaterThan(0.01 / pValues.length);
});
