// The one table from which the planner picks methods. Costs are constants, not timings, so that every machine decides
// alike. Which results are exact depends on these values, so changing one changes what users get.

/** Seconds on one thread, roughly. */
export const COSTS = {
  /** To match one rule against one multiset, without wild cards and with them. */
  match: { plain: 1e-7, wild: 3.5e-7 },
  /** To score one hand, or one choice of its cards, by what the rules read. */
  hand: { faces: 3.5e-8, piles: 6e-8, cards: 6e-8, onKernel: 7e-9 },
  /** So many times that, where most hands must be scored suit by suit. */
  mostlySuitedFactor: 6,
  /** To answer a question about one deal. */
  answer: 4e-8,
  /** For `subsets`: to look a hand up, and else for each of its sets. For `deadwood`: for each card, or for a hand. */
  combination: { known: 3e-8, set: 3e-8, card: 2e-8, withWilds: (cards: number): number => 1e-7 * 1.45 ** cards },
  /** To start visiting the deals that follow one seating. */
  seating: 3e-6,

  /** The face counter: for one term of inclusion and exclusion. */
  faceTerm: 5e-8,
  /** The pile counter: for one multiset of each pile, and for one of those with a suit's cards chosen. */
  piles: { unsuited: 2.5e-8, suited: 3e-9 },
  /** The card counter: to make one hand of a class. */
  classHand: 1.5e-7,
  /** Best play: for one hand's place in the tables, and how many times as long it takes to play a class as to score it. */
  redraw: { hand: 1e-7, playFactor: 6 },
  showdown: {
    /** Until its loops are compiled. */
    warmUp: 0.06,
    // Once for each projection: to find a row, for each seat, and to enter a seating in it.
    rowSeat: 3e-8,
    seating: 3e-9,
    // Then on each board.
    class: 1e-8,
    row: 2e-8,
    cell: 7e-10,
  },
  /** The question counter, whose counts have so many 64-bit words. */
  states: {
    /** To sort one card into its lot. */
    card: 1e-7,
    /** To keep one hand of a combination, in time and in bytes. */
    hand: 3e-6,
    handBytes: 400,
    /** Less than a visit takes to plan and start. */
    negligible: 0.005,
    /** To read or write one number of a state. */
    register: 8e-9,
    product: (words: number): number => 8e-8 + 4e-9 * words + 1.5e-10 * words ** 2,
    /** To scale a count and reduce it to a fraction, in some 37 divisions a word. */
    fraction: (words: number): number => 37 * words * (4e-8 + 1.2e-9 * words),
  },
  steps: {
    /** To work out what is live of one slot. */
    liveSlot: 2e-7,
    /** For a new state, and for one outcome of a take, besides the numbers that it reads. */
    node: 1.5e-6,
    outcome: 2.5e-7,
    read: 2e-9,
    /** In numbers read: for an operation, a hand's score, and a test of one lot. */
    effort: { operation: 8, score: 60, filter: 30 },
    /** To pass a chance of so many words along an edge. */
    flow: (words: number): number => 1.5e-7 + 1e-8 * words,
    // Memory, in bytes.
    nodeBytes: 120,
    edgeBytes: 48,
    rowEntryBytes: 120,
    denominatorBytes: 500,
  },
} as const;

/** The most estimated seconds for which something is worked out exactly. */
export const REACH = {
  /** A game's table. Past this it is refused. */
  table: 7200,
  /** The same, where it only stands beside a sample. */
  tableBesideSample: 15,
  /** For one line about one hand. A job this short ends before its code is optimised, so it may take ten times as long. */
  tableInExplanation: 0.1,
  /** The draws of all the holds of a hand. */
  holds: 600,
  /** A question, and one whose exact value only stands beside a sample. */
  question: 5,
  questionBesideSample: 1,
  /** Once a sample is certain, the later questions share one `question`, but each has at least this. */
  laterQuestion: 0.1,
  /** A question that scores hands has a known cost and runs on threads, so it may take so many times as long. */
  scoredQuestionFactor: 6,
  /** Best play in a game of steps. Past this it is refused. */
  bestPlay: 150,
  /** A showdown with a range. */
  showdown: 6,
  /** To fill one projection of the showdown counter. Past this, a visit takes the showdown, since that runs on threads. */
  showdownProjection: 20,
  /** The search through all classes for a report's examples. */
  examples: 60,
} as const;

/** A showdown of plain cards is exact with up to this many deals. */
export const EXACT_SHOWDOWN_DEALS = 20_000_000;

/** A counter gives up when its states take more. */
export const MOST_STATE_BYTES = 150e6;
export const MOST_BEST_PLAY_BYTES = 600e6;

/** The fewest deals that repay the kernel: in a sample, and in a visit after each seating. */
export const KERNEL_MINIMUM = { sampleDeals: 2048, dealsAfterSeating: 100 } as const;

/** Where ranges seldom fit together. */
export const RANGE_TRIES = {
  /** A sample whose size was not given may take so many tries for each deal that it was to have: a few seconds in all. */
  perDeal: { onKernel: 100, otherwise: 10 },
  /** Progress waits for a block's end, so a block may take only the tries of this many deals. */
  dealsPerBlock: 3_000_000,
} as const;

/** A game of steps is given up when its loops make a pass for each card of its deck, and so many more, all to new states. */
export const MOST_PASSES = { usual: 500, forced: 20_000 } as const;

/** A simulation whose size was not given picks no more cards than this, in all its scenarios. */
export const DEFAULT_SAMPLE_CARDS = { deals: 100_000_000, steps: 20_000_000 } as const;
