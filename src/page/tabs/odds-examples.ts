import type { ExampleList } from "../components/examples.js";
import { DEFAULTS } from "../state.js";

const EXPORTED_DECK = `4 Goblin Guide
12 Raging Goblin
4 Lightning Bolt
4 Shock
12 Mountain
4 Sacred Foundry

Sideboard
3 Smash to Smithereens`;

const DEALER = `# An ace counts 11 if it can.
let soft = A > 0 and sum(pips) <= 11
let total = sum(pips) + 10 * soft
draw until total >= 17
# 22 stands for any bust.
let result = min(total, 22)`;

export const EXAMPLES: ExampleList<"odds"> = {
  "A hand to keep": DEFAULTS.odds,
  "How many lands?": { deck: "22..26 Land", deckSize: "60", draw: "7..14", question: "Land >= 4" },
  "A pasted deck": {
    deck: EXPORTED_DECK,
    tag: 'Land = Mountain, "Sacred Foundry"',
    draw: "7",
    question: 'Land >= 2 and "Lightning Bolt"',
  },
  "A second ace": { game: "poker", question: "aces >= 2", given: "aces >= 1" },
  "Bridge points": { game: "poker", draw: "13", question: "4*A + 3*K + 2*Q + J" },
  "Suit shapes": { game: "poker", draw: "13", question: "shape(suit)" },
  "Prize cards": {
    deck: "12 Basic, 2 Key",
    deckSize: "60",
    draw: "hand=7, prizes=6",
    question: "count(Key in prizes)",
    given: "count(Basic in hand) >= 1",
  },
  "Three dice": { deck: "1..6", draw: "3", replace: "yes", question: "sum(rank)" },
  Birthdays: { deck: "1..365", draw: "10..40", replace: "yes", question: "most(rank) >= 2" },
  "A lottery": { deck: "1..49", draw: "6", question: "count(1..6)" },
  "The first ace": { game: "poker", steps: "draw until A", question: "hand" },
  "A London mulligan, by turn": {
    deck: "24 Land, 36 Spell",
    draw: "7",
    mulligan: "london",
    keep: "2 <= Land <= 5",
    steps: "draw 0..6  # one card a turn",
    question: "Land >= 4",
  },
  "A dealer's table": { game: "poker", hold: "6s", steps: DEALER, question: "result" },
  "When to stop": {
    deck: "5 Red, 5 Black",
    steps: "while deck and best:\n  draw",
    aim: "Red - Black",
    strategy: "yes",
  },
  "A cribbage hand": { game: "cribbage", hold: "5h 5c 5d Js", question: "score" },
};
