// The cases in which poker hands are counted: first the ranks, and then their suits. A flush that is no straight is
// (C(13,5) − 10) × C(4,1). They need a whole deck, with each rank once in each suit.

import { bigChoose, subsets } from "../../../basics/combinatorics.js";
import { unlessRefused } from "../../../basics/errors.js";
import { groupedBy } from "../../../basics/grouped-by.js";
import { grouped } from "../../../basics/words.js";
import { scorerOf } from "../../../engine/scorer/scorer-of.js";
import type { Card } from "../../../model/deck.js";
import { propertyNamed } from "../../../model/questions/catalogue.js";
import { compileTerm, handOf, outcomeValue, type TermInput } from "../../../model/questions/evaluate.js";
import { isSame } from "../../../model/questions/lots.js";
import { parseQuestion } from "../../../model/questions/question.js";
import { type Measure, measuresOf, readsOutcome, tableOfMeasure, type Value } from "../../../model/questions/term.js";
import { binomial, difference, type Formula, plain, power, product } from "./formula.js";
import { choiceOfLots, readsOnlyLots, type Share, shapeInWords, shapesOf, sizesOf } from "./lot-cases.js";
import { englishNoun } from "./lot-names.js";
import type { Case, Criterion, Partition, Setting } from "./setting.js";

const MOST_CHOICES_OF_RANKS = 20_000n;

/** One choice of ranks, with some of its suits. */
interface Choice {
  suits: "any" | "one" | "mixed";
  isRun: boolean;
  value: Value | undefined;
}

interface Described {
  words: string;
  ways: Formula;
}

/**
 * It tries only a few suits for each choice of ranks. Whether those stand for all the others shows when the cases are
 * added up, so the caller must compare that sum with the exact count.
 */
export function pokerCases(setting: Setting, { terms, valueIn }: Criterion): Partition | undefined {
  const isScored = readsOutcome(terms);
  const groupings = measuresOf(terms).filter((measure) => "groups" in measure);
  // For any other question, the cases by lots are no more.
  if (!isScored && groupings.length < 2 && groupings[0]?.op !== "run") return undefined;
  const grid = gridOf(setting);
  const run = unlessRefused(() => parseQuestion("run(rank)", setting.vocabulary));
  if (!grid || !run || !(isScored || readsOnlyLots(terms))) return undefined;
  const [ranks, suits, { draws }] = [grid.length, grid[0].length, setting.task.deal];
  if (draws < 2 || suits < 2 || bigChoose(ranks + draws - 1, draws) > MOST_CHOICES_OF_RANKS) return undefined;
  if (!measuresOf(terms).every((measure) => treatsSuitsAlike(measure, grid))) return undefined;

  const longestRun = compileTerm(run.term);
  const cases: Case[] = [];
  for (const shares of shapesOf(draws, ranks, suits)) {
    const sizes = sizesOf(shares);
    const choices: Choice[] = [];
    for (const chosen of choicesOfRanks(shares, [...grid.keys()])) {
      const inSuits = (suitOf: (rank: number, copy: number) => number): TermInput =>
        scoredHand(
          setting,
          chosen.flatMap((rank, at) =>
            Array.from({ length: sizes[at] }, (_, copy) => grid[rank][suitOf(at, copy) % suits]),
          ),
        );
      const spread = inSuits((rank, copy) => rank + copy);
      const [mixed, fewestSuits] = [valueIn(spread), valueIn(inSuits((_, copy) => copy))];
      const isRun = longestRun(spread) === draws;
      if (mixed === fewestSuits) choices.push({ suits: "any", isRun, value: mixed });
      else if (sizes.length < draws) return undefined;
      else choices.push({ suits: "one", isRun, value: fewestSuits }, { suits: "mixed", isRun, value: mixed });
    }
    const runs = choices.filter((choice) => choice.isRun && choice.suits !== "mixed").length;
    for (const alike of groupedBy(choices, (choice) => `${choice.suits} ${choice.value}`).values()) {
      const ofRanks = ranksOf(shares, ranks, runs, alike);
      // A bare number of choices explains little, and is worth showing only for a rule, which has no other working.
      if (!ofRanks.isNamed && !isScored) return undefined;
      const ofSuits = suitsOf(shares, suits, alike[0].suits);
      cases.push({
        value: alike[0].value,
        words: () => ofRanks.words + ofSuits.words,
        ways: () => product([ofRanks.ways, ofSuits.ways]),
      });
    }
  }
  return { cases: () => cases, effort: 0, lots: `${ranks} ranks in ${suits} suits` };
}

/** The pool by rank and suit, if one hand is drawn from a whole deck. */
function gridOf({ task: { deal }, vocabulary: { catalogue } }: Setting): Card[][] | undefined {
  const [rank, suit] = ["rank", "suit"].map((name) => propertyNamed(catalogue, name)?.labels);
  if (!rank || !suit || deal.replace || deal.piles.length > 1 || deal.piles[0].known.length > 0) return undefined;
  const suits = [...new Set(deal.pool.map((card) => suit[card]))];
  const grid = Array.from(groupedBy(deal.pool, (card) => rank[card]).values(), (cards) =>
    cards.sort((a, b) => suits.indexOf(suit[a]) - suits.indexOf(suit[b])),
  );
  const isWhole = (cards: Card[]): boolean =>
    cards.length === suits.length && cards.every((card, place) => suit[card] === suits[place]);
  return grid.every(isWhole) ? grid : undefined;
}

/** It reads only ranks, or only how the cards are spread over the suits. */
function treatsSuitsAlike(measure: Measure, grid: readonly Card[][]): boolean {
  const [table] = tableOfMeasure(measure);
  const isOfRanks = grid.every((cards) => cards.every((card) => isSame(table[card], table[cards[0]])));
  const isOfSuits = grid.every((cards) => cards.every((card, suit) => table[card] === table[grid[0][suit]]));
  return isOfRanks || ("groups" in measure && isOfSuits && grid[0].every((card) => table[card] >= 0));
}

function choicesOfRanks([share, ...later]: readonly Share[], ranks: readonly number[]): number[][] {
  if (!share) return [[]];
  return subsets(ranks, share.lots).flatMap((chosen) => {
    const left = ranks.filter((rank) => !chosen.includes(rank));
    return choicesOfRanks(later, left).map((rest) => [...chosen, ...rest]);
  });
}

function scoredHand({ task: { game } }: Setting, cards: Card[]): TermInput {
  const hand = handOf(Int32Array.from(cards));
  if (game)
    hand.outcome = (part) => {
      const scorer = scorerOf(game);
      const outcome = scorer.outcomeOf(cards);
      return outcomeValue(game, part, scorer.rules[outcome], scorer.scores[outcome]);
    };
  return hand;
}

function ranksOf(shares: Share[], ranks: number, runs: number, choices: Choice[]): Described & { isNamed: boolean } {
  const all = product(shares.flatMap((_, index) => choiceOfLots(shares, index, ranks)));
  const [count, inRuns] = [choices.length, choices.filter(({ isRun }) => isRun).length];
  const shape = shares[0].cards === 1 ? `${shares[0].lots} different ranks` : shapeInWords(shares, englishNoun("rank"));
  if (BigInt(count) === all.value) return { words: shape, ways: all, isNamed: true };
  if (inRuns === 0 && BigInt(count + runs) === all.value)
    return { words: `${shape}, not in a row`, ways: difference(all, plain(runs)), isNamed: true };
  const [words, among] = inRuns === count ? [`${shares[0].lots} ranks in a row`, BigInt(runs)] : [shape, all.value];
  const isNamed = BigInt(count) === among;
  const some = isNamed ? "" : ` (${grouped(count)} of the ${grouped(among)} choices of ranks)`;
  return { words: words + some, ways: plain(count), isNamed };
}

function suitsOf(shares: Share[], suits: number, kind: Choice["suits"]): Described {
  const all = product(shares.map(({ cards, lots }) => power(binomial(suits, cards), lots)));
  if (kind === "any") return { words: "", ways: all };
  if (kind === "one") return { words: ", all of one suit", ways: binomial(suits, 1) };
  return { words: ", not all of one suit", ways: difference(all, plain(suits)) };
}
