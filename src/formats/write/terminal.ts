import { printable } from "../../basics/printable.js";
import type { Block, Passage } from "./output.js";
import { tableChunks } from "./terminal-table.js";
import { paint, wrapped } from "./terminal-text.js";

export function* terminalChunks(blocks: readonly Block[], color: boolean): Generator<string> {
  const main = blocks.find(({ kind }) => kind === "table");
  for (const [index, block] of blocks.entries()) {
    if (index > 0 && isSetApart(blocks[index - 1], block)) yield "\n";
    if (block.kind === "table") yield* tableChunks(block, color, block === main);
    else yield `${passageText(block, color)}\n`;
  }
}

/** Sentences follow each other line by line; tables, quoted text and a new title get a blank line. */
function isSetApart(previous: Block, block: Block): boolean {
  return block.kind === "title" || [previous, block].some(({ kind }) => kind === "table" || kind === "verbatim");
}

function passageText({ kind, text }: Passage, color: boolean): string {
  if (kind === "verbatim") return text.split("\n").map(printable).join("\n");
  if (kind === "line") return printable(text);
  const lines = wrapped(printable(text)).join("\n");
  return kind === "text" ? lines : paint(kind === "title" ? kind : "warning", lines, color);
}
