import { groupedBy } from "../../basics/grouped-by.js";
import { EMPTY, Multisets, multisetCount } from "../../basics/multisets.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Deal, Pile } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { choicesOf, placedHand } from "../../model/use.js";
import { ChoiceScorer } from "./choice-scorer.js";
import { type Outcome, OutcomeTable } from "./outcomes.js";
import type { DealtHand, Scorer } from "./scorer.js";

/** Up to this many different hands, each one's outcome is remembered. */
const MOST_REMEMBERED_HANDS = 1 << 20;

/** The scorer of any game at all. It tries each choice of cards that a rule may use. */
export class CardScorer extends OutcomeTable implements Scorer {
  /** Highest ceiling first. */
  private readonly groups: { choices: Int32Array[]; scorer: ChoiceScorer }[];
  /** By place in the hand: what to add to a card to make it a placed card. */
  private readonly offsets: Int32Array;
  private readonly remembered: { hands: Multisets; outcomes: Int32Array } | undefined;

  constructor(game: Game) {
    super(game);
    const { deck, handSize, piles, rules } = game;
    this.offsets = Int32Array.from(placedHand(game, Array<Card>(handSize).fill(0)));
    this.groups = [...groupedBy(rules, ({ use }) => use?.join()).values()]
      .map((alike) => {
        const choices = choicesOf(piles, alike[0].use).map((places) => Int32Array.from(places));
        return { choices, scorer: new ChoiceScorer(this, alike, choices[0].length) };
      })
      .sort((a, b) => b.scorer.ceiling - a.scorer.ceiling);
    const hasChoices = this.groups.some(({ choices }) => choices.length > 1);
    if (hasChoices && piles.length === 1 && multisetCount(deck.names.length + 1, handSize) <= MOST_REMEMBERED_HANDS) {
      const hands = new Multisets(deck.names.length, handSize);
      this.remembered = { hands, outcomes: new Int32Array(hands.count) };
    }
  }

  outcomeOf(cards: ArrayLike<Card>, start = 0): Outcome {
    if (!this.remembered) return this.bestChoice(cards, start);
    const { hands, outcomes } = this.remembered;
    let hand = EMPTY;
    for (let place = 0; place < this.offsets.length; place++) hand = hands.add(hand, cards[start + place]);
    return outcomes[hand] || (outcomes[hand] = this.bestChoice(cards, start));
  }

  dealt(deal: Deal, piles: readonly Pile[]): DealtHand {
    return wholeHand(this, deal, piles);
  }

  private bestChoice(cards: ArrayLike<Card>, start: number): Outcome {
    const { groups, offsets } = this;
    checkpoint();
    let best = 0;
    for (let group = 0; group < groups.length && groups[group].scorer.ceiling >= this.points[best]; group++) {
      const { choices, scorer } = groups[group];
      const { chosen } = scorer;
      for (let choice = 0; choice < choices.length; choice++) {
        const places = choices[choice];
        for (let index = 0; index < places.length; index++)
          chosen[index] = cards[start + places[index]] + offsets[places[index]];
        best = best === 0 ? scorer.outcome() : this.better(best, scorer.outcome());
      }
    }
    return best;
  }
}

/** Puts each deal's cards in order, and scores them as a whole. */
function wholeHand(scorer: Scorer, deal: Deal, piles: readonly Pile[]): DealtHand {
  const pool = Int32Array.from(deal.pool);
  // By place in the hand: a known card, and the draw that fills the place otherwise.
  const cards = Int32Array.from(piles.flatMap(({ known, draws }) => [...known, ...Array<number>(draws).fill(0)]));
  const drawAt = Int32Array.from(
    piles.flatMap(({ known, firstDraw, draws }) => [
      ...known.map(() => -1),
      ...Array.from({ length: draws }, (_, card) => firstDraw + card),
    ]),
  );
  const lastDraw = Math.max(...drawAt);
  let latest: Outcome = 0;
  return {
    outcome(places, start, firstChanged) {
      if (firstChanged > lastDraw && latest !== 0) return latest;
      for (let place = 0; place < cards.length; place++) {
        if (drawAt[place] >= 0) cards[place] = pool[places[start + drawAt[place]]];
      }
      return (latest = scorer.outcomeOf(cards));
    },
  };
}
