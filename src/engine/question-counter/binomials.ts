import { bigChoose } from "../../basics/combinatorics.js";

/** Big binomial coefficients, each worked out once, and from its neighbour in the row where that is known. */
export class Binomials {
  /** The multiplications so far, and the numbers held. */
  work = 0;
  stored = 0;
  private readonly rows: bigint[][] = [];

  of(n: number, k: number): bigint {
    const row = (this.rows[n] ??= []);
    return row[k] ?? (row[k] = this.compute(row, n, k));
  }

  private compute(row: readonly (bigint | undefined)[], n: number, k: number): bigint {
    const [before, after] = [row[k - 1], row[k + 1]];
    this.stored++;
    this.work += (before ?? after) ? 1 : Math.min(k, n - k);
    if (before) return (before * BigInt(n - k + 1)) / BigInt(k);
    return after ? (after * BigInt(k + 1)) / BigInt(n - k) : bigChoose(n, k);
  }
}
