import { sum } from "../../basics/combinatorics.js";
import { entriesOf, rowTotal, type Tally, type TallyEntry, totalOf } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { type Game, isPayTable, payOf, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import type { Situation } from "../../model/situation.js";
import { overlapCounts } from "../frequencies/enumerate.js";
import { type ExactOptions, exactHands, exactSeconds } from "../frequencies/exact-hands.js";
import { ruleRows } from "../frequencies/rows.js";
import { printedForms } from "./words/keys.js";

/** The exact values for one row of a table. */
export interface RowTruth {
  name: string;
  /** Our smallest rows that it covers: rule numbers, or places in `Truth.entries`. Empty for an impossible score. */
  parts: number[];
  count: number;
  /** With all better hands, and with all worse ones. */
  better: number;
  worse: number;
  /** Highest first. */
  entries: TallyEntry[];
  /** In a pay table, where all its hands pay the same. */
  pay?: number;
}

/** A situation's exact values, by the ways in which a table may ask for them. */
export class Truth {
  readonly game: Game;
  readonly total: number;
  readonly entries: TallyEntry[];
  /** By rule; Nothing is last, where there are such hands. */
  readonly counts: number[];
  private readonly places = new Map<number, number[]>();
  private readonly before: number[] = [0];
  private readonly byRules = new Map<string, RowTruth>();
  private labels: Map<string, number[]> | undefined;

  /** `overlap` replaces the rules' counts with those of each rule on its own. */
  constructor(
    readonly situation: Situation,
    tally: Tally,
    overlap?: number[],
  ) {
    this.game = situation.game;
    this.total = totalOf(tally);
    this.entries = entriesOf(tally);
    this.counts = ruleRows(this.game, tally).map((rule) => overlap?.[rule] ?? rowTotal(tally, rule));
    for (const [place, { score, count }] of this.entries.entries()) {
      this.places.set(score, [...(this.places.get(score) ?? []), place]);
      this.before.push(this.before[place] + count);
    }
  }

  /** A rule, with those that are counted under it. */
  ofRules(rules: number[]): RowTruth {
    const row = this.byRules.get(rules.join()) ?? {
      name: ruleName(this.game, rules[0]),
      parts: rules,
      count: sum(rules.map((rule) => this.counts[rule] ?? 0)),
      better: sum(this.counts.filter((_, rule) => rule <= rules[0] || rules.includes(rule))),
      worse: sum(this.counts.filter((_, rule) => rule >= rules[0] || rules.includes(rule))),
      entries: this.entries.filter(({ rule }) => rules.includes(rule)),
      pay: this.commonPay(rules),
    };
    this.byRules.set(rules.join(), row);
    return row;
  }

  ofScore(score: number, rule?: number): RowTruth {
    const tied = this.places.get(score) ?? [];
    const parts = tied.filter((place) => rule === undefined || this.entries[place].rule === rule);
    const entries = parts.map((place) => this.entries[place]);
    const first = tied[0] ?? this.firstBelow(score);
    const label = this.game.ranked && entries.length > 0 ? labelOf(this.game, entries[0].rule, score) : undefined;
    return {
      name: label ?? (rule === undefined ? `Score ${score}` : `${ruleName(this.game, rule)}, score ${score}`),
      parts,
      count: sum(entries.map(({ count }) => count)),
      better: this.before[first + tied.length],
      worse: this.total - this.before[first],
      entries,
      pay: score,
    };
  }

  ofAll(): RowTruth {
    const { total, entries } = this;
    return { name: "Total", parts: [], count: total, better: total, worse: total, entries };
  }

  hasScore(score: number | undefined): boolean {
    return score !== undefined && this.places.has(score);
  }

  /** The outcomes with a label such as "Full house: A K", given as an `exactKey`. */
  labelled(key: string): TallyEntry[] {
    if (!this.labels) {
      this.labels = new Map();
      for (const [place, { rule, score }] of this.entries.entries()) {
        for (const form of new Set(printedForms(labelOf(this.game, rule, score)))) {
          this.labels.set(form, [...(this.labels.get(form) ?? []), place]);
        }
      }
    }
    return (this.labels.get(key) ?? []).map((place) => this.entries[place]);
  }

  private commonPay(rules: number[]): number | undefined {
    const pays = new Set(rules.map((rule) => payOf(this.game, rule)));
    return isPayTable(this.game) && pays.size === 1 ? [...pays][0] : undefined;
  }

  private firstBelow(score: number): number {
    const place = this.entries.findIndex((entry) => entry.score < score);
    return place < 0 ? this.entries.length : place;
  }
}

/** Works each exact table out only once, however many files ask for it. */
export class Truths {
  private readonly known = new Map<string, Truth>();
  private readonly overlaps = new Map<string, number>();

  constructor(private readonly work: WorkOptions) {}

  async of(situation: Situation, isOverlap = false): Promise<Truth> {
    const key = keyOf(situation, isOverlap);
    let truth = this.known.get(key);
    if (!truth) {
      const work = this.workFor(situation);
      const overlap = isOverlap ? await overlapCounts(situation, work) : undefined;
      this.known.set(key, (truth = new Truth(situation, await exactHands(situation, work), overlap)));
    }
    return truth;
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
