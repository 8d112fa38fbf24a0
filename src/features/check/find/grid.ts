import type { Layout } from "../../../formats/read/layout.js";
import type { Row } from "../../../formats/read/row.js";
import { type OwnMarks, ownMarks } from "./own-output.js";

/** Accented Latin, Greek and Cyrillic. English, Korean and Chinese all have a decimal point. */
const CONTINENTAL = /(?![×÷])[\u00c0-\u024f\u0370-\u04ff]/;

/** The lines of text on either side of a table, in their order. */
export interface Surroundings {
  before: string[];
  after: string[];
}

/** One table's cells, and what it says of itself. */
export interface Grid extends OwnMarks, Surroundings {
  rows: Row[];
  layout: Layout["kind"];
  sheet?: string;
  /** In this document a sample's size follows its table, so a size above it is that of the one before. */
  isSizeBelow?: boolean;
  /** Nothing in its separator or its letters suggests a land of decimal commas. */
  favoursPoint: boolean;
}

export function gridOf(rows: Row[], layout: Layout, around: Surroundings = { before: [], after: [] }): Grid {
  const separator = layout.kind === "delimited" ? layout.separator : undefined;
  const top = [...around.before, ...rows.slice(0, 8).map(textOf)].join(" ");
  return {
    rows,
    layout: layout.kind,
    ...around,
    ...ownMarks(rows, top, [...rows.slice(-8).map(textOf), ...around.after].join(" ")),
    favoursPoint: separator === "," || (separator !== ";" && !CONTINENTAL.test(top)),
  };
}

/** A row as a line of text, or the start of it. */
export function textOf({ cells }: Row): string {
  return cells.join(" ").slice(0, 1000).replace(/\s+/g, " ").trim();
}

/** Only spaces show where its cells are, so a line of prose can look like a row. */
export function isSpaced(layout: Layout["kind"]): boolean {
  return layout === "plain" || layout === "aligned";
}
