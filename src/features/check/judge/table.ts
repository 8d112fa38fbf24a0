import { asFlag, InputError } from "../../../basics/errors.js";
import { runWithPauses } from "../../../engine/work/pause.js";
import type { Situation } from "../../../model/situation.js";
import { type ExactTable, type ExactTableCache, isCheap } from "../exact-table.js";
import type { Grid } from "../find/grid.js";
import { type NamedTable, nameRows } from "../name/name-rows.js";
import { NoRowsError } from "../name/structure.js";
import { type CheckOptions, flag } from "../options.js";
import { addsUpTo } from "../read/sample-counts.js";
import { emptyJudgement, type Judgement, statusOf, tableFinding, UNRELATED } from "../result.js";
import { speaksOfSample } from "../words/sizes.js";
import { type CellComparison, compareCells } from "./compare-cells.js";
import { canIncludeBetter, fits, type WrongFigure, withOtherHolds } from "./explanations.js";
import { type OtherGame, otherGames, redrawGameHint } from "./other-games.js";
import { type ObservedSample, observe } from "./sample.js";
import { distanceOf, judgeSample, looksLikeSample } from "./test-sample.js";

/** Longer tables are not read again for each other game. */
const MOST_RETRIED_ROWS = 10_000;
const NO_COUNTS = "nothing to check: this summary of runs has no counts; write them with -f csv or -f json";

/** Judges one table, and explains one that fails. */
export class TableJudge {
  constructor(
    private readonly cache: ExactTableCache,
    readonly options: CheckOptions,
  ) {}

  /** `isAlone` if the document has no other table, so that it cannot be skipped. */
  async judge(grid: Grid, situation: Situation, isAlone: boolean): Promise<Judgement> {
    const exact = await this.cache.of(situation, grid.isOverlap);
    try {
      if (grid.ownFormat === "runs") throw new NoRowsError(NO_COUNTS);
      const isSample = this.options.observed || this.options.total !== undefined || grid.isSample;
      return await (isSample ? this.judgeAsSample(grid, exact, isAlone) : this.judgeAsExact(grid, exact, isAlone));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const judgement = emptyJudgement([{ kind: "unreadable", message: error.messageWith(asFlag) }]);
      return { ...judgement, skipReason: error instanceof NoRowsError ? UNRELATED : undefined };
    }
  }

  private async judgeAsSample(grid: Grid, exact: ExactTable, isAlone: boolean): Promise<Judgement> {
    const observed = await this.observe(grid, exact);
    const judgement = await this.test(observed);
    const { table, sampleCounts } = observed;
    if (isAlone || statusOf(judgement) === "right") return judgement;
    const isGuess = table.isGuess || sampleCounts?.column.heading.role === "unknown";
    // Payouts and ranks are whole numbers too, but nothing like the hands' shares.
    if (!sampleCounts || isMostlyUnknown(table) || (isGuess && distanceOf(observed) > 0.5))
      return { ...judgement, skipReason: UNRELATED };
    await this.tryOtherGames(otherGames(table, true), grid, judgement, async (other) => {
      const again = await this.observe(grid, other);
      const retried = await this.test(again);
      return statusOf(retried) === "right" && !again.untested && !retried.sample!.isTooSmall;
    });
    return judgement;
  }

  private async judgeAsExact(grid: Grid, exact: ExactTable, isAlone: boolean): Promise<Judgement> {
    let comparison = await this.compare(grid, exact);
    const tied =
      comparison.faults.length > 0 && !grid.ownFormat ? withOtherHolds(comparison.columns, exact) : undefined;
    if (tied) {
      comparison = await this.compare(grid, tied.exact);
      comparison.table.judgement.findings.push(tableFinding("note", tied.note));
    }
    const { faults, table, columns } = comparison;
    const { judgement, entries } = table;
    if (grid.isOverlap) judgement.remarks.push("it counts each rule on its own, as enumerate --overlap does");
    if (faults.length === 0 && judgement.problems.length === 0) return judgement;
    const isGuess = (comparison.isGuess || table.isGuess) && 2 * judgement.rowsRight < judgement.rows;
    const isUnrelated = columns.length === 0 || isGuess || (judgement.rowsRight === 0 && isMostlyUnknown(table));
    if (isUnrelated) judgement.skipReason = UNRELATED;
    const hasHands = (comparison.hasUnmatched || columns.length > 0) && entries.length > 2 && !table.isGuess;
    if (isAlone || !isUnrelated || hasHands) await this.explain(comparison, exact, isAlone);
    return judgement;
  }

  /** Adds the explanations that need other exact tables. */
  private async explain(
    { faults, table, hasUnmatched }: CellComparison,
    exact: ExactTable,
    isAlone: boolean,
  ): Promise<void> {
    const { grid, judgement } = table;
    const unexplained = faults.filter(({ finding }) => finding.hint === null);
    const wrongRows = new Set(faults.map(({ entry }) => entry)).size;
    const isFarOff = 2 * wrongRows > judgement.rows || judgement.cells === 0;
    // An unknown name may belong to another game, but a cell that cannot be read is unreadable in all of them.
    const isForeign = judgement.problems.some(
      ({ kind }) => kind === "unknown-name" || (kind === "no-figures" && hasUnmatched),
    );
    // One wrong row in a full table is a typo: another game's table would differ in two, since the total is the same.
    const isOneTypo = faults.length === 1 || (wrongRows === 1 && !judgement.lacksRows);
    const mayFitOther =
      grid.layout !== "json" && (isForeign || (unexplained.length > 0 && !isOneTypo) || (isFarOff && !isAlone));
    const redrawHint = mayFitOther ? redrawGameHint(grid, exact.game) : undefined;
    if (redrawHint) judgement.findings.push(tableFinding("note", redrawHint));
    // Other pays change best play, and with it every figure.
    if (redrawHint || (exact.situation.redraw && faults.some(({ claim }) => claim.quantity === "pay"))) return;
    if (mayFitOther && grid.rows.length <= MOST_RETRIED_ROWS) {
      const sample = await this.observe(grid, exact).catch(ignoreRefusal);
      const games = otherGames(table, isFarOff, grid.isOverlap ? undefined : sample);
      const fitsOther = await this.tryOtherGames(games, grid, judgement, async (other) => {
        const retried = (await this.compare(grid, other, false)).table.judgement;
        return statusOf(retried) === "right" && retried.cells >= judgement.cells;
      });
      for (const { finding } of fitsOther ? faults : []) finding.hint = null;
      if (fitsOther || (isFarOff && (await this.explainAsSample(table, sample, wrongRows)))) return;
    }
    if (!grid.isOverlap) await this.explainOverlaps(unexplained.filter(canIncludeBetter), exact.situation);
  }

  /** Whether a table that is far off may be a sample, by its counts or by its title. */
  private async explainAsSample(
    table: NamedTable,
    sample: ObservedSample | undefined,
    wrongRows: number,
  ): Promise<boolean> {
    const { judgement, entries, titles, exact } = table;
    const isLikeSample = sample !== undefined && looksLikeSample(sample);
    const note = `these counts look like a sample; to test them as one, add ${flag("observed")}`;
    if (isLikeSample) judgement.findings.push(tableFinding("note", note));
    if (sample?.sampleCounts && addsUpTo(sample.sampleCounts.column, exact.total)) return isLikeSample;
    const isFair = isLikeSample && entries.length > 2 && statusOf(await this.test(sample)) === "right";
    if (!isFair && !(wrongRows > 1 && titles.some(speaksOfSample))) return isLikeSample;
    judgement.skipReason = `is a sample, which ${flag("observed")} would test`;
    return true;
  }

  private async explainOverlaps(suspects: WrongFigure[], situation: Situation): Promise<void> {
    if (suspects.length === 0 || situation.redraw || !isCheap(situation)) return;
    for (const { finding, claim, facts, entry } of suspects) {
      const rule = entry.exactRow.covered.at(0);
      if (!rule || rule === situation.game.rules.length) continue;
      if (!fits(claim, { ...facts, hands: await this.cache.overlapOf(situation, rule) })) continue;
      finding.hint = "better hands are counted too: it has every hand that the rule applies to";
    }
  }

  /** Whether the table passes in one of the games. The first such game gets a note, and is a reason to skip it. */
  private async tryOtherGames(
    games: Iterable<OtherGame>,
    grid: Grid,
    judgement: Judgement,
    passes: (other: ExactTable) => Promise<boolean>,
  ): Promise<boolean> {
    for (const { situation, what, option } of games) {
      if (!(await passes(await this.cache.of(situation, grid.isOverlap)).catch(ignoreRefusal))) continue;
      judgement.findings.push(tableFinding("note", `the whole table fits ${what}; it passes with ${option}`));
      judgement.skipReason = `fits ${what}, and passes with ${option}`;
      return true;
    }
    return false;
  }

  private async compare(grid: Grid, exact: ExactTable, strict = this.options.strict): Promise<CellComparison> {
    const table = await runWithPauses(nameRows(grid, exact, this.options.name), this.options);
    return runWithPauses(compareCells(table, { ...this.options, strict }), this.options);
  }

  private async observe(grid: Grid, exact: ExactTable): Promise<ObservedSample> {
    const table = await runWithPauses(nameRows(grid, exact, this.options.name), this.options);
    return runWithPauses(observe(table, this.options), this.options);
  }

  private test(sample: ObservedSample): Promise<Judgement> {
    return runWithPauses(judgeSample(sample, this.options.alpha), this.options);
  }
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

/** A word such as "Run" or "Set" may name a hand by chance. */
function isMostlyUnknown({ entries, unread }: NamedTable): boolean {
  return unread.length >= 2 * entries.filter(({ isTotal }) => !isTotal).length;
}
