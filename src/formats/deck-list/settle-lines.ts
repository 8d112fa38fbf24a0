import { parseDecimal } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { cardsIn } from "../../model/deck-list.js";
import { ASIDE, CARD_TYPE, type ListLine, MAIN, nameAndTags } from "./list-lines.js";

/** Decides, from the lines around them, what the lines are that could be more than one thing. */
export function settled(lines: readonly ListLine[], remarks: string[]): ListLine[] {
  const filled = lines.filter(({ kind }) => kind !== "blank" && kind !== "comment");
  const isSectionName = (name: string): boolean => ASIDE.test(name) || MAIN.test(name);
  const asCards = (line: ListLine, described: string, count: number): ListLine => ({
    ...line,
    kind: "cards",
    entries: [{ name: nameAndTags(described).name, count }],
    isAside: false,
  });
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
    if (isSectionName(line.text) || (leadsCards && CARD_TYPE.test(line.text))) return asHeading(line);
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

/** In some exports "24 LANDS" is a heading. That shows where there are several, each the sum of the lines under it. */
function headingsLikeCards(filled: readonly ListLine[]): Set<ListLine> {
  const lacking = new Map<ListLine, number>();
  let heading: ListLine | undefined;
  for (const line of filled) {
    if (line.kind !== "cards") heading = undefined;
    else if (CARD_TYPE.test(line.entries[0]?.name ?? "")) lacking.set((heading = line), cardsIn(line.entries));
    else if (heading) lacking.set(heading, lacking.get(heading)! - cardsIn(line.entries));
  }
  return new Set(lacking.size > 1 && [...lacking.values()].every((cards) => cards === 0) ? lacking.keys() : []);
}
