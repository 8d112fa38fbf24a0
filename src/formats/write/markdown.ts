import { printable } from "../../basics/printable.js";
import { type Block, batchesOfRows, type Passage, type Table } from "./output.js";

export function* markdownChunks(blocks: readonly Block[]): Generator<string> {
  for (const [index, block] of blocks.entries()) {
    if (index > 0) yield "\n";
    if (block.kind === "table") yield* tableChunks(block);
    else yield `${passageText(block)}\n`;
  }
}

function passageText({ kind, text }: Passage): string {
  if (kind === "title") return `## ${escaped(text)}`;
  if (kind === "verbatim")
    return text
      .split("\n")
      .map((line) => `    ${printable(line)}`.trimEnd())
      .join("\n");
  // A paragraph may start with a user's text, which must not open a list.
  return escaped(text.trimStart()).replace(/^(\d*)([-+=.)])(?= |-|=)/, "$1\\$2");
}

function* tableChunks({ columns, rows }: Table): Generator<string> {
  const line = (cells: readonly string[]): string => `| ${cells.map((cell) => escaped(cell.trim())).join(" | ")} |\n`;
  const alignments = columns.map(({ align }) => (align === "left" ? "---" : "--:"));
  yield `${line(columns.map(({ heading }) => heading))}|${alignments.join("|")}|\n`;
  for (const batch of batchesOfRows(rows)) yield batch.map(line).join("");
}

function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$]/g, "\\$&");
}
