// A game of steps with real cards, one card at a time. It shares no code with src/, forgets nothing and knows no
// symmetry. The order within a pile is that of docs/sampler.md, and matters to no chance.

import { type Card, evaluate, type Meanings, type Table } from "./evaluate.js";
import { parseQuestion, parseSteps, type Step, type Tree } from "./parse.js";

export interface Setting {
  /** Without the dead cards, in the order of the pool. */
  cards: Card[];
  held?: Card[];
  draw?: Record<string, number>;
  replace?: boolean;
  steps: string;
  score?: Meanings["score"];
}

/** A step that has begun has so many passes or cards `left`, and a take knows which cards match. */
type Pending = Step & { left?: number; matching?: string[] };

export interface Situation extends Table {
  pending: Pending[];
}

export type Turn =
  | { kind: "end" }
  | { kind: "step"; next: Situation }
  | { kind: "chance"; ways: number; next: (way: number) => Situation }
  /** The options are in groups, of which a tie goes to the first. */
  | { kind: "decision"; groups: Situation[][] };

const allOf = (steps: Step[]): Step[] => steps.flatMap((step) => [step, ...allOf([...step.body, ...step.otherwise])]);
const subsets = (items: number[], size: number): number[][] =>
  size === 0
    ? [[]]
    : items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));

export class NaiveGame {
  readonly start: Situation;
  private readonly meanings: Meanings;

  constructor(readonly setting: Setting) {
    const { cards, held = [], draw = { hand: held.length }, replace, score } = setting;
    const dealt = Object.keys(draw);
    const deal = dealt.map((pile, index) => `draw ${draw[pile] - (index === 0 ? held.length : 0)} to ${pile}`);
    const pending = parseSteps([...deal, setting.steps].join("\n"));
    const named = <Value>(verb: string, valueOf: (step: Step) => Value) =>
      Object.fromEntries(allOf(pending).flatMap((step) => (step.verb === verb ? [[step.name!, valueOf(step)]] : [])));
    const deck = [...cards];
    if (!replace) for (const card of held) deck.splice(deck.indexOf(card), 1);
    const empty = Object.fromEntries(allOf(pending).map(({ to = "deck" }) => [to, []]));
    this.meanings = { dealt, lets: named("let", ({ head }) => head!), score };
    this.start = { piles: { ...empty, [dealt[0]]: held, deck }, numbers: named("set", () => 0), drawn: held, pending };
  }

  /** A question, as a function of how the game has ended. */
  asking(text: string): (table: Table) => number {
    const question = parseQuestion(text);
    return (table) => evaluate(question, table, this.meanings);
  }

  turn(now: Situation): Turn {
    const [step, ...rest] = now.pending;
    if (!step) return { kind: "end" };
    const value = (tree: Tree): number => evaluate(tree, now, this.meanings);
    const before = (...steps: Pending[]): Situation => ({ ...now, pending: [...steps, ...rest] });
    const go = (next: Situation): Turn => ({ kind: "step", next });
    const branch = (yes: Situation, no: Situation): Turn =>
      !value(step.head!) ? go(no) : step.isBest ? { kind: "decision", groups: [[no], [yes]] } : go(yes);
    switch (step.verb) {
      case "let":
        return go(before());
      case "set":
        return go({ ...before(), numbers: { ...now.numbers, [step.name!]: value(step.head!) } });
      case "if":
        return branch(before(...step.body), before(...step.otherwise));
      case "while":
        return branch(before(...step.body, { ...step, left: Infinity }), before());
      case "repeat": {
        const left = step.left ?? value(step.head!);
        return go(left > 0 ? before(...step.body, { ...step, left: left - 1 }) : before());
      }
      case "break":
        return go({ ...now, pending: rest.slice(rest.findIndex(({ left }) => left !== undefined) + 1) });
      case "stop":
        return go({ ...now, pending: [] });
    }

    const [hand] = this.meanings.dealt;
    const { from = step.verb === "draw" ? "deck" : hand, to = hand, cards, head, until } = step;
    const isReplaced = this.setting.replace && from === "deck";
    const matching =
      step.matching ??
      now.piles[from].flatMap((card) => (!cards || evaluate(cards, now, this.meanings, card) ? card.name : []));
    const places = now.piles[from].flatMap(({ name }, place) => (matching.includes(name) ? place : []));
    if (places.length === 0 || (until && value(until))) return go(before());
    if (until) return go(before({ ...step, until: undefined }, step));

    const moved = (after: Situation, taken: Card[], kept: Card[]): Situation => ({
      ...after,
      piles: {
        ...now.piles,
        ...(!isReplaced && { [from]: kept }),
        ...(!(this.setting.replace && to === "deck") && { [to]: [...now.piles[to], ...taken] }),
      },
      drawn: from === "deck" ? [...now.drawn, ...taken] : now.drawn,
    });
    const atOnce = (chosen: number[]) =>
      moved(
        before(),
        chosen.map((place) => now.piles[from][place]),
        now.piles[from].filter((_, place) => !chosen.includes(place)),
      );
    if (step.isBest) {
      const [least, most] = (head!.op === ".." ? head!.parts : [head!, head!]).map((end) =>
        Math.max(0, Math.min(value(end), places.length)),
      );
      return {
        kind: "decision",
        groups: Array.from({ length: most - least + 1 }, (_, more) => subsets(places, least + more).map(atOnce)),
      };
    }
    const left = step.left ?? (head ? value(head) : places.length);
    if (left <= 0) return go(before());
    if (from !== "deck" && step.left === undefined && left >= places.length) return go(atOnce(places));
    const next = (way: number) => {
      const pile = now.piles[from];
      const after = left > 1 ? before({ ...step, left: left - 1, matching: [...new Set(matching)].sort() }) : before();
      return moved(after, [pile[places[way]]], pile.with(places[way], pile.at(-1)!).slice(0, -1));
    };
    return { kind: "chance", ways: places.length, next };
  }
}
