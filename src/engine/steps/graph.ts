import type { Value } from "../../model/questions/term.js";
import { NO_LOOP } from "./machine.js";

/** A game as a graph. A node is a state before chance or a decision, or an ending. The game starts at node 0. */
export class Graph {
  /** By node: its edges, from the first up to, but without, the end. An ending has none. */
  readonly firstEdges: number[] = [];
  readonly endEdges: number[] = [];
  /** By node: the instruction that it stands before. */
  readonly instructions: number[] = [];
  /** By node: the jump that closes the outermost loop which one of its edges goes round, or NO_LOOP. */
  readonly loops: number[] = [];
  /** By edge. An edge's chance is its share of the ways of all the edges of its node. */
  readonly targets: number[] = [];
  readonly ways: bigint[] = [];
  /** Of a decision's edge: the cards that it moves, or 1 for yes and 0 for no. */
  readonly sizes: number[] = [];
  /** By node. The value is the question's, or undefined where the game is not counted. */
  readonly endings = new Map<number, { aim: number; value: Value | undefined }>();
  /** By node: the latest edge that leads to it. */
  private readonly lastEdges: number[] = [];

  get size(): number {
    return this.firstEdges.length;
  }

  addNode(instruction: number): number {
    this.instructions.push(instruction);
    this.endEdges.push(0);
    this.loops.push(NO_LOOP);
    this.lastEdges.push(-1);
    return this.firstEdges.push(0) - 1;
  }

  /** The edges that are added from now on are this node's, in place of any that it had. */
  startEdges(node: number): void {
    this.firstEdges[node] = this.endEdges[node] = this.targets.length;
  }

  /** Ways to the same target are one edge. The smallest size must come first, and only its ways count. Tells whether the edge is new. */
  addEdge(node: number, target: number, ways: bigint, size = 0): boolean {
    const last = this.lastEdges[target];
    if (last >= this.firstEdges[node]) {
      if (this.sizes[last] === size) this.ways[last] += ways;
      return false;
    }
    this.lastEdges[target] = this.targets.length;
    this.ways.push(ways);
    this.sizes.push(size);
    this.endEdges[node] = this.targets.push(target);
    return true;
  }

  edgesOf(node: number): number[] {
    return Array.from(
      { length: this.endEdges[node] - this.firstEdges[node] },
      (_, place) => this.firstEdges[node] + place,
    );
  }

  totalWays(node: number): bigint {
    let total = 0n;
    for (let edge = this.firstEdges[node]; edge < this.endEdges[node]; edge++) total += this.ways[edge];
    return total;
  }
}
