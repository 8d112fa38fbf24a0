import { html, type Markup } from "./markup.js";
import { type Block, batchesOfRows, type Column, type Table } from "./output.js";

/** As wide as a digit. */
const FIGURE_SPACE = "\u2007";

/** The blocks from the first table on, since a web page has headings of its own. */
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
  const cells = typesetCells(columns, [...batchesOfRows(rows)].flat());
  const cell = (text: string, index: number): Markup =>
    index === 0
      ? html`<th scope="row" class="${classesOf(columns[index])}">${text}</th>`
      : html`<td class="${classesOf(columns[index])}">${text}</td>`;
  const headings = columns.map((column) => html`<th scope="col" class="${classesOf(column)}">${column.heading}</th>`);
  return html`<div class="scroll" tabindex="0"><table>
<thead><tr>${headings}</tr></thead>
<tbody>
${cells.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody>
</table></div>\n`;
}

/** With true minus signs, and with decimal points in line where the figures are all as wide. */
export function typesetCells(columns: readonly Column[], rows: readonly (readonly string[])[]): string[][] {
  const tails = columns.map((_, index) => Math.max(...rows.map((row) => tailLength(row[index]))));
  return rows.map((row) =>
    row.map((text, index) => {
      if (index === 0) return text.trim();
      const padding = columns[index].align === "point" ? FIGURE_SPACE.repeat(tails[index] - tailLength(text)) : "";
      return text.trim().replace(/^-(?=\d)/, "−") + padding;
    }),
  );
}

export function classesOf({ align, optional }: Column): string {
  return `${align === "left" ? "name" : "number"}${optional ? " optional" : ""}`;
}

/** The digits after the decimal point. */
function tailLength(text: string): number {
  return /\.(\d*)/.exec(text)?.[1].length ?? 0;
}
