import { quoted } from "../../basics/words.js";
import { isUsualHeading, SIDEBOARD } from "./headings.js";
import type { ListLine } from "./list-lines.js";
import type { Remark } from "./parsed-list.js";

type Comment = ListLine & { kind: "comment" };

/** "// Lands" is a heading, and in a list that has it, so is "// Burn" above some cards. */
export function withCommentHeadings(lines: readonly ListLine[], remarks: Remark[]): ListLine[] {
  const usual = lines.filter((line): line is Comment => line.kind === "comment" && isUsualHeading(line.name));
  const marks = [...new Set(usual.map(({ mark }) => mark))];
  // Where no heading starts with its count, "// 2 Shock" is a card that was taken out.
  const mayStartWithCount = usual.some(({ startsWithCount }) => startsWithCount);
  const isAlike = ({ mark, startsWithCount }: Comment): boolean =>
    marks.some((other) => other.startsWith(mark)) && (mayStartWithCount || !startsWithCount);

  const headings = new Set<ListLine>(usual);
  const afterBlank = new Set(lines.filter((_, index) => index === 0 || lines[index - 1].kind === "blank"));
  /** The first comment since the last card; above the first card, the nearest one. */
  let candidate: Comment | undefined;
  let [isInSideboard, isHeaded, hasCards] = [false, false, false];
  for (const line of lines) {
    if (line.kind === "blank") continue;
    if (line.kind === "comment" && !headings.has(line)) {
      // Within a sideboard's block, "// against red" does not lead back to the deck.
      const mayHead = !isHeaded && isAlike(line) && (afterBlank.has(line) || !isInSideboard);
      if (mayHead && !(candidate && hasCards)) candidate = line;
      continue;
    }
    if (line.kind === "cards" && candidate) {
      headings.add(candidate);
      remarks.push(`took ${quoted(candidate.text)} on line ${candidate.line} for a heading`);
      isInSideboard = false;
    }
    isHeaded = line.kind === "comment" || line.kind === "heading";
    if ("name" in line) isInSideboard = SIDEBOARD.test(line.name);
    hasCards ||= line.kind === "cards";
    candidate = undefined;
  }
  return lines.map((line) => (line.kind === "comment" && headings.has(line) ? { ...line, kind: "heading" } : line));
}
