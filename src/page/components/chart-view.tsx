import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type ChartLayout, FONT_SIZE, seriesColour } from "../../formats/charts/plot.js";
import { errorLayout, frequencyLayout } from "../../formats/charts/rule-charts.js";
import { percentTick } from "../../formats/charts/ticks.js";
import type { Chart, ErrorChart, HandChart, SeriesChart, SharesChart } from "../answers/chart.js";
import { seriesLayout } from "./series-layout.js";

const colour = (place: number): Record<string, string> => ({ "--series": seriesColour(place) });

export function ChartView({ chart }: { chart: Chart }): ComponentChild {
  // Typing and progress render the page again, but must not redraw a chart that is the same.
  return useMemo(() => {
    switch (chart.kind) {
      case "shares":
        return <Shares {...chart} />;
      case "series":
        return <Series {...chart} />;
      case "frequencies":
        return <Figure label="Each rule's probability" layOut={frequencyLayout(chart)} />;
      case "errors":
        return <Errors {...chart} />;
      case "hand":
        return <Hand {...chart} />;
    }
  }, [chart]);
}

/** Drawn for the width that it has, so that its text keeps its size. The children are its caption. */
function Figure({
  label,
  layOut,
  children,
}: {
  label: string;
  layOut: ChartLayout;
  children?: ComponentChildren;
}): ComponentChild {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const draw = (): void =>
      void import("./plot-library.js").then((plot) => {
        if (!element.isConnected) return;
        const width = element.clientWidth;
        element.replaceChildren(plot.plot({ ...layOut(plot, width), width, style: { fontSize: `${FONT_SIZE}px` } }));
      });
    draw();
    addEventListener("resize", draw);
    return () => removeEventListener("resize", draw);
  }, [layOut]);
  return (
    <figure>
      <div ref={frame} role="img" aria-label={`${label}. The table has the figures.`} />
      {children && <figcaption>{children}</figcaption>}
    </figure>
  );
}

function Shares({ shares }: SharesChart): ComponentChild {
  return (
    <figure class="shares">
      <div class="figures">
        {shares.map(({ name, figure }, place) => (
          <p style={colour(place)}>
            <strong>{figure}</strong>
            {name && <span class="key">{name}</span>}
          </p>
        ))}
      </div>
      <div class="track">
        {shares.map(({ length }, place) => length > 0 && <i style={{ ...colour(place), width: `${100 * length}%` }} />)}
      </div>
    </figure>
  );
}

function Series(chart: SeriesChart): ComponentChild {
  const names = [...new Set(chart.points.map(({ series }) => series))];
  const keys = names.map((name, place) => (
    <span class="key" style={colour(place)}>
      {name}
    </span>
  ));
  return (
    <Figure label={`${chart.yTitle} by ${chart.xTitle}`} layOut={seriesLayout(chart, names)}>
      {names.length > 1 && keys}
    </Figure>
  );
}

/** The axis never changes, so the intervals are seen to narrow, those of rare and of common rules alike. */
function Errors(chart: ErrorChart): ComponentChild {
  const format = (error: number): string => (error === 0 ? chart.centre : (error > 0 ? "+" : "") + percentTick(error));
  const layOut = errorLayout(
    chart,
    { type: "symlog", constant: 1.5e-4, domain: [-1, 1], clamp: true },
    { title: "Relative error (log scale)", ticks: [-1, -0.01, 0, 0.01, 1], format },
  );
  return (
    <Figure label="Each rule's interval" layOut={layOut}>
      {chart.caption}
    </Figure>
  );
}

function Hand({ cards }: HandChart): ComponentChild {
  return (
    <figure class="hand">
      {cards.map(({ rank, suit, tint, isHeld }) => (
        <div class={isHeld ? "held" : undefined}>
          <span class={`card ${tint}`}>
            <b>{rank}</b>
            {suit}
          </span>
          {isHeld ? "Hold" : "Discard"}
        </div>
      ))}
    </figure>
  );
}
