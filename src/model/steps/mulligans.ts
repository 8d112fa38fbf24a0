// The mulligans of some games, written as steps.

import type { StepLine } from "./source.js";

export interface Mulligan {
  rule: MulliganRule;
  /** A condition on the hand; in Hearthstone, a choice of cards. */
  keep: string;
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
  `while not (${keep})${most < Infinity ? ` and mulligans < ${most}` : ""}:`,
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
    steps: ({ keep }) => [
      `move all not (${keep}) to aside`,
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
    ...(toBottom && bottom ? [lineOf(`move (${toBottom}) ${bottom} to bottom`, "bottom")] : []),
    ...(toBottom ? [lineOf(`move (${toBottom} - bottom) to bottom`, "mulligan")] : []),
  ];
}

export function mulliganInWords({ rule, bottom }: Mulligan, keep: string): string {
  const { summary } = MULLIGANS[rule];
  const name = `${rule[0].toUpperCase()}${rule.slice(1)} mulligan`;
  if (rule === "hearthstone") return `${name}: keep the cards that are ${keep}. The others ${summary}.`;
  const order = !hasBottom(rule) ? "" : bottom ? `: first those that are ${bottom}, then any` : ", at random";
  return `${name}: keep a hand with ${keep}. Any other ${summary}${order}.`;
}

export function isOfMulligan({ origin }: StepLine): boolean {
  return typeof origin === "object" && ["mulligan", "keep", "bottom"].includes(origin.option);
}
