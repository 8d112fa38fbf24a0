import { COUNTS, SUMS } from "./assembly/layout.js";
import { instantiate, type KernelExports } from "./wasm.js";

/**
 * The innermost loop of the class counter's showdowns, on the kernel if this machine can run it. A column is a class of
 * one seat's hands on one board, and `play` sets all the columns against one score.
 */
export class ColumnPlayer {
  /** Room for the caller's tables, of which `play` takes places. */
  readonly tables: Float64Array;
  // By column: what it adds to those places, and its score.
  readonly classes: Int32Array;
  readonly rankClasses: Int32Array;
  readonly uses: Int32Array;
  readonly scores: Float64Array;
  /** By column: the deals that it has played, and won. */
  readonly played: Float64Array;
  readonly won: Float64Array;
  /** Of the last call: all its deals, those that a column won, and those that one tied. */
  readonly sums: Float64Array;
  private readonly kernel: KernelExports | undefined;

  constructor(tableSize: number, columns: number, mayUseKernel = true) {
    const bytes = 8 * (tableSize + 6 * columns);
    this.kernel = mayUseKernel ? instantiate(bytes, () => {}) : undefined;
    const memory = this.kernel?.memory.buffer ?? new ArrayBuffer(COUNTS + bytes);
    const starts = [0, 1, 2, 3, 4, 5].map((array) => COUNTS + 8 * (tableSize + array * columns));
    const [classes, rankClasses, uses, scores, played, won] = starts;
    this.tables = new Float64Array(memory, COUNTS, tableSize);
    [this.classes, this.rankClasses, this.uses] = starts.slice(0, 3).map((at) => new Int32Array(memory, at, columns));
    [this.scores, this.played, this.won] = starts.slice(3).map((at) => new Float64Array(memory, at, columns));
    this.sums = new Float64Array(memory, SUMS, 3);
    this.kernel?.configureColumns(classes, rankClasses, uses, scores, played, won);
  }

  /**
   * A column's deals are its entry from `weights` on times its entry from `ways` on. They are taken off its entry from
   * `rest` on, and where they are ties, added to its entry from `tied` on. The count of columns is even.
   */
  play(weights: number, ways: number, rest: number, tied: number, best: number, columns: number): void {
    if (!this.kernel) return this.playPlainly(weights, ways, rest, tied, best, columns);
    this.kernel.playColumns(
      COUNTS + 8 * weights,
      COUNTS + 8 * ways,
      COUNTS + 8 * rest,
      COUNTS + 8 * tied,
      best,
      columns,
    );
  }

  private playPlainly(weights: number, ways: number, rest: number, tied: number, best: number, columns: number): void {
    const { tables, classes, rankClasses, uses, scores, played, won, sums } = this;
    sums.fill(0);
    for (let column = 0; column < columns; column++) {
      const deals = tables[weights + classes[column]] * tables[ways + uses[column]];
      const [wins, ties] = [scores[column] > best ? deals : 0, scores[column] === best ? deals : 0];
      tables[rest + rankClasses[column]] -= deals;
      played[column] += deals;
      won[column] += wins;
      tables[tied + column] += ties;
      sums[0] += deals;
      sums[1] += wins;
      sums[2] += ties;
    }
  }
}
