import { level } from "../../basics/figures.js";
import { counted, grouped } from "../../basics/words.js";
import { summaryBlocks } from "../../formats/write/game-blocks.js";
import { blocksHtml, fromTable } from "../../formats/write/html.js";
import { html, Markup } from "../../formats/write/markup.js";
import { exactOutput } from "../frequencies/exact-view.js";
import { runsOutput } from "../frequencies/runs-view.js";
import { sampleBlocks } from "../frequencies/sample-view.js";
import { funnelChart, shrinkingChart } from "./charts/convergence.js";
import { type DrawFigure, loadFigureDrawing } from "./charts/figure.js";
import { agreementChart, frequencyChart } from "./charts/rules.js";
import { scoreCharts } from "./charts/scores.js";
import { smallRunsChart } from "./charts/small-runs.js";
import type { Commands } from "./command-line.js";
import { gameSection } from "./game-section.js";
import type { Report } from "./report.js";
import { bestPlayInWords } from "./rule-words.js";
import { PAGE_STYLE } from "./style.js";

export interface RemakeInfo {
  version: string;
  commands: Commands;
  /** The names of the CSV files beside the page. */
  dataFiles: string[];
}

/** One file, which has no scripts and loads nothing. */
export async function reportPage(report: Report, remake: RemakeInfo): Promise<string> {
  const draw = await loadFigureDrawing();
  const { game, total, hold, dead } = report.exact;
  const title = `${game.name}: the odds of every hand`;
  const known = [
    hold.length > 0 && ` Held: ${hold.join(" ")}.`,
    dead.length > 0 && ` Out of the deck: ${dead.join(" ")}.`,
  ];
  const isCertain = report.exact.rules.some(({ count }) => count === total);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(PAGE_STYLE)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="lead">${report.exact.return === undefined ? counted(total, "possible hand") : "The final hands under best play"}, counted exactly, beside ${grouped(report.simulation.total)} dealt at random.${known}</p>
${gameSection(report)}${exactSections(report, draw)}${simulationSection(report, isCertain ? undefined : draw)}${
  !isCertain && smallRunsSection(report, draw, remake.commands)
}${remakeSection(report, remake)}</main>
</body>
</html>
`.source;
}

function exactSections(report: Report, draw: DrawFigure): Markup {
  const { game, exact } = report;
  // Under best play, the fractions are as long as the counts.
  const view = exactOutput(game, exact, { by: "rule", fractions: exact.return === undefined }).view();
  return html`<section id="rules">
<h2>Rule frequencies</h2>
<p>${exact.return === undefined ? "Every hand is equally likely, and is counted once, under the rule that gives it its value." : bestPlayInWords(exact)}</p>
${draw(frequencyChart(report))}${blocksHtml(view.filter(({ kind }) => kind === "table" || kind === "note"))}</section>
<section id="scores">
<h2>${game.ranked ? "Hand values" : "Scores"}</h2>
<p>${summaryBlocks(exact.game, exact.summary, exact.scores).map((block) => block.kind !== "table" && `${block.text} `)}</p>
${scoreCharts(report).map(draw)}</section>\n`;
}

/** Without `draw` where one rule is certain, and there is no error to chart. */
function simulationSection(report: Report, draw: DrawFigure | undefined): Markup {
  const { simulation } = report;
  const lesson = draw
    ? "A rule's share of them estimates its probability, and the interval says how far off that may be."
    : "Every possible hand has the same rule, so any sample gives the exact answer, and there is no error to chart.";
  return html`<section id="simulation">
<h2>Simulation</h2>
<p>The computer dealt ${counted(simulation.total, "random hand")}. ${lesson}</p>
${draw?.(agreementChart(report))}${blocksHtml(sampleBlocks(simulation, "rule"))}</section>
${
  draw &&
  html`<section id="convergence">
<h2>More hands, less error</h2>
<p>The error of an estimate shrinks with the square root of the sample's size: one more correct digit costs a hundred times the hands.</p>
${draw(funnelChart(report))}${draw(shrinkingChart(report))}</section>\n`
}`;
}

function smallRunsSection(report: Report, draw: DrawFigure, commands: Commands): Markup {
  const { smallRuns, simulation } = report;
  const confidence = level(simulation.confidence);
  return html`<section id="runs">
<h2>What ${confidence} confidence means</h2>
<p>Suppose that ${smallRuns.runs} people each deal ${counted(smallRuns.handsPerRun, "hand")}. Each gets another estimate and another interval, while the true value stays where it is. In the long run about ${confidence} of such intervals hold it, and nobody can tell from one sample whether theirs does.</p>
${draw(smallRunsChart(report))}${blocksHtml(fromTable(runsOutput(smallRuns, "rule").view()))}<p>The same samples in a terminal:</p>
<pre><code>${commands.smallRuns}</code></pre>
</section>\n`;
}

function remakeSection({ simulation }: Report, { version, commands, dataFiles }: RemakeInfo): Markup {
  return html`<section id="remake">
<h2>Make this page again</h2>
<pre><code>${commands.report}</code></pre>
<dl>
<dt>Version</dt><dd>cardstats ${version}</dd>
<dt>Seed</dt><dd>${simulation.seed}</dd>
<dt>Sampler</dt><dd>${simulation.sampler}</dd>
<dt>Intervals</dt><dd>Wilson, ${level(simulation.confidence)}</dd>
<dt>Data</dt><dd>${dataFiles.map((name, place) => html`${place > 0 && ", "}<a href="${name}">${name}</a>`)}, written beside this page</dd>
</dl>
</section>\n`;
}
