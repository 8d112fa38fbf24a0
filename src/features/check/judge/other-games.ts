import { asFlag, unlessRefused } from "../../../basics/errors.js";
import { type GameOptions, loadSituation } from "../../../formats/game-file/load-game.js";
import { subjectOf } from "../../../formats/result.js";
import { BUILT_IN_GAMES } from "../../../model/built-in.js";
import type { Game } from "../../../model/game.js";
import { LIMITS } from "../../../model/limits.js";
import type { KnownCards, Situation } from "../../../model/situation.js";
import type { Grid } from "../find/grid.js";
import { isCheap } from "../truths.js";
import { builtInGame, rowsNamed } from "./return-tables.js";

/** In the estimated seconds of `costsOf`: a hint is not worth a long wait. */
const HINT_SECONDS = 0.4;

/** By the option that leads to each. Every wrong table in a class's homework tries the same ones. */
const variants = new WeakMap<Situation, Map<string, Situation | undefined>>();

export interface OtherGame {
  situation: Situation;
  /** Completes "the whole table fits". */
  what: string;
  option: string;
}

/** Games that a wrong table may be right for, the nearest first. Only with `isFarOff` those that change most rows. */
export function* otherGames(base: Situation, grid: Grid, isFarOff: boolean): Generator<OtherGame> {
  const { definition, handSize } = base.game;
  const same = subjectOf(base);
  const known = variants.get(base) ?? new Map<string, Situation | undefined>();
  variants.set(base, known);
  function* attempt(change: GameOptions & KnownCards, what: string, option: string): Generator<OtherGame> {
    if (!known.has(option)) {
      const loaded = unlessRefused(() => loadSituation({ ...same, ...change }));
      known.set(option, loaded && !loaded.redraw && isCheap(loaded, HINT_SECONDS) ? loaded : undefined);
    }
    const situation = known.get(option);
    if (situation) yield { situation, what, option };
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
