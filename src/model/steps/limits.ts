export const STEP_LIMITS = {
  characters: 20_000,
  steps: 500,
  nesting: 20,
  piles: 16,
  /** Names of `set` and `let` together. */
  names: 100,
  /** Of a number that `set` keeps. */
  decimals: 6,
  /** Different uses of the order of the cards. */
  orderTerms: 32,
  /** In one game: passes through loops, and cards moved. */
  moves: 1_000_000,
} as const;
