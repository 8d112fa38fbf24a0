// What the fields are called, on the page and in its advice.

import type { OptionStyle } from "../basics/errors.js";
import { BUILT_IN_GAMES } from "../model/built-in.js";
import { type Fields, TABS, type Tab } from "./state.js";

/** A field has the name of the library's option that it fills. */
export const LABELS: { [T in Tab]: Record<keyof Fields<T>, string> } = {
  odds: {
    game: "Cards from",
    deck: "Deck list",
    deckSize: "Fill up to",
    draw: "Cards drawn",
    replace: "Put each card back",
    question: "Question",
    given: "Given that",
    tag: "Names",
    hold: "Held cards",
    dead: "Dead cards",
    mulligan: "Mulligan",
    keep: "Keep",
    bottom: "First to the bottom",
    steps: "Steps",
    aim: "Aim",
    strategy: "Show the strategy",
    explain: "Show the working",
  },
  game: { game: "Game", hands: "Hands to deal", seed: "Seed" },
  equity: { game: "Game", players: "Players", board: "Board", dead: "Dead cards", by: "Also show" },
  hold: { game: "Game", cards: "Your hand", aim: "Play for", all: "Show every hold", pays: "Pays" },
};

/**
 * Writes an option as the page's user finds it: `7 under "Cards drawn"` where the command has `--draw 7`. `work` is a
 * job or a command. Those that have no tab of their name have the Game tab's fields.
 */
export function asFieldOf(work: string): OptionStyle {
  const labels: Record<string, string | undefined> = LABELS[TABS.find((tab) => tab === work) ?? "game"];
  return (name, value) => {
    if (name === "set") return `"${String(value).replace("=", ": ")}" in the game's file`;
    if (name === "handSize") return `"handSize${value === undefined ? "" : `: ${value}`}" in the game's file`;
    const place = labels[name] ? `"${labels[name]}"` : `the command's option "${name}"`;
    const shown = (name === "game" && BUILT_IN_GAMES.get(String(value))?.definition.name) || value;
    return shown === undefined ? place : `${shown} under ${place}`;
  };
}
