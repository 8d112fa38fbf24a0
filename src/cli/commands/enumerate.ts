import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import { estimatesOf } from "../../engine/plan/exact-tally.js";
import { handTask } from "../../engine/task.js";
import { type EnumerateSettings, enumerate } from "../../features/frequencies/enumerate.js";
import { type ExactViewOptions, exactOutput } from "../../features/frequencies/exact-view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { Destination } from "../destination.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { skipOptimiserIfShort } from "../start-up/short-run.js";

type Flags = options.SituationFlags & EnumerateSettings & Partial<ExactViewOptions> & options.OutputFlags;

export const ENUMERATE: options.CommandSpec = {
  name: "enumerate",
  description: "count how often each rule and score comes up, exactly",
  options: [
    new Option("--method <method>", "go hand by hand, or class by class (default: the faster)").choices([
      "visit",
      "count",
    ]),
    new Option("--overlap", "count each rule on its own, whatever else applies"),
    new Option("--fractions", "add probabilities as reduced fractions"),
    options.threadsOption(),
    ...options.situationOptions(),
    options.byOption(),
    ...options.outputOptions(),
  ],
  examples: [
    "enumerate --fractions",
    "enumerate --by score -o scores.csv",
    'enumerate --hold "R5 Y5"',
    "enumerate -g poker --set deck.suits=6",
    "enumerate -g jacks-or-better --set rules.Flush.score=5",
  ],
  run,
};

async function run(flags: Flags): Promise<void> {
  const { by = "rule", method, overlap, fractions } = flags;
  if (overlap && by === "score") throw new InputError("--overlap counts rules, so it does not go with --by score");
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  if (!overlap) skipOptimiserIfShort(estimatesOf(handTask(situation)).visit);
  const result = await withProgress(flags, "hand", (work) => enumerate(situation, { ...work, method, overlap }));
  await destination.send(exactOutput(situation.game, result, { by, fractions }), situation.game);
}
