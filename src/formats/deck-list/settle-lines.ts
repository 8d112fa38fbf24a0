import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { counted, quoted } from "../../basics/words.js";
import { cardsIn } from "../../model/deck-list.js";
import { describedCard } from "./described-card.js";
import { ASIDE, CARD_TYPE, isUsualHeading, MAIN } from "./headings.js";
import { type ListLine, looseHeading } from "./list-lines.js";

/** Decides, from the lines around them, what the lines are that could be more than one thing. */
export function settled(lines: readonly ListLine[], remarks: string[]): ListLine[] {
  const filled = lines.filter(({ kind }) => kind !== "blank" && kind !== "comment");
  const isSectionName = (name: string): boolean => ASIDE.test(name) || MAIN.test(name);
  const asCards = (line: ListLine, described: string, count: number): ListLine => {
    const { name, aside } = describedCard(described);
    return { ...line, kind: "cards", entries: [{ name, count }], aside };
  };
  const asHeading = (line: ListLine, name = line.text, count?: number): ListLine => ({
    ...line,
    kind: "heading",
    name,
    count,
  });

  const firstCard = filled.find(({ kind, text }) => kind === "cards" && !parseDecimal(text));
  const bare = filled.filter(({ kind, text }) => (kind === "bare" || kind === "cards") && !isSectionName(text));
  const countedHeadings = filled.filter((line) => line.kind === "heading" && line.count !== undefined);
  if (!firstCard && bare.length >= countedHeadings.length) {
    if (bare.some(({ kind }) => kind === "bare")) remarks.push("no line has a count, so each is one card");
    return lines.map((line) =>
      line.kind !== "bare" ? line : isSectionName(line.text) ? asHeading(line) : asCards(line, line.text, 1),
    );
  }
  // "Land: 24" with no cards under any heading is itself the cards.
  if (!firstCard) {
    const isCards = (line: ListLine): line is ListLine & { kind: "heading" } =>
      line.kind === "heading" && line.count !== undefined && !isSectionName(line.name);
    return settled(
      lines.map((line) => (isCards(line) ? asCards(line, line.name, line.count!) : line)),
      remarks,
    );
  }

  const typeHeadings = headingsLikeCards(filled);
  const following = new Map(filled.map((line, index) => [line, filled[index + 1]]));
  const hasLaterHeadings = bare.some(({ kind, line }) => kind === "bare" && line > firstCard.line);
  return lines.map((line, index): ListLine => {
    if (line.kind === "cards" && typeHeadings.has(line))
      return asHeading(line, line.entries[0].name, line.entries[0].count);
    if (
      line.kind === "heading" &&
      line.line > firstCard.line &&
      following.get(line)?.kind !== "cards" &&
      (line.count ?? 0) > 0 &&
      !isSectionName(line.name)
    ) {
      throw new InputError(
        `line ${line.line}: ${quoted(line.text)} heads no cards; if it is cards, write ${line.count} ${line.name}`,
      );
    }
    if (line.kind !== "bare") return line;
    const leadsCards = following.get(line)?.kind === "cards";
    const { name, count } = looseHeading(line.text) ?? { name: line.text };
    if (isSectionName(name) || (leadsCards && CARD_TYPE.test(name))) return asHeading(line, name, count);
    const isHeading =
      leadsCards &&
      lines[index + 1].kind !== "blank" &&
      (line.line < firstCard.line ? hasLaterHeadings : lines[index - 1].kind !== "cards");
    if (!isHeading && line.line > firstCard.line) {
      throw new InputError(
        `line ${line.line}: ${quoted(line.text)} has no count; put one in front, or end a heading with ":", or start a comment with "#"`,
      );
    }
    remarks.push(`took ${quoted(line.text)} on line ${line.line} for a ${isHeading ? "heading" : "title"}`);
    return isHeading ? asHeading(line) : { ...line, kind: "blank" };
  });
}

/** The first line with a number may be a title, such as "60 card burn deck" or "2024 World Championship". */
export function withoutNumberedTitle(lines: readonly ListLine[], remarks: string[]): readonly ListLine[] {
  const [first, second] = lines.filter((line) => line.kind === "cards");
  if (!second || first.entries.length === 0) return lines;
  const [{ name, count }] = first.entries;
  const signs = [/^cards?\b/i, /\bdeck(?: ?list)?$/i].filter((form) => count >= 20 && form.test(name)).length;
  const isYear = count > 1990 && count < 2100;
  if (signs === 0 && !isYear) return lines;
  const isTitle = signs === 2 || (second.line > first.line + 1 && /[ ,]/.test(first.text.replace(/^\d+ /, "")));
  const taken = isTitle ? "a title" : `${counted(count, "card")}; if it is a title, start it with "#"`;
  remarks.push(`took ${quoted(first.text)} on line ${first.line} for ${taken}`);
  return isTitle ? lines.filter((line) => line !== first) : lines;
}

/** In some exports "24 LANDS" is a heading. That shows where there are several, each the sum of the lines under it. */
function headingsLikeCards(filled: readonly ListLine[]): Set<ListLine> {
  const lacking = new Map<ListLine, number>();
  let heading: ListLine | undefined;
  for (const line of filled) {
    if (line.kind !== "cards") heading = undefined;
    else if (isUsualHeading(line.entries[0]?.name ?? "")) lacking.set((heading = line), cardsIn(line.entries));
    else if (heading) lacking.set(heading, lacking.get(heading)! - cardsIn(line.entries));
  }
  return new Set(lacking.size > 1 && [...lacking.values()].every((cards) => cards === 0) ? lacking.keys() : []);
}
