import fc from "fast-check";
import { expect, test } from "vitest";
import { type GameOptions, loadGame } from "../../src/formats/game-file/load-game.js";
import { allKinds, handsOfKind, kindName } from "../../src/model/ranges/kinds.js";
import { parseWeights, rangeText, withKind } from "../../src/page/range-text.js";

test("a range is written as players write it", () => {
  const game = loadGame({ game: "holdem" });
  const { deck } = game;
  const tidied = (text: string) => rangeText(game, parseWeights(game, text));
  expect(tidied("JhTh KK AK QQ AA 55 66 AQs A5s:0.5 A4s:0.5 T9s")).toBe("QQ+,66-55,AQs+,A5s-A4s:0.5,AKo,T9s,Jh10h");
  expect(tidied("where A")).toBe("");
  const aces = allKinds(deck).find((kind) => kindName(deck, kind) === "AA")!;
  expect(rangeText(game, withKind(deck, parseWeights(game, "QQ+"), aces, 0))).toBe("KK-QQ");
});

test.each<GameOptions>([
  { game: "holdem" },
  { game: "short-deck", set: ["deck.jokers=2", "deck.copies=2"] },
  { game: { deck: { suits: 3, ranks: 13 }, handSize: 2, rules: [{ name: "Pair", pattern: "aa" }] } },
])("whatever is clicked reads back as the same hands, in %j", (options) => {
  const game = loadGame(options);
  const { deck } = game;
  const kinds = allKinds(deck);
  const clicks = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(0, 0.25, 1, 1, 1)), { size: "large" });
  const loose = fc.constantFrom(...kinds.flatMap((kind) => handsOfKind(deck, kind)));
  const readsBack = fc.property(clicks, loose, (all, hand) => {
    const clicked = all.flatMap(([kind, weight]) => [...withKind(deck, new Map(), kind, weight)]);
    const weights = new Map([...new Map([...clicked, [hand.join(), 0.5]])].filter(([, weight]) => weight > 0));
    expect(Object.fromEntries(parseWeights(game, rangeText(game, weights)))).toEqual(Object.fromEntries(weights));
  });
  fc.assert(readsBack, { seed: 17, numRuns: 5 });
});
