import { InputError } from "../basics/errors.js";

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
  };
  handSize: number;
  board?: number;
  rules: {
    name: string;
    pattern: string;
    run?: boolean;
    suited?: boolean;
    min?: Record<string, string | number>;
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
}

export type RuleDefinition = Omit<GameSpec["rules"][number], "min" | "score"> & {
  min?: Record<string, string>;
  score?: string;
};

export type KeyPath = readonly (string | number)[];

/** A fault at one key of a game. Whoever knows the game's file turns `path` into a line number. */
export class GameError extends InputError {
  constructor(
    readonly path: KeyPath,
    problem: string,
  ) {
    // Lists count from 1, as rules do everywhere that people see them.
    const key = path.map((part) => (typeof part === "number" ? part + 1 : part)).join(".");
    super(key === "" ? problem : `${key}: ${problem}`);
  }
}
