import { choose } from "./combinatorics.js";

export const EMPTY = 0;

/**
 * Numbers every multiset of up to `maxSize` faces: smaller ones first, and within a size by the combinatorial
 * number system, where the i-th lowest face f (from 0) adds C(f + i, i + 1).
 */
export class Multisets {
  /** `firstOfSize[k]` is the number of the first multiset of k faces; the last entry is how many there are in all. */
  readonly firstOfSize: number[] = [0];
  /** What `unpack` found, lowest first. */
  readonly faces: Uint8Array;

  /** `terms[i * faceCount + f]` is C(f + i, i + 1). */
  private readonly terms: Int32Array;
  /** `successors[set * faceCount + f]` is `set` with one more f. Rows are filled on first use; until then, 0. */
  private readonly successors: Int32Array;
  private readonly scratch: Uint8Array;

  constructor(
    readonly faceCount: number,
    maxSize: number,
  ) {
    for (let size = 0; size <= maxSize; size++) {
      this.firstOfSize.push(this.firstOfSize[size] + multisetCount(faceCount, size));
    }
    this.terms = Int32Array.from({ length: maxSize * faceCount }, (_, index) =>
      multisetTerm(Math.floor(index / faceCount), index % faceCount),
    );
    this.successors = new Int32Array(this.firstOfSize[maxSize] * faceCount);
    this.faces = new Uint8Array(maxSize);
    this.scratch = new Uint8Array(maxSize);
  }

  get count(): number {
    return this.firstOfSize[this.firstOfSize.length - 1];
  }

  add(set: number, face: number): number {
    return this.successors[set * this.faceCount + face] || this.fillRow(set, face);
  }

  addAll(set: number, faces: readonly number[]): number {
    return faces.reduce((sofar, face) => this.add(sofar, face), set);
  }

  /** The multiset of `faces`, which are lowest first, without the one at `omitted`. */
  without(faces: Uint8Array, omitted: number): number {
    let set = this.firstOfSize[faces.length - 1];
    for (let place = 0; place < faces.length - 1; place++)
      set += this.terms[place * this.faceCount + faces[place < omitted ? place : place + 1]];
    return set;
  }

  /** Writes the faces of `set` into `faces`, and returns how many there are. */
  unpack(set: number, faces: Uint8Array = this.faces): number {
    let size = 0;
    while (this.firstOfSize[size + 1] <= set) size++;
    let rest = set - this.firstOfSize[size];
    for (let place = size - 1, face = this.faceCount - 1; place >= 0; place--) {
      while (this.terms[place * this.faceCount + face] > rest) face--;
      faces[place] = face;
      rest -= this.terms[place * this.faceCount + face];
    }
    return size;
  }

  private fillRow(set: number, wanted: number): number {
    const { faceCount, terms, scratch } = this;
    const size = this.unpack(set, scratch);
    // The faces above the new one move up a place. Start with all of them moved, and move them back one by one.
    let others = this.firstOfSize[size + 1];
    for (let place = 0; place < size; place++) others += terms[(place + 1) * faceCount + scratch[place]];
    for (let face = 0, place = 0; face < faceCount; face++) {
      for (; place < size && scratch[place] < face; place++) {
        others += terms[place * faceCount + scratch[place]] - terms[(place + 1) * faceCount + scratch[place]];
      }
      this.successors[set * faceCount + face] = others + terms[place * faceCount + face];
    }
    return this.successors[set * faceCount + wanted];
  }
}

export function multisetCount(faceCount: number, size: number): number {
  return choose(faceCount + size - 1, size);
}

export function multisetTerm(place: number, face: number): number {
  return choose(face + place, place + 1);
}
