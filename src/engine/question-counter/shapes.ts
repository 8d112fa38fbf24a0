import { shapeText } from "../../model/questions/term.js";

/** Numbers shapes as they are met, so that a state can hold one. Shape 0 has no groups. */
export class Shapes {
  /** The group sizes held, which is about what the shapes cost in time and memory. */
  stored = 0;
  private readonly sizes: number[][] = [[]];
  private readonly numbers = new Map([[shapeText([]), 0]]);
  /** By shape, then by the size of one more group. */
  private readonly successors = [new Map<number, number>()];

  /** The shape with one more group. */
  add(shape: number, size: number): number {
    if (size === 0) return shape;
    let next = this.successors[shape].get(size);
    if (next === undefined) {
      next = this.numberOf([...this.sizes[shape], size].sort((a, b) => b - a));
      this.successors[shape].set(size, next);
    }
    return next;
  }

  numberOf(sizes: number[]): number {
    const text = shapeText(sizes);
    this.stored += 4 + sizes.length;
    if (!this.numbers.has(text)) {
      this.numbers.set(text, this.sizes.push(sizes) - 1);
      this.successors.push(new Map());
      this.stored += 30;
    }
    return this.numbers.get(text)!;
  }

  text(shape: number): string {
    return shapeText(this.sizes[shape]);
  }
}
