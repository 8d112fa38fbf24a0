// Walks every way that a naive game can go, in exact fractions, and tries every option of a decision.

import { Fraction } from "./fraction.js";
import type { NaiveGame, Situation } from "./naive-game.js";

export interface Asked {
  question: string;
  given?: string;
  aim?: string;
}

export class TooLarge extends Error {}
export class Endless extends Error {}

/** By an ending as JSON, or by the number of an earlier situation that play comes back to. */
type Chances = Map<string | number, Fraction>;

const ONE = new Fraction(1);

function mixed(parts: [Chances, Fraction][]): Chances {
  const all: Chances = new Map();
  for (const [chances, weight] of parts)
    for (const [key, chance] of chances) all.set(key, all.get(key)?.plus(chance.times(weight)) ?? chance.times(weight));
  return all;
}

const average = (parts: Chances[]) =>
  mixed(
    [...new Set(parts)].map((part) => [
      part,
      new Fraction(parts.filter((other) => other === part).length, parts.length),
    ]),
  );

/** The chance of each value of the question, on the given condition. */
export function walk(game: NaiveGame, { question, given = "1", aim = "0" }: Asked, mostSituations = 2000) {
  const asked = [question, given, aim].map((text) => game.asking(text));
  const readsOrder = /position|previous|first|last|streak/.test(game.setting.steps + question + given + aim);
  const namesOf = (cards: Situation["drawn"]) => cards.map(({ name }) => name);
  const numbers = new Map<string, number>();
  const solved: Chances[] = [];

  const substituted = (chances: Chances): Chances =>
    [...chances.keys()].some((key) => solved[key])
      ? mixed(
          Array.from(chances, ([key, chance]) => [solved[key] ? known(key as number) : new Map([[key, ONE]]), chance]),
        )
      : chances;
  const known = (number: number): Chances => (solved[number] = substituted(solved[number]));
  const meanAim = (chances: Chances) =>
    Fraction.sum(
      Array.from(chances, ([key, chance]) => chance.times(Fraction.ofDecimal(JSON.parse(key as string)[2]))),
    );

  function best(groups: Situation[][]): Chances {
    const options = groups.flatMap((group, rank) =>
      group.map(solve).map((chances) => ({ rank, chances, mean: meanAim(chances) })),
    );
    const top = options.reduce((a, b) => (b.mean.minus(a.mean).top > 0n ? b : a));
    return average(
      options.flatMap(({ rank, chances, mean }) =>
        rank === top.rank && mean.minus(top.mean).top === 0n ? [chances] : [],
      ),
    );
  }

  function solve(start: Situation): Chances {
    let [now, turn] = [start, game.turn(start)];
    while (turn.kind === "step" && now.pending[0].verb !== "while") [now, turn] = [turn.next, game.turn(turn.next)];
    const key = JSON.stringify([
      now.pending.map(({ line, left, matching, until }) => [line, String(left), matching, !until]),
      Object.values(now.piles).map((cards) => namesOf(cards).sort()),
      now.numbers,
      readsOrder && namesOf(now.drawn),
    ]);
    const seen = numbers.get(key);
    if (seen !== undefined) return solved[seen] ? known(seen) : new Map([[seen, ONE]]);
    if (
      numbers.size > mostSituations ||
      now.drawn.length > 60 ||
      Object.values(now.numbers).some((value) => Math.abs(value) > 500)
    )
      throw new TooLarge();
    const number = numbers.set(key, numbers.size).size - 1;
    if (turn.kind === "end") return (solved[number] = new Map([[JSON.stringify(asked.map((ask) => ask(now))), ONE]]));
    if (turn.kind === "decision") return (solved[number] = best(turn.groups));
    const { next } = turn;
    const ways =
      turn.kind === "step"
        ? [turn.next]
        : Array.from({ length: turn.ways }, (_, way) => (next as (way: number) => Situation)(way));
    const chances = average(ways.map(solve));
    // Coming back here changes nothing, so the other ways share its chance.
    const leaving = ONE.minus(chances.get(number) ?? new Fraction(0));
    if (leaving.top === 0n) throw new Endless();
    return (solved[number] = chances.delete(number) ? mixed([[chances, ONE.over(leaving)]]) : chances);
  }

  const endings = Array.from(solve(game.start), ([key, chance]) => ({ values: JSON.parse(key as string), chance }));
  const kept = endings.filter(({ values }) => values[1] !== 0);
  const total = Fraction.sum(kept.map(({ chance }) => chance));
  return mixed(kept.map(({ values, chance }) => [new Map([[values[0], ONE]]), chance.over(total)])) as Map<
    number,
    Fraction
  >;
}
