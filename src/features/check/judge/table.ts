import { asFlag, InputError } from "../../../basics/errors.js";
import { runWithPauses } from "../../../engine/work/pause.js";
import type { Situation } from "../../../model/situation.js";
import type { Grid } from "../find/grid.js";
import { type NamedTable, nameRows } from "../name/entries.js";
import { NoRowsError } from "../name/frame.js";
import { type CheckOptions, flag } from "../options.js";
import { addsUpTo } from "../read/tally.js";
import { emptyJudgement, general, type Judgement, statusOf } from "../result.js";
import { isCheap, Truth, Truths } from "../truth.js";
import { speaksOfSample } from "../words/sizes.js";
import { withOtherHolds } from "./equal-holds.js";
import { type ExactJudgement, judgeExact } from "./exact.js";
import { canIncludeBetter, type Fault, fits } from "./mistakes.js";
import { type Observed, observe } from "./observations.js";
import { type OtherGame, otherGames, redrawGameHint } from "./other-games.js";
import { distanceOf, judgeSample, looksLikeSample } from "./sample.js";

/** Longer tables are not read again for each other game. */
const MOST_RETRIED_ROWS = 10_000;
const NO_COUNTS = "nothing to check: this summary of runs has no counts; write them with -f csv or -f json";

/** Judges one table, and explains one that fails. */
export class TableJudge {
  constructor(
    private readonly truths: Truths,
    private readonly options: CheckOptions,
  ) {}

  /** `isAlone` if the document has no other table, so that no excuse is worth a search. */
  async judge(grid: Grid, situation: Situation, isAlone: boolean): Promise<Judgement> {
    const truth = await this.truths.of(situation, grid.isOverlap);
    try {
      if (grid.own === "runs") throw new NoRowsError(NO_COUNTS);
      const isSample = this.options.observed || this.options.total !== undefined || grid.isSample;
      return await (isSample ? this.judgeAsSample(grid, truth, isAlone) : this.judgeAsExact(grid, truth, isAlone));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const judgement = emptyJudgement([{ kind: "unreadable", message: error.messageWith(asFlag) }]);
      return { ...judgement, excuse: error instanceof NoRowsError ? "unrelated" : undefined };
    }
  }

  private async judgeAsSample(grid: Grid, truth: Truth, isAlone: boolean): Promise<Judgement> {
    const observed = await this.observe(grid, truth);
    const judgement = judgeSample(observed, this.options.alpha);
    const { table, tally } = observed;
    if (isAlone || statusOf(judgement) === "right") return judgement;
    const isGuess = table.frame.isGuess || tally?.column.heading.role === "unknown";
    // Payouts and ranks are whole numbers too, but nothing like the hands' shares.
    if (!tally || isMostlyUnknown(table) || (isGuess && distanceOf(observed) > 0.5))
      return { ...judgement, excuse: "unrelated" };
    await this.tryOtherGames(otherGames(table, true), grid, judgement, async (other) => {
      const again = await this.observe(grid, other);
      const retried = judgeSample(again, this.options.alpha);
      return statusOf(retried) === "right" && !again.untested && !retried.sample!.isTooSmall;
    });
    return judgement;
  }

  private async judgeAsExact(grid: Grid, truth: Truth, isAlone: boolean): Promise<Judgement> {
    let exact = await this.compare(grid, truth);
    const tied = exact.faults.length > 0 && !grid.own ? withOtherHolds(exact.columns, truth) : undefined;
    if (tied) {
      exact = await this.compare(grid, tied.truth);
      exact.table.judgement.findings.push(general("note", tied.note));
    }
    const { faults, table, columns } = exact;
    const { judgement, frame, entries } = table;
    if (grid.isOverlap) judgement.remarks.push("it counts each rule on its own, as enumerate --overlap does");
    if (faults.length === 0 && judgement.problems.length === 0) return judgement;
    const isGuess = (exact.isGuess || frame.isGuess) && 2 * judgement.rowsRight < judgement.rows;
    const isUnrelated = columns.length === 0 || isGuess || (judgement.rowsRight === 0 && isMostlyUnknown(table));
    if (isUnrelated) judgement.excuse = "unrelated";
    const hasHands = (exact.hasForeign || columns.length > 0) && entries.length > 2 && !frame.isGuess;
    if (isAlone || !isUnrelated || hasHands) await this.explain(exact, truth, isAlone);
    return judgement;
  }

  /** Adds the explanations that need other exact tables. */
  private async explain({ faults, table, hasForeign }: ExactJudgement, truth: Truth, isAlone: boolean): Promise<void> {
    const { grid, judgement } = table;
    const unexplained = faults.filter(({ finding }) => finding.hint === null);
    const wrongRows = new Set(faults.map(({ entry }) => entry)).size;
    const isFarOff = 2 * wrongRows > judgement.rows || judgement.cells === 0;
    // An unknown name may belong to another game, but a cell that cannot be read is unreadable in all of them.
    const isForeign = judgement.problems.some(
      ({ kind }) => kind === "unknown-name" || (kind === "no-figures" && hasForeign),
    );
    // One wrong row in a full table is a slip: another game's table would differ in two, since the total is the same.
    const isOneSlip = faults.length === 1 || (wrongRows === 1 && !judgement.lacksRows);
    const mayFitOther =
      grid.layout !== "json" && (isForeign || (unexplained.length > 0 && !isOneSlip) || (isFarOff && !isAlone));
    const redrawHint = mayFitOther ? redrawGameHint(grid, truth.game) : undefined;
    if (redrawHint) judgement.findings.push(general("note", redrawHint));
    // Other pays change best play, and with it every figure.
    if (redrawHint || (truth.situation.redraw && faults.some(({ claim }) => claim.quantity === "pay"))) return;
    if (mayFitOther && grid.rows.length <= MOST_RETRIED_ROWS) {
      const sample = await this.observe(grid, truth).catch(ignoreRefusal);
      const games = otherGames(table, isFarOff, grid.isOverlap ? undefined : sample);
      const fitsOther = await this.tryOtherGames(games, grid, judgement, async (other) => {
        const retried = (await this.compare(grid, other, false)).table.judgement;
        return statusOf(retried) === "right" && retried.cells >= judgement.cells;
      });
      for (const { finding } of fitsOther ? faults : []) finding.hint = null;
      if (fitsOther || (isFarOff && this.explainAsSample(table, sample, wrongRows))) return;
    }
    if (!grid.isOverlap) await this.explainOverlaps(unexplained.filter(canIncludeBetter), truth.situation);
  }

  /** Whether a table that is far off may be a sample, by its counts or by its title. */
  private explainAsSample(table: NamedTable, sample: Observed | undefined, wrongRows: number): boolean {
    const { judgement, entries, titles, truth } = table;
    const isLikeSample = sample !== undefined && looksLikeSample(sample);
    const note = `these counts look like a sample; to test them as one, add ${flag("observed")}`;
    if (isLikeSample) judgement.findings.push(general("note", note));
    if (sample?.tally && addsUpTo(sample.tally.column, truth.total)) return isLikeSample;
    const isFair = isLikeSample && entries.length > 2 && statusOf(judgeSample(sample, this.options.alpha)) === "right";
    if (!isFair && !(wrongRows > 1 && titles.some(speaksOfSample))) return isLikeSample;
    judgement.excuse = { reason: `is a sample, which ${flag("observed")} would test` };
    return true;
  }

  private async explainOverlaps(suspects: Fault[], situation: Situation): Promise<void> {
    if (suspects.length === 0 || situation.redraw || !isCheap(situation)) return;
    for (const { finding, claim, facts, entry } of suspects) {
      const rule = entry.exact.parts.at(0);
      if (!rule || rule === situation.game.rules.length) continue;
      if (!fits(claim, { ...facts, hands: await this.truths.overlapOf(situation, rule) })) continue;
      finding.hint = "better hands are counted too: it has every hand that the rule applies to";
    }
  }

  /** Whether the table passes in one of the games. The first such game becomes its note and its excuse. */
  private async tryOtherGames(
    games: Iterable<OtherGame>,
    grid: Grid,
    judgement: Judgement,
    passes: (other: Truth) => Promise<boolean>,
  ): Promise<boolean> {
    for (const { situation, what, option } of games) {
      if (!(await passes(await this.truths.of(situation, grid.isOverlap)).catch(ignoreRefusal))) continue;
      judgement.findings.push(general("note", `the whole table fits ${what}; it passes with ${option}`));
      judgement.excuse = { reason: `fits ${what}, and passes with ${option}` };
      return true;
    }
    return false;
  }

  private async compare(grid: Grid, truth: Truth, strict = this.options.strict): Promise<ExactJudgement> {
    const table = await runWithPauses(nameRows(grid, truth, this.options.name), this.options);
    return runWithPauses(judgeExact(table, { ...this.options, strict }), this.options);
  }

  private async observe(grid: Grid, truth: Truth): Promise<Observed> {
    return observe(await runWithPauses(nameRows(grid, truth, this.options.name), this.options), this.options);
  }
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

/** A word such as "Run" or "Set" may name a hand by chance. */
function isMostlyUnknown({ entries, unread }: NamedTable): boolean {
  return unread.length >= 2 * entries.filter(({ isTotal }) => !isTotal).length;
}
