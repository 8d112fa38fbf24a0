import { digitsOf } from "../basics/decimal.js";
import { onceEach } from "../basics/once-each.js";
import { type Deck, LOW_ACE, rankName } from "./deck.js";
import { NOTHING } from "./definition.js";
import { type Game } from "./game.js";
import { letterScore, someAssignment } from "./letter-ranks.js";
import { LIMITS } from "./limits.js";
import type { Rule } from "./rule.js";

/** A score as people say it: the rule, and the ranks that decide it, as in "Full house: A K". */
export function labelOf(game: Game, ruleIndex: number, score: number): string {
  const rule = game.rules[ruleIndex];
  if (!rule) return NOTHING;
  const ranks = game.ranked
    ? rankedDigits(game, rule, score)
    : !rule.formula && decidingRanks(game.deck)(rule).get(digitsOf(score, game.decimals));
  return ranks ? `${rule.name}: ${ranks}` : rule.name;
}

/** In a ranked game, each two digits of a score are a rank's value (see `rankedFormula`). */
function rankedDigits({ deck }: Game, rule: Rule, score: number): string {
  const weights = [...rule.letters.map(({ weight }) => weight), ...rule.kickerWeights];
  return weights
    .map((weight) => {
      const digits = ((score - (score % weight)) / Math.abs(weight)) % 100;
      const rank = deck.values.indexOf(weight < 0 ? LIMITS.rankValue - digits : digits);
      return rankName(deck, rank < 0 ? LOW_ACE : rank);
    })
    .join(" ");
}

/** For each score, the ranks of the letters in the formula; empty where different ranks give that score. */
const decidingRanks = onceEach((deck: Deck) => onceEach((rule: Rule) => ranksByScore(deck, rule)));

function ranksByScore(deck: Deck, rule: Rule): Map<number, string> {
  const byScore = new Map<number, string>();
  someAssignment(deck, rule, (ranks) => {
    const score = letterScore(deck, rule, ranks);
    const text = ranks
      .filter((_, index) => rule.letters[index].weight !== 0)
      .map((rank) => rankName(deck, rank))
      .join(" ");
    byScore.set(score, (byScore.get(score) ?? text) === text ? text : "");
    return false;
  });
  return byScore;
}
