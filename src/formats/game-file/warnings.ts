import { abridged, listed, quoted } from "../../basics/words.js";
import { type Deck, faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Question } from "../../model/questions/question.js";
import { findSpelling } from "../../model/spellings.js";

const NUMBER_SPAN = /^(\d{1,2})(?:-|–|\.\.+|…|~)(\d{1,2})$/;
const OTHER_SPAN = /^(?:\d{1,2}|[AJQKT])(?:-|–|\.\.+|…)(?:\d{1,2}|[AJQKT])$|^(?:\.\.+|…)$/;
const NO_VALUE = /^[-−–+]\d+$|^[-−–]?\d*\.\d+$/;

/** What is valid, but probably not what was meant. It keeps its meaning, since stored games must. */
export function gameWarnings(game: Game): string[] {
  const notes = game.rules.flatMap(({ name, when }) => when?.notes.map((note) => `${quoted(name)}: ${note}`) ?? []);
  return [
    ...notes,
    ...spanWarnings(game.deck),
    ...valueWarnings(game.deck),
    ...wildWarnings(game),
    ...rankWarnings(game),
  ];
}

function spanWarnings({ definition, cards }: Deck): string[] {
  return definition.ranks
    .filter((rank) => NUMBER_SPAN.test(rank) || OTHER_SPAN.test(rank))
    .map((rank) => {
      const [first, last] = (NUMBER_SPAN.exec(rank) ?? []).slice(1).map(Number);
      const spelt =
        first < last ? `: ${Array.from({ length: last - first + 1 }, (_, more) => first + more).join(", ")}` : "";
      return `${quoted(rank)} is one rank, so the deck has ${cards.length} cards; for a span, write out each rank${spelt}`;
    });
}

function valueWarnings({ definition: { ranks }, values }: Deck): string[] {
  if (!ranks.some((rank) => NO_VALUE.test(rank))) return [];
  const [excess, ...others] = new Set(ranks.map((rank, index) => values[index] - Number(rank.replace(/^[−–]/, "-"))));
  const advice =
    others.length === 0 && excess > 0
      ? `for the printed sum, write sum(rank) - ${excess} * count(any)`
      : "name them by whole numbers from 0, and convert in the score";
  return [
    `the ranks ${ranks.join(", ")} are worth ${listed(values.map(String))}, since values are whole and never negative; ${advice}`,
  ];
}

/** A pattern lets a wild card be any card, and a condition does not. One that speaks of wild cards has thought of that. */
function wildWarnings({ deck, rules }: Game): string[] {
  const rule = rules.find(({ size, when }) => size > 0 && when && !/wild|joker/i.test(when.text));
  return rule && faceCount(deck) > deck.rankCount
    ? [`the condition of ${quoted(rule.name)} sees a wild card as it is printed; to allow for one, use "wild" in it`]
    : [];
}

/** A pattern fits any ranks. A condition such as `max(rank) <= K` was written for those that the game had. */
function rankWarnings({ changed, definition, deck, rules }: Game): string[] {
  if (!changed || changed.base.deck.ranks.join() === definition.deck.ranks.join()) return [];
  const namesRanks = ({ text, matches }: Question): boolean =>
    /\b(?:min|max)\(rank|\brank ?[<>=!]|\.\./i.test(text) ||
    [...matches.keys()].some((name) => findSpelling(deck.spellings, name)?.kind === "rank");
  const names = rules.flatMap(({ name, when }) => (when && namesRanks(when) ? quoted(name) : []));
  if (names.length === 0) return [];
  return [
    `the conditions of ${listed(abridged(names, 2))} name ranks, and do not follow the change of deck.ranks, so hands may get the wrong rule or none; rewrite them in a game file`,
  ];
}
