import { host } from "#host";

/** The z within which a standard normal variable stays with this probability. */
export function criticalZ(confidence: number): number {
  return -host.cephes().ndtri((1 - confidence) / 2);
}

/** The chance of a chi-squared value at least this large. */
export function chiSquaredTail(value: number, degreesOfFreedom: number): number {
  return value <= 0 ? 1 : host.cephes().igamc(degreesOfFreedom / 2, value / 2);
}
