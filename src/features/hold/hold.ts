import { at, InputError } from "../../basics/errors.js";
import { REACH } from "../../engine/costs.js";
import { exactTally } from "../../engine/plan/exact-tally.js";
import { answerInHands } from "../../engine/plan/questions.js";
import { handTask } from "../../engine/task.js";
import { afterJob, type WorkOptions } from "../../engine/work/job.js";
import type { Game } from "../../model/game.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { parseQuestion, type Question } from "../../model/questions/question.js";
import { type Dealt, waysToPlay } from "./choices.js";
import { byMerit, type HoldResult, holdResult, prospectOf } from "./hold-result.js";

export interface HoldSettings extends WorkOptions {
  /** A question whose mean, or chance, is to be highest. Default: the score. */
  aim?: string;
}

export async function hold(dealt: Dealt, settings: HoldSettings = {}): Promise<HoldResult> {
  const aim = aimOf(dealt.game, settings.aim);
  const choices = waysToPlay(dealt);
  const counts = await answerInHands(choices, aim.term, settings, REACH.holds);
  if (!counts) {
    throw new InputError(
      (option) =>
        `the draws of all ${choices.length} holds are out of reach; allow fewer, as with ${option("set", "redraw=3")}`,
    );
  }
  const prospects = choices.map((choice, index) => prospectOf(choice, counts[index])).sort(byMerit);
  const finalHands = await exactTally(handTask(prospects[0].choice), afterJob(settings, choices.length));
  return holdResult(dealt, aim, prospects, finalHands);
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
