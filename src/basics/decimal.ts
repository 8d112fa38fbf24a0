/** A decimal number held exactly: 2.5 has the digits 25 and one decimal. */
export interface Decimal {
  digits: number;
  decimals: number;
}

/** Undefined unless the text is a plain number, such as 7, -1 or .25. */
export function parseDecimal(text: string): Decimal | undefined {
  const [, whole, tail = ""] = /^(?=[-+−]?\.?\d)([-+−]?\d*)(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const kept = tail.slice(0, tail.split("").findLastIndex((digit) => digit !== "0") + 1);
  return { digits: Number(`${whole.replace("−", "-").replace(/^[-+]?/, "$&0")}${kept}`) + 0, decimals: kept.length };
}

/** The nearest double, which prints as the decimal itself. */
export function decimalValue({ digits, decimals }: Decimal): number {
  return decimals === 0 ? digits + 0 : Number(`${digits}e-${decimals}`);
}

/** The digits of a number that has at most so many decimals: 2.5 with two is 250. */
export function digitsOf(value: number, decimals: number): number {
  return decimals === 0 ? value : Number(value.toFixed(decimals).replace(".", ""));
}

/** Of a number that was made from a decimal: 2.5 has one. */
export function decimalsOf(value: number): number {
  if (Number.isInteger(value)) return 0;
  const [mantissa, power] = value.toExponential().split("e");
  return (mantissa.split(".")[1]?.length ?? 0) - Number(power);
}
