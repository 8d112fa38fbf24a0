/** n choose k, exactly. */
export function bigChoose(n: number, k: number): bigint {
  if (k < 0 || k > n) return 0n;
  let ways = 1n;
  for (let taken = 1; taken <= k; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}

const pascal: number[][] = [[1]];
const WIDEST = 16;

/** n choose k for k up to 16. It only adds, so it is exact whenever the answer is below 2^53. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  while (pascal.length <= n) {
    const above = pascal[pascal.length - 1];
    pascal.push([...above, 0].slice(0, WIDEST + 1).map((ways, index) => ways + (above[index - 1] ?? 0)));
  }
  return pascal[n][k];
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
