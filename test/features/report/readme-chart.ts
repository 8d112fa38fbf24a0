import { CHART_STYLE } from "../../../src/features/report/style.js";

export const README_CHART = "docs/rule-frequencies.svg";
const PADDING = 16;

/** The page's first chart as an image. It brings its own background, since a site's theme may not be the system's. */
export function readmeChart(page: string): string {
  const [, width, height, attributes, content] =
    /<svg class="chart wide" viewBox="0 0 (\d+) (\d+)"([^>]*)>(.*?)<\/svg>/s.exec(page)!;
  const [outerWidth, outerHeight] = [width, height].map((size) => Number(size) + 2 * PADDING);
  const footnote = content.includes("†") ? "† rarer than a rule that beats it" : "";
  const size = `width="${outerWidth}" height="${outerHeight}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" class="chart" ${size} viewBox="0 0 ${outerWidth} ${outerHeight}"${attributes}>
<style>${CHART_STYLE}</style>
<rect ${size} rx="8" fill="var(--paper)"/>
<g transform="translate(${PADDING},${PADDING})">${content}</g>
<text x="${outerWidth - PADDING}" y="${outerHeight - PADDING - 4}" text-anchor="end" fill="var(--muted)">${footnote}</text>
</svg>
`;
}
