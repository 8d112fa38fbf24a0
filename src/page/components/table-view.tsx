import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellClass, columnGroups } from "../../formats/write/column-groups.js";
import type { ShownTable } from "../answers/answer.js";

/** In digits, as the style sheet has it. */
const BAR_WIDTH = 6;

/** As one table or, on a narrow screen, as several. */
export function TableView(table: ShownTable): ComponentChild {
  const { columns, rows, bars } = table;
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useLayoutEffect(() => {
    const element = frame.current!;
    // The style sheet makes this gap one digit wide.
    const measure = (): void => setRoom(element.clientWidth / Number.parseFloat(getComputedStyle(element).rowGap));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const [groups, hasBars] = useMemo(() => {
    const besideBars = bars && columnGroups(columns, rows, room - BAR_WIDTH);
    return besideBars?.length === 1 ? [besideBars, true] : [columnGroups(columns, rows, room), false];
  }, [rows, room]);
  return (
    <div ref={frame} class="scroll">
      {groups.map((places) => (
        <Columns {...table} places={places} bars={hasBars ? bars : undefined} />
      ))}
    </div>
  );
}

function Columns({ columns, rows, bars, places }: ShownTable & { places: number[] }): ComponentChild {
  return (
    <table>
      <thead>
        <tr>
          {places.map((place) => (
            <th scope="col" class={cellClass(columns[place], columns[place].heading)}>
              {columns[place].heading}
            </th>
          ))}
          {bars && <td class="bar" />}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr>
            <th scope="row" class={cellClass(columns[0], cells[0])}>
              {cells[0]}
            </th>
            {places.slice(1).map((place) => (
              <td class={cellClass(columns[place], cells[place])}>{cells[place]}</td>
            ))}
            {bars && <td class="bar">{bars[row] > 0 && <i style={{ width: `${100 * bars[row]}%` }} />}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
