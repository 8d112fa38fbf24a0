export const QUESTION_LIMITS = {
  characters: 2000,
  nesting: 50,
  piles: 8,
  /** In a deck list, and in a draw with replacement. */
  cards: 10_000,
  differentCards: 2000,
  decimals: 12,
  /** The operations of one `let`, with those of the others that it uses. */
  letOperations: 5000,
  /** That `subsets` tries in one hand: all those of 16 cards. */
  sets: 65_535,
  /** The N of `subsets`. */
  setSize: 16,
  /** That `deadwood` looks at. */
  meldCards: 16,
} as const;
