import { sum } from "../../basics/combinatorics.js";
import type { Game } from "../../model/game.js";
import { seatRow } from "../evaluators/showdown.js";
import { COUNTS, RULE_SPAN } from "../kernel/assembly/layout.js";
import { instantiate, type KernelExports } from "../kernel/wasm.js";
import { NO_MATCH } from "../scorer/matcher.js";
import type { Outcome, Outcomes } from "../scorer/outcomes.js";
import { type Tally, tallyOfCounters } from "../tally.js";
import * as layout from "./assembly/view-layout.js";
import type { TableView } from "./table-view.js";

/** Whether every strength of the game is an exact double. */
export function hasExactStrengths({ rules }: Game): boolean {
  return rules.every(({ bound }) => (bound + 1) * RULE_SPAN < 2 ** 53);
}

export function strengthOf({ points, rules }: Outcomes, outcome: Outcome): number {
  if (points[outcome] === NO_MATCH) return -Infinity;
  return (points[outcome] + 1) * RULE_SPAN - 1 - rules[outcome];
}

/** What assembly/boards.ts adds to the kernel, and describes. */
interface BoardExports {
  settleSuited(view: number, suitedRows: number): void;
  settleRest(view: number): void;
}

/** A view, as it lies in the kernel's memory. */
export interface LoadedView {
  view: TableView;
  address: number;
  /** By seat: where its record is, and where its classes' strengths go. */
  seats: { address: number; strengths: Float64Array }[];
}

/** Drives assembly/boards.ts, for the class counter's showdowns. Only for a machine that can run the kernel. */
export class BoardPlayer {
  /** By slot: the cards that the present board draws. */
  readonly needs: Uint8Array;
  readonly ranks: LoadedView;
  readonly suits: LoadedView[];
  private readonly kernel: KernelExports & BoardExports;
  private readonly words: Uint32Array;
  private readonly counts: Float64Array;
  private readonly tallyRows: number;
  /** The first address that is still free. */
  private end = COUNTS + layout.TABLE_BYTES;

  constructor(
    private readonly game: Game,
    ranks: TableView,
    suits: readonly TableView[],
  ) {
    const views = [ranks, ...suits];
    const seats = ranks.seats.length;
    this.tallyRows = seatRow(game, seats + 1 + Math.max(...ranks.seats[0].groups), 0);
    const counters = (seats + 1) * this.tallyRows;
    const counts = this.reserve(8 * counters);
    const ways = this.reserve(8 * Math.max(...views.map(({ mostWays }) => mostWays)));
    const columns = this.reserve(layout.COLUMNS_BYTES * (4 + (Math.max(...views.map(({ width }) => width)) >> 1)));
    const rest = this.reserve(8 * ranks.rowCount * ranks.width);
    this.kernel = instantiate(this.end - COUNTS + sum(views.map(bytesOf)), () => {}) as KernelExports & BoardExports;
    const memory = this.kernel.memory.buffer;
    this.words = new Uint32Array(memory);
    this.needs = new Uint8Array(memory, COUNTS + layout.TABLE_NEEDS, ranks.supply.length);
    this.counts = new Float64Array(memory, counts, counters);
    this.write(COUNTS, {
      [layout.TABLE_SEATS]: seats,
      [layout.TABLE_NOTHING]: game.rules.length,
      [layout.TABLE_COUNTS]: counts,
      [layout.TABLE_WAY_BYTES]: 8 * this.tallyRows,
      [layout.TABLE_WAYS]: ways,
      [layout.TABLE_COLUMNS]: columns,
    });
    const restOf = (row: number): number => rest + 8 * row * ranks.width;
    this.ranks = this.load(ranks, restOf);
    this.suits = suits.map((view) => this.load(view, restOf, this.ranks));
  }

  /** Gives a seat's first classes their strengths in the view's suit. The others have too few cards of it. */
  setSuited({ seats }: LoadedView, seat: number, strengths: Float64Array): void {
    seats[seat].strengths.set(strengths);
    this.words[(seats[seat].address + layout.PLAYER_SUITED_COUNT) / 4] = strengths.length;
  }

  /** The deals in which some seat has cards enough of the suit; in the first `suitedRows`, one before the last has. */
  settleSuited({ address }: LoadedView, suitedRows: number): void {
    this.kernel.settleSuited(address, suitedRows);
  }

  /** All the other deals on the present ranks. */
  settleRest(): void {
    this.kernel.settleRest(this.ranks.address);
  }

  take(): Tally {
    const tally = tallyOfCounters(this.counts, this.tallyRows);
    this.counts.fill(0);
    return tally;
  }

  /** `ranks` is the view of no suit, unless this is. */
  private load(view: TableView, restOf: (row: number) => number, ranks?: LoadedView): LoadedView {
    const memory = this.kernel.memory.buffer;
    const [address, records] = [layout.VIEW_BYTES, layout.PLAYER_BYTES * view.seats.length].map((bytes) =>
      this.reserve(bytes),
    );
    const classes = view.seats.map(({ count }) => this.reserve(layout.CLASS_BYTES * count));
    const seats = view.seats.map(({ number, count, size, draws, slots, rankClasses, groups }, seat) => {
      const strengths = new Float64Array(memory, this.reserve(8 * count), count);
      const record = records + seat * layout.PLAYER_BYTES;
      this.write(record, {
        [layout.PLAYER_CLASSES]: classes[seat],
        [layout.PLAYER_COUNT]: count,
        [layout.PLAYER_DRAWS]: draws,
        [layout.PLAYER_COUNTER]: 8 * seatRow(this.game, number, 0),
        [layout.PLAYER_UNSUITED]: (ranks?.seats[seat].strengths ?? strengths).byteOffset,
        [layout.PLAYER_SUITED]: strengths.byteOffset,
      });
      for (let own = 0, at = classes[seat]; own < count; own++, at += layout.CLASS_BYTES) {
        new Uint8Array(memory, at + layout.CLASS_SLOTS).set(slots.subarray((own + 1) * size - draws, (own + 1) * size));
        this.write(at, {
          [layout.CLASS_RANKS]: 8 * rankClasses[own],
          [layout.CLASS_GROUP]: groups[own] < 0 ? 0 : 8 * seatRow(this.game, view.seats.length + groups[own], 0),
        });
      }
      return { address: record, strengths };
    });

    const others = view.seats.length - 1;
    const rowBytes = layout.ROW_CLASSES + 4 * others;
    const [rows, weights] = [this.reserve(rowBytes * view.rowCount), this.reserve(view.weights.byteLength)];
    new Float64Array(memory, weights, view.weights.length).set(view.weights);
    for (let row = 0, at = rows; row < view.rowCount; row++, at += rowBytes) {
      this.words[(at + layout.ROW_WEIGHTS) / 4] = weights + 8 * row * view.width;
      this.words[(at + layout.ROW_REST) / 4] = restOf(view.rankRows[row]);
      for (let seat = 0; seat < others; seat++)
        this.words[(at + layout.ROW_CLASSES) / 4 + seat] =
          classes[seat] + layout.CLASS_BYTES * view.rows[row * others + seat];
    }
    this.write(address, {
      [layout.VIEW_SEATS]: records,
      [layout.VIEW_ROWS]: rows,
      [layout.VIEW_ROW_COUNT]: view.rowCount,
    });
    this.words.set(view.supply, (address + layout.VIEW_SUPPLY) / 4);
    this.words.set(view.mostDrawn, (address + layout.VIEW_MOST_DRAWN) / 4);
    return { view, address, seats };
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
function bytesOf({ seats, rowCount, weights }: TableView): number {
  const forSeats = sum(seats.map(({ count }) => layout.PLAYER_BYTES + (layout.CLASS_BYTES + 8) * count));
  return layout.VIEW_BYTES + forSeats + rowCount * (layout.ROW_CLASSES + 4 * seats.length) + weights.byteLength + 8;
}
