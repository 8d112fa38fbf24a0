import { unlessRefused } from "../../../basics/errors.js";
import { shellWord } from "../../../basics/words.js";
import { type GameOptions, loadSituation } from "../../../formats/game-file/load-game.js";
import { subjectOf } from "../../../formats/result.js";
import { BUILT_IN_GAMES } from "../../../model/built-in.js";
import { LIMITS } from "../../../model/limits.js";
import type { KnownCards, Situation } from "../../../model/situation.js";
import type { Grid } from "../find/grid.js";
import { isCheap } from "../truths.js";
import { rowsNamed } from "./return-tables.js";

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
    const options = Object.entries(grid.known).flatMap(([name, cards]) =>
      cards ? `--${name} ${shellWord(cards)}` : [],
    );
    yield* attempt(grid.known, "the known cards that it names", options.join(" "));
  }
  const { aceLow, ranks } = definition.deck;
  const lowRun = [ranks.at(-1), ...ranks.slice(0, Math.min(handSize, 5) - 1)].join("-");
  const setting = `deck.aceLow=${!aceLow}`;
  const ace = aceLow ? `a game without a low ace, where ${lowRun} is no run` : `a low ace, where ${lowRun} is a run`;
  yield* attempt({ set: [setting] }, ace, `--set ${setting}`);
  if (!isFarOff) return;
  const sizes = [7, 5, 6, 3, 4, 2, 8, LIMITS.handSize].filter((size) => size !== handSize);
  for (const size of sizes) yield* attempt({ handSize: size }, `hands of ${size} cards`, `--hand-size ${size}`);
  const named = rowsNamed(grid, base.game);
  for (const [name, other] of BUILT_IN_GAMES) {
    if (other.definition === definition || other.definition.redraw) continue;
    // A game that lacks most of the table's names is not worth counting.
    if (2 * rowsNamed(grid, loadSituation({ game: name }).game) < named) continue;
    yield* attempt({ game: name }, other.definition.name, `-g ${name}`);
  }
}
