import type { Command } from "commander";
import type { Card } from "../../game/deck.js";
import { loadSituation } from "../../load/load-game.js";
import { RowStream } from "../../render/output.js";
import { handsOutput } from "../../render/views/hands.js";
import { RESULT_FORMAT, subjectOf } from "../../results/common.js";
import { handScorer } from "../../results/hand-result.js";
import type { WorkOptions } from "../../work/job.js";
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
  const { samplerName, sourceOf } = await import("../../sample/source.js");
  const { dealHands } = await import("../../sample/deal.js");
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
