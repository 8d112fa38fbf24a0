// Drawn by the browser's own layout, so they fit any width. The report's plotting library would be a quarter of the page.

import type { ComponentChild } from "preact";
import type { Chart, HandChart, RowsChart, SeriesChart, SharesChart } from "../answers/chart.js";

const share = (part: number): string => `${(100 * part).toFixed(2)}%`;
const colour = (place: number): Record<string, string> => ({ "--series": `var(--series-${place % 10})` });

export function ChartView({ chart }: { chart: Chart }): ComponentChild {
  switch (chart.kind) {
    case "shares":
      return <Shares {...chart} />;
    case "series":
      return <Series {...chart} />;
    case "rows":
      return <Rows {...chart} />;
    case "hand":
      return <Hand {...chart} />;
  }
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
        {shares.map(({ length }, place) => length > 0 && <i style={{ ...colour(place), width: share(length) }} />)}
      </div>
    </figure>
  );
}

function Series({ title, across, up, floor, columnWidth, series }: SeriesChart): ComponentChild {
  const down = (y: number): string => share(1 - y);
  const columns = (points: SeriesChart["series"][number]["points"]): ComponentChild =>
    points.map(({ x, y, words }) => (
      <rect
        x={share(x - 0.42 * columnWidth)}
        width={share(Math.max(0.002, 0.84 * columnWidth))}
        y={down(Math.max(y, floor))}
        height={share(Math.abs(y - floor))}
      >
        <title>{words}</title>
      </rect>
    ));
  const line = (points: SeriesChart["series"][number]["points"]): ComponentChild =>
    points.map(({ x, y, words }, index) => (
      <>
        {index > 0 && (
          <line x1={share(points[index - 1].x)} y1={down(points[index - 1].y)} x2={share(x)} y2={down(y)} />
        )}
        <circle cx={share(x)} cy={down(y)} r={points.length > 30 ? 1 : 3.5}>
          <title>{words}</title>
        </circle>
      </>
    ));
  return (
    <figure class="series">
      <p class="axis">{title}</p>
      <svg role="img" aria-label={`${title} by ${across.title}. The table has the figures.`}>
        {up.map(({ at, label }) => (
          <g class="tick">
            <line x1="0" x2="100%" y1={down(at)} y2={down(at)} />
            <text x="-8" y={down(at)} dy="4" text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {across.ticks.map(({ at, label }) => (
          <text x={share(at)} y="100%" dy="17" text-anchor="middle">
            {label}
          </text>
        ))}
        {series.map(({ points }, place) => (
          <g class="marks" style={colour(place)}>
            {series.length === 1 ? columns(points) : line(points)}
          </g>
        ))}
      </svg>
      <p class="axis across">{across.title}</p>
      {series.length > 1 && (
        <figcaption>
          {series.map(({ name }, place) => (
            <span class="key" style={colour(place)}>
              {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

function Rows({ title, ticks, rows }: RowsChart): ComponentChild {
  return (
    <figure class="rows" role="img" aria-label={`${title}. The table has the figures.`}>
      {rows.map(({ name, words, mark }) => (
        <>
          <span class="name">{name}</span>
          <div class={mark?.isMiss ? "lane miss" : "lane"} title={`${name}: ${words}`}>
            {ticks.map(({ at, isMain }) => (
              <i class={isMain ? "tick main" : "tick"} style={{ left: share(at) }} />
            ))}
            {mark ? (
              <>
                <i class="stretch" style={{ left: share(mark.from), right: share(1 - mark.to) }} />
                <i class="point" style={{ left: share(mark.at) }} />
              </>
            ) : (
              <em>never</em>
            )}
          </div>
        </>
      ))}
      <div class="labels">
        {ticks.map(({ at, label }) => (
          <span style={{ left: share(at) }}>{label}</span>
        ))}
      </div>
      <p class="axis across">{title}</p>
    </figure>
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
