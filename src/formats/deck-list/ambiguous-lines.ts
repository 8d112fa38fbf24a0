// Decides, from the lines around it, what a line is that could be more than one thing.

import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { cardsIn } from "../../model/deck-list.js";
import type { Remark } from "./deck-list.js";
import { BOARD, CARD_TYPE, isUsualHeading, isZone, PERHAPS_LEFT_OUT, SIDEBOARD } from "./headings.js";
import { mistypedCount } from "./inline-list.js";
import { cardsOf, isAboutTheDeck, type ListLine, possibleHeading } from "./list-lines.js";

type Comment = ListLine & { kind: "comment" };

export function resolveLines(lines: readonly ListLine[], remarks: Remark[]): ListLine[] {
  return resolveBareLines(withCommentHeadings(withoutNumberedProse(lines, remarks), remarks), remarks);
}

/** "// Lands" is a heading, and in a list that has it, so is "// Burn" above some cards. */
function withCommentHeadings(lines: readonly ListLine[], remarks: Remark[]): ListLine[] {
  const afterBlank = new Set(lines.filter((_, index) => index === 0 || lines[index - 1].kind === "blank"));
  // Within a block, "// Equipment" may be a remark under a heading such as "Artifacts".
  const usual = lines.filter(
    (line): line is Comment =>
      line.kind === "comment" &&
      isUsualHeading(line.name) &&
      (afterBlank.has(line) || !PERHAPS_LEFT_OUT.test(line.name)),
  );
  const marks = [...new Set(usual.map(({ mark }) => mark))];
  // Where no heading starts with its count, "// 2 Shock" is a card that was taken out.
  const mayStartWithCount = usual.some(({ startsWithCount }) => startsWithCount);
  const isAlike = ({ mark, startsWithCount }: Comment): boolean =>
    marks.some((other) => other.startsWith(mark)) && (mayStartWithCount || !startsWithCount);

  const headings = new Set<ListLine>(usual);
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

/** Makes each line without a count a heading, a title, a closing remark or a single card. */
function resolveBareLines(lines: readonly ListLine[], remarks: Remark[]): ListLine[] {
  const filled = lines.filter(({ kind }) => kind !== "blank" && kind !== "comment" && kind !== "prose");
  const firstCard = filled.find(({ kind, text }) => kind === "cards" && !parseDecimal(text));
  if (!firstCard) return resolveUncounted(lines, remarks);

  const lastCard = filled.findLast(({ kind }) => kind === "cards")!;
  const typeHeadings = headingsLikeCards(filled);
  const following = new Map(filled.map((line, index) => [line, filled[index + 1]]));
  const hasLaterHeadings = filled.some(
    ({ kind, line, text }) => kind === "bare" && line > firstCard.line && line < lastCard.line && !isZone(text),
  );
  return lines.map((line, index): ListLine => {
    if (line.kind === "cards" && typeHeadings.has(line))
      return asHeading(line, line.entries[0].name, line.entries[0].count);
    const leadsCards = following.get(line)?.kind === "cards";
    const isAtTop = line.line < firstCard.line;
    if (line.kind === "heading" && !isAtTop && !leadsCards && line.count && !isZone(line.name)) {
      // Such as "Views: 12" among an exporter's closing lines.
      if (line.line > lastCard.line && ["bare", "prose"].includes(lines[index - 1].kind))
        return { ...line, kind: "prose" };
      throw new InputError(
        `line ${line.line}: ${quoted(line.text)} heads no cards; if it is cards, write ${line.count} ${line.name}`,
      );
    }
    if (line.kind !== "bare") return line;

    const followsCard = lines[index - 1]?.kind === "cards";
    const { name, count } = possibleHeading(line.text) ?? { name: line.text };
    if (isZone(name) || (leadsCards && isUsualHeading(name))) {
      const takenFor = followsCard && !BOARD.test(name) ? "a heading" : undefined;
      return { ...asHeading(line, name, count), takenFor };
    }
    if (isAboutTheDeck(line.text)) return { ...line, kind: "prose" };
    const isHeading = leadsCards && lines[index + 1].kind !== "blank" && (isAtTop ? hasLaterHeadings : !followsCard);
    const isAtEnd = line.line > lastCard.line && !followsCard;
    // A title may start like a count, as "5c Control" does.
    if (!isAtTop && (mistypedCount(line.text) || !(isHeading || isAtEnd))) {
      const advice = 'put one in front, or end a heading with ":", or start a comment with "#"';
      const problem = mistypedCount(line.text) ?? `${quoted(line.text)} has no count; ${advice}`;
      throw new InputError(`line ${line.line}: ${problem}`);
    }
    if (isHeading) return { ...asHeading(line), takenFor: "a heading" };
    return { ...line, kind: "blank", takenFor: isAtTop ? "a title" : "a closing remark" };
  });
}

/** Where no line starts with a count, the cards are single names, or else such as "Land: 24". */
function resolveUncounted(lines: readonly ListLine[], remarks: Remark[]): ListLine[] {
  const names = lines.filter(({ kind, text }) => (kind === "bare" || kind === "cards") && !isZone(text));
  const counted = lines.filter((line) => line.kind === "heading" && line.count !== undefined && !isZone(line.name));
  if (names.length < counted.length) {
    const withCards = lines.map((line): ListLine => {
      if (line.kind !== "heading" || line.count === undefined || isZone(line.name)) return line;
      return { ...line, kind: "cards", ...cardsOf(line.name, line.count) };
    });
    return resolveBareLines(withCards, remarks);
  }
  if (names.some(({ kind }) => kind === "bare")) remarks.push("no line has a count, so each is one card");
  return lines.map((line, index): ListLine => {
    if (line.kind !== "bare") return line;
    const standsApart = lines[index - 1]?.kind === "blank" && !line.text.includes(":");
    if (standsApart && isAboutTheDeck(line.text)) return { ...line, kind: "prose" };
    if (!isZone(line.text)) return { ...line, kind: "cards", ...cardsOf(line.text, 1) };
    const takenFor = lines[index - 1]?.kind === "bare" && !BOARD.test(line.text) ? "a heading" : undefined;
    return { ...asHeading(line), takenFor };
  });
}

function asHeading(line: ListLine, name = line.text, count?: number): ListLine {
  return { ...line, kind: "heading", name, count };
}

/** The first or last line with a number may be prose, such as "60 card burn deck" or "2024 World Championship". */
function withoutNumberedProse(lines: readonly ListLine[], remarks: Remark[]): readonly ListLine[] {
  const cards = lines.filter((line) => line.kind === "cards");
  if (cards.length < 2) return lines;
  const ends = [
    { end: cards[0], neighbour: cards[1], role: "a title" },
    { end: cards.at(-1)!, neighbour: cards.at(-2)!, role: "a closing remark" },
  ];
  const prose = ends.filter(({ end, neighbour, role }) => {
    const [{ name, count } = { name: "", count: 0 }] = end.entries;
    const isTitle = end === cards[0] && count >= 20;
    const signs = [/^cards?\b/i, /\bdeck(?: ?list)?$/i].filter((form) => isTitle && form.test(name)).length;
    if (signs === 0 && !(count > 1990 && count < 2100)) return false;
    const isApart = Math.abs(neighbour.line - end.line) > 1 && /[ ,]/.test(end.text.replace(/^\d+ /, ""));
    // In a deck of thousands, such as a lottery's, a last count that looks like a year is likely a count.
    const isProse = signs === 2 || (isApart && (end === cards[0] || neighbour.entries[0]?.count < 100));
    const took = `took ${quoted(end.text)} on line ${end.line} for`;
    remarks.push(
      isProse
        ? { choice: `${took} ${role}`, change: count, advice: "move it between two cards" }
        : { choice: `${took} cards`, change: -count, advice: 'start it with "#"' },
    );
    return isProse;
  });
  return lines.filter((line) => !prose.some(({ end }) => end === line));
}

/** In some exports "24 LANDS" is a heading. That shows where there are several, each the sum of the lines under it. */
function headingsLikeCards(filled: readonly ListLine[]): Set<ListLine> {
  const unmatched = new Map<ListLine, number>();
  let heading: ListLine | undefined;
  for (const line of filled) {
    const name = line.kind === "cards" ? (line.entries[0]?.name ?? "") : "";
    if (line.kind !== "cards") heading = undefined;
    else if (isZone(name) || CARD_TYPE.test(name)) unmatched.set((heading = line), cardsIn(line.entries));
    else if (heading) unmatched.set(heading, unmatched.get(heading)! - cardsIn(line.entries));
  }
  return new Set(unmatched.size > 1 && [...unmatched.values()].every((cards) => cards === 0) ? unmatched.keys() : []);
}
