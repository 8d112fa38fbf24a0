/** seedrandom's generators. */
export const RNG_NAMES = ["arc4", "alea", "tychei", "xor128", "xor4096", "xorshift7", "xorwow"] as const;

export type RngName = (typeof RNG_NAMES)[number];
