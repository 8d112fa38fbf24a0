import { percent } from "../../../basics/figures.js";
import { decades, percentTick } from "../../../basics/ticks.js";
import { grouped } from "../../../basics/words.js";
import { commonerBetters } from "../../frequencies/ranking.js";
import type { Report } from "../report.js";
import { ruleColour } from "../style.js";
import { bottomAxis } from "./axes.js";
import type { Chart } from "./canvas.js";
import { HALO, ruleRows } from "./rule-rows.js";

export function frequencyChart({ game, exact }: Report): Chart {
  const betters = commonerBetters(game, exact);
  const rows = exact.rules.map((row, place) => ({
    ...row,
    place,
    isOutOfOrder: betters[place]?.length > 0,
  }));
  type Row = (typeof rows)[number];
  const present = rows.filter(({ count }) => count > 0);
  const absent = rows.filter(({ count }) => count === 0);
  const rarest = Math.min(...present.map(({ probability }) => probability));
  const dagger = rows.some(({ isOutOfOrder }) => isOutOfOrder)
    ? " † Out of order: rarer than a rule that beats it."
    : "";
  return {
    id: "frequencies",
    title: "How often each rule comes up",
    caption: `Exact probabilities. On a log scale, equal distances are equal ratios.${dagger}`,
    layOut(plot, width) {
      const { layout, labels } = ruleRows(plot, width, exact);
      const marginRight = 68;
      const { domain, ticks } = decades(rarest / 1.2, 1, Math.floor((width - layout.marginLeft - marginRight) / 56));
      const point = { x: "probability", y: "place" };
      return {
        ...layout,
        marginRight,
        x: { type: "log", domain },
        marks: [
          bottomAxis(plot, { title: "Probability (log scale)", ticks, format: percentTick }),
          plot.ruleY(present, { y: "place", x1: domain[0], x2: "probability", strokeOpacity: 0.3 }),
          plot.dot(present, {
            ...point,
            r: 5.5,
            fill: ({ place }: Row) => ruleColour(game, place),
            title: (row: Row) => `${row.rule}: ${grouped(row.count)} of ${grouped(row.total)}`,
          }),
          plot.text(present, {
            ...point,
            ...HALO,
            text: (row: Row) => percent(row.probability) + (row.isOutOfOrder ? " †" : ""),
            textAnchor: "start",
            dx: 10,
          }),
          plot.text(absent, { ...HALO, y: "place", text: () => "never", frameAnchor: "left", fontStyle: "italic" }),
          labels,
        ],
      };
    },
  };
}
