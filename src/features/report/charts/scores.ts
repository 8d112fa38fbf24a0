import { percent } from "../../../basics/figures.js";
import { counted, grouped } from "../../../basics/words.js";
import * as axes from "../../../formats/charts/axes.js";
import { type Marks, type Plot, type PlotOptions, ruleColour } from "../../../formats/charts/plot.js";
import { decades, percentTick } from "../../../formats/charts/ticks.js";
import { ruleColumn } from "../../../formats/write/game-blocks.js";
import { html, type Markup } from "../../../formats/write/markup.js";
import type { Report } from "../report.js";
import type { ChartFigure } from "./figure.js";
import { ruleSpans, type ScoreBar, type Span, scoreBars } from "./score-bars.js";

const MARGIN_RIGHT = 14;
const MARGIN_TOP = axes.TOP_MARGIN + 16;

const heightFor = (width: number): number => (width > 500 ? 310 : 270);

/** The distribution and its cumulative curve, which share their horizontal axis. */
export function scoreCharts(report: Report): ChartFigure[] {
  const { game, exact } = report;
  const bars = scoreBars(exact);
  const noun = game.ranked ? "hand value" : "score";
  const heights = bars.map(({ tallest }) => tallest.probability);
  const { domain, ticks } = decades(Math.min(...heights) / 1.5, Math.max(...heights), 7);
  const chance = { title: `Probability of the ${noun} (log scale)`, ticks, format: percentTick };
  const atLeast = { ...chance, title: `Probability of this ${noun} or higher`, ticks: [0, 0.25, 0.5, 0.75, 1] };
  const marginLeft = Math.max(axes.leftMargin(chance), axes.leftMargin(atLeast));
  const frame = (width: number): PlotOptions => ({
    height: heightFor(width),
    marginTop: MARGIN_TOP,
    marginBottom: axes.BOTTOM_MARGIN,
    marginLeft,
    marginRight: MARGIN_RIGHT,
    x: { type: "linear", domain: [0, 1], axis: null },
  });
  const guides = (plot: Plot, width: number): Marks => scoreAxis(plot, report, bars, width, marginLeft);
  const colour = ({ ruleIndex }: Span): string => ruleColour(game, ruleIndex);
  const isShared = bars.length < exact.scores.length;
  const sharing = isShared
    ? `There are ${grouped(exact.scores.length)}, so neighbours share a bar, which shows the likeliest of them; rules with few are stretched.`
    : `Each has one bar; ${noun}s that no hand has take no room.`;

  const distribution: ChartFigure = {
    id: "distribution",
    title: `The distribution of ${noun}s`,
    legend: legend(report),
    caption: `Every ${noun} in order, coloured by rule, with the rule's number above. ${sharing}`,
    layOut: (plot, width) => ({
      ...frame(width),
      y: { type: "log", domain },
      marks: [
        guides(plot, width),
        axes.leftAxis(plot, chance),
        plot.rect(bars, {
          x1: "from",
          x2: "to",
          y1: domain[0],
          y2: ({ tallest }: ScoreBar) => tallest.probability,
          fill: colour,
          // Bars too thin to stand apart overlap a little, or rounding would leave seams.
          ...(width / bars.length > 4 && !isShared
            ? { insetRight: 0.8 }
            : { insetRight: -0.1, shapeRendering: "crispEdges" }),
          title: ({ tallest, scores }: ScoreBar) =>
            `${game.ranked ? tallest.label : tallest.score}: ${percent(tallest.probability)}` +
            (scores > 1 ? `, the likeliest of ${counted(scores, noun)}` : ""),
        }),
      ],
    }),
  };
  const steps = bars.flatMap(({ from, to, lowest }) => [from, to].map((x) => [x, lowest.at_least]));
  const cumulative: ChartFigure = {
    id: "cumulative",
    title: `The chance of reaching each ${noun}`,
    caption: `The cumulative curve, on the same horizontal axis. It crosses the dashed line, at 50%, just after the median ${noun}.`,
    layOut: (plot, width) => ({
      ...frame(width),
      y: { type: "linear", domain: [0, 1] },
      marks: [
        guides(plot, width),
        axes.leftAxis(plot, atLeast),
        plot.areaY(steps, { x: "0", y1: 0, y2: "1", fill: "var(--accent)", fillOpacity: 0.15 }),
        plot.ruleY([0.5], { strokeDasharray: "4 3", strokeOpacity: 0.6 }),
        plot.line(steps, { stroke: "var(--accent)", strokeWidth: 2 }),
      ],
    }),
  };
  return [distribution, cumulative];
}

/** A numbered strip of the rules above the chart, and scores below it. */
function scoreAxis(plot: Plot, { game }: Report, bars: ScoreBar[], width: number, marginLeft: number): Marks {
  const room = width - marginLeft - MARGIN_RIGHT;
  const spans = ruleSpans(bars);
  const middle = ({ from, to }: Span): number => (from + to) / 2;
  const number = ({ ruleIndex }: Span): string => (ruleIndex < game.rules.length ? String(ruleIndex + 1) : "–");
  const widestFirst = spans.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  const numbered = withoutCollisions(widestFirst, (span) => middle(span) * room, number, 5);

  // A rule's first score makes the best tick; others fill the gaps. A ranked game's scores mean nothing to people.
  const starts = bars.filter((bar, index) => bar.ruleIndex !== bars[index - 1]?.ruleIndex);
  const scoreOf = ({ lowest }: ScoreBar): string => grouped(lowest.score);
  const fits = (bar: ScoreBar): boolean => (1 - middle(bar)) * room + MARGIN_RIGHT > axes.textWidth(scoreOf(bar)) / 2;
  const candidates = game.ranked ? [] : [...starts, ...(starts.length < 5 ? bars : [])].filter(fits);
  const ticked = withoutCollisions(candidates, (bar) => middle(bar) * room, scoreOf, starts.length < 5 ? 30 : 4);
  const labels = new Map(ticked.map((bar) => [middle(bar), scoreOf(bar)]));
  const axis: axes.Axis = game.ranked
    ? {
        title: "Hand value, in order of strength",
        ticks: [0.08, 0.92],
        format: (x) => (x < 0.5 ? "weakest" : "strongest"),
      }
    : { title: "Score, in order", ticks: [...labels.keys()], format: (x) => labels.get(x) ?? "" };
  return [
    axes.bottomAxis(plot, axis, false),
    plot.ruleX(numbered.length === spans.length ? spans.slice(1) : [], { x: "from", strokeOpacity: 0.1 }),
    // Without a `y` these fill the frame's height; the insets leave a strip just above it.
    plot.rect(spans, {
      x1: "from",
      x2: "to",
      insetTop: -8,
      insetBottom: heightFor(width) - MARGIN_TOP - axes.BOTTOM_MARGIN + 4,
      fill: ({ ruleIndex }: Span) => ruleColour(game, ruleIndex),
    }),
    plot.text(numbered, { x: middle, text: number, frameAnchor: "top", dy: -22, fontWeight: "bold" }),
  ];
}

/** The items whose labels, centred at `centre` pixels, stay `gap` apart. Earlier items win. */
function withoutCollisions<T>(items: T[], centre: (item: T) => number, label: (item: T) => string, gap: number): T[] {
  const kept: { item: T; at: number; half: number }[] = [];
  for (const item of items) {
    const [at, half] = [centre(item), axes.textWidth(label(item)) / 2];
    if (kept.every((other) => Math.abs(other.at - at) >= other.half + half + gap)) kept.push({ item, at, half });
  }
  return kept.map(({ item }) => item);
}

function legend({ game, exact }: Report): Markup {
  const column = ruleColumn(exact.game);
  const items = exact.rules.map(
    (row, ruleIndex) =>
      row.count > 0 &&
      html`<li><i style="background:${ruleColour(game, ruleIndex)}"></i>${column.cell(row).trim()}</li>`,
  );
  return html`<ul class="legend">${items}</ul>\n`;
}
