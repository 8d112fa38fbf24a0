// Turns a chart into a numbered figure of plain SVG, which needs no script.

import { type ChartLayout, FONT_SIZE, type PlotOptions } from "../../../formats/charts/plot.js";
import { escaped, html, Markup } from "../../../formats/write/markup.js";

/** Every chart is drawn twice, and the style sheet shows one: shrunk to a phone, the wide one's text would be lost. */
const WIDTHS = { wide: 720, narrow: 350 };

export interface ChartFigure {
  id: string;
  title: string;
  layOut: ChartLayout;
  caption: string;
  legend?: Markup;
}

interface DomNode {
  localName?: string;
  attributes: Iterable<{ name: string; value: string }>;
  childNodes: DomNode[];
  textContent: string;
}

/** Draws charts, and numbers them in the order drawn. */
export type DrawFigure = (chart: ChartFigure) => Markup;

/** Loads the plotting library and a DOM for it, which take longer than most commands run. */
export async function loadFigureDrawing(): Promise<DrawFigure> {
  // linkedom's "worker" build is the same code in one file, and loads in a third of the time.
  const [plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom/worker")]);
  const { document } = parseHTML("<html></html>") as Pick<PlotOptions, "document">;
  let figures = 0;
  return ({ id, title, layOut, caption, legend }) => {
    const drawings = Object.entries(WIDTHS).map(([size, width]) => {
      const options = { ...layOut(plot, width), width, document };
      const { childNodes } = plot.plot(options) as unknown as DomNode;
      const content = new Markup(childNodes.map(sourceOf).join("\n"));
      return html`<svg class="chart ${size}" viewBox="0 0 ${width} ${options.height}" role="img" aria-label="${title}" font-size="${FONT_SIZE}" fill="currentColor" text-anchor="middle">${content}</svg>\n`;
    });
    return html`<figure id="${id}">
<h3>Figure ${++figures}. ${title}</h3>
${drawings}${legend}<figcaption>${caption}</figcaption>
</figure>\n`;
  };
}

/** Written out here so that one function escapes all text, and so that coordinates lose their needless digits. */
function sourceOf({ localName, attributes, childNodes, textContent }: DomNode): string {
  if (localName === "style") return "";
  if (localName === undefined || localName === "#text") return escaped(textContent);
  const rounded = (value: string): string =>
    value.replace(/\d+\.\d{3,}(?:e-\d+)?/g, (digits) => String(Number(Number(digits).toFixed(2))));
  const pairs = Array.from(attributes, ({ name, value }) => ` ${name}="${escaped(rounded(value))}"`);
  return `<${localName}${pairs.join("")}>${childNodes.map(sourceOf).join("")}</${localName}>`;
}
