import { at, InputError } from "../../basics/errors.js";
import { REACH } from "../../engine/costs.js";
import { exactTally } from "../../engine/plan/exact-tally.js";
import { answerInHands } from "../../engine/plan/questions.js";
import { handTask } from "../../engine/task.js";
import { afterJob, type WorkOptions } from "../../engine/work/job.js";
import type { Game } from "../../model/game.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { parseQuestion, type Question } from "../../model/questions/question.js";
import { candidateHolds, type StartingHand } from "./choices.js";
import { bestFirst, type HoldResult, holdResult, rateHold } from "./hold-result.js";

export interface HoldSettings extends WorkOptions {
  /** A question whose mean, or chance, is to be highest. Default: the score. */
  aim?: string;
}

export async function hold(start: StartingHand, settings: HoldSettings = {}): Promise<HoldResult> {
  const aim = aimOf(start.game, settings.aim);
  const candidates = candidateHolds(start);
  const counts = await answerInHands(candidates, aim.term, settings, REACH.holds);
  if (!counts) {
    throw new InputError(
      (option) =>
        `the draws of all ${candidates.length} holds are out of reach; allow fewer, as with ${option("set", "redraw=3")}`,
    );
  }
  const ratedHolds = candidates.map((candidate, index) => rateHold(candidate, counts[index])).sort(bestFirst);
  const finalHands = await exactTally(handTask(ratedHolds[0].candidate), afterJob(settings, candidates.length));
  return holdResult(start, aim, ratedHolds, finalHands);
}

function aimOf(game: Game, text: string | undefined): Question {
  if (text === undefined && game.ranked) {
    throw new InputError(
      (option) =>
        `this game has no scores to average; say what to play for, as in ${option("aim", `rule >= "${game.rules[game.rules.length >> 1].name}"`)}`,
    );
  }
  const vocabulary = { catalogue: gameCatalogue(game.deck), piles: [""], mostCards: game.handSize, game };
  const aim = at("aim", () => parseQuestion(text ?? "score", vocabulary));
  if (aim.type !== "number" && aim.type !== "condition")
    throw new InputError("aim: expected a number or a condition, which have a mean");
  return aim;
}
