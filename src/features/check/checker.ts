import { sum } from "../../basics/combinatorics.js";
import { asFlag, InputError, unlessRefused } from "../../basics/errors.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { inFile, sourceName } from "../../formats/read/read-file.js";
import { readTable } from "../../formats/read/read-table.js";
import { subjectOf } from "../../formats/result.js";
import { dealCount } from "../../model/deal.js";
import type { Situation } from "../../model/situation.js";
import { overlapCounts } from "../frequencies/enumerate.js";
import { type ExactOptions, exactHands } from "../frequencies/exact-hands.js";
import { type Grid, gridOf } from "./find/grid.js";
import { judgeSummary, readOwnJson } from "./find/own-json.js";
import { type ExactJudgement, judgeExact } from "./judge/exact.js";
import { canIncludeBetter, type Fault, fits } from "./judge/mistakes.js";
import { HINT_SECONDS, isCheap, otherGames } from "./judge/other-games.js";
import { judgeSample, looksLikeSample, type Observed, readSample } from "./judge/sample.js";
import { emptyJudgement, type FileResult, general, type Judgement, statusOf } from "./result.js";
import { Truth } from "./truth.js";

export const TABLE_BYTES = 10_000_000;
const DEFAULT_ALPHA = 0.01;
/** Longer tables are not read again for each other game. */
const MOST_RETRIED_ROWS = 10_000;

export interface CheckOptions extends WorkOptions {
  strict?: boolean;
  observed?: boolean;
  alpha?: number;
  encoding?: string;
}

/** Checks tables against one situation, and works each exact table out only once. */
export class Checker {
  private readonly truths = new Map<string, Truth>();

  constructor(
    private readonly situation: Situation,
    private readonly options: CheckOptions = {},
  ) {}

  /** Bad input does not throw: it is among the result's problems, each of which names the file. */
  async check(path: string, bytes: Iterable<Uint8Array>): Promise<FileResult> {
    const file = sourceName(path);
    try {
      const limits = { row: TABLE_BYTES, workbook: TABLE_BYTES };
      const table = await readTable(bytes, { encoding: this.options.encoding, limits });
      const rows = [...table.batches].flat();
      if (rows.length === 0) throw new InputError("nothing to check: it is empty");
      const json = table.layout.kind === "json" ? readOwnJson(rows) : undefined;
      const situation = json?.situation ?? this.situation;
      const parts: Judgement[] = [];
      for (const grid of json?.grids ?? [gridOf(rows, table.layout)]) parts.push(await this.judge(grid, situation));
      if (json && !parts[0].sample) parts.push(judgeSummary(json, await this.truthOf(situation)));
      const whole = joined(parts);
      const { game, hold, dead } = subjectOf(situation);
      return {
        ...whole,
        file,
        against: { game: game.name, hold, dead },
        remarks: [...table.remarks(), ...whole.remarks],
        problems: whole.problems.map(({ kind, message }) => ({ kind, message: `${file}: ${message}` })),
      };
    } catch (error) {
      const worded = inFile(path, error);
      if (!(worded instanceof InputError)) throw worded;
      return {
        ...emptyJudgement(),
        file,
        against: null,
        problems: [{ kind: "unreadable", message: worded.messageWith(asFlag) }],
      };
    }
  }

  private async judge(grid: Grid, situation: Situation): Promise<Judgement> {
    const { observed, alpha = DEFAULT_ALPHA, strict = false } = this.options;
    const truth = await this.truthOf(situation, grid.isOverlap);
    if (observed || grid.isSample) return judgeSample(readSample(grid, truth), alpha);
    const exact = judgeExact(grid, truth, strict);
    if (grid.isOverlap) exact.judgement.remarks.push("it counts each rule on its own, as enumerate --overlap does");
    if (exact.faults.length > 0 || exact.judgement.problems.length > 0) await this.explain(grid, truth, exact);
    return exact.judgement;
  }

  /** Adds the explanations that need other exact tables. */
  private async explain(grid: Grid, truth: Truth, { judgement, faults }: ExactJudgement): Promise<void> {
    const unexplained = faults.filter(({ finding }) => finding.hint === null);
    const wrongRows = new Set(faults.map(({ entry }) => entry)).size;
    const isFarOff = 2 * wrongRows > judgement.rows || judgement.cells === 0;
    // An unknown name may belong to another game, but a cell that cannot be read is unreadable in all of them.
    const isForeign = judgement.problems.some(({ kind }) => kind !== "unreadable");
    // One wrong row in a full table is a slip: another game's table would differ in two, since the total is the same.
    const isOneSlip = faults.length === 1 || (wrongRows === 1 && !judgement.lacksRows);
    const mayFitOther = isForeign || (unexplained.length > 0 && !isOneSlip);
    if (mayFitOther && grid.layout !== "json" && grid.rows.length <= MOST_RETRIED_ROWS) {
      const sample = unlessRefused(() => readSample(grid, truth));
      for (const { situation, what, option } of otherGames(truth.situation, grid, isFarOff)) {
        if (sample && !grid.isOverlap && !mayAddUp(sample, Number(dealCount(situation)))) continue;
        if (!isCheap(situation, HINT_SECONDS)) continue;
        const other = await this.truthOf(situation, grid.isOverlap);
        const retried = unlessRefused(() => judgeExact(grid, other, false).judgement);
        if (!retried || statusOf(retried) !== "right" || retried.cells < judgement.cells) continue;
        for (const { finding } of faults) finding.hint = null;
        judgement.findings.push(general("note", `the whole table fits ${what}; it passes with ${option}`));
        return;
      }
      if (isFarOff && sample && looksLikeSample(sample, truth)) {
        judgement.findings.push(
          general("note", "these counts look like a sample; to test them as one, add --observed"),
        );
        return;
      }
    }
    if (!grid.isOverlap) await this.explainOverlaps(unexplained.filter(canIncludeBetter), truth.situation);
  }

  private async explainOverlaps(suspects: Fault[], situation: Situation): Promise<void> {
    const { game } = situation;
    const counts = new Map<number, number>();
    for (const { finding, claim, facts, entry } of suspects) {
      const [rule] = entry.exact.parts;
      if (rule === 0 || rule === game.rules.length || !(counts.has(rule) || isCheap(situation))) continue;
      const alone = { ...situation, game: { ...game, rules: [game.rules[rule]] } };
      if (!counts.has(rule)) counts.set(rule, (await overlapCounts(alone, this.workFor(alone)))[0]);
      if (!fits(claim, { ...facts, hands: counts.get(rule)! })) continue;
      finding.hint = "better hands are counted too: it has every hand that the rule applies to";
    }
  }

  private workFor(situation: Situation): ExactOptions {
    return { ...this.options, method: isCheap(situation) ? "count" : undefined };
  }

  private async truthOf(situation: Situation, isOverlap = false): Promise<Truth> {
    const key = JSON.stringify([situation.game.definition, situation.hold, situation.dead, isOverlap]);
    let truth = this.truths.get(key);
    if (!truth) {
      const work = this.workFor(situation);
      const overlap = isOverlap ? await overlapCounts(situation, work) : undefined;
      this.truths.set(key, (truth = new Truth(situation, await exactHands(situation, work), overlap)));
    }
    return truth;
  }
}

/** Spares the counting of a game whose number of hands a table's counts rule out. */
function mayAddUp({ observations, judgement }: Observed, total: number): boolean {
  const hands = sum(observations.map(({ observed }) => observed));
  const isComplete = judgement.problems.length === 0 && observations.every(({ line }) => line !== null);
  return isComplete && hands < total / 2 ? false : hands <= total;
}

/** The tables of one JSON file as one. A sample is tested by rule; its scores only add what is impossible. */
function joined([first, ...others]: Judgement[]): Judgement {
  return others.reduce(
    (whole, part) => ({
      ...whole,
      findings: [...whole.findings, ...(part.sample?.impossible ?? part.findings)],
      problems: [...whole.problems, ...part.problems],
      leftOut: [...new Set([...whole.leftOut, ...part.leftOut])],
      cells: whole.cells + part.cells,
      lacksRows: whole.lacksRows || part.lacksRows,
    }),
    first,
  );
}
