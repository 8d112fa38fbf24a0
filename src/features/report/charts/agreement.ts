import { compact, level } from "../../../basics/figures.js";
import { plainTick, roundTicks } from "../../../basics/ticks.js";
import { missesExact } from "../../frequencies/runs-result.js";
import type { Report } from "../report.js";
import { bottomAxis } from "./axes.js";
import type { Chart } from "./canvas.js";
import { intervalInWords, intervalMarks } from "./intervals.js";
import { HALO, ruleRows } from "./rule-rows.js";

/** Past this many standard errors, which only a tiny sample's intervals get, the axis is compressed. */
const LINEAR_EXTENT = 12;

export function agreementChart({ exact, simulation }: Report): Chart {
  const intervals = simulation.rules.flatMap((row, place) => {
    if (row.z === null) return [];
    const truth = row.exact!;
    const inErrors = (share: number): number => (share - truth) / Math.sqrt((truth * (1 - truth)) / row.total);
    const [low, high] = [inErrors(row.ci_low!), inErrors(row.ci_high!)];
    return { place, low, high, estimate: row.z, missed: missesExact(row), title: intervalInWords(row.rule, row) };
  });
  const absent = simulation.rules.flatMap(({ z }, place) => (z === null ? place : []));
  const extent = Math.ceil(Math.max(3, ...intervals.flatMap(({ low, high }) => [-low, high])));
  const isLinear = extent <= LINEAR_EXTENT;
  const largest = 10 ** Math.floor(Math.log10(extent));
  const ticks = isLinear ? roundTicks(-extent, extent, 9) : [-largest, -2, 0, 2, largest];
  return {
    id: "agreement",
    title: "Simulated against exact",
    caption:
      `Each estimate with its ${level(simulation.confidence)} interval, measured from the exact value in standard errors ` +
      "so that rare and common rules share a scale. An interval that misses the line is orange, with a hollow diamond." +
      (isLinear ? "" : " The axis is compressed away from 0."),
    layOut(plot, width) {
      const { layout, labels } = ruleRows(plot, width, exact);
      const format = (tick: number): string =>
        tick >= 1000 ? compact(tick) : tick <= -1000 ? `−${compact(-tick)}` : plainTick(tick);
      return {
        ...layout,
        marginRight: 20,
        x: { type: isLinear ? "linear" : "symlog", domain: [-extent, extent] },
        marks: [
          bottomAxis(plot, { title: "Estimate − exact, in standard errors", ticks, format }),
          plot.ruleX([0]),
          intervalMarks(plot, intervals, "across", 4),
          plot.text(absent, {
            ...HALO,
            y: plot.identity,
            text: () => "never",
            frameAnchor: "left",
            fontStyle: "italic",
          }),
          labels,
        ],
      };
    },
  };
}
