import { sum } from "../../basics/combinatorics.js";
import { type ExactOptions, exactHands, exactSeconds } from "../../engine/plan/hands.js";
import { entriesOf, rowTotal, type Tally, type TallyEntry, totalOf } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { type Game, isPayTable, payOf, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import type { Situation } from "../../model/situation.js";
import { overlapCounts } from "../frequencies/enumerate.js";
import { ruleRows } from "../frequencies/rows.js";
import { printedForms } from "./words/keys.js";

/** The exact values for one row of a table. */
export interface ExactRow {
  name: string;
  /** Rule numbers, or in a table of scores, places in `ExactTable.outcomes`. Empty for an impossible score. */
  covered: number[];
  count: number;
  /** With all better hands, and with all worse ones. */
  better: number;
  worse: number;
  /** Highest first. */
  outcomes: TallyEntry[];
  /** In a pay table, where all its hands pay the same. */
  pay?: number;
}

/** A situation's exact values, by the ways in which a table may ask for them. */
export class ExactTable {
  readonly game: Game;
  readonly total: number;
  readonly outcomes: TallyEntry[];
  /** By rule; Nothing is last, where there are such hands. */
  readonly counts: number[];
  private readonly places = new Map<number, number[]>();
  private readonly before: number[] = [0];
  private readonly byRules = new Map<string, ExactRow>();
  private labels: Map<string, TallyEntry[]> | undefined;

  /** `overlap` replaces the rules' counts with those of each rule on its own. */
  constructor(
    readonly situation: Situation,
    tally: Tally,
    overlap?: number[],
  ) {
    this.game = situation.game;
    this.total = totalOf(tally);
    this.outcomes = entriesOf(tally);
    this.counts = ruleRows(this.game, tally).map((rule) => overlap?.[rule] ?? rowTotal(tally, rule));
    for (const [place, { score, count }] of this.outcomes.entries()) {
      this.places.set(score, [...(this.places.get(score) ?? []), place]);
      this.before.push(this.before[place] + count);
    }
  }

  /** A rule, with those that are counted under it. */
  ofRules(rules: number[]): ExactRow {
    const row = this.byRules.get(rules.join()) ?? {
      name: ruleName(this.game, rules[0]),
      covered: rules,
      count: sum(rules.map((rule) => this.counts[rule] ?? 0)),
      better: sum(this.counts.filter((_, rule) => rule <= rules[0] || rules.includes(rule))),
      worse: sum(this.counts.filter((_, rule) => rule >= rules[0] || rules.includes(rule))),
      outcomes: this.outcomes.filter(({ rule }) => rules.includes(rule)),
      pay: this.commonPay(rules),
    };
    this.byRules.set(rules.join(), row);
    return row;
  }

  ofScore(score: number, rule?: number): ExactRow {
    const tied = this.places.get(score) ?? [];
    const covered = tied.filter((place) => rule === undefined || this.outcomes[place].rule === rule);
    const outcomes = covered.map((place) => this.outcomes[place]);
    const first = tied[0] ?? this.firstBelow(score);
    const label = this.game.ranked && outcomes.length > 0 ? labelOf(this.game, outcomes[0].rule, score) : undefined;
    return {
      name: label ?? (rule === undefined ? `Score ${score}` : `${ruleName(this.game, rule)}, score ${score}`),
      covered,
      count: sum(outcomes.map(({ count }) => count)),
      better: this.before[first + tied.length],
      worse: this.total - this.before[first],
      outcomes,
      pay: score,
    };
  }

  ofAll(): ExactRow {
    const { total, outcomes } = this;
    return { name: "Total", covered: [], count: total, better: total, worse: total, outcomes };
  }

  hasScore(score: number | undefined): boolean {
    return score !== undefined && this.places.has(score);
  }

  /** The outcomes with a label such as "Full house: A K", given as an `exactKey`. */
  labelled(key: string): TallyEntry[] {
    if (!this.labels) {
      this.labels = new Map();
      for (const outcome of this.outcomes) {
        for (const form of new Set(printedForms(labelOf(this.game, outcome.rule, outcome.score))))
          this.labels.set(form, [...(this.labels.get(form) ?? []), outcome]);
      }
    }
    return this.labels.get(key) ?? [];
  }

  private commonPay(rules: number[]): number | undefined {
    const pays = new Set(rules.map((rule) => payOf(this.game, rule)));
    return isPayTable(this.game) && pays.size === 1 ? [...pays][0] : undefined;
  }

  private firstBelow(score: number): number {
    const place = this.outcomes.findIndex((outcome) => outcome.score < score);
    return place < 0 ? this.outcomes.length : place;
  }
}

/** Works each exact table out only once, however many files ask for it. */
export class ExactTableCache {
  private readonly known = new Map<string, ExactTable>();
  private readonly overlaps = new Map<string, number>();

  constructor(private readonly work: WorkOptions) {}

  async of(situation: Situation, isOverlap = false): Promise<ExactTable> {
    const key = keyOf(situation, isOverlap);
    let exact = this.known.get(key);
    if (!exact) {
      const work = this.workFor(situation);
      const overlap = isOverlap ? await overlapCounts(situation, work) : undefined;
      this.known.set(key, (exact = new ExactTable(situation, await exactHands(situation, work), overlap)));
    }
    return exact;
  }

  /** The hands that a rule applies to, whatever else does. */
  async overlapOf(situation: Situation, rule: number): Promise<number> {
    const key = keyOf(situation, rule);
    const alone = { ...situation, game: { ...situation.game, rules: [situation.game.rules[rule]] } };
    if (!this.overlaps.has(key)) this.overlaps.set(key, (await overlapCounts(alone, this.workFor(alone)))[0]);
    return this.overlaps.get(key)!;
  }

  private workFor(situation: Situation): ExactOptions {
    return { ...this.work, method: isCheap(situation) ? "count" : undefined };
  }
}

function keyOf({ game, hold, dead }: Situation, detail: boolean | number): string {
  return JSON.stringify([game.definition, hold, dead, detail]);
}

export function isCheap(situation: Situation, seconds = 1): boolean {
  return exactSeconds(situation) <= seconds;
}
