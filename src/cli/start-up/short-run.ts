import { requireNow } from "../../host/node/require.js";

/** In the estimated seconds of `estimatesOf`. */
const SHORT_SECONDS = 0.005;

/**
 * Turns V8's optimiser off for a job that would be over before it is. Node waits for it before it exits,
 * which costs the default `enumerate` a quarter of its time.
 */
export function skipOptimiserIfShort(estimatedSeconds: number): void {
  // Bytecode saved under other flags would be rejected at every start.
  if (estimatedSeconds > SHORT_SECONDS || process.env.CARDSTATS_SAVE_BYTECODE) return;
  (requireNow("node:v8") as typeof import("node:v8")).setFlagsFromString("--no-turbofan");
}
