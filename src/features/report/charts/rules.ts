import { compact, level } from "../../../basics/figures.js";
import { errorLayout, frequencyLayout } from "../../../formats/charts/rule-charts.js";
import { plainTick, roundTicks } from "../../../formats/charts/ticks.js";
import { commonerBetters } from "../../frequencies/ranking.js";
import { missesExact } from "../../frequencies/runs-result.js";
import type { Report } from "../report.js";
import type { ChartFigure } from "./figure.js";

export function frequencyChart({ game, exact }: Report): ChartFigure {
  const isOutOfOrder = commonerBetters(game, exact).map((betters) => betters.length > 0);
  const dagger = isOutOfOrder.includes(true) ? " † Out of order: rarer than a rule that beats it." : "";
  return {
    id: "frequencies",
    title: "How often each rule comes up",
    caption: `Exact probabilities. On a log scale, equal distances are equal ratios.${dagger}`,
    layOut: frequencyLayout(exact, isOutOfOrder),
  };
}

/** Past this many standard errors, which only a tiny sample's intervals get, the axis is compressed. */
const LINEAR_EXTENT = 12;

export function agreementChart({ simulation }: Report): ChartFigure {
  const rules = simulation.rules.map((row) => {
    const exact = row.exact!;
    const standardError = Math.sqrt((exact * (1 - exact)) / row.total);
    const [low, high] = [row.ci_low!, row.ci_high!].map((end) => (end - exact) / standardError);
    return { ...row, error: row.z === null ? undefined : { low, estimate: row.z, high, missed: missesExact(row) } };
  });
  const extent = Math.ceil(Math.max(3, ...rules.flatMap(({ error }) => (error ? [-error.low, error.high] : []))));
  const isLinear = extent <= LINEAR_EXTENT;
  const largest = 10 ** Math.floor(Math.log10(extent));
  const ticks = isLinear ? roundTicks(-extent, extent, 9) : [-largest, -2, 0, 2, largest];
  const format = (tick: number): string =>
    tick >= 1000 ? compact(tick) : tick <= -1000 ? `−${compact(-tick)}` : plainTick(tick);
  return {
    id: "agreement",
    title: "Simulated against exact",
    caption:
      `Each estimate with its ${level(simulation.confidence)} interval, measured from the exact value in standard errors ` +
      "so that rare and common rules share a scale. An interval that misses the line is orange, with a hollow diamond." +
      (isLinear ? "" : " The axis is compressed away from 0."),
    layOut: errorLayout(
      { game: simulation.game, rules },
      { type: isLinear ? "linear" : "symlog", domain: [-extent, extent] },
      { title: "Estimate − exact, in standard errors", ticks, format },
    ),
  };
}
