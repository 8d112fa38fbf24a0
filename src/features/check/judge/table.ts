import { asFlag, InputError } from "../../../basics/errors.js";
import { runWithPauses } from "../../../engine/work/pause.js";
import { handTotal } from "../../../model/redraw.js";
import type { Situation } from "../../../model/situation.js";
import type { Grid } from "../find/grid.js";
import type { NamedTable } from "../name/entries.js";
import { NoRowsError } from "../name/key-columns.js";
import { type CheckOptions, flag } from "../options.js";
import { addsUpTo } from "../read/counts.js";
import { emptyJudgement, general, type Judgement, statusOf } from "../result.js";
import { Truth } from "../truth.js";
import { isCheap, Truths } from "../truths.js";
import { speaksOfSample } from "../words/sizes.js";
import { withOtherHolds } from "./equal-holds.js";
import { type ExactJudgement, judgeExact } from "./exact.js";
import { canIncludeBetter, type Fault, fits } from "./mistakes.js";
import { type Observed, observe } from "./observations.js";
import { type OtherGame, otherGames } from "./other-games.js";
import { redrawGameHint } from "./return-tables.js";
import { distanceOf, judgeSample, looksLikeSample } from "./sample.js";

const DEFAULT_ALPHA = 0.01;
/** Longer tables are not read again for each other game. */
const MOST_RETRIED_ROWS = 10_000;

export interface Verdict {
  judgement: Judgement;
  /**
   * Why the table may be left out. "unrelated": nothing shows that it is about this game's hands at all. "other": it is
   * about them, but in another game or in a sample.
   */
  excuse?: { kind: "unrelated" } | { kind: "other"; reason: string };
}

const UNRELATED = { kind: "unrelated" } as const;

/** Judges one table, and explains one that fails. */
export class TableJudge {
  constructor(
    private readonly truths: Truths,
    private readonly options: CheckOptions,
  ) {}

  /** `isAlone` if the document has no other table, so that no excuse is worth a search. */
  async judge(grid: Grid, situation: Situation, isAlone: boolean): Promise<Verdict> {
    const truth = await this.truths.of(situation, grid.isOverlap);
    try {
      if (grid.own === "runs") {
        throw new NoRowsError(
          "nothing to check: this summary of runs has no counts; write them with -f csv or -f json",
        );
      }
      const isSample = this.options.observed || this.options.total !== undefined || grid.isSample;
      return await (isSample ? this.judgeAsSample(grid, truth, isAlone) : this.judgeAsExact(grid, truth, isAlone));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const judgement: Judgement = {
        ...emptyJudgement(),
        problems: [{ kind: "unreadable", message: error.messageWith(asFlag) }],
      };
      return { judgement, excuse: error instanceof NoRowsError ? UNRELATED : undefined };
    }
  }

  private async judgeAsSample(grid: Grid, truth: Truth, isAlone: boolean): Promise<Verdict> {
    const observed = await this.observe(grid, truth);
    const judgement = this.tested(observed);
    const { table, tally } = observed;
    if (isAlone || statusOf(judgement) === "right") return { judgement };
    const isGuess = table.frame.isGuess || tally?.column.heading.role === "unknown";
    // Payouts and ranks are whole numbers too, but nothing like the hands' shares.
    if (!tally || isMostlyUnknown(table) || (isGuess && distanceOf(observed) > 0.5))
      return { judgement, excuse: UNRELATED };
    const other = await this.otherGameFor(grid, truth, true, async (values) => {
      const again = await this.observe(grid, values);
      const retried = this.tested(again);
      return statusOf(retried) === "right" && !again.untested && !retried.sample!.isTooSmall;
    });
    return other ? fitting(judgement, other) : { judgement };
  }

  private async judgeAsExact(grid: Grid, truth: Truth, isAlone: boolean): Promise<Verdict> {
    const exact = await this.judgedUnderAnyHolds(grid, truth);
    const { judgement, faults, table, columns } = exact;
    if (grid.isOverlap) judgement.remarks.push("it counts each rule on its own, as enumerate --overlap does");
    if (faults.length === 0 && judgement.problems.length === 0) return { judgement };
    const isGuess = (exact.isGuess || table.frame.isGuess) && 2 * judgement.rowsRight < judgement.rows;
    const isUnrelated = columns.length === 0 || isGuess || (judgement.rowsRight === 0 && isMostlyUnknown(table));
    const mayBeOurs =
      isAlone ||
      !isUnrelated ||
      ((exact.hasForeign || columns.length > 0) && table.entries.length > 2 && !table.frame.isGuess);
    const explained = mayBeOurs ? await this.explained(exact, truth, isAlone) : undefined;
    const excuse = explained?.excuse ?? (isUnrelated ? UNRELATED : undefined);
    return { judgement, excuse };
  }

  private async judgedUnderAnyHolds(grid: Grid, truth: Truth): Promise<ExactJudgement> {
    const exact = await this.compare(grid, truth);
    const other = exact.faults.length > 0 && !grid.own ? withOtherHolds(exact.columns, truth) : undefined;
    if (!other) return exact;
    const again = await this.compare(grid, other.truth);
    again.judgement.findings.push(general("note", other.note));
    return again;
  }

  /** Adds the explanations that need other exact tables. */
  private async explained(exact: ExactJudgement, truth: Truth, isAlone: boolean): Promise<Verdict> {
    const { judgement, faults, table } = exact;
    const { grid } = table;
    const unexplained = faults.filter(({ finding }) => finding.hint === null);
    const wrongRows = new Set(faults.map(({ entry }) => entry)).size;
    const isFarOff = 2 * wrongRows > judgement.rows || judgement.cells === 0;
    // An unknown name may belong to another game, but a cell that cannot be read is unreadable in all of them.
    const isForeign = judgement.problems.some(
      ({ kind }) => kind === "unknown-name" || (kind === "no-figures" && exact.hasForeign),
    );
    // One wrong row in a full table is a slip: another game's table would differ in two, since the total is the same.
    const isOneSlip = faults.length === 1 || (wrongRows === 1 && !judgement.lacksRows);
    const mayFitOther = isForeign || (unexplained.length > 0 && !isOneSlip) || (isFarOff && !isAlone);
    const redrawHint = mayFitOther && grid.layout !== "json" ? redrawGameHint(grid, truth.game) : undefined;
    if (redrawHint) judgement.findings.push(general("note", redrawHint));
    // Other pays change best play, and with it every figure.
    const hasOtherPays = truth.situation.redraw && faults.some(({ claim }) => claim.quantity === "pay");
    if (redrawHint || hasOtherPays) return { judgement };
    if (mayFitOther && grid.layout !== "json" && grid.rows.length <= MOST_RETRIED_ROWS) {
      const sample = await this.observe(grid, truth).catch(ignoreRefusal);
      const passes = async (values: Truth): Promise<boolean> => {
        const retried = (await this.compare(grid, values, false)).judgement;
        return statusOf(retried) === "right" && retried.cells >= judgement.cells;
      };
      const other = await this.otherGameFor(grid, truth, isFarOff, passes, grid.isOverlap ? undefined : sample);
      for (const { finding } of other ? faults : []) finding.hint = null;
      if (other) return fitting(judgement, other);
      const isLikeSample = isFarOff && sample !== undefined && looksLikeSample(sample, truth);
      if (isLikeSample)
        judgement.findings.push(
          general("note", `these counts look like a sample; to test them as one, add ${flag("observed")}`),
        );
      const isFair = isLikeSample && table.entries.length > 2 && statusOf(this.tested(sample)) === "right";
      const isTitled = isFarOff && wrongRows > 1 && table.titles.some(speaksOfSample);
      if ((isFair || isTitled) && !(sample?.tally && addsUpTo(sample.tally.column, truth.total))) {
        return { judgement, excuse: { kind: "other", reason: `is a sample, which ${flag("observed")} would test` } };
      }
      if (isLikeSample) return { judgement };
    }
    if (!grid.isOverlap) await this.explainOverlaps(unexplained.filter(canIncludeBetter), truth.situation);
    return { judgement };
  }

  private compare(grid: Grid, truth: Truth, strict = this.options.strict): Promise<ExactJudgement> {
    return runWithPauses(judgeExact(grid, truth, { ...this.options, strict }), this.options);
  }

  private observe(grid: Grid, truth: Truth): Promise<Observed> {
    return runWithPauses(observe(grid, truth, this.options), this.options);
  }

  private tested(observed: Observed): Judgement {
    return judgeSample(observed, this.options.alpha ?? DEFAULT_ALPHA);
  }

  private async otherGameFor(
    grid: Grid,
    truth: Truth,
    isFarOff: boolean,
    passes: (values: Truth) => Promise<boolean>,
    counts?: Observed,
  ): Promise<OtherGame | undefined> {
    for (const other of otherGames(truth.situation, grid, isFarOff)) {
      if (counts && !mayAddUp(counts, Number(handTotal(other.situation)))) continue;
      const values = await this.truths.of(other.situation, grid.isOverlap);
      if (await passes(values).catch(ignoreRefusal)) return other;
    }
    return undefined;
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
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

function fitting(judgement: Judgement, { what, option }: OtherGame): Verdict {
  judgement.findings.push(general("note", `the whole table fits ${what}; it passes with ${option}`));
  return { judgement, excuse: { kind: "other", reason: `fits ${what}, and passes with ${option}` } };
}

/** A word such as "Run" or "Set" may name a hand by chance. */
function isMostlyUnknown({ entries, unread }: NamedTable): boolean {
  return unread.length >= 2 * entries.filter(({ isTotal }) => !isTotal).length;
}

/** Spares the counting of a game whose number of hands a table's counts rule out. */
function mayAddUp({ listedHands, isComplete, judgement }: Observed, total: number): boolean {
  return listedHands <= total && !(isComplete && judgement.problems.length === 0 && listedHands < total / 2);
}
