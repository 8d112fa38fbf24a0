import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { chooseMethod, type ExactOptions, exactHands } from "../../engine/plan/hands.js";
import { rowTotal } from "../../engine/tally.js";
import { afterJob, partOf } from "../../engine/work/job.js";
import { lowGameOf } from "../../model/low-game.js";
import { handTotal } from "../../model/redraw.js";
import { type Situation, situationOf } from "../../model/situation.js";
import { type ExactResult, exactResult, frequency, overlapResult } from "./exact-result.js";

export interface EnumerateSettings extends ExactOptions {
  /** Count each rule on its own, whatever else applies. */
  overlap?: boolean;
}

export async function enumerate(situation: Situation, settings: EnumerateSettings = {}): Promise<ExactResult> {
  const hands = Number(handTotal(situation));
  const result = settings.overlap
    ? overlapResult(situation, await overlapCounts(situation, settings), hands)
    : exactResult(situation, await exactHands(situation, settings));
  const lowGame = lowGameOf(situation.game);
  if (!lowGame) return result;
  const lows = await exactHands(situationOf(lowGame, situation.hold, situation.dead), {
    ...afterJob(settings, hands),
    method: settings.method,
  });
  return { ...result, low: frequency(rowTotal(lows, 0), hands) };
}

/** For each rule, the hands that it applies to, whatever else does; last, the hands that none applies to. */
export async function overlapCounts(situation: Situation, options: ExactOptions = {}): Promise<number[]> {
  const { game } = situation;
  if (situation.redraw) {
    throw new InputError(
      (option) => `best play weighs all the rules together, so ${option("overlap")} needs ${option("set", "redraw=0")}`,
    );
  }
  // Only whether a rule applies matters here, so all score alike and the first match ends the search.
  const rules = game.rules.map((rule) => ({
    ...rule,
    constant: 1,
    formula: undefined,
    letters: rule.letters.map((letter) => ({ ...letter, weight: 0 })),
    kickerWeights: rule.kickerWeights.map(() => 0),
  }));
  const ruleSets = [...rules.map((rule) => [rule]), rules];
  // The last job is the costliest; if it is out of reach, say so before the others start.
  chooseMethod(situation, options.method);

  const hands = Number(handTotal(situation));
  const counts: number[] = [];
  for (const [index, ruleSet] of ruleSets.entries()) {
    const part = { ...partOf(options, index, ruleSets.length, hands), method: options.method };
    const tally = await exactHands({ ...situation, game: { ...game, rules: ruleSet } }, part);
    const matched = sum(ruleSet.map((_, rule) => rowTotal(tally, rule)));
    counts.push(ruleSet === rules ? hands - matched : matched);
  }
  return counts;
}
