import { batchesOfRows, type Cell, type Output, RowStream, type Sheet } from "../../formats/write/output.js";
import { exactOutput } from "../frequencies/exact-view.js";
import type { Report } from "./report.js";

const BATCH_ROWS = 512;

/** What `enumerate --by score` gives. Its CSV is made a batch at a time, since a report holds much else in memory. */
export function scoresOutput({ game, exact }: Report): Output {
  const sheetFrom = (first: number): Sheet =>
    exactOutput(game, { ...exact, scores: exact.scores.slice(first, first + BATCH_ROWS) }, { by: "score" }).csv();
  function* batches(): Generator<readonly (readonly Cell[])[]> {
    for (let first = 0; first < exact.scores.length; first += BATCH_ROWS) yield* batchesOfRows(sheetFrom(first).rows);
  }
  return {
    ...exactOutput(game, exact, { by: "score" }),
    csv: () => ({ columns: sheetFrom(0).columns, rows: new RowStream(batches()) }),
  };
}
