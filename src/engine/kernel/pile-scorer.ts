import { takeTally } from "../scorer/outcome-counts.js";
import { pileTablesOf } from "../scorer/pile-tables.js";
import { readsOf } from "../scorer/reads.js";
import { COUNTS } from "./assembly/layout.js";
import { Entries } from "./entries.js";
import type { KernelScorer } from "./kernel-scorer.js";
import { fitsMultisets, seatRecord, writeSeats } from "./set-up.js";
import { instantiate } from "./wasm.js";

/** For a lone hand of a game that reads piles. assembly/piles.ts describes its table. */
export const PILE_SCORER: KernelScorer = {
  takes: ({ reads, game, deal }) =>
    reads === "hand" && readsOf(game) === "piles" && deal.piles.every(({ draws }) => fitsMultisets(game.deck, draws)),
  load({ game, deal }) {
    const tables = pileTablesOf(game);
    const { multisets, choiceCount, rowLength } = tables;
    const recordOf = (entries: Entries, pile: number): Int32Array =>
      seatRecord(entries, tables.hasSuitedRules ? tables.use[pile] : Infinity, [deal.piles[pile]]);
    const ownEntries = new Entries(multisets, game.deck);
    const ownRecord = recordOf(ownEntries, 0);
    const boardEntries = new Entries(multisets, game.deck, ownEntries.end);
    const boardRecord = recordOf(boardEntries, 1);

    // The choices of the own entries come first in the table, and then the rows of the board's.
    const rowsStart = ownEntries.end * (choiceCount - rowLength);
    const startOf = (entry: number): number =>
      entry < ownEntries.end ? entry * choiceCount : rowsStart + entry * rowLength;
    const countBytes = 4 * tables.rules.length;
    const exports = instantiate(countBytes + 2 * startOf(boardEntries.end), (entry) => {
      const entries = entry < ownEntries.end ? ownEntries : boardEntries;
      const segment = entries.segmentOf(entry);
      const set = entries.setOf(segment, entry);
      table.set(
        entries === ownEntries
          ? tables.choicesOf(set).map((place) => place + 1)
          : tables.row(Number(segment.suited), set),
        startOf(entry),
      );
    });
    if (!exports) return undefined;
    const counts = new Uint32Array(exports.memory.buffer, COUNTS, tables.rules.length);
    const table = new Uint16Array(exports.memory.buffer, COUNTS + countBytes, startOf(boardEntries.end));
    for (const blank of [...ownEntries.blanks, ...boardEntries.blanks]) table[startOf(blank)] = 1;
    writeSeats(
      exports,
      ownEntries,
      deal,
      [ownRecord, boardRecord],
      Math.max(...deal.piles.map(({ draws }) => draws)),
      0,
    );
    exports.configurePiles(table.byteOffset, choiceCount, table.byteOffset + 2 * rowsStart, rowLength);
    return { exports, run: (hands) => exports.tallyPiles(hands), collect: () => takeTally(counts, tables) };
  },
};
