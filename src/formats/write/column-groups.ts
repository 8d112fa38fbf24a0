// Fits a web page's table to a screen. Widths are in digits, and are estimated, since the report runs no script.

import { sum } from "../../basics/combinatorics.js";
import type { Column } from "./output.js";

/** Between two columns. The style sheets have the same. */
const GAP = 1.2;

/** Text is wrapped past the first width, and past the second where there is no other way. */
const TEXT_WIDTHS = { usual: 20, least: 9 };

/** How much wider a heading is. */
const BOLD = 1.05;

/** Ten million or more, or a fraction as long. On a phone, such a column would push the chances out of sight. */
const LONG_COUNT = /^[\d,/]{10,}$/;

/**
 * The columns to show, by their places. Lesser ones make way first, from the right. If the others are still wider than
 * `room`, they are parted into several tables, of which each begins with the first column.
 */
export function columnGroups(
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
  room: number,
): number[][] {
  const widths = columns.map(({ heading }, place) =>
    Math.max(BOLD * Math.max(...heading.split(" ").map(widthOf)), ...rows.map((row) => widthOf(row[place]))),
  );
  const widthOfAll = (places: number[], text = TEXT_WIDTHS.least): number =>
    sum(places.map((place) => GAP + Math.min(widths[place], columns[place].align === "left" ? text : Infinity))) - GAP;

  const all = [...columns.keys()];
  const lesser = all.filter(
    (place) => (columns[place].importance ?? (columns[place].optional && "lesser")) === "lesser",
  );
  const usual = all.filter((place) => !lesser.includes(place));
  const withLesser = lesser.map((last) => all.filter((place) => place <= last || usual.includes(place))).reverse();
  const short = usual.filter(
    (place) => place === 0 || columns[place].importance === "main" || !rows.some((row) => LONG_COUNT.test(row[place])),
  );
  const whole =
    [...withLesser, usual].find((places) => widthOfAll(places, TEXT_WIDTHS.usual) <= room) ??
    [usual, short].find((places) => widthOfAll(places) <= room);
  if (whole) return [whole];

  const groupsWithin = (width: number): number[][] => {
    const groups = [usual.slice(0, 2)];
    for (const place of usual.slice(2)) {
      if (widthOfAll([...groups.at(-1)!, place]) <= width) groups.at(-1)!.push(place);
      else groups.push([0, place]);
    }
    return groups;
  };
  // As few tables as will do, and as even as can be.
  const fewest = groupsWithin(room).length;
  let width = room;
  while (width > 0 && groupsWithin(width - 1).length === fewest) width--;
  return groupsWithin(width);
}

/** Text that is no wider than its column's least width is never wrapped. */
export function cellClass({ align }: Column, text: string): string {
  if (align !== "left") return "number";
  return widthOf(text) > TEXT_WIDTHS.least ? "long-text" : "text";
}

/** In a sans-serif font, whose digits are all as wide. */
function widthOf(text: string): number {
  const count = (signs: RegExp): number => text.match(signs)?.length ?? 0;
  return text.length - 0.5 * count(/[,./ il]/g) + 0.6 * count(/[%mwMW]/g);
}
