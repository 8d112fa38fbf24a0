export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  let [divisor, remainder] = [a < 0n ? -a : a, b < 0n ? -b : b];
  while (remainder !== 0n) [divisor, remainder] = [remainder, divisor % remainder];
  return divisor;
}

/** In lowest terms, as "5/94248"; a whole number stands alone. */
export function reducedFraction(numerator: number | bigint, denominator: number | bigint): string {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  const divisor = greatestCommonDivisor(bottom, top);
  return bottom === divisor ? String(top / divisor) : `${top / divisor}/${bottom / divisor}`;
}

/** The quotient of integers that may each be too large for a double, rounded once. */
export function quotient(numerator: bigint, denominator: bigint): number {
  // Scaled so that the whole quotient has about 128 bits, far more than a double keeps.
  const shift = 128 + 4 * (denominator.toString(16).length - numerator.toString(16).length);
  const scaled = shift < 0 ? numerator / (denominator << BigInt(-shift)) : (numerator << BigInt(shift)) / denominator;
  // In two halves, since one power of two might itself be out of range.
  return numerator === 0n ? 0 : Number(scaled) / 2 ** (shift / 2) / 2 ** (shift / 2);
}

/** A positive quotient such as "1.235e-400", which no double could hold. */
export function scientific(numerator: bigint, denominator: bigint, digits: number): string {
  const power = String(numerator).length - String(denominator).length;
  const scale = 10n ** BigInt(Math.abs(power));
  const near1 = power < 0 ? quotient(numerator * scale, denominator) : quotient(numerator, denominator * scale);
  const [mantissa, nearExponent] = near1.toExponential(digits - 1).split("e");
  const exponent = power + Number(nearExponent);
  return `${mantissa}e${exponent < 0 ? "" : "+"}${exponent}`;
}
