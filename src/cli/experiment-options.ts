// The options that describe a deal, which `odds` and `deal` share.

import { Option } from "commander";
import type { ExperimentOptions } from "../features/odds/experiment.js";
import { encodingOption } from "./options.js";
import { announceWait } from "./standard-input.js";
import { collect, parseCount } from "./values.js";

/** `--steps` and `--until` add lines in the order in which they are typed. */
const typedSteps: string[] = [];
const addingSteps = (stepOf: (text: string) => string) => (text: string) => {
  typedSteps.push(stepOf(text));
  return text;
};

/** `sizes` are examples, and `verb` is what the command does with deals. */
export const drawOptions = (sizes: string, verb: string): Option[] => [
  new Option(
    "--draw <n>",
    `cards drawn: ${sizes}, all, or repeated for piles, hand=7 (default: the game's hand)`,
  ).argParser(collect),
  new Option("--given <condition>", `${verb} only the deals in which it holds`).argParser(collect),
  new Option("--replace", "put each card back before the next is drawn"),
  new Option("--let <definition>", 'name a question: "points = 4*A + 3*K"').argParser(collect),
  new Option("--tag <definition>", 'name some cards: "Land = Forest, Island"').argParser(collect),
];

export const stepsOptions = (...more: Option[]): Option[] =>
  [
    new Option("--steps <text|file>", "play these after the deal").argParser(addingSteps(String)),
    new Option("--until <condition>", "short for the step: draw until CONDITION").argParser(
      addingSteps((text) => `draw until ${text}`),
    ),
    new Option("--mulligan <rule>", "london, commander, paris, pokemon or hearthstone").argParser((rule) =>
      rule.toLowerCase().replace("é", "e"),
    ),
    new Option("--keep <condition>", "the hands to keep; in hearthstone, the cards"),
    new Option("--bottom <cards>", "those that go to the bottom first"),
    new Option("--aim <question>", 'what the player makes highest, where steps say "best"'),
    ...more,
  ].map((option) => option.helpGroup("Steps:"));

export const deckListOptions = (): Option[] =>
  [
    new Option("--deck <list|file>", "a deck list in place of a game; repeated, the lists are joined").argParser(
      collect,
    ),
    new Option("--deck-size <n>", "fill the list up with cards named Other").argParser(parseCount),
    encodingOption(),
  ].map((option) => option.helpGroup("Deck list:"));

/** The flags as the library's options, whose `until` comes last. Any other is a step among the rest. */
export function experimentSettings<Flags extends ExperimentOptions>(flags: Flags): Flags {
  for (const deck of [flags.deck ?? []].flat()) announceWait(deck, "a deck list");
  for (const source of typedSteps) announceWait(source, "steps");
  const isLast = typedSteps.at(-1) === `draw until ${flags.until}`;
  const steps = isLast ? typedSteps.slice(0, -1) : typedSteps;
  return { ...flags, steps: steps.length > 0 ? steps : undefined, until: isLast ? flags.until : undefined };
}

/** What a progress bar counts. */
export function unitOf({ steps, until, mulligan }: ExperimentOptions): string {
  return (steps ?? until ?? mulligan) === undefined ? "deal" : "game";
}
