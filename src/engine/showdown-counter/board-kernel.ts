import { sum } from "../../basics/combinatorics.js";
import type { Game } from "../../model/game.js";
import { seatRow } from "../evaluators/showdown.js";
import { COUNTS, RULE_SPAN } from "../kernel/assembly/layout.js";
import { instantiate, type KernelExports } from "../kernel/wasm.js";
import { NO_MATCH, type Outcome, type OutcomeTable } from "../scorer/outcomes.js";
import { type Tally, tallyOfCounters } from "../tally.js";
import * as layout from "./assembly/records.js";
import type { Projection } from "./projection.js";

/** Whether every strength of the game is an exact double. */
export function hasExactStrengths({ rules }: Game): boolean {
  return rules.every(({ bound }) => (bound + 1) * RULE_SPAN < 2 ** 53);
}

export function strengthOf({ points, rules }: OutcomeTable, outcome: Outcome): number {
  if (points[outcome] === NO_MATCH) return -Infinity;
  return (points[outcome] + 1) * RULE_SPAN - 1 - rules[outcome];
}

/** What assembly/boards.ts adds to the kernel, and describes. */
interface BoardExports {
  settleSuited(projection: number, suitedRows: number): void;
  settleUnsuited(projection: number): void;
}

/** A projection, as it lies in the kernel's memory. */
export interface LoadedProjection {
  projection: Projection;
  address: number;
  /** By seat: where its record is, and where its classes' strengths go. */
  seats: { address: number; strengths: Float64Array }[];
}

/** Drives assembly/boards.ts. Only for a machine that can run the kernel. */
export class BoardKernel {
  /** By slot: the cards that the present board draws. */
  readonly needs: Uint8Array;
  readonly ranks: LoadedProjection;
  readonly suits: LoadedProjection[];
  private readonly exports: KernelExports & BoardExports;
  private readonly words: Uint32Array;
  private readonly counts: Float64Array;
  private readonly tallyRows: number;
  /** The first address that is still free. */
  private end = COUNTS + layout.SHOWDOWN_BYTES;

  constructor(
    private readonly game: Game,
    ranks: Projection,
    suits: readonly Projection[],
  ) {
    const projections = [ranks, ...suits];
    const seats = ranks.seats.length;
    this.tallyRows = seatRow(game, seats + 1 + Math.max(...ranks.seats[0].groups), 0);
    const counters = (seats + 1) * this.tallyRows;
    const counts = this.reserve(8 * counters);
    const ways = this.reserve(8 * Math.max(...projections.map(({ mostWays }) => mostWays)));
    const columns = this.reserve(
      layout.COLUMNS_BYTES * (4 + (Math.max(...projections.map(({ width }) => width)) >> 1)),
    );
    const unsettled = this.reserve(8 * ranks.rowCount * ranks.width);
    this.exports = instantiate(this.end - COUNTS + sum(projections.map(bytesOf)), () => {}) as KernelExports &
      BoardExports;
    const memory = this.exports.memory.buffer;
    this.words = new Uint32Array(memory);
    this.needs = new Uint8Array(memory, COUNTS + layout.SHOWDOWN_NEEDS, ranks.supply.length);
    this.counts = new Float64Array(memory, counts, counters);
    this.write(COUNTS, {
      [layout.SHOWDOWN_SEATS]: seats,
      [layout.SHOWDOWN_NOTHING]: game.rules.length,
      [layout.SHOWDOWN_COUNTS]: counts,
      [layout.SHOWDOWN_WAY_BYTES]: 8 * this.tallyRows,
      [layout.SHOWDOWN_WAYS]: ways,
      [layout.SHOWDOWN_COLUMNS]: columns,
    });
    const unsettledOf = (row: number): number => unsettled + 8 * row * ranks.width;
    this.ranks = this.load(ranks, unsettledOf);
    this.suits = suits.map((projection) => this.load(projection, unsettledOf, this.ranks));
  }

  /** Gives a seat's first classes their strengths in the projection's suit. The others have too few cards of it. */
  setSuited({ seats }: LoadedProjection, seat: number, strengths: Float64Array): void {
    seats[seat].strengths.set(strengths);
    this.words[(seats[seat].address + layout.SEAT_SUITED_COUNT) / 4] = strengths.length;
  }

  /** The deals in which some seat has enough cards of the suit; in the first `suitedRows`, one before the last has. */
  settleSuited({ address }: LoadedProjection, suitedRows: number): void {
    this.exports.settleSuited(address, suitedRows);
  }

  /** All the other deals on the present ranks. */
  settleUnsuited(): void {
    this.exports.settleUnsuited(this.ranks.address);
  }

  take(): Tally {
    const tally = tallyOfCounters(this.counts, this.tallyRows);
    this.counts.fill(0);
    return tally;
  }

  /** `ranks` is the rank projection, unless this is. */
  private load(
    projection: Projection,
    unsettledOf: (row: number) => number,
    ranks?: LoadedProjection,
  ): LoadedProjection {
    const memory = this.exports.memory.buffer;
    const [address, records] = [layout.PROJECTION_BYTES, layout.SEAT_BYTES * projection.seats.length].map((bytes) =>
      this.reserve(bytes),
    );
    const classes = projection.seats.map(({ count }) => this.reserve(layout.CLASS_BYTES * count));
    const seats = projection.seats.map(({ number, count, size, draws, slots, rankClasses, groups }, seat) => {
      const strengths = new Float64Array(memory, this.reserve(8 * count), count);
      const record = records + seat * layout.SEAT_BYTES;
      this.write(record, {
        [layout.SEAT_CLASSES]: classes[seat],
        [layout.SEAT_CLASS_COUNT]: count,
        [layout.SEAT_DRAWS]: draws,
        [layout.SEAT_COUNTER]: 8 * seatRow(this.game, number, 0),
        [layout.SEAT_UNSUITED]: (ranks?.seats[seat].strengths ?? strengths).byteOffset,
        [layout.SEAT_SUITED]: strengths.byteOffset,
      });
      for (let handClass = 0, at = classes[seat]; handClass < count; handClass++, at += layout.CLASS_BYTES) {
        new Uint8Array(memory, at + layout.CLASS_SLOTS).set(
          slots.subarray((handClass + 1) * size - draws, (handClass + 1) * size),
        );
        this.write(at, {
          [layout.CLASS_RANKS]: 8 * rankClasses[handClass],
          [layout.CLASS_GROUP]:
            groups[handClass] < 0 ? 0 : 8 * seatRow(this.game, projection.seats.length + groups[handClass], 0),
        });
      }
      return { address: record, strengths };
    });

    const others = projection.seats.length - 1;
    const rowBytes = layout.ROW_CLASSES + 4 * others;
    const [rows, weights] = [this.reserve(rowBytes * projection.rowCount), this.reserve(projection.weights.byteLength)];
    new Float64Array(memory, weights, projection.weights.length).set(projection.weights);
    for (let row = 0, at = rows; row < projection.rowCount; row++, at += rowBytes) {
      this.words[(at + layout.ROW_WEIGHTS) / 4] = weights + 8 * row * projection.width;
      this.words[(at + layout.ROW_UNSETTLED) / 4] = unsettledOf(projection.rankRows[row]);
      for (let seat = 0; seat < others; seat++)
        this.words[(at + layout.ROW_CLASSES) / 4 + seat] =
          classes[seat] + layout.CLASS_BYTES * projection.rows[row * others + seat];
    }
    this.write(address, {
      [layout.PROJECTION_SEATS]: records,
      [layout.PROJECTION_ROWS]: rows,
      [layout.PROJECTION_ROW_COUNT]: projection.rowCount,
    });
    this.words.set(projection.supply, (address + layout.PROJECTION_SUPPLY) / 4);
    this.words.set(projection.mostDrawn, (address + layout.PROJECTION_MOST_DRAWN) / 4);
    return { projection, address, seats };
  }

  private reserve(bytes: number): number {
    const start = this.end;
    this.end += 8 * Math.ceil(bytes / 8);
    return start;
  }

  private write(record: number, fields: Record<number, number>): void {
    for (const [offset, value] of Object.entries(fields)) this.words[(record + Number(offset)) / 4] = value;
  }
}

/** At least the room that `load` takes. */
function bytesOf({ seats, rowCount, weights }: Projection): number {
  const forSeats = sum(seats.map(({ count }) => layout.SEAT_BYTES + (layout.CLASS_BYTES + 8) * count));
  return (
    layout.PROJECTION_BYTES + forSeats + rowCount * (layout.ROW_CLASSES + 4 * seats.length) + weights.byteLength + 8
  );
}
