export const QUESTION_LIMITS = {
  characters: 2000,
  nesting: 50,
  piles: 8,
  /** In a deck list, and in a draw with replacement. */
  cards: 10_000,
  differentCards: 2000,
  decimals: 12,
} as const;
