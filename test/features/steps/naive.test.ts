import { describe, expect, test } from "vitest";
import { goodnessOfFit } from "../../../src/engine/stats/fit.js";
import { odds } from "../../../src/index.js";
import { chancesIn, compareCounts, described, drawsOf, naiveChances } from "../../support/steps/compare.js";
import { Fraction } from "../../support/steps/fraction.js";
import { firstGames } from "../../support/steps/games-from-manual.js";
import { randomGame } from "../../support/steps/random-games.js";

/** For a longer run by hand: GAMES=5000 npx vitest run steps/naive --testTimeout 0 */
const GAMES = Number(process.env.GAMES ?? 100);
const MOST_SITUATIONS = GAMES > 100 ? 3000 : 250;

describe.each([
  ["without decisions", false, GAMES],
  ["with best play", true, GAMES / 2],
])("random games %s", (_, decides, games) => {
  test("the counter equals a walk over every way that the cards can fall", async () => {
    const outcomes: string[] = [];
    for (let seed = 0; seed < games; seed++)
      outcomes.push(await compareCounts(randomGame(seed, decides), MOST_SITUATIONS));
    expect(outcomes.filter((outcome) => outcome === "varied").length).toBeGreaterThan(0.25 * games);
    expect(outcomes).toContain("refused");
  });

  test("the sampler plays the manual's very games whatever else is asked, and their counts fit the walk", async () => {
    const pValues: number[] = [];
    for (let seed = games; seed < 1.5 * games; seed++) {
      const game = randomGame(seed, decides);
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

      // Asking for the order shuffles the cards that the player takes from the deck.
      const isShuffled = /best.* from deck/.test(String(game.options.steps));
      const other = isShuffled || seed % 2 === 0 ? "distinct(name, deck)" : "sum(rank, position = 2)";
      const beside = await odds([question, other], { ...game.options, hands: 2000, seed, exact: false });
      expect(beside.answers[drawsOf(game).length - 1], described(game)).toEqual(large);

      const naive = game.naive(drawsOf(game).at(-1)!);
      const values = firstGames(naive, String(seed), decides ? 0 : 60)
        .filter(naive.asking(given))
        .map(naive.asking(question));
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
    expect(pValues.length).toBeGreaterThan(games / 12);
    expect(Math.min(...pValues)).toBeGreaterThan(0.01 / pValues.length);
  });
});
