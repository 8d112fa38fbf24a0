// The rows of one yes-or-no decision as a strategy card: a line says at which values of one number each choice is best.

import { groupedBy } from "../../basics/grouped-by.js";
import type { StrategyRow } from "./odds-result.js";
import { OTHERWISE } from "./situations.js";

export interface StrategyCard {
  choices: string[];
  /** `cells` has, for each choice, its values of the number. */
  lines: { situation: string; cells: string[] }[];
  /** Some situations go against their line. */
  hasExceptions: boolean;
}

/** The work is quadratic, and more rows than this would not fit a card. */
const MOST_ROWS = 2000;
const NUMBER = /^(.+) = (-?[\d.]+)$/;

/** Along the number that gives the fewest lines. Undefined if there is none, or there are more than two choices. */
export function strategyCardOf(rows: readonly StrategyRow[]): StrategyCard | undefined {
  const choices = [...new Set(rows.map(({ choice }) => choice))];
  const all = rows.map(({ situation, choice }) => ({ choice, facts: factsOf(situation) }));
  const rests = all.filter(({ facts }) => facts.at(-1) === OTHERWISE);
  for (const { facts } of rests) facts.pop();
  const general = all.filter(
    (row) => !rests.some((rest) => rest !== row && rest.facts.every((fact) => row.facts.includes(fact))),
  );
  const names = new Set(general.flatMap(({ facts }) => facts.flatMap((fact) => NUMBER.exec(fact)?.[1] ?? [])));
  if (choices.length !== 2 || names.size === 0 || general.length > MOST_ROWS) return undefined;

  const linesAlong = (name: string): StrategyCard["lines"] => {
    const entries = general.map(({ choice, facts }) => {
      const own = facts.find((fact) => NUMBER.exec(fact)?.[1] === name);
      return { choice, value: own && NUMBER.exec(own)![2], others: facts.filter((fact) => fact !== own).join(", ") };
    });
    return Array.from(
      groupedBy(entries, ({ others }) => others),
      ([situation, alike]) => {
        // A span must not reach across a value that another line has a word on.
        const isElsewhere = (entry: (typeof entries)[number]): boolean =>
          entry.others !== situation && !alike.some(({ value }) => value === entry.value);
        const gaps = entries.filter((entry) => entry.value && isElsewhere(entry) && overlaps(entry.others, situation));
        const inOrder = [...alike, ...gaps.map((entry) => ({ ...entry, choice: "" }))].sort(
          (a, b) => Number(a.value) - Number(b.value),
        );
        const cellOf = (choice: string): string => {
          const values = inOrder.map((entry) => (entry.choice === choice ? entry.value : undefined));
          if (values.some((value) => value !== undefined)) return `${name} = ${spansOf(values).join(", ")}`;
          return alike.some((entry) => entry.choice === choice) ? "always" : "";
        };
        return { situation, cells: choices.map(cellOf) };
      },
    );
  };
  const lines = Array.from(names, linesAlong).reduce((a, b) => (b.length < a.length ? b : a));
  return { choices, lines, hasExceptions: rests.length > 0 };
}

/** Each unbroken run of values, by its ends. */
function spansOf(values: readonly (string | undefined)[]): string[] {
  const starts = values.filter((value, place) => value !== undefined && values[place - 1] === undefined);
  const ends = values.filter((value, place) => value !== undefined && values[place + 1] === undefined);
  return starts.map((start, run) => (start === ends[run] ? start! : `${start}..${ends[run]}`));
}

/** Whether one situation is a case of the other. */
function overlaps(a: string, b: string): boolean {
  const [fewer, more] = [factsOf(a), factsOf(b)].sort((one, other) => one.length - other.length);
  return fewer.every((fact) => more.includes(fact));
}

/** A comma inside brackets is part of a fact, as in sum(pips, dealer). */
function factsOf(situation: string): string[] {
  return situation.split(/, (?![^(]*\))/).filter(Boolean);
}
