import { loadSituation } from "../../../formats/game-file/load-game.js";
import { BUILT_IN_GAMES } from "../../../model/built-in.js";
import type { Game } from "../../../model/game.js";
import { handTotal } from "../../../model/redraw.js";
import type { Grid } from "../find/grid.js";
import { hasNumber } from "../read/figure.js";
import { RuleNames } from "../words/names.js";

const MOST_ROWS = 40;
/** A smaller number might divide a total by chance. */
const LONG_COUNT = /^\d(?:[,. ]?\d){10,15}$/;

const builtInGames = new Map<string, Game>();
const namesByGame = new WeakMap<Game, RuleNames>();

/** Compiled once, since every wrong table is held against all of them. */
export function builtInGame(name: string): Game {
  if (!builtInGames.has(name)) builtInGames.set(name, loadSituation({ game: name }).game);
  return builtInGames.get(name)!;
}

/** How many of a table's first rows have figures beside the name of one of the game's hands. */
export function rowsNamed({ rows }: Grid, game: Game): number {
  const names = namesByGame.get(game) ?? new RuleNames(game);
  namesByGame.set(game, names);
  const isName = (cell: string): boolean => !hasNumber(cell) && names.isHand(cell);
  return rows.slice(0, MOST_ROWS).filter(({ cells }) => cells.some(hasNumber) && cells.some(isName)).length;
}

/** Advice that names the game with a redraw that a table seems to be of. Best play is too slow to try for a hint. */
export function redrawGameHint(grid: Grid, base: Game): string | undefined {
  const named = (name: string): number => rowsNamed(grid, builtInGame(name));
  const [best] = [...BUILT_IN_GAMES]
    .filter(([, { definition }]) => definition.redraw)
    .map(([name, { definition }]) => ({ name, title: definition.name, rows: named(name) }))
    .sort((a, b) => b.rows - a.rows);
  const own = rowsNamed(grid, base);
  if (best.title === base.definition.name || best.rows < Math.max(own, 2)) return undefined;
  const total = handTotal(loadSituation({ game: best.name }));
  const isTotal = (cell: string): boolean => LONG_COUNT.test(cell) && total % (digitsIn(cell) || total + 1n) === 0n;
  const hasTotal = !base.definition.redraw && grid.rows.slice(0, MOST_ROWS).some(({ cells }) => cells.some(isTotal));
  // A poker table has many of the same names.
  const hasNames = best.rows > Math.max(own, named("joker-poker"));
  if (!hasTotal && !hasNames) return undefined;
  return `going by its ${hasNames ? "names" : "total"}, this is a return table of ${best.title}; to check it as one, give -g ${best.name}`;
}

function digitsIn(cell: string): bigint {
  return BigInt(cell.replace(/\D/g, ""));
}
