// Best play for the sampler, which meets real states one at a time and asks what to do in each.

import { StateTable } from "../question-counter/state-table.js";
import type { Resumable } from "../work/job.js";
import { bestChoices } from "./best-play.js";
import { type KeyReader, keyReader } from "./keys.js";
import { livenessOf } from "./liveness.js";
import type { LottedTask } from "./lots.js";
import { Machine } from "./machine.js";
import { Meter } from "./meter.js";
import { OutcomeFinder } from "./outcomes.js";
import { orRefuse, type SolvedGame, type StepsOrder, solve } from "./solve.js";
import type { GameState } from "./state.js";

/** One of the best choices in a state. */
export interface Move {
  /** For a yes or no: 1 or 0. Else the number of cards. */
  size: number;
  /** For each card that is taken, the lots that it may be of. */
  cards: number[][];
  /** How many sets of cards it stands for. */
  ways: bigint;
}

export class Policy {
  /** By instruction. Its key is not sorted, since a move is of the very cards. */
  private readonly known = new Map<number, { reader: KeyReader; states: StateTable; moves: Move[][] }>();

  constructor(private readonly game: SolvedGame) {}

  movesIn(state: GameState, index: number): Move[] {
    const { reader, states, moves } = this.known.get(index) ?? this.newTable(index);
    reader.read(state);
    return (moves[states.numberOf(reader.key)] ??= this.findMoves(state, index));
  }

  private findMoves(state: GameState, index: number): Move[] {
    const { explorer, values } = this.game;
    const { outcomes } = explorer;
    const all: (Move & { node: number })[] = [];
    outcomes.machine.state.set(state);
    outcomes.forEach(index, (stoppedAt, ways, size) => {
      const cards = outcomes.takenGroups.map((group) => outcomes.allLotsOf(group));
      all.push({ size, cards, ways, node: explorer.nodeAt(stoppedAt) });
    });
    return bestChoices(
      all,
      ({ node }) => values![node],
      ({ size }) => size,
    );
  }

  private newTable(index: number): { reader: KeyReader; states: StateTable; moves: Move[][] } {
    const { live, machine } = this.game.explorer.outcomes;
    const reader = keyReader(live[index], [], machine.layout);
    return this.known.set(index, { reader, states: new StateTable(reader.key.length), moves: [] }).get(index)!;
  }
}

/** It goes by the aim alone, so it is the same whatever is asked. */
export function* policyOf(task: LottedTask, { budget, mostPasses }: Omit<StepsOrder, "task">): Resumable<Policy> {
  const meter = new Meter(budget);
  function* solved(): Resumable<SolvedGame> {
    const outcomes = new OutcomeFinder(new Machine(task), yield* livenessOf(task, [task.aim!.term], meter), meter);
    return yield* solve(outcomes, meter, { mostPasses, endingValue: () => undefined });
  }
  const game = yield* orRefuse(solved(), meter);
  // Looking moves up finds no new states, and goes on for as long as the sample does.
  meter.budget = { seconds: Infinity, bytes: Infinity };
  return new Policy(game);
}
