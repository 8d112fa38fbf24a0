// The mulligans of some games, written as steps.

import type { StepLine } from "./source.js";

export interface Mulligan {
  rule: MulliganRule;
  /** A condition on the hand; in Hearthstone, a choice of cards. Undefined where the player decides. */
  keep: string | undefined;
  /** The cards that go to the bottom first, if any do. */
  bottom: string | undefined;
  /** The size of the opening hand. */
  size: number;
}

interface Spelling {
  /** In words, what happens while the hand is not kept. */
  summary: string;
  steps: (mulligan: Mulligan) => string[];
  /** How many cards go to the bottom of a hand that is kept. */
  toBottom?: string;
}

const COUNT = "  set mulligans = mulligans + 1";

/** A hand that would have no cards left is kept, so there are at most `most` mulligans. */
const redrawn = ({ keep }: Mulligan, most: number, count: string | number): string[] => [
  `while ${[keep && `not (${keep})`, most < Infinity && `mulligans < ${most}`, !keep && "best"].filter(Boolean).join(" and ")}:`,
  COUNT,
  "  move to deck",
  `  draw ${count}`,
];

export const MULLIGANS = {
  london: {
    summary: "is shuffled back and drawn again, and then a card goes to the bottom for each mulligan",
    steps: (mulligan) => redrawn(mulligan, mulligan.size, mulligan.size),
    toBottom: "mulligans",
  },
  commander: {
    summary: "is shuffled back and drawn again, and then a card goes to the bottom for each mulligan but the first",
    steps: (mulligan) => redrawn(mulligan, mulligan.size + 1, mulligan.size),
    toBottom: "mulligans - 1",
  },
  paris: {
    summary: "is shuffled back, and one card fewer is drawn",
    steps: (mulligan) => redrawn(mulligan, mulligan.size, `(${mulligan.size} - mulligans)`),
  },
  pokemon: {
    summary: "is shuffled back and drawn again, as often as it takes",
    steps: (mulligan) => redrawn(mulligan, Infinity, mulligan.size),
  },
  hearthstone: {
    summary: "are set aside, replaced, and then shuffled back",
    steps: ({ keep, size }) => [
      `move ${keep ? `all not (${keep})` : `best 0..${size}`} to aside`,
      "set mulligans = aside > 0",
      "draw (aside)",
      "move from aside to deck",
    ],
  },
} satisfies Record<string, Spelling>;

export type MulliganRule = keyof typeof MULLIGANS;

export function hasBottom(rule: MulliganRule): boolean {
  return "toBottom" in MULLIGANS[rule];
}

export function mulliganLines(mulligan: Mulligan): StepLine[] {
  const { rule, keep, bottom } = mulligan;
  const { steps, toBottom }: Spelling = MULLIGANS[rule];
  const lineOf = (text: string, option: string): StepLine => ({ text, origin: { option } });
  return [
    ...steps(mulligan).map((text) => lineOf(text, text.includes(`(${keep})`) ? "keep" : "mulligan")),
    ...(toBottom && bottom ? [lineOf(`move (${toBottom}) ${asCards(bottom)} to bottom`, "bottom")] : []),
    ...(toBottom
      ? [
          lineOf(
            keep || bottom ? `move (${toBottom} - bottom) to bottom` : `move best (${toBottom}) to bottom`,
            "mulligan",
          ),
        ]
      : []),
  ];
}

function asCards(choice: string): string {
  return /\b(?:from|to|until)\b/i.test(choice) ? `(${choice})` : choice;
}

/** Its `keep` and `bottom` are as they were understood. */
export function mulliganInWords({ rule, keep, bottom }: Mulligan): string {
  const { summary } = MULLIGANS[rule];
  const name = `${rule[0].toUpperCase()}${rule.slice(1)} mulligan`;
  if (rule === "hearthstone")
    return `${name}: keep the cards that ${keep ? `are ${keep}` : "are best"}. The others ${summary}.`;
  const order = bottom
    ? `: first cards that are ${bottom}, then others at random`
    : keep
      ? ", at random"
      : ", which the player chooses";
  return `${name}: keep a hand ${keep ? `with ${keep}` : "if that serves the aim best"}. Any other ${summary}${hasBottom(rule) ? order : ""}.`;
}

export function isOfMulligan({ origin }: StepLine): boolean {
  return "option" in origin && ["mulligan", "keep", "bottom"].includes(origin.option);
}
