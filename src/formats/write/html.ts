import { html, type Markup } from "./markup.js";
import { type Block, batchesOfRows, type Column, type Table } from "./output.js";

/** As wide as a digit. */
const FIGURE_SPACE = "\u2007";

/** A terminal view from its table on: the page has its own headings. */
export function fromTable(blocks: Block[]): Block[] {
  return blocks.slice(blocks.findIndex(({ kind }) => kind === "table"));
}

export function blocksHtml(blocks: readonly Block[]): Markup[] {
  return blocks.map((block) =>
    block.kind === "table"
      ? tableHtml(block)
      : html`<p class="${block.kind === "warning" || block.kind === "note" ? "remark" : "note"}">${block.text}</p>\n`,
  );
}

function tableHtml({ columns, rows }: Table): Markup {
  const cells = [...batchesOfRows(rows)].flat();
  const tails = columns.map((_, index) => Math.max(...cells.map((row) => tailLength(row[index]))));
  const cell = (text: string, index: number): Markup => {
    const column = columns[index];
    if (index === 0) return html`<th scope="row" class="${classesOf(column)}">${text.trim()}</th>`;
    const padding = column.align === "point" ? FIGURE_SPACE.repeat(tails[index] - tailLength(text)) : "";
    return html`<td class="${classesOf(column)}">${text.trim().replace(/^-(?=\d)/, "−")}${padding}</td>`;
  };
  const headings = columns.map((column) => html`<th scope="col" class="${classesOf(column)}">${column.heading}</th>`);
  return html`<div class="scroll" tabindex="0"><table>
<thead><tr>${headings}</tr></thead>
<tbody>
${cells.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody>
</table></div>\n`;
}

function classesOf({ align, optional }: Column): string {
  return `${align === "left" ? "name" : "number"}${optional ? " optional" : ""}`;
}

/** The digits after the decimal point. */
function tailLength(text: string): number {
  return /\.(\d*)/.exec(text)?.[1].length ?? 0;
}
