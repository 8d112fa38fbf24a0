import { sum } from "../../../basics/combinatorics.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import type { Grid } from "../find/grid.js";
import { accuracy, claimOf } from "../read/claim.js";
import { figuresIn } from "../read/figure.js";
import { MARKS } from "../read/numeral.js";
import { type RowTruth, Truth } from "../truth.js";
import { looseKey, plainWords } from "../words/keys.js";
import { CHANCES } from "../words/meaning.js";
import { EXCLUDING, INCLUDING, NARROWING, NOTHING_NAMES, namesIn, OR_BETTER } from "../words/rule-words.js";
import type { Frame, KnownRow } from "./frame.js";

/** Each unread row's count is tried against every other row. */
const MOST_UNREAD = 8;

/** Tells which hands a row covers, which may depend on the other rows: "Straight flush" is 36 hands or 40. */
export class RowReader {
  private readonly present: Set<KnownRow["name"]>;
  /** Counts that rows which were not read may have taken from the others. */
  private readonly taken: number[];

  constructor(
    private readonly grid: Grid,
    private readonly frame: Frame,
    private readonly truth: Truth,
    private readonly known: readonly KnownRow[],
    unread: readonly Row[],
  ) {
    this.present = new Set(known.map(({ name }) => name));
    const columns = Array.from(unread.at(0)?.cells ?? [], (_, column) =>
      unread
        .slice(0, MOST_UNREAD)
        .map(({ cells }) => (/^\d[\d,. ]*$/.test(cells[column] ?? "") ? Number(cells[column].replace(/\D/g, "")) : 0)),
    );
    this.taken = [...new Set(columns.flatMap((counts) => [...counts, sum(counts)]))]
      .filter((count) => count > 0)
      .slice(0, 50);
  }

  /** The reading that fits most of the row's figures. Undefined if the name may narrow its rule, and no figure fits. */
  truthOf(item: KnownRow): RowTruth | undefined {
    const { truth, grid } = this;
    const { row, name, score } = item;
    if (score !== undefined) return truth.ofScore(score, typeof name === "number" ? name : undefined);
    if (name === "total") return truth.ofAll();
    if (name === "top") return this.top();
    if (grid.own && typeof name === "number" && (grid.isOverlap || this.partsOf(name).length === 1))
      return truth.ofRules([name]);
    const whole = typeof name === "number" ? this.readingsOf(item, name) : [this.rest(item)];
    const readings = [
      ...whole,
      ...this.taken.flatMap((count) => whole.flatMap((reading) => (count < reading.count ? less(reading, count) : []))),
    ];
    const isNarrowed = item.isDescribed || NARROWING.test(this.asideOf(item));
    if (readings.length === 1 && !isNarrowed) return readings[0];
    const fits = readings.map((reading) => rightCells(row, reading.count, truth.total));
    const most = Math.max(...fits);
    return most === 0 && isNarrowed ? undefined : readings[fits.indexOf(most)];
  }

  /** In a pay table, "Nothing" is every hand that does not pay. */
  mayBeRest({ row, name }: KnownRow): boolean {
    if (name === "rest") return true;
    const key = this.grid.own || this.frame.by === "score" ? "" : looseKey(row.cells[this.frame.nameColumn!]);
    return key !== "" && namesIn(NOTHING_NAMES).some((text) => looseKey(text) === key);
  }

  /** The likeliest first. */
  private readingsOf(item: KnownRow, rule: number): RowTruth[] {
    const { truth } = this;
    const aside = this.asideOf(item);
    if (OR_BETTER.test(aside) && !NARROWING.test(aside)) return [truth.ofRules([rule, ...Array<number>(rule).keys()])];
    const alone = this.withoutTop(truth.ofRules([rule]));
    if (INCLUDING.test(aside) && !EXCLUDING.test(aside)) {
      const named = aside.split(INCLUDING).flatMap((side) => side.split(/[(),/&]| (?:and|und|et|y) /));
      const rules = named
        .flatMap((text) => this.frame.names.find(text.trim()) ?? [])
        .filter((name) => typeof name === "number");
      const joined = [...new Set([rule, ...rules].flatMap((whole) => this.partsOf(whole, true)))];
      return [truth.ofRules(joined), truth.ofRules([...new Set([rule, ...rules])])];
    }
    if (this.grid.isOverlap || EXCLUDING.test(aside)) return [alone];
    const parts = this.partsOf(rule);
    return [
      ...(parts.length > 1 ? [truth.ofRules(parts)] : []),
      alone,
      ...(this.mayBeRest(item) ? [{ ...this.rest(item), name: alone.name }] : []),
    ];
  }

  /** A row's name, unless it is just what the game or the user calls the rule. */
  private asideOf({ row, name, isDescribed }: KnownRow): string {
    const text = row.cells[this.frame.nameColumn!];
    const rule = typeof name === "number" ? this.truth.game.rules.at(name)?.definition : undefined;
    const key = looseKey(text.replace(/^\d+\W+/, ""));
    const isGameName = rule && [rule.name, ...(rule.aliases ?? [])].some((known) => looseKey(known) === key);
    const { names } = this.frame;
    return isGameName || isDescribed || names.isGiven(text) || names.inPayTables(text) !== undefined
      ? ""
      : plainWords(text);
  }

  /** A rule, and those that are `partOf` it and have no row. */
  private partsOf(rule: number, evenWithRows = false): number[] {
    const { game } = this.truth;
    const joined = [rule];
    for (const whole of joined) {
      for (const [part, { definition }] of game.rules.entries()) {
        const isPart = definition.partOf === ruleName(game, whole) && (evenWithRows || !this.present.has(part));
        if (isPart && !joined.includes(part)) joined.push(part);
      }
    }
    return joined;
  }

  private rest(item: KnownRow): RowTruth {
    const others = this.known.filter((other) => other !== item && typeof other.name === "number");
    const covered = new Set(others.flatMap(({ name }) => this.partsOf(name as number)));
    // The last rule leads, so that the rest counts as the worst hands.
    const rules = [...this.truth.counts.keys()].filter((rule) => !covered.has(rule)).reverse();
    return { ...this.truth.ofRules(rules), name: "All other hands" };
  }

  private top(): RowTruth {
    const rule = this.frame.names.topRule!;
    const score = this.truth.ofRules([rule]).entries.at(0)?.score ?? 0;
    return { ...this.truth.ofScore(score, rule), parts: [] };
  }

  private withoutTop(reading: RowTruth): RowTruth {
    if (!this.present.has("top") || reading.parts[0] !== this.frame.names.topRule) return reading;
    return { ...less(reading, this.top().count), entries: reading.entries.slice(1) };
  }
}

/** Without some of its best hands. */
function less(reading: RowTruth, count: number): RowTruth {
  return { ...reading, count: reading.count - count, worse: reading.worse - count };
}

/** The cells that are right for this many hands, as a count or as any kind of chance. */
function rightCells({ cells }: Row, hands: number, total: number): number {
  return cells.filter((cell) => {
    const figure = figuresIn(cell)?.[0];
    const claims = MARKS.flatMap((mark) =>
      ["count" as const, ...CHANCES].map((bare) => figure && claimOf(figure, mark, bare)),
    );
    return claims.some((claim) => claim && accuracy(claim, { hands, total, entries: [] }) === "right");
  }).length;
}
