// Finds the games that a table may be right for, when it is wrong for the one that was asked.

import { asFlag, unlessRefused } from "../../../basics/errors.js";
import { onceEach } from "../../../basics/once-each.js";
import { type GameOptions, loadSituation } from "../../../formats/game-file/load-game.js";
import { subjectOf } from "../../../formats/result.js";
import { BUILT_IN_GAMES } from "../../../model/built-in.js";
import type { Game } from "../../../model/game.js";
import { LIMITS } from "../../../model/limits.js";
import { handTotal } from "../../../model/redraw.js";
import type { KnownCards, Situation } from "../../../model/situation.js";
import { isCheap } from "../exact-table.js";
import type { Grid } from "../find/grid.js";
import type { NamedTable } from "../name/name-rows.js";
import { hasNumber } from "../read/figure.js";
import { memoized } from "../words/keys.js";
import { RuleNames } from "../words/names.js";
import type { ObservedSample } from "./sample.js";

/** In the estimated seconds of `costsOf`: a hint is not worth a long wait. */
const HINT_SECONDS = 0.4;
const MOST_ROWS = 40;
/** A smaller number might divide a total by chance. */
const LONG_COUNT = /^\d(?:[,. ]?\d){10,15}$/;

/** By the option that leads to each. Every wrong table in a class's homework tries the same ones. */
const variantsOf = onceEach((_base: Situation) => new Map<string, Situation | undefined>());
const builtInGame = memoized((name) => loadSituation({ game: name }).game);
const namesOf = onceEach((game: Game) => new RuleNames(game));

export interface OtherGame {
  situation: Situation;
  /** Completes "the whole table fits". */
  what: string;
  option: string;
}

/**
 * Games that a wrong table may be right for, the nearest first. Only with `isFarOff` those that change most rows, and
 * none whose number of hands the table's `counts` rule out.
 */
export function* otherGames(
  { grid, exact }: NamedTable,
  isFarOff: boolean,
  counts?: ObservedSample,
): Generator<OtherGame> {
  const base = exact.situation;
  const { definition, handSize } = base.game;
  const same = subjectOf(base);
  const known = variantsOf(base);
  function* attempt(change: GameOptions & KnownCards, what: string, option: string): Generator<OtherGame> {
    if (!known.has(option)) {
      const loaded = unlessRefused(() => loadSituation({ ...same, ...change }));
      known.set(option, loaded && !loaded.redraw && isCheap(loaded, HINT_SECONDS) ? loaded : undefined);
    }
    const situation = known.get(option);
    if (situation && (!counts || mayAddUp(counts, Number(handTotal(situation))))) yield { situation, what, option };
  }

  if (grid.known) {
    const options = Object.entries(grid.known).flatMap(([name, cards]) => (cards ? asFlag(name, cards) : []));
    yield* attempt(grid.known, "the known cards that it names", options.join(" "));
  }
  const { aceLow, ranks } = definition.deck;
  const lowRun = [ranks.at(-1), ...ranks.slice(0, Math.min(handSize, 5) - 1)].join("-");
  const setting = `deck.aceLow=${!aceLow}`;
  const ace = aceLow ? `a game without a low ace, where ${lowRun} is no run` : `a low ace, where ${lowRun} is a run`;
  yield* attempt({ set: [setting] }, ace, `--set ${setting}`);
  if (!isFarOff) return;
  const games = builtInGamesFor(grid).filter(({ game }) => game.definition !== definition);
  function* builtIn(some: typeof games): Generator<OtherGame> {
    for (const { name, game } of some) yield* attempt({ game: name }, game.definition.name, `-g ${name}`);
  }
  // Names that this game lacks point to another game rather than to another size.
  const isForeign = games.some(({ named }) => named > rowsNamed(grid, base.game));
  if (isForeign) yield* builtIn(games);
  const sizes = [7, 5, 6, 3, 4, 2, 8, LIMITS.handSize].filter((size) => size !== handSize);
  for (const size of sizes) yield* attempt({ handSize: size }, `hands of ${size} cards`, `--hand-size ${size}`);
  if (!isForeign) yield* builtIn(games);
}

function mayAddUp({ listedHands, isComplete, table }: ObservedSample, total: number): boolean {
  return listedHands <= total && !(isComplete && table.judgement.problems.length === 0 && listedHands < total / 2);
}

/** Those that are worth counting: a game that knows fewer of the table's names than another cannot pass it. */
function builtInGamesFor(grid: Grid): { name: string; game: Game; named: number }[] {
  const games = [...BUILT_IN_GAMES]
    .filter(([, { definition }]) => !definition.redraw)
    .map(([name]) => {
      const game = builtInGame(name);
      const { deck, rules, tieBreak } = game.definition;
      const table = JSON.stringify([deck, rules, game.handSize]);
      return { name, game, table, isLow: tieBreak === "low", named: rowsNamed(grid, game) };
    });
  const most = Math.max(...games.map(({ named }) => named));
  const best = games.filter(({ named }) => named === most);
  // A low game's table shows itself by names of its own, such as "7 high".
  const likely = best.every(({ isLow }) => isLow) ? best : best.filter(({ isLow }) => !isLow);
  // Stud has the table of hold'em.
  return likely.filter(({ table }, place) => likely.findIndex((other) => other.table === table) === place);
}

/** How many of a table's first rows have figures beside the name of one of the game's hands. */
function rowsNamed({ rows }: Grid, game: Game): number {
  const isName = (cell: string): boolean => !hasNumber(cell) && namesOf(game).isHand(cell);
  return rows.slice(0, MOST_ROWS).filter(({ cells }) => cells.some(hasNumber) && cells.some(isName)).length;
}

/** Advice that names the game with a redraw that a table seems to be of. Best play is too slow to try for a hint. */
export function redrawGameHint(grid: Grid, base: Game): string | undefined {
  const named = (name: string): number => rowsNamed(grid, builtInGame(name));
  const [best] = [...BUILT_IN_GAMES]
    .filter(([, { definition }]) => definition.redraw)
    .map(([name, { definition }]) => ({ name, title: definition.name, rows: named(name) }))
    .sort((a, b) => b.rows - a.rows);
  const inBase = rowsNamed(grid, base);
  if (best.title === base.definition.name || best.rows < Math.max(inBase, 2)) return undefined;
  const total = handTotal(loadSituation({ game: best.name }));
  const isTotal = (cell: string): boolean => LONG_COUNT.test(cell) && total % (digitsIn(cell) || total + 1n) === 0n;
  const hasTotal = !base.definition.redraw && grid.rows.slice(0, MOST_ROWS).some(({ cells }) => cells.some(isTotal));
  // A poker table has many of the same names.
  const hasNames = best.rows > Math.max(inBase, named("joker-poker"));
  if (!hasTotal && !hasNames) return undefined;
  return `going by its ${hasNames ? "names" : "total"}, this is a return table of ${best.title}; to check it as one, give -g ${best.name}`;
}

function digitsIn(cell: string): bigint {
  return BigInt(cell.replace(/\D/g, ""));
}
