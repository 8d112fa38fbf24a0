import { sum } from "../../../basics/combinatorics.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import type { ExactRow } from "../exact-table.js";
import { accuracy, claimOf } from "../read/claim.js";
import { figuresIn } from "../read/figure.js";
import { MARKS } from "../read/numeral.js";
import { CHANCES } from "../words/headings.js";
import { looseKey, plainWords } from "../words/keys.js";
import { EXCLUDING, INCLUDING, NARROWING, NOTHING_NAMES, namesIn, OR_BETTER } from "../words/rule-words.js";
import type { KnownRow, TableStructure } from "./structure.js";

/** Each unread row's count is tried against every other row. */
const MOST_UNREAD = 8;

/** Tells which hands a row covers, which may depend on the other rows: "Straight flush" is 36 hands or 40. */
export class RowMatcher {
  private readonly present: Set<KnownRow["name"]>;
  /** Counts that rows which were not read may have taken from the others. */
  private readonly taken: number[];

  constructor(
    private readonly table: TableStructure,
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

  /** The hands that fit most of the row's figures. Undefined if the name may narrow its rule, and no figure fits. */
  exactRowOf(item: KnownRow): ExactRow | undefined {
    const { exact, grid } = this.table;
    const { row, name, score } = item;
    if (score !== undefined) return exact.ofScore(score, typeof name === "number" ? name : undefined);
    if (name === "total") return exact.ofAll();
    if (name === "top") return this.top();
    if (grid.ownFormat && typeof name === "number" && (grid.isOverlap || this.partsOf(name).length === 1))
      return exact.ofRules([name]);
    const whole = typeof name === "number" ? this.candidatesFor(item, name) : [this.rest(item)];
    const reduced = this.taken.flatMap((count) => whole.map((candidate) => withoutBest(candidate, count)));
    const candidates = [...whole, ...reduced.filter(({ count }) => count > 0)];
    const isNarrowed = item.isDescribed || NARROWING.test(this.qualifierOf(item));
    if (candidates.length === 1 && !isNarrowed) return candidates[0];
    const fits = candidates.map((candidate) => rightCells(row, candidate.count, exact.total));
    const most = Math.max(...fits);
    return most === 0 && isNarrowed ? undefined : candidates[fits.indexOf(most)];
  }

  /** In a pay table, "Nothing" is every hand that does not pay. */
  mayBeRest({ row, name }: KnownRow): boolean {
    if (name === "rest") return true;
    const { grid, by, nameColumn } = this.table;
    const key = grid.ownFormat || by === "score" ? "" : looseKey(row.cells[nameColumn!]);
    return key !== "" && namesIn(NOTHING_NAMES).some((text) => looseKey(text) === key);
  }

  /** The likeliest first. */
  private candidatesFor(item: KnownRow, rule: number): ExactRow[] {
    const { exact, grid, names } = this.table;
    const qualifier = this.qualifierOf(item);
    if (OR_BETTER.test(qualifier) && !NARROWING.test(qualifier))
      return [exact.ofRules([rule, ...Array<number>(rule).keys()])];
    const alone = this.withoutTop(exact.ofRules([rule]));
    if (INCLUDING.test(qualifier) && !EXCLUDING.test(qualifier)) {
      const named = qualifier.split(INCLUDING).flatMap((side) => side.split(/[(),/&]| (?:and|und|et|y) /));
      const rules = named.flatMap((text) => names.find(text.trim()) ?? []).filter((name) => typeof name === "number");
      const joined = [...new Set([rule, ...rules].flatMap((whole) => this.partsOf(whole, true)))];
      return [exact.ofRules(joined), exact.ofRules([...new Set([rule, ...rules])])];
    }
    if (grid.isOverlap || EXCLUDING.test(qualifier)) return [alone];
    const parts = this.partsOf(rule);
    return [
      ...(parts.length > 1 ? [exact.ofRules(parts)] : []),
      alone,
      ...(this.mayBeRest(item) ? [{ ...this.rest(item), name: alone.name }] : []),
    ];
  }

  /** A row's name, unless it is just what the game or the user calls the rule. */
  private qualifierOf({ row, name, isDescribed }: KnownRow): string {
    const { exact, names, nameColumn } = this.table;
    const text = row.cells[nameColumn!];
    const rule = typeof name === "number" ? exact.game.rules.at(name)?.definition : undefined;
    const key = looseKey(text.replace(/^\d+\W+/, ""));
    const isGameName = rule && [rule.name, ...(rule.aliases ?? [])].some((known) => looseKey(known) === key);
    const isPlain = isGameName || isDescribed || names.isGiven(text) || names.inPayTables(text) !== undefined;
    return isPlain ? "" : plainWords(text);
  }

  /** A rule, and those that are `partOf` it and have no row. */
  private partsOf(rule: number, evenWithRows = false): number[] {
    const { game } = this.table.exact;
    const joined = [rule];
    for (const whole of joined) {
      for (const [part, { definition }] of game.rules.entries()) {
        const isPart = definition.partOf === ruleName(game, whole) && (evenWithRows || !this.present.has(part));
        if (isPart && !joined.includes(part)) joined.push(part);
      }
    }
    return joined;
  }

  private rest(item: KnownRow): ExactRow {
    const others = this.known.filter((other) => other !== item && typeof other.name === "number");
    const covered = new Set(others.flatMap(({ name }) => this.partsOf(name as number)));
    // The last rule leads, so that the rest counts as the worst hands.
    const rules = [...this.table.exact.counts.keys()].filter((rule) => !covered.has(rule)).reverse();
    return { ...this.table.exact.ofRules(rules), name: "All other hands" };
  }

  private top(): ExactRow {
    const rule = this.table.names.topRule!;
    const score = this.table.exact.ofRules([rule]).outcomes.at(0)?.score ?? 0;
    return { ...this.table.exact.ofScore(score, rule), covered: [] };
  }

  private withoutTop(candidate: ExactRow): ExactRow {
    if (!this.present.has("top") || candidate.covered[0] !== this.table.names.topRule) return candidate;
    return { ...withoutBest(candidate, this.top().count), outcomes: candidate.outcomes.slice(1) };
  }
}

/** Without some of its best hands. */
function withoutBest(candidate: ExactRow, count: number): ExactRow {
  return { ...candidate, count: candidate.count - count, worse: candidate.worse - count };
}

/** The cells that are right for this many hands, as a count or as any kind of chance. */
function rightCells({ cells }: Row, hands: number, total: number): number {
  return cells.filter((cell) => {
    const figure = figuresIn(cell)?.[0];
    const claims = MARKS.flatMap((mark) =>
      ["count" as const, ...CHANCES].map((bare) => figure && claimOf(figure, mark, bare)),
    );
    return claims.some((claim) => claim && accuracy(claim, { hands, total, outcomes: [] }) === "right");
  }).length;
}
