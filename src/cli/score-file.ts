import { host } from "#host";
import { InputError } from "../basics/errors.js";
import { listed, quoted } from "../basics/words.js";
import { Counter } from "../engine/scorer/counter.js";
import { handScorer } from "../engine/scorer/hand-result.js";
import { scorerOf } from "../engine/scorer/scorer.js";
import { quickExactHands } from "../features/frequencies/exact-hands.js";
import { type HandFile, openHandFile } from "../features/score/hand-file.js";
import { type HandRow, handsOutput, tallyOutput } from "../features/score/hand-list-view.js";
import { tallyResult } from "../features/score/tally-result.js";
import { sourceName } from "../formats/read/read-file.js";
import { copyOfDefinition, RESULT_FORMAT } from "../formats/result.js";
import type { By } from "../formats/write/game-blocks.js";
import { type Output, RowStream } from "../formats/write/output.js";
import type { Game } from "../model/game.js";
import { situationOf } from "../model/situation.js";
import type { Destination } from "./destination.js";
import { note } from "./failure.js";
import type { WorkFlags } from "./options.js";
import { withProgress } from "./progress.js";
import { announceWait } from "./standard-input.js";

interface Flags extends WorkFlags {
  by?: By;
  encoding?: string;
}

/** `score --file`: each row's hand with its score, or with `--by` the tally of them all. */
export async function scoreFile(game: Game, path: string, destination: Destination, flags: Flags): Promise<void> {
  if (path === "") throw new InputError("--file needs a file's name, or - for standard input");
  announceWait(path, "hands, one a line");
  const file = await openHandFile(game, path, flags.encoding);
  const say = (remark: string): void => note(flags, `${sourceName(path)}: ${remark}`);
  file.remarks.forEach(say);
  if (!flags.by && file.replaced.length > 0) {
    const names = listed(file.replaced.map(quoted));
    say(`replacing the ${file.replaced.length > 1 ? "columns" : "column"} ${names}`);
  }
  await destination.send(flags.by ? await tally(game, file, flags.by, flags) : list(game, file));
  file.lateRemarks().forEach(say);
}

function list(game: Game, { extraColumns, batches }: HandFile): Output {
  const score = handScorer(game);
  return handsOutput(game, {
    about: { format: RESULT_FORMAT, kind: "hands", game: copyOfDefinition(game) },
    extraColumns,
    rows: new RowStream(batches).map(({ cards, extra }): HandRow => {
      const { hand, rule, score: points, label } = score(cards);
      return { hand, rule, score: points, label, extra };
    }),
  });
}

async function tally(game: Game, { batches }: HandFile, by: By, flags: Flags): Promise<Output> {
  const scorer = scorerOf(game);
  const counter = new Counter(scorer);
  for (const batch of batches) {
    for (const { cards } of batch) counter.add(scorer.outcomeOf(cards), 1);
    // Reading never yields, and Ctrl-C has to get in.
    await host.pause();
  }
  const sample = counter.take();
  const situation = situationOf(game, [], []);
  const exact = await withProgress(flags, "hand", (work) => quickExactHands(situation, work));
  if (!exact) note(flags, "The exact values are left out: they would take too long.");
  return tallyOutput(tallyResult(situation, sample, exact), by);
}
