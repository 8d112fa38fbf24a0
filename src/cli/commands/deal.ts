import type { Command } from "commander";
import { handScorer } from "../../engine/scorer/hand-result.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { handsOutput } from "../../features/score/hand-list-view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { RESULT_FORMAT, subjectOf } from "../../formats/result.js";
import { RowStream } from "../../formats/write/output.js";
import type { Card } from "../../model/deck.js";
import { Destination } from "../destination.js";
import { tell } from "../failure.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

const DEFAULT_HANDS = 10;

interface Flags extends options.SituationFlags, options.SampleFlags, options.OutputFlags {}

export function addDeal(program: Command): void {
  const command = program.command("deal").description("list the hands that simulate tallies for a seed").action(run);
  options.addOptions(
    command,
    options.handsOption(`hands to deal (default: ${DEFAULT_HANDS})`),
    options.seedOption(),
    options.rngOption(),
    options.situationOptions(),
    options.outputOptions(),
  );
  options.addExamples(command, ["deal --seed 42", "deal -g poker -n 1000 -o hands.csv"]);
}

async function run(flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  const { samplerName, sourceOf } = await import("../../engine/sample/source.js");
  const { dealHands } = await import("../../engine/sample/dealt-hands.js");
  const source = sourceOf(flags, flags.hands ?? DEFAULT_HANDS);
  const { seed, rng, size } = source;
  if (flags.seed === undefined && destination.format !== "json") tell(`Seed: ${seed}`);
  const about = {
    format: RESULT_FORMAT,
    kind: "deal",
    ...subjectOf(situation),
    seed,
    sampler: samplerName(rng),
    total: size,
  };
  const send = ({ signal, onProgress }: WorkOptions): Promise<void> => {
    function* batches(): Generator<Card[][]> {
      let done = 0;
      for (const batch of dealHands(situation, source)) {
        signal?.throwIfAborted();
        yield batch;
        onProgress?.({ done: (done += batch.length), total: size });
      }
    }
    const rows = new RowStream(batches()).map(handScorer(situation.game));
    return destination.send(handsOutput(situation.game, { about, extraColumns: [], rows }));
  };
  // On standard output the hands are their own progress, and a bar would cut across them.
  await withProgress({ quiet: flags.quiet || flags.output === undefined }, "hand", send);
}
