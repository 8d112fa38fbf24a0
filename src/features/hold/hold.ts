import { sum } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { handTask } from "../../engine/evaluators/evaluator.js";
import { exactTally } from "../../engine/exact/exact-tally.js";
import { countingOf } from "../../engine/exact/walk.js";
import { afterJob, partOf, type WorkOptions } from "../../engine/work/job.js";
import type { Game } from "../../model/game.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { parseQuestion, type Question } from "../../model/questions/question.js";
import { type Dealt, waysToPlay } from "./choices.js";
import { byMerit, type HoldResult, holdResult, type Prospect, prospectOf } from "./hold-result.js";

/** In estimated seconds. */
const REACH = 600;

export interface HoldSettings extends WorkOptions {
  /** A question whose mean, or chance, is to be highest. Default: the score. */
  aim?: string;
}

export async function hold(dealt: Dealt, settings: HoldSettings = {}): Promise<HoldResult> {
  const aim = aimOf(dealt.game, settings.aim);
  const choices = waysToPlay(dealt);
  const walks = choices.map((choice) => countingOf(choice, aim.term));
  if (sum(walks.map(({ seconds }) => seconds)) > REACH) {
    throw new InputError(
      (option) =>
        `the draws of all ${choices.length} holds are out of reach; allow fewer, as with ${option("set", "redraw=3")}`,
    );
  }
  const prospects: Prospect[] = [];
  for (const [index, walk] of walks.entries()) {
    prospects.push(prospectOf(choices[index], await walk.run(partOf(settings, index, walks.length, walks.length))));
  }
  prospects.sort(byMerit);
  const finalHands = await exactTally(handTask(prospects[0].choice), afterJob(settings, walks.length));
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
