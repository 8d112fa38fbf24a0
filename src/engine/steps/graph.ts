import type { Value } from "../../model/questions/term.js";
import { NO_LOOP } from "./machine.js";

/** A game as a graph. A node is a state before a take that is left to chance, or an ending. The game starts at node 0. */
export class Graph {
  /** By node: its edges, from the first up to, but without, the end. An ending has none. */
  readonly firstEdges: number[] = [];
  readonly endEdges: number[] = [];
  /** By node: the jump that closes the outermost loop which one of its edges goes round, or NO_LOOP. */
  readonly loops: number[] = [];
  /** By edge. An edge's chance is its share of the ways of all the edges of its node. */
  readonly targets: number[] = [];
  readonly ways: bigint[] = [];
  /** By ending: the question's value, or undefined where the game is not counted. */
  readonly values = new Map<number, Value | undefined>();
  /** By node: the latest edge that leads to it. */
  private readonly lastEdges: number[] = [];

  get size(): number {
    return this.firstEdges.length;
  }

  addNode(): number {
    this.endEdges.push(0);
    this.loops.push(NO_LOOP);
    this.lastEdges.push(-1);
    return this.firstEdges.push(0) - 1;
  }

  /** The edges that are added from now on are this node's, in place of any that it had. */
  startEdges(node: number): void {
    this.firstEdges[node] = this.endEdges[node] = this.targets.length;
  }

  /** Ways to the same target are one edge. Tells whether it is a new one. */
  addEdge(node: number, target: number, ways: bigint): boolean {
    const last = this.lastEdges[target];
    if (last >= this.firstEdges[node]) {
      this.ways[last] += ways;
      return false;
    }
    this.lastEdges[target] = this.targets.length;
    this.ways.push(ways);
    this.endEdges[node] = this.targets.push(target);
    return true;
  }

  totalWays(node: number): bigint {
    let total = 0n;
    for (let edge = this.firstEdges[node]; edge < this.endEdges[node]; edge++) total += this.ways[edge];
    return total;
  }
}
