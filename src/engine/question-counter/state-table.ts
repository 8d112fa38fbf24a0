/** Numbers the different states that it is shown, each of which is a row of numbers. */
export class StateTable {
  size = 0;
  /** The states one after the other. */
  rows: Float64Array;
  /** An open hash table of state numbers from 1. It is never more than half full. */
  private slots = new Int32Array(16);

  constructor(readonly width: number) {
    this.rows = new Float64Array(8 * width);
  }

  /** A new state gets the next number. */
  numberOf(state: Float64Array): number {
    const slot = this.slotOf(state, 0);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const start = this.size * this.width;
    for (let column = 0; column < this.width; column++) this.rows[start + column] = state[column];
    this.slots[slot] = ++this.size;
    if (2 * this.size === this.slots.length) this.grow();
    return this.size - 1;
  }

  /** Where the state that starts at `from[start]` is, or else where it belongs. */
  private slotOf(from: Float64Array, start: number): number {
    const { rows, slots, width } = this;
    let hash = 0;
    for (let column = 0; column < width; column++) {
      const value = from[start + column];
      hash = Math.imul(hash ^ value ^ (value / 2 ** 32), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * width;
      let column = 0;
      while (column < width && rows[other + column] === from[start + column]) column++;
      if (column === width) return slot;
    }
  }

  private grow(): void {
    const rows = new Float64Array(2 * this.rows.length);
    rows.set(this.rows);
    this.rows = rows;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.size; state++) this.slots[this.slotOf(rows, state * this.width)] = state + 1;
  }
}

/** States with the number of ways to reach each. Equal states merge. */
export class CountedStates extends StateTable {
  readonly ways: bigint[] = [];

  /** Gives the state's number. */
  add(state: Float64Array, ways: bigint): number {
    const number = this.numberOf(state);
    if (number < this.ways.length) this.ways[number] += ways;
    else this.ways.push(ways);
    return number;
  }
}
