import { sum } from "../../basics/combinatorics.js";
import { asFlag, InputError } from "../../basics/errors.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { inFile, sourceName } from "../../formats/read/read-file.js";
import { readTable } from "../../formats/read/read-table.js";
import { cardNames } from "../../model/cards.js";
import { dealCount } from "../../model/deal.js";
import type { Situation } from "../../model/situation.js";
import type { ExactOptions } from "../frequencies/exact-hands.js";
import { exactHands } from "../frequencies/exact-hands.js";
import { overlapCounts } from "../frequencies/overlap.js";
import { type Grid, gridOf } from "./grid.js";
import { CHANCES } from "./headings.js";
import { type ExactJudgement, judgeExact } from "./judge-exact.js";
import { judgeSample, looksLikeSample, readSample, type Sample } from "./judge-sample.js";
import { canIncludeBetter, type Fault, fits } from "./mistakes.js";
import { HINT_SECONDS, isCheap, otherGames } from "./other-games.js";
import { judgeSummary, readOwnJson } from "./own-json.js";
import { emptyJudgement, type FileResult, general, type Judgement, statusOf } from "./result.js";
import { storedCounts } from "./stored-counts.js";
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
  private readonly situation: Situation;
  private readonly options: CheckOptions;
  private readonly truths = new Map<string, Truth>();

  constructor(situation: Situation, options: CheckOptions = {}) {
    this.situation = situation;
    this.options = options;
  }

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
      const { game, hold, dead } = situation;
      return {
        ...whole,
        file,
        against: { game: game.definition.name, hold: cardNames(game.deck, hold), dead: cardNames(game.deck, dead) },
        remarks: [...table.remarks(), ...whole.remarks],
        problems: whole.problems.map((problem) => `${file}: ${problem}`),
      };
    } catch (error) {
      const worded = inFile(path, error);
      if (!(worded instanceof InputError)) throw worded;
      return { ...emptyJudgement(), file, against: null, problems: [worded.messageWith(asFlag)] };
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
  private async explain(grid: Grid, truth: Truth, { judgement, faults, isComplete }: ExactJudgement): Promise<void> {
    const unexplained = faults.filter(({ finding }) => finding.hint === null);
    const wrongRows = new Set(faults.map(({ entry }) => entry)).size;
    const isFarOff = 2 * wrongRows > judgement.rows || judgement.cells === 0;
    // One wrong figure is no pattern, and no other game mends a cell that cannot be read.
    const isForeign = judgement.problems.some((problem) => / has no (?:rule|score) |^nothing to check/.test(problem));
    // Hands that leave one row join another, so a full table of another game differs in two.
    const isOneSlip = faults.length === 1 || (wrongRows === 1 && isComplete);
    const mayFitOther = isForeign || (unexplained.length > 0 && !isOneSlip);
    if (mayFitOther && grid.layout !== "json" && grid.rows.length <= MOST_RETRIED_ROWS) {
      const sample = readable(() => readSample(grid, truth));
      for (const { situation, what, option } of otherGames(truth.situation, grid, isFarOff)) {
        if (sample && !grid.isOverlap && !mayAddUp(sample, Number(dealCount(situation)))) continue;
        const counts =
          judgement.by === "rule" && judgement.cells > 0 ? storedCounts(truth.situation, option) : undefined;
        if (counts && !grid.isOverlap && !mayHaveCounts(grid, situation, counts)) continue;
        if (!isCheap(situation, HINT_SECONDS)) continue;
        const other = await this.truthOf(situation, grid.isOverlap);
        const retried = readable(() => judgeExact(grid, other, false).judgement);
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
    const counts = new Map(storedCounts(situation, "--overlap")?.entries());
    for (const { finding, claim, facts, entry } of suspects) {
      const [rule] = entry.subject.parts;
      if (rule === 0 || rule === game.rules.length || !(counts.has(rule) || isCheap(situation))) continue;
      const alone = { ...situation, game: { ...game, rules: [game.rules[rule]] } };
      if (!counts.has(rule)) counts.set(rule, (await overlapCounts(alone, this.workFor(alone)))[0]);
      if (!fits(claim, { ...facts, hands: counts.get(rule)! })) continue;
      finding.hint = "better hands are counted too: it has every hand that the rule applies to";
    }
  }

  private workFor(situation: Situation): ExactOptions {
    const { threads, signal, onProgress } = this.options;
    return { threads, signal, onProgress, method: isCheap(situation) ? "count" : undefined };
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
function mayAddUp({ observations, judgement }: Sample, total: number): boolean {
  const hands = sum(observations.map(({ observed }) => observed));
  const isComplete = judgement.problems.length === 0 && observations.every(({ line }) => line !== null);
  return isComplete && hands < total / 2 ? false : hands <= total;
}

/** Spares the counting of a game whose rules or their counts the table contradicts. Scores are left open. */
function mayHaveCounts(grid: Grid, situation: Situation, counts: readonly number[]): boolean {
  const tally = counts.map((count, rule) => new Map(count > 0 ? [[rule, count]] : []));
  const exact = readable(() => judgeExact(grid, new Truth(situation, tally), false));
  if (!exact || exact.judgement.problems.some((problem) => problem.includes(" has no rule "))) return false;
  return !exact.faults.some(({ claim }) => claim.quantity === "count" || CHANCES.includes(claim.quantity));
}

function readable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The tables of one JSON file as one. A sample is tested by rule; its scores only add what is impossible. */
function joined([first, ...others]: Judgement[]): Judgement {
  return others.reduce(
    (whole, part) => ({
      ...whole,
      findings: [...whole.findings, ...part.findings.filter(({ expected }) => !part.sample || expected === "0")],
      problems: [...whole.problems, ...part.problems],
      leftOut: [...new Set([...whole.leftOut, ...part.leftOut])],
      cells: whole.cells + part.cells,
    }),
    first,
  );
}
