import { host } from "#host";
import { ClassWeigher } from "../../engine/class-counter/class-weigher.js";
import { dealHands } from "../../engine/sample/dealt-hands.js";
import { sourceOf } from "../../engine/sample/source.js";
import { Counter } from "../../engine/scorer/counter.js";
import { Layers } from "../../engine/scorer/layers.js";
import { Matcher, NO_MATCH } from "../../engine/scorer/matcher.js";
import { EMPTY } from "../../engine/scorer/multisets.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import { ruleCount, type Tally } from "../../engine/tally.js";
import type { Card } from "../../model/deck.js";
import { type Situation, situationOf } from "../../model/situation.js";

/** Dealt hands look natural, so they come first. The seed is fixed: examples belong to the game, not to a sample. */
const TRIAL_DEALS = { seed: "examples", size: 2000 };
const CLASSES_BETWEEN_PAUSES = 4096;

/** A hand for each rule that `exact` has hands for, by the rule's place. The held cards come first. */
export async function findHands(
  situation: Situation,
  exact: Tally,
  signal?: AbortSignal,
): Promise<Map<number, Card[]>> {
  const scorer = scorerOf(situation.game);
  const hands = new Map<number, Card[]>();
  for (const batch of dealHands(situation, sourceOf(TRIAL_DEALS, TRIAL_DEALS.size))) {
    for (const hand of batch) {
      const rule = scorer.rules[scorer.outcomeOf(hand)];
      if (!hands.has(rule)) hands.set(rule, hand);
    }
  }
  for (const rule of exact.keys()) {
    if (hands.has(rule) || ruleCount(exact, rule) === 0) continue;
    hands.set(rule, chooseCards(situation, await findFaces(situation, rule, signal), rule));
  }
  return hands;
}

/** The faces of the drawn cards in the first class that holds a hand of the rule. Wild cards come up last. */
async function findFaces(situation: Situation, rule: number, signal?: AbortSignal): Promise<number[]> {
  const { game, draw } = situation;
  const { multisets } = scorerOf(game);
  const [mayHold, holds] = [roughTest(situation, rule), exactTest(situation, rule)];
  const faces = new Uint8Array(draw);
  for (let drawn = multisets.firstOfSize[draw]; drawn < multisets.firstOfSize[draw + 1]; drawn++) {
    if (mayHold(drawn) && holds(drawn)) {
      multisets.unpack(drawn, faces);
      return [...faces];
    }
    if (drawn % CLASSES_BETWEEN_PAUSES > 0) continue;
    await host.pause();
    signal?.throwIfAborted();
  }
  throw new Error(`rule ${rule + 1} has hands, but no class holds one`);
}

/** Settles one card at a time, each so that the rest can still make the rule. No choice is ever taken back. */
function chooseCards(situation: Situation, faces: number[], rule: number): Card[] {
  const { game, hold, dead, pool } = situation;
  if (faces.length === 0) return hold;
  const [face, ...rest] = faces;
  const { multisets } = scorerOf(game);
  const restClass = rest.reduce((set, later) => multisets.add(set, later), EMPTY);
  // Starting from another suit each time keeps cards from sharing one for no reason.
  const turn = (card: Card): number => (card + hold.length) % game.deck.suitCount;
  const next = [...new Set(pool)]
    .filter((card) => game.deck.faces[card] === face)
    .sort((a, b) => turn(a) - turn(b))
    .map((card) => situationOf(game, [...hold, card], dead))
    .find((candidate) => exactTest(candidate, rule)(restClass));
  return chooseCards(next!, rest, rule);
}

function exactTest(situation: Situation, rule: number): (drawn: number) => boolean {
  const weigher = new ClassWeigher(situation);
  const counter = new Counter(scorerOf(situation.game));
  return (drawn) => {
    weigher.weigh(drawn, counter);
    return ruleCount(counter.take(), rule) > 0;
  };
}

/** Whether the ranks allow the rule, suits aside. Far cheaper than weighing the class. */
function roughTest({ game, hold }: Situation, rule: number): (drawn: number) => boolean {
  const { deck, rules } = game;
  const scorer = scorerOf(game);
  const { multisets } = scorer;
  const whole = (drawn: number): number => hold.reduce((set, card) => multisets.add(set, deck.faces[card]), drawn);
  if (!rules[rule]?.suited) return (drawn) => scorer.rules[scorer.unsuited(whole(drawn))] === rule;
  const [matcher, layers] = [new Matcher(deck, rules[rule]), new Layers(deck.rankCount)];
  return (drawn) => matcher.match(layers.load(multisets.faces, multisets.unpack(whole(drawn)))) !== NO_MATCH;
}
