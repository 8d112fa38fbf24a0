/**
 * The scorer relies on these: a suit is a nibble of one 32-bit word, a hand's count fits that nibble,
 * and a ranked score (two digits for the rule and two for each card) stays below 2^53.
 */
export const LIMITS = {
  ranks: 16,
  suits: 8,
  copies: 8,
  jokers: 8,
  handSize: 9,
  /** Where every rule with a pattern has a `use`. */
  largeHandSize: 10,
  /** Under best play, every hand is an entry of a table. */
  redrawHands: 30_000_000,
  redrawHandSize: 8,
  scoreDecimals: 6,
  patternCards: 7,
  rules: 64,
  lets: 100,
  rankValue: 99,
  formulaNumber: 1e12,
  nameLength: 200,
  /** Of a `when` or a `score`. */
  expressionLength: 2000,
  aliases: 256,
  fileBytes: 256 * 1024,
} as const;
