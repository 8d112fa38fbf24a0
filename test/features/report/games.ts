import type { GameSpec } from "../../../src/model/definition.js";

const PATTERNS = ["aaaa", "aaabb", "aaa", "aabb", "aa"];

/** A ranked game with a Nothing row and a rule for each name. With many names, some never come up. */
export function gameNamed(names: string[]): GameSpec {
  const perPattern = Math.ceil(names.length / PATTERNS.length);
  return {
    name: names[0],
    deck: { suits: 4, ranks: 9 },
    handSize: 5,
    rules: names.map((name, index) => ({
      name,
      pattern: PATTERNS[Math.floor(index / perPattern)],
      min: { a: Math.max(1, 9 - (index % perPattern)) },
    })),
  };
}

export const KOREAN_GAME = gameNamed(
  Array.from({ length: 20 }, (_, index) => `같은 숫자의 카드가 여러 장 모인 아주 길고 특별한 족보 제${index + 1}번`),
);
