/** A row with something in it. Cells are trimmed, unless they were quoted. */
export interface Row {
  /** Where it starts in the file, from 1; in a workbook, the row's number. */
  line: number;
  cells: string[];
  /** The cells that a workbook or JSON holds as numbers, so that a point in them is surely a decimal point. */
  numeric?: boolean[];
  /** The columns whose cell is merged with the one above, and repeats its text. */
  merged?: number[];
}

/** Cuts a line into cells. Undefined for a line that only draws. */
export type Splitter = (line: string) => string[] | undefined;

/** The value that comes up most; the largest on a tie, and 0 if there is none. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
