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
  return Number(`${digits}e-${decimals}`);
}
