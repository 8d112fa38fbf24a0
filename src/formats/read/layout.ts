// Tells from the first lines of a text how its cells are separated.

import { gapCount, isRuler } from "./aligned.js";
import { isBorder } from "./markdown.js";
import { commonest } from "./row.js";

export type Layout =
  /** With `collapsesTabs`, a run of tabs is one separator: they only line the columns up. */
  | { kind: "delimited"; separator: string; collapsesTabs?: boolean }
  /** "plain" is a cell a line, and so is "json". */
  | { kind: "piped" | "aligned" | "plain" | "json" | "workbook" }
  /** Only `readDocument` finds these. */
  | { kind: "html" | "latex" | "wiki" };

/** A number that stands free, whose commas are its own: "Flush  5,108". */
const FREE_NUMBER = /(?<=[\s;|/:(~≈])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|[\d.]{1,20},\d+)(?![\d,.])/g;

/** Excel's way to name the separator, on a first line of its own. */
export const SEPARATOR_LINE = /^"?sep=(.)"?\s*$/i;

/** How the first lines of a file, none of them blank, are cut into cells. */
export function layoutOf(sample: readonly string[]): Layout {
  const declared = SEPARATOR_LINE.exec(sample[0] ?? "");
  if (declared) return { kind: "delimited", separator: declared[1] };
  if (isJson(sample[0] ?? "")) return { kind: "json" };
  if (sample.some(isRuler)) return { kind: "aligned" };
  const isPiped = (line: string): boolean => /[|│┃║]/.test(line);
  if (sample.some((line, index) => isBorder(line) && isPiped(sample[index - 1] ?? ""))) return { kind: "piped" };

  const lines = outsideQuotes(sample);
  const withoutNumberCommas = lines.map((line) => line.replace(FREE_NUMBER, "0"));
  const gaps = lines.filter((line) => gapCount(line) > 0).length;
  // On a tie the earlier one wins, since it is less likely to be part of a cell.
  const [best] = ["\t", ";", "|", "│", ",", "，"]
    .map((separator) => ({ separator, votes: votesFor(separator === "," ? withoutNumberCommas : lines, separator) }))
    .sort((a, b) => b.votes - a.votes);
  const withDigits = lines.filter((line) => /\d/.test(line)).length;
  if (best.votes > 0 && best.votes * 2 >= Math.max(gaps, withDigits)) return delimited(best.separator, lines);
  // "Rule 1,20" has a free number by the look of it; a header with as many commas says otherwise.
  if (best.separator === "," && best.votes > 0 && votesFor(lines, ",") === lines.length) return delimited(",", lines);
  if (gaps > 0 && gaps * 2 >= withDigits) return { kind: "aligned" };
  if (best.votes > 1 && best.votes > gaps && best.separator !== ",") return delimited(best.separator, lines);
  return sample.some((line) => line.startsWith('"')) ? delimited(",", lines) : { kind: "plain" };
}

export function isJson(firstLine: string): boolean {
  return /^(?:\[\s*)?\{\s*(?:"|$)|^\[$/.test(firstLine.trim());
}

function delimited(separator: string, lines: readonly string[]): Layout {
  if (separator === "│" || (separator === "|" && lines.some((line) => /^\s*\|.*\|\s*$/.test(line))))
    return { kind: "piped" };
  if (separator !== "\t") return { kind: "delimited", separator };
  // Spaces may line up the first columns, and tabs the rest.
  if (2 * lines.filter((line) => /[^\s\d] {3,}[\d.][^\t]*\t/.test(line)).length > lines.length)
    return { kind: "aligned" };
  const merged = lines.map((line) => line.replace(/\t+/g, "\t"));
  return { kind: "delimited", separator, collapsesTabs: votesFor(merged, "\t") > votesFor(lines, "\t") };
}

/** Each row with its quoted text taken out. */
function outsideQuotes(sample: readonly string[]): string[] {
  return sample
    .join("\n")
    .replace(/(?<=^|[\n\t;|,] ?)"(?:[^"]|""){0,5000}"/g, "q")
    .split("\n");
}

/** A vote for each line that has the separator as often as most do, and three quarters for any other that has it. */
function votesFor(lines: readonly string[], separator: string): number {
  const counts = lines.map((line) => line.split(separator).length - 1).filter((count) => count > 0);
  const usual = commonest(counts);
  return counts.reduce((total, count) => total + (count === usual ? 1 : 0.75), 0);
}
