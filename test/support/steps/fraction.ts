const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** In lowest terms, with a positive denominator. */
export class Fraction {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint | number | string, bottom: bigint | number | string = 1) {
    const divisor = gcd(BigInt(top), BigInt(bottom));
    this.top = BigInt(top) / divisor;
    this.bottom = BigInt(bottom) / divisor;
  }

  static ofDecimal = (value: number) => new Fraction(Math.round(value * 1e6), 1e6);
  static sum = (parts: Fraction[]) => parts.reduce((a, b) => a.plus(b), new Fraction(0));

  plus({ top, bottom }: Fraction) {
    return new Fraction(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }

  minus({ top, bottom }: Fraction) {
    return this.plus(new Fraction(-top, bottom));
  }

  times({ top, bottom }: Fraction) {
    return new Fraction(this.top * top, this.bottom * bottom);
  }

  over({ top, bottom }: Fraction) {
    return new Fraction(this.top * bottom, this.bottom * top);
  }

  toNumber() {
    return Number((this.top << 60n) / this.bottom) / 2 ** 60;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}
