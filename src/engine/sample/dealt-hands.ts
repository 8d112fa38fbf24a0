import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { Player } from "../best-play/player.js";
import { handTask } from "../evaluators/evaluator.js";
import { batchesOf, blockCount, dealerFor, dealsInBlocks, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

/** The very hands that a simulation tallies, a batch at a time: the held cards, then the others as they were dealt. */
export function dealHands(situation: Situation, source: Source): Generator<Card[][]> {
  const { hold, pool, draws } = situation;
  return eachBatch(situation, source, (places, deals) =>
    Array.from({ length: deals }, (_, deal) => {
      const hand = [...hold];
      for (let card = 0; card < draws; card++) hand.push(pool[places[deal * draws + card]]);
      return hand;
    }),
  );
}

export interface Play {
  dealt: Card[];
  kept: Card[];
  /** Each replacement lies where its discard lay. */
  final: Card[];
}

/** The same, for a situation with a redraw. */
export function dealPlays(situation: Situation, source: Source): Generator<Play[]> {
  const { game, pool, draws } = situation;
  const player = new Player(game, situation);
  const cardsAt = (places: number[]): Card[] => places.map((place) => pool[place]);
  return eachBatch(situation, source, (places, deals) => {
    player.play(places, deals);
    return Array.from({ length: deals }, (_, deal) => {
      const dealt = [...places.subarray(deal * draws, deal * draws + game.handSize)];
      const kept = player.kept(deal);
      const isKept = (place: number): boolean => kept.includes(place);
      let spare = deal * draws + game.handSize;
      const replaced = dealt.map((place) => (isKept(place) ? place : places[spare++]));
      return { dealt: cardsAt(dealt), kept: cardsAt(dealt.filter(isKept)), final: cardsAt(replaced) };
    });
  });
}

function* eachBatch<Row>(
  situation: Situation,
  source: Source,
  rowsOf: (places: Uint16Array, deals: number) => Row[],
): Generator<Row[]> {
  const { draws } = situation;
  const dealer = dealerFor(source, handTask(situation));
  for (let block = 0; block < blockCount(source, draws); block++) {
    const key = blockKey(source.seed, FIRST_RUN, block);
    for (const deals of batchesOf(dealer, key, dealsInBlocks(source, draws, block))) {
      yield rowsOf(dealer.places, deals);
    }
  }
}
