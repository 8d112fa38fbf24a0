import type { OptionStyle } from "../../basics/errors.js";
import { decimal, significant } from "../../basics/figures.js";
import { counted, grouped, shellWord } from "../../basics/words.js";
import type { Provenance } from "../../engine/plan/sampling.js";
import type { Summary } from "../../engine/stats/summary.js";
import { changesInWords } from "../../model/deck-words.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Game } from "../../model/game.js";
import { type Block, type Column, passage, type RowColumn } from "./output.js";

export type By = "rule" | "score";

/** Enough to tell a house edge to a thousandth of a per cent. */
export const MEAN_DIGITS = 6;

function isRanked({ rules }: GameDefinition): boolean {
  return rules[0].score === undefined;
}

/** The game's name and `what`, then a line for the known cards. */
export function heading(game: { name: string }, what: string, known: Record<string, string[]>, gap = " "): Block[] {
  const facts = Object.entries(known).flatMap(([name, cards]) =>
    cards.length > 0 ? `${name}: ${cards.join(gap)}.` : [],
  );
  return [passage("title", `${game.name}: ${what}`), ...(facts.length > 0 ? [passage("text", facts.join(" "))] : [])];
}

/** The view, with a line under its first title that says what a changed game has become. */
export function withChanges(view: Block[], game: Game): Block[] {
  return view[0]?.kind === "title"
    ? view.toSpliced(1, 0, ...changesInWords(game).map((text) => passage("text", text)))
    : view;
}

/** "3 Full house": people know a rule by its number too. Nothing has none. Before "3 lands", a number takes a point. */
export function ruleColumn({ rules }: GameDefinition): Column & { cell(row: { rule: string }): string } {
  const point = rules.some(({ name }) => /^\d/.test(name)) ? "." : "";
  const width = `${rules.length}${point}`.length;
  const numbers = new Map(rules.map(({ name }, index) => [name, `${index + 1}${point}`]));
  return {
    heading: "Rule",
    align: "left",
    cell: ({ rule }) => `${(numbers.get(rule) ?? "").padStart(width)} ${rule}`,
  };
}

/** What names a row: its rule, or its score and label. A ranked game's scores mean nothing to people. */
export function nameColumns(
  game: GameDefinition,
  by: By,
): RowColumn<{ rule: string; score?: number; label?: string }>[] {
  if (by === "rule") return [ruleColumn(game)];
  return [
    !isRanked(game) && { heading: "Score", cell: ({ score }) => String(score) },
    { heading: "Hand", align: "left", cell: ({ label = "" }) => label },
  ];
}

export function summaryBlocks(
  game: GameDefinition,
  summary: Summary,
  scores: readonly { score: number; label: string }[],
): Block[] {
  const { mean, sd, min, max, median, mode, distinct_scores: distinct } = summary;
  if (!distinct) return [];
  if (!isRanked(game)) {
    const centre = `mean ${significant(mean, MEAN_DIGITS)}, deviation ${sd && sd < 10 ? significant(sd, 4) : decimal(sd, 2)}, median ${median}, mode ${mode}`;
    return [
      passage("text", `Scores: ${centre}.`),
      passage("text", `Range: ${min} to ${max}, ${counted(distinct, "distinct score")}.`),
    ];
  }
  const label = (value: number | null): string | undefined => scores.find(({ score }) => score === value)?.label;
  return [
    passage("text", `Median: ${label(median)}. Mode: ${label(mode)}.`),
    passage("text", `Range: ${label(min)} to ${label(max)}, ${grouped(distinct)} distinct.`),
  ];
}

/** The seed and stream, on a line of their own so that the seed can be copied. */
export function seedLine({ seed, sampler }: Pick<Provenance, "seed" | "sampler">): Block {
  return passage("line", `Seed: ${shellWord(seed)} (${sampler})`);
}

/** What to say of a game that is dealt like the built-in `twin`, but lacks its limit on the cards that a hand may use. */
export function twinNotice(twin: string): (option: OptionStyle) => string {
  return (option) =>
    `Note: here a hand may use any of its cards. That is not ${twin}; for that, use ${option("game", twin)}.`;
}

/** What to say of an interrupted run; `size` is the flag that repeats it, such as "-n 262144". */
export function incompleteNotice(seed: string, size: string): string {
  return `Incomplete: interrupted. To repeat what was done: ${size} --seed ${shellWord(seed)}`;
}
