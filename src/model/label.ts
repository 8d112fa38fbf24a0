import { onceEach } from "../basics/once-each.js";
import { type Deck, LOW_ACE, rankName } from "./deck.js";
import { type Game, NOTHING } from "./game.js";
import { letterScore, type Rule, someAssignment } from "./rule.js";

/** A score as people say it: the rule, and the ranks that decide it, as in "Full house: A K". */
export function labelOf(game: Game, ruleIndex: number, score: number): string {
  const rule = game.rules[ruleIndex];
  if (!rule) return NOTHING;
  const ranks = game.ranked ? rankedDigits(game, rule, score) : decidingRanks(game.deck)(rule).get(score);
  return ranks ? `${rule.name}: ${ranks}` : rule.name;
}

function rankedDigits({ deck }: Game, rule: Rule, score: number): string {
  const weights = [...rule.letters.map(({ weight }) => weight), ...rule.kickerWeights];
  return weights
    .map((weight) => {
      const rank = deck.values.indexOf(((score - (score % weight)) / weight) % 100);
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
