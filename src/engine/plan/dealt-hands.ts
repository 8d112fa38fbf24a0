import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { BestPlay } from "../best-play/best-play.js";
import { batchesOf, blockCount, dealsInBlocks, type Source } from "../sample/source.js";
import { blockKey, FIRST_RUN } from "../sample/stream.js";
import { handTask } from "../task.js";
import { dealerFor } from "./sample-jobs.js";

/** The very hands that a simulation tallies, a batch at a time: the held cards, then the others as they were dealt. */
export function dealHands(situation: Situation, source: Source): Generator<Card[][]> {
  const { hold, pool, draws } = situation;
  return eachDeal(situation, source, (places, start) => {
    const hand = [...hold];
    for (let card = 0; card < draws; card++) hand.push(pool[places[start + card]]);
    return hand;
  });
}

export interface Play {
  dealt: Card[];
  kept: Card[];
  /** Each replacement lies where its discard lay. */
  final: Card[];
}

/** The same, for a situation with a redraw. */
export function dealPlays(situation: Situation, source: Source): Generator<Play[]> {
  const { game, pool } = situation;
  const [bestPlay, final] = [new BestPlay(game, situation), new Uint16Array(game.handSize)];
  const cardsAt = (places: Uint16Array): Card[] => Array.from(places, (place) => pool[place]);
  return eachDeal(situation, source, (places, start) => {
    const dealt = places.subarray(start, start + game.handSize);
    bestPlay.play(places, start, final);
    return {
      dealt: cardsAt(dealt),
      kept: cardsAt(dealt.filter((place) => final.includes(place))),
      final: cardsAt(final),
    };
  });
}

function* eachDeal<Row>(
  situation: Situation,
  source: Source,
  rowOf: (places: Uint16Array, start: number) => Row,
): Generator<Row[]> {
  const { draws } = situation;
  const dealer = dealerFor(source, handTask(situation));
  for (let block = 0; block < blockCount(source, draws); block++) {
    const key = blockKey(source.seed, FIRST_RUN, block);
    for (const deals of batchesOf(dealer, key, dealsInBlocks(source, draws, block))) {
      yield Array.from({ length: deals }, (_, deal) => rowOf(dealer.places, deal * draws));
    }
  }
}
