import { quoted } from "../../../basics/words.js";
import type { Row } from "../../../formats/read/row.js";
import { ruleName } from "../../../model/game.js";
import { type Grid, isSpaced, textOf } from "../find/grid.js";
import { flag } from "../options.js";
import { type Problem, problemAt } from "../result.js";
import { Truth } from "../truth.js";
import { plainWords } from "../words/keys.js";
import { CAPTION, NOTE, RUN_TITLE, SENTENCE, SUMMARY } from "../words/rule-words.js";
import { SIZE_NAME, statedSize } from "../words/sizes.js";
import { type Frame, isFigureAt, type KnownRow } from "./frame.js";

/** The search for a near name is slow, so only this many rows get it. */
const MOST_SUSPECTS = 200;
/** A name, then what starts like a figure. */
const NAME_AND_FIGURE = /^(.*?\p{L}\)?)[\s:;,=|~≈–—.-]+\d/u;
/** Where only spaces part the cells, a longer "name" is a sentence that ends in a figure. */
const MOST_NAME_WORDS = 4;

/** Tells the rows without a known name apart: some are text, and the others are meant as rows. */
export function sortStrays(
  strays: readonly Row[],
  known: readonly KnownRow[],
  grid: Grid,
  frame: Frame,
  truth: Truth,
): { text: Row[]; refused: [Row, Problem][] } {
  const text: Row[] = [];
  const refused: [Row, Problem][] = [];
  const present = new Set(known.map(({ name }) => name));
  const hands = known.filter(({ name }) => name !== "total");
  const [first, last] = [hands.at(0)?.row.line ?? 0, hands.at(-1)?.row.line ?? Infinity];
  for (const [place, row] of strays.entries()) {
    const figures = row.cells.filter((cell, column) => isFigureAt(cell, column, frame));
    const isInside = row.line >= first && row.line <= last;
    const suspect =
      place < MOST_SUSPECTS && frame.by === "rule" ? ruleMeant(row, frame, figures.length > 0, isInside) : undefined;
    const rule = present.has(suspect) && figures.length === 0 ? undefined : suspect;

    if (rule === undefined && (figures.length === 0 || isNote(row, figures, frame, isSpaced(grid.layout) && !isInside)))
      text.push(row);
    else if (figures.length === 0)
      refused.push([row, problemAt(row.line, `cannot read ${quoted(textOf(row))} as a row`)]);
    else refused.push([row, unknownName(row, frame, truth, present.has(rule) ? undefined : rule)]);
  }
  return { text, refused };
}

/** A line with figures that claims nothing about any hand: "House edge, 7.28%", or "Not found, 0". */
function isNote(row: Row, figures: string[], { names }: Frame, isOutside: boolean): boolean {
  const name = plainWords(row.cells.find(Boolean) ?? "");
  if ((SUMMARY.test(name) && !names.atStart(name)) || (NOTE.test(name) && figures.length === 1)) return true;
  if (figures.every((figure) => !/[1-9]/.test(figure))) return true;
  if (figures.length === 1 && (SIZE_NAME.test(name) || (isOutside && statedSize(textOf(row))))) return true;
  return isOutside && (name.split(" ").length > MOST_NAME_WORDS || SENTENCE.test(name) || CAPTION.test(name));
}

/** The rule of a line that is meant as a row, though it has another separator, or a slip in its name. */
function ruleMeant(row: Row, { names, nameColumn }: Frame, hasFigures: boolean, isInside: boolean): number | undefined {
  if (hasFigures) return names.nearest(row.cells[nameColumn ?? -1] ?? "");
  const text = textOf(row).slice(0, 200);
  if (RUN_TITLE.test(text)) return undefined;
  const head = isInside ? names.find(/^([^:=]+)[:=].*\d/.exec(text)?.[1] ?? "") : undefined;
  if (typeof head === "number") return head;
  const name = NAME_AND_FIGURE.exec(text)?.[1];
  // A sentence goes on after its figure.
  if (name === undefined || (text.slice(name.length).match(/\p{L}{2,}/gu) ?? []).length > 2) return undefined;
  const rule = names.find(name) ?? (row.cells.filter(Boolean).length > 1 ? names.nearest(name) : undefined);
  return typeof rule === "number" ? rule : undefined;
}

export function unknownName({ line, cells }: Row, frame: Frame, { game }: Truth, near?: number): Problem {
  const [name, score] = [cells[frame.nameColumn ?? -1] ?? "", cells[frame.scoreColumn ?? -1]];
  if (score !== undefined && !/^\d+$/.test(score)) return problemAt(line, `${quoted(score)} is not a score`);
  if (name === "") return problemAt(line, "a row of figures without a name");
  const meant = near === undefined ? undefined : ruleName(game, near);
  const advice = meant
    ? `did you mean "${meant}"? Then give ${flag("name", `${name}=${meant}`)}`
    : `give ${flag("name", `${name}=RULE`)}, or ${flag("name", `${name}=`)} to leave it out`;
  return problemAt(line, `${game.definition.name} has no ${frame.by} ${quoted(name)}; ${advice}`, "unknown-name");
}
