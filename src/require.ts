import { createRequire } from "node:module";

/** Loads a CommonJS dependency at the moment of need, without `await`, and finds the build's "#worker" and "#kernel". */
export const requireNow = createRequire(import.meta.url);
