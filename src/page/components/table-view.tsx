import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ShownTable } from "../answers/answer.js";

/** The style sheet's ways to make a table narrower, the mildest first. One that is still too wide scrolls, also by keyboard. */
const NARROWING_CLASSES = ["snug", "without-optional", "without-long-counts", "wrapped"];

export function TableView({ columns, rows, bars }: ShownTable): ComponentChild {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => fit(frame.current!);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [rows]);
  return (
    <div ref={frame} class="scroll">
      <table>
        <thead>
          <tr>
            {columns.map(({ heading, classes }) => (
              <th scope="col" class={classes}>
                {heading}
              </th>
            ))}
            {bars && <td class="bar" />}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr>
              <th scope="row" class={columns[0].classes}>
                <div>{name}</div>
              </th>
              {cells.map((cell, index) => (
                <td class={columns[index + 1].classes}>{cell}</td>
              ))}
              {bars && <td class="bar">{bars[row] > 0 && <i style={{ width: `${100 * bars[row]}%` }} />}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function fit(frame: HTMLElement): void {
  frame.classList.remove(...NARROWING_CLASSES);
  for (const name of NARROWING_CLASSES) if (frame.scrollWidth > frame.clientWidth) frame.classList.add(name);
  frame.tabIndex = frame.scrollWidth > frame.clientWidth ? 0 : -1;
}
