/** In lowest terms, as "5/94248"; a whole number stands alone. */
export function reducedFraction(numerator: number, denominator: number): string {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
  return denominator === divisor ? String(numerator / divisor) : `${numerator / divisor}/${denominator / divisor}`;
}

/** The quotient of integers that may each be too large for a double, rounded once. */
export function quotient(numerator: bigint, denominator: bigint): number {
  return Number((numerator << 256n) / denominator) / 2 ** 256;
}
