import type { SamplingOptions } from "../../engine/plan/sampling.js";
import { runWithPauses } from "../../engine/work/pause.js";
import { handsOutput } from "../../features/score/hand-list-view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { Destination } from "../destination.js";
import { tell } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

const DEFAULT_HANDS = 10;

interface Flags extends options.SituationFlags, SamplingOptions, options.OutputFlags {}

export const DEAL: options.CommandSpec = {
  name: "deal",
  description: "list random hands, the very ones that simulate tallies",
  options: [
    options.handsOption(`hands to deal (default: ${DEFAULT_HANDS})`),
    options.seedOption(),
    options.rngOption(),
    ...options.situationOptions(),
    ...options.outputOptions(),
  ],
  examples: ["deal --seed 42", "deal -g poker -n 1000 -o hands.csv"],
  run,
};

async function run(flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  const { sourceOf } = await import("../../engine/sample/source.js");
  const { dealtHands } = await import("../../features/score/hand-lists.js");
  const source = sourceOf(flags, flags.hands ?? DEFAULT_HANDS);
  if (flags.seed === undefined && destination.format !== "json") tell(`Seed: ${source.seed}`);
  if (situation.redraw) {
    const { learnStrategy } = await import("../../engine/best-play/strategy.js");
    await withProgress(flags, "hand", (work) => runWithPauses(learnStrategy(situation.game, situation), work));
  }
  // On standard output the hands are their own progress, and a bar would cut across them.
  await withProgress({ quiet: flags.quiet || flags.output === undefined }, "hand", (work) =>
    destination.send(handsOutput(situation.game, dealtHands(situation, source, work))),
  );
}
