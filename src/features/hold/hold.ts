import { subsets } from "../../basics/combinatorics.js";
import { at, InputError, type OptionStyle, unlessRefused } from "../../basics/errors.js";
import { REACH } from "../../engine/costs.js";
import { exactTally } from "../../engine/plan/exact-tally.js";
import { answerInHands } from "../../engine/plan/questions.js";
import { handTask } from "../../engine/task.js";
import { afterJob, type WorkOptions } from "../../engine/work/job.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import type { Game } from "../../model/game.js";
import { parseHand } from "../../model/hand.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { withLets } from "../../model/questions/lets.js";
import { parseAim, type Question } from "../../model/questions/question.js";
import { poolWithout, situationOf } from "../../model/situation.js";
import {
  bestFirst,
  type CandidateHold,
  type HoldResult,
  holdResult,
  rateHold,
  type StartingHand,
} from "./hold-result.js";

export interface HoldSettings extends WorkOptions {
  /** A question whose mean, or chance, is to be highest. Default: the score. */
  aim?: string;
}

export async function hold(start: StartingHand, settings: HoldSettings = {}): Promise<HoldResult> {
  const aim = aimOf(start.game, settings.aim);
  const candidates = candidateHolds(start);
  const counts = await answerInHands(candidates, aim.term, settings, REACH.holds);
  if (!counts) {
    throw new InputError(
      (option) =>
        `the draws of all ${candidates.length} holds are out of reach; allow fewer, as with ${option("set", "redraw=3")}`,
    );
  }
  const ratedHolds = candidates.map((candidate, index) => rateHold(candidate, counts[index])).sort(bestFirst);
  const finalHands = await exactTally(handTask(ratedHolds[0].candidate), afterJob(settings, candidates.length));
  return holdResult(start, aim, ratedHolds, finalHands);
}

function aimOf(game: Game, text: string | undefined): Question {
  if (text === undefined && game.ranked) {
    throw new InputError(
      (option) =>
        `this game has no scores to average; say what to play for, as in ${option("aim", `rule >= "${game.rules[game.rules.length >> 1].name}"`)}`,
    );
  }
  const vocabulary = { catalogue: gameCatalogue(game.deck), piles: [""], mostCards: game.handSize, game };
  return parseAim(text ?? "score", withLets({ ...vocabulary, lets: game.definition.let }));
}

export function parseStartingHand(game: Game, cards: CardsInput, deadCards: CardsInput = ""): StartingHand {
  if (game.piles.length > 1)
    throw new InputError((option) => `a redraw does not go with own cards and a board${cribHint(game, cards, option)}`);
  return { game, hand: parseHand(game, cards), dead: at("dead", () => parseCards(game.deck, deadCards)) };
}

/** In a game like cribbage, `odds` can choose the cards to give up. */
function cribHint({ deck, piles: [own, board] }: Game, cards: CardsInput, option: OptionStyle): string {
  const spare = (unlessRefused(() => parseCards(deck, cards))?.length ?? 0) - own;
  if (spare < 1 || board > 1) return "";
  const options = [
    option("hold", [cards].flat().join(" ")),
    option("steps", `move best ${spare} to crib; draw to board`),
    option("aim", "score(hand, board)"),
    option("strategy"),
  ];
  return `; to choose which cards to give up, use odds with ${options.join(" ")}`;
}

/** In the order that settles ties: the most cards held, and then those lowest in the pool. Copies make no new hold. */
function candidateHolds({ game, hand, dead }: StartingHand): CandidateHold[] {
  const { deck, handSize, definition } = game;
  const spare = poolWithout(deck, [...hand, ...dead], 0).length;
  const most = Math.min(definition.redraw || handSize, handSize, spare);
  const inPoolOrder = [...hand.keys()].sort((a, b) => deck.cards.indexOf(hand[a]) - deck.cards.indexOf(hand[b]));
  const candidates = new Map<string, CandidateHold>();
  for (let size = handSize; size >= handSize - most; size--) {
    for (const kept of subsets(inPoolOrder, size)) {
      const key = kept.map((place) => hand[place]).join();
      const [hold, discard] = [true, false].map((isKept) => hand.filter((_, place) => kept.includes(place) === isKept));
      if (!candidates.has(key)) candidates.set(key, { ...situationOf(game, hold, [...dead, ...discard]), discard });
    }
  }
  return [...candidates.values()];
}
