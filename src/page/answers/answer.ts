import { type Wording, worded } from "../../basics/errors.js";
import { printable } from "../../basics/printable.js";
import { grouped } from "../../basics/words.js";
import { csvChunks } from "../../formats/write/csv.js";
import { typesetCells } from "../../formats/write/html.js";
import {
  type Block,
  batchesOfRows,
  type Column,
  type Output,
  type Passage,
  passage,
  type Table,
} from "../../formats/write/output.js";
import { type Command, commandLine } from "../../formats/write/shell.js";
import { files } from "../../host/browser/files.js";
import { asFieldOf } from "../labels.js";
import type { Chart } from "./chart.js";

/** More would make typing wait for the browser's layout. */
const MOST_ROWS = 400;

/** A feature's output as plain data, ready to be drawn. */
export interface Answer {
  parts: (Passage | ShownTable | Chart)[];
  /** A tab's first answer in a few words, for a phone's bar. */
  gist?: string;
  command: string;
  /** The CSV, and then the files that the command reads. */
  downloads: { name: string; text: string }[];
}

export interface ShownTable {
  kind: "table";
  columns: Column[];
  rows: string[][];
  bars?: readonly number[];
}

export function answerOf(output: Output, command: Command, chart?: Chart, warnings: Wording[] = []): Answer {
  const blocks = [...output.view(), ...warnings.map((warning) => passage("warning", warning))].map((block) =>
    "wording" in block ? passage(block.kind, worded(block.wording!, asFieldOf(command.name))) : block,
  );
  const parts: Answer["parts"] = firstRows(blocks, chart === undefined);
  // Above the first table; where a sentence is the answer, under its title.
  const firstTable = parts.findIndex(({ kind }) => kind === "table");
  if (chart)
    parts.splice(firstTable < 0 ? parts.findLastIndex(({ kind }) => kind === "title") + 1 : firstTable, 0, chart);
  const csv = { name: `${command.name}.csv`, text: [...csvChunks(output.csv())].join("") };
  return {
    parts,
    command: commandLine(command),
    downloads: [csv, ...Array.from(files, ([name, text]) => ({ name, text }))],
  };
}

function firstRows(blocks: Block[], withBars: boolean): (Passage | ShownTable)[] {
  const parts: (Passage | ShownTable)[] = [];
  let room = MOST_ROWS;
  for (const block of blocks) {
    if (block.kind !== "table") {
      parts.push(passage(block.kind, block.text.replace(/[^\n]+/g, printable)));
      continue;
    }
    const rows = [...batchesOfRows(block.rows)].flat();
    parts.push(shownTable({ ...block, bars: withBars ? block.bars : undefined }, rows.slice(0, room)));
    room -= rows.length;
    if (room < 0)
      return [...parts, passage("note", `Only the first ${grouped(MOST_ROWS)} rows are shown. The CSV has all.`)];
  }
  return parts;
}

function shownTable({ columns, bars }: Table, rows: (readonly string[])[]): ShownTable {
  return {
    kind: "table",
    // A feature's columns have functions too, which a worker cannot send.
    columns: columns.map(({ heading, align, optional, importance }) => ({
      heading: printable(heading),
      align,
      optional,
      importance,
    })),
    rows: typesetCells(columns, rows).map((row) => row.map(printable)),
    bars: bars?.slice(0, rows.length),
  };
}
