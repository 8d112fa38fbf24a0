import { dealHands, dealPlays } from "../../engine/plan/dealt-hands.js";
import { quickExactHands } from "../../engine/plan/hands.js";
import { type Source, samplerName } from "../../engine/sample/source.js";
import { type HandResult, handScorer } from "../../engine/scorer/hand-result.js";
import { OutcomeCounts } from "../../engine/scorer/outcome-counts.js";
import { scorerOf } from "../../engine/scorer/scorer-of.js";
import { DEFAULT_CONFIDENCE } from "../../engine/stats/interval.js";
import type { Tally } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue } from "../../engine/work/pause.js";
import { copyOfDefinition, RESULT_FORMAT, subjectOf } from "../../formats/result.js";
import { RowStream } from "../../formats/write/output.js";
import { cardNames } from "../../model/cards.js";
import type { Game } from "../../model/game.js";
import { type Situation, situationOf } from "../../model/situation.js";
import { type SampleResult, SampleTables } from "../frequencies/sample-tables.js";
import type { HandFile } from "./hand-file.js";

/** Few, since a game with slow rules takes some milliseconds for a hand. */
const ROWS_BETWEEN_PAUSES = 8;

export interface HandRow extends HandResult {
  /** The user's own cells, one for each of the list's `extraColumns`. */
  extra?: readonly string[];
}

/** Scored hands, of which there may be more than memory holds. */
export interface HandList {
  /** The JSON's fields before `hands`. */
  about: object;
  extraColumns: readonly string[];
  /** The extra columns are the hand as dealt and its hold, and not the user's. */
  hasPlays?: boolean;
  rows: RowStream<HandRow>;
}

/** Hands that someone else dealt, beside the exact values. */
export interface TallyResult extends SampleResult {
  format: typeof RESULT_FORMAT;
  kind: "tally";
}

/** The same hands that a simulation tallies. They are dealt as the rows are read, and an abort throws there. */
export function dealtHands(situation: Situation, source: Source, { signal, onProgress }: WorkOptions): HandList {
  const { seed, rng, size: total } = source;
  function* withProgress({ batches }: RowStream<HandRow>): Generator<readonly HandRow[]> {
    let done = 0;
    for (const batch of batches) {
      signal?.throwIfAborted();
      yield batch;
      onProgress?.({ done: (done += batch.length), total });
    }
  }
  const about = {
    format: RESULT_FORMAT,
    kind: "deal",
    ...subjectOf(situation),
    seed,
    sampler: samplerName(rng),
    total,
  };
  const scored = handScorer(situation.game);
  if (!situation.redraw)
    return {
      about,
      extraColumns: [],
      rows: new RowStream(withProgress(new RowStream(dealHands(situation, source)).map(scored))),
    };
  const rows = new RowStream(dealPlays(situation, source)).map(({ dealt, kept, final }) => ({
    ...scored(final),
    extra: [dealt, kept].map((cards) => cardNames(situation.game.deck, cards).join(" ")),
  }));
  return { about, extraColumns: ["dealt", "hold"], hasPlays: true, rows: new RowStream(withProgress(rows)) };
}

export function fileHands(game: Game, { extraColumns, batches }: HandFile): HandList {
  const scored = handScorer(game);
  const rows = new RowStream(batches).map(({ cards, extra }): HandRow => {
    const { hand, rule, score, label } = scored(cards);
    return { hand, rule, score, label, extra };
  });
  return { about: { format: RESULT_FORMAT, kind: "hands", game: copyOfDefinition(game) }, extraColumns, rows };
}

export async function tallyFile(game: Game, { players, batches }: HandFile, work: WorkOptions = {}): Promise<Tally> {
  const scorer = scorerOf(game);
  const { handSize } = game;
  const counter = new OutcomeCounts(scorer);
  let rows = 0;
  for (const batch of batches) {
    for (const { cards } of batch) {
      for (let start = 0; start < cards.length; start += handSize) {
        counter.add(scorer.outcomeOf(players === 1 ? cards : cards.slice(start, start + handSize)), 1);
      }
      if (++rows % ROWS_BETWEEN_PAUSES === 0) await pauseIfDue(work);
    }
  }
  return counter.take();
}

export async function tallyResult(game: Game, sample: Tally, work: WorkOptions): Promise<TallyResult> {
  const [situation, confidence] = [situationOf(game, [], []), DEFAULT_CONFIDENCE];
  const statistics = new SampleTables(game, await quickExactHands(situation, work), confidence).statistics(sample);
  return { format: RESULT_FORMAT, kind: "tally", ...subjectOf(situation), confidence, ...statistics };
}
