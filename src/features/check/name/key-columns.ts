import { InputError } from "../../../basics/errors.js";
import type { Row } from "../../../formats/read/row.js";
import { flag } from "../options.js";
import { Truth } from "../truth.js";
import type { Heading } from "../words/headings.js";
import { ruleByNumber } from "../words/names.js";

/** A table in which no row is about a hand. */
export class NoRowsError extends InputError {}

export interface KeyColumns {
  nameColumn: number | undefined;
  scoreColumn: number | undefined;
  /** Bare numbers are taken for rules or scores, with no heading to say so. */
  isGuess: boolean;
}

/** Rows of figures from the top of a table, to tell its columns by. */
export class TopRows {
  readonly columns: number[];

  constructor(readonly rows: Row[]) {
    this.columns = [...Array<number>(Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1))).keys()];
  }

  hits(column: number, test: (cell: string) => boolean): number {
    return this.rows.filter(({ cells }) => test(cells[column] ?? "")).length;
  }

  /** The column with the most cells that pass, if they are at least `share` of the rows. */
  best(among: number[], test: (cell: string) => boolean, share = 0): number | undefined {
    return among
      .map((column) => ({ column, count: this.hits(column, test) }))
      .sort((a, b) => b.count - a.count)
      .find(({ count }) => count >= Math.max(1, share * this.rows.length))?.column;
  }

  repeats(column: number | undefined): boolean {
    return new Set(this.rows.map(({ cells }) => cells[column ?? -1])).size < this.rows.length;
  }
}

/** The columns of the rules and of the scores. `named` has names in it; without one, numbers must do. */
export function keyColumns(
  sample: TopRows,
  roles: Heading["role"][],
  named: number | undefined,
  truth: Truth,
): KeyColumns {
  const headed = (...wanted: Heading["role"][]): number[] =>
    sample.columns.filter((column) => wanted.includes(roles[column]));
  const isNumber = (cell: string): boolean => ruleByNumber(truth.game, cell) !== undefined;
  const scoreColumn = headed("score").at(0);
  const nameColumn = named ?? sample.best(headed("name"), isNumber);
  if (nameColumn !== undefined || scoreColumn !== undefined) return { nameColumn, scoreColumn, isGuess: false };

  const numbered = sample.best(headed("other", "vague", "unknown"), isNumber, 0.6);
  const others = headed("unknown").filter((column) => column !== numbered);
  // Small counts beside scores look like the rules' numbers, but for coming more than once.
  const mayBeScores = numbered === undefined || sample.repeats(numbered);
  const scored = mayBeScores ? sample.best(others, (cell) => truth.hasScore(scoreIn(cell)), 0.6) : undefined;
  if (scored !== undefined) return { nameColumn: undefined, scoreColumn: scored, isGuess: true };
  const last = numbered ?? headed("name").at(0);
  if (last !== undefined) return { nameColumn: last, scoreColumn: undefined, isGuess: true };
  throw new NoRowsError(
    `nothing to check: found no figures beside the rules or scores of ${truth.game.definition.name}; ` +
      `for rows with other names, give ${flag("name", "TEXT=RULE")}`,
  );
}

export function scoreIn(cell: string): number | undefined {
  const digits = /^([-−]?(?:\d{1,16}|\d{1,3}(?:,\d{3}){1,5})(?:\.(?!000$)\d{1,15})?)(?:점|分)?$/.exec(cell.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", "").replace("−", "-"));
}
