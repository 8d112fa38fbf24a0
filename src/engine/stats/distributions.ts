import { host } from "#host";

/** The z within which a standard normal variable stays with this probability. */
export function criticalZ(confidence: number): number {
  return -host.cephes().ndtri((1 - confidence) / 2);
}

/** The chance of a chi-squared value at least this large. */
export function chiSquaredTail(value: number, degreesOfFreedom: number): number {
  if (value <= 0) return 1;
  try {
    return host.cephes().igamc(degreesOfFreedom / 2, value / 2);
  } catch (error) {
    // Cephes throws where the nearer tail is too small for a double.
    if (error instanceof Error && /underflow/i.test(error.message)) return value > degreesOfFreedom ? 0 : 1;
    throw error;
  }
}
