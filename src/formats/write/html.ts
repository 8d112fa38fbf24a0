import { cellClass, columnGroups } from "./column-groups.js";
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

/** The room for a table, in digits of a wide font: on paper or a desktop, and on a phone. */
const ROOM = { wide: 82, narrow: 43 };

/** Once for each width of screen, of which the style sheet shows one. */
function tableHtml({ columns, rows }: Table): Markup {
  const cells = typesetCells(columns, [...batchesOfRows(rows)].flat());
  const heading = (place: number): Markup =>
    html`<th scope="col" class="${cellClass(columns[place], columns[place].heading)}">${columns[place].heading}</th>`;
  const cell = (row: string[], place: number): Markup =>
    place === 0
      ? html`<th scope="row" class="${cellClass(columns[place], row[place])}">${row[place]}</th>`
      : html`<td class="${cellClass(columns[place], row[place])}">${row[place]}</td>`;
  const table = (places: number[]): Markup => html`<table>
<thead><tr>${places.map(heading)}</tr></thead>
<tbody>
${cells.map((row) => html`<tr>${places.map((place) => cell(row, place))}</tr>\n`)}</tbody>
</table>`;
  return html`${Object.entries(ROOM).map(
    ([screen, room]) =>
      html`<div class="scroll for-${screen}">${columnGroups(columns, cells, room).map(table)}</div>\n`,
  )}`;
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

/** The digits after the decimal point. */
function tailLength(text: string): number {
  return /\.(\d*)/.exec(text)?.[1].length ?? 0;
}
