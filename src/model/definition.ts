import { InputError, type Pointer, type Wording, worded } from "../basics/errors.js";

/** The name of a hand that matches no rule. Its rule number is `game.rules.length`, after all the others. */
export const NOTHING = "Nothing";

/** How many of a hand's cards a rule looks at: so many of any, or so many own cards and so many of the board. */
export type Use = number | { own: number; board: number };

/** A game as a file or a program gives it. See docs/games.md for each key. */
export interface GameSpec {
  format?: number;
  name?: string;
  deck: {
    suits: number | (string | number)[];
    ranks: number | (string | number)[];
    copies?: number | number[];
    jokers?: number;
    wild?: (string | number)[];
    aceLow?: boolean;
    aliases?: Record<string, string | number>;
    rankFirst?: boolean;
    wrap?: boolean;
  };
  handSize: number;
  board?: number;
  use?: Use;
  tieBreak?: "high" | "low";
  splitLow?: string | number;
  redraw?: number;
  let?: Record<string, string | number>;
  rules: {
    name: string;
    pattern?: string;
    run?: boolean;
    suited?: boolean;
    min?: Record<string, string | number>;
    use?: Use;
    when?: string;
    score?: string | number;
    aliases?: string[];
    partOf?: string;
  }[];
}

/** A game with its names spelt out and its defaults filled in, as results carry it. It is also a valid GameSpec. */
export interface GameDefinition {
  format: 1;
  name: string;
  deck: DeckDefinition;
  handSize: number;
  board: number;
  use?: Use;
  tieBreak?: "high" | "low";
  splitLow?: string;
  redraw?: number;
  let?: Record<string, string>;
  rules: RuleDefinition[];
}

export interface DeckDefinition {
  suits: string[];
  ranks: string[];
  copies: number | number[];
  jokers: number;
  wild: string[];
  aceLow: boolean;
  aliases: Record<string, string>;
  rankFirst: boolean;
  wrap?: boolean;
}

export type RuleDefinition = Omit<GameSpec["rules"][number], "min" | "score"> & {
  /** Absent in a rule that has only a `when`. Programs rely on its being typed as text. */
  pattern: string;
  min?: Record<string, string>;
  score?: string;
};

export type KeyPath = readonly (string | number)[];

/** A fault at one key of a game. Whoever knows the game's file turns `path` into a line number. */
export class GameError extends InputError {
  constructor(
    readonly path: KeyPath,
    problem: Wording,
    pointer?: Pointer,
  ) {
    // Lists count from 1, as rules do everywhere that people see them.
    const key = path.map((part) => (typeof part === "number" ? part + 1 : part)).join(".");
    super((option) => (key === "" ? "" : `${key}: `) + worded(problem, option), { pointer });
  }
}

/** Runs `work`, and makes any complaint about its input a fault at `path`, unless it has its key already. */
export function atKey<T>(path: KeyPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof GameError)
      ? new GameError(path, (option) => error.messageWith(option), error.pointer)
      : error;
  }
}
