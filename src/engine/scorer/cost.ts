import { choose, sum } from "../../basics/combinatorics.js";
import { groupedBy } from "../../basics/grouped-by.js";
import { multisetCount } from "../../basics/multisets.js";
import { faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Rule } from "../../model/rule.js";
import { COSTS } from "../costs.js";
import { searchSeconds } from "../search-cost.js";
import { measuresBeyondFaces, readsOf, termsOfRules } from "./reads.js";

/** About how long the tables take to fill, for up to `hands` hands that each draw `draws` cards. */
export function tableSeconds(game: Game, draws: number, hands = Infinity): number {
  const { deck, rules } = game;
  const faces = faceCount(deck);
  const match = faces > deck.rankCount ? COSTS.match.wild : COSTS.match.plain;
  const size =
    readsOf(game) === "faces" ? draws : Math.min(draws, Math.max(...rules.map(({ use = [draws] }) => sum(use))));
  return (
    Math.min(hands, multisetCount(faces, size)) *
    (rules.length * match + searchSeconds(termsOfRules(rules), game.handSize))
  );
}

/** About how long one hand takes once the tables are filled. `usual` is what an accelerator needs for an easy one. */
export function handSeconds(game: Game, usual: number = COSTS.hand[readsOf(game)]): number {
  const { rules, piles, handSize } = game;
  // Where a suited rule needs few cards, most hands must be scored suit by suit.
  const isMostlySuited = rules.some(({ suited, size }) => suited && 2 * size <= handSize + 1);
  if (readsOf(game) !== "cards")
    return usual * (isMostlySuited && readsOf(game) === "faces" ? COSTS.mostlySuitedFactor : 1);
  const choices = ({ use = [handSize] }: Rule): number =>
    use.length === 2 ? choose(piles[0], use[0]) * choose(piles[1], use[1]) : choose(handSize, use[0]);
  const perChoice = (alike: Rule[]): number =>
    usual + searchSeconds(measuresBeyondFaces(game, alike), sum(alike[0].use ?? [handSize]));
  const byUse = [...groupedBy(rules, ({ use }) => use?.join()).values()];
  return sum(byUse.map((alike) => choices(alike[0]) * perChoice(alike)));
}
