/** n choose k, exactly. */
export function bigChoose(n: number, k: number): bigint {
  if (k < 0 || k > n) return 0n;
  if (2 * k > n) return bigChoose(n, n - k);
  let ways = 1n;
  for (let taken = 1; taken <= k; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}

const WIDEST = 16;
const pascal = [[1, ...Array<number>(WIDEST).fill(0)]];

/** n choose k for k up to 16. It only adds, so it is exact whenever the answer is below 2^53. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  while (pascal.length <= n) {
    const above = pascal[pascal.length - 1];
    const row = [1];
    for (let taken = 1; taken <= WIDEST; taken++) row.push(above[taken - 1] + above[taken]);
    pascal.push(row);
  }
  return pascal[n][k];
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Every choice of `size` of the items, each in the items' order. */
export function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

/** Adds a number to the first `length` of a list, which are lowest first. */
export function insertSorted(list: Int32Array, length: number, number: number): void {
  let at = length;
  for (; at > 0 && list[at - 1] > number; at--) list[at] = list[at - 1];
  list[at] = number;
}
