import { EMPTY } from "../../basics/multisets.js";
import { type Card, suitOf } from "../../model/deck.js";
import { type Situation, situationOf } from "../../model/situation.js";
import { ranksTest } from "../scorer/matcher.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import { tablesOf } from "../scorer/tables.js";
import { rowTotal } from "../tally.js";
import type { Resumable } from "../work/job.js";
import { FaceCounter } from "./face-counter.js";

const MULTISETS_BETWEEN_YIELDS = 16;

/** A hand whose best rule is `rule`, however rare, with the held cards first. There must be one. */
export function* findHand(situation: Situation, rule: number): Resumable<Card[]> {
  return chooseCards(situation, yield* findFaces(situation, rule), rule);
}

/** The faces of the drawn cards in the first multiset that holds a hand of the rule. Wild cards come up last. */
function* findFaces(situation: Situation, rule: number): Resumable<number[]> {
  const { game, draws } = situation;
  const { multisets } = tablesOf(game);
  const [mayHold, holds] = [roughTest(situation, rule), exactTest(situation, rule)];
  const faces = new Uint8Array(draws);
  for (let drawn = multisets.firstOfSize[draws]; drawn < multisets.firstOfSize[draws + 1]; drawn++) {
    if (mayHold(drawn) && holds(drawn)) {
      multisets.unpack(drawn, faces);
      return [...faces];
    }
    if (drawn % MULTISETS_BETWEEN_YIELDS === 0) yield drawn / multisets.firstOfSize[draws + 1];
  }
  throw new Error(`rule ${rule + 1} has hands, but no multiset holds one`);
}

/** Settles one card at a time, each so that the rest can still make the rule. No choice is ever taken back. */
function chooseCards(situation: Situation, faces: number[], rule: number): Card[] {
  const { game, hold, dead, pool } = situation;
  if (faces.length === 0) return hold;
  const [face, ...rest] = faces;
  const { multisets } = tablesOf(game);
  const restSet = multisets.addAll(EMPTY, rest);
  // Starting from another suit each time keeps cards from sharing one for no reason.
  const suitOrder = (card: Card): number => (suitOf(game.deck, card) + hold.length) % game.deck.suitCount;
  const next = [...new Set(pool)]
    .filter((card) => game.deck.faces[card] === face)
    .sort((a, b) => suitOrder(a) - suitOrder(b))
    .map((card) => situationOf(game, [...hold, card], dead))
    .find((candidate) => exactTest(candidate, rule)(restSet));
  return chooseCards(next!, rest, rule);
}

function exactTest(situation: Situation, rule: number): (drawn: number) => boolean {
  const counter = new FaceCounter(situation.game, situation);
  const counts = new OutcomeCounts(tablesOf(situation.game));
  return (drawn) => {
    counter.count(drawn, counts);
    return rowTotal(counts.take(), rule) > 0;
  };
}

/** Whether the ranks allow the rule, suits aside. Far cheaper than counting the multiset. */
function roughTest({ game, hold }: Situation, rule: number): (drawn: number) => boolean {
  const { deck, rules } = game;
  const tables = tablesOf(game);
  const { multisets } = tables;
  const whole = (drawn: number): number => hold.reduce((set, card) => multisets.add(set, deck.faces[card]), drawn);
  if (!rules[rule]?.suited) return (drawn) => tables.rules[tables.unsuited(whole(drawn))] === rule;
  const meets = ranksTest(deck, rules[rule]);
  return (drawn) => meets(multisets.faces.subarray(0, multisets.unpack(whole(drawn))));
}
