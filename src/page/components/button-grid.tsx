import type { ComponentChild, ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export interface GridButton {
  content: ComponentChildren;
  class?: string;
  pressed: boolean | "mixed";
  /** The arrow keys still reach it. */
  isDisabled?: boolean;
}

const STEPS = new Map([
  ["ArrowLeft", { across: -1, down: 0 }],
  ["ArrowRight", { across: 1, down: 0 }],
  ["ArrowUp", { across: 0, down: -1 }],
  ["ArrowDown", { across: 0, down: 1 }],
]);

/** Where an arrow key leads. With Alt or Command it is the browser's Back or Forward. */
export function arrowStep({ key, altKey, metaKey }: KeyboardEvent): { across: number; down: number } | undefined {
  return altKey || metaKey ? undefined : STEPS.get(key);
}

interface Props {
  label: string;
  class: string;
  columns: number;
  buttons: GridButton[];
  /** Gets the places of the buttons that were pressed: one, or all that a quick sweep has passed. */
  onPress: (places: number[]) => void;
}

interface Point {
  x: number;
  y: number;
}

/** A mouse that is down. It presses or releases what it meets, as it did the first button, and each only once. */
interface Sweep extends Point {
  presses: boolean;
  met: Set<number>;
}

/** Buttons that are one stop for the Tab key, with the arrow keys to move among them. A mouse can sweep them. */
export function ButtonGrid({ label, class: kind, columns, buttons, onPress }: Props): ComponentChild {
  const [latest, setLatest] = useState(0);
  const focused = Math.min(latest, buttons.length - 1);
  const press = (places: number[]): void => {
    const enabled = places.filter((place) => !buttons[place].isDisabled);
    if (enabled.length > 0) onPress(enabled);
  };
  /** While there is one, a click does nothing: the mouse acted as it went down. */
  const sweep = useRef<Sweep | undefined>(undefined);
  const startSweep = ({ pointerType, button, clientX: x, clientY: y }: PointerEvent, place: number): void => {
    if (pointerType !== "mouse" || button !== 0) return;
    sweep.current = { presses: buttons[place].pressed !== true, met: new Set([place]), x, y };
    press([place]);
  };
  const sweepOn = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (!sweep.current || event.buttons !== 1) return;
    const { presses, met } = sweep.current;
    const to = { x: event.clientX, y: event.clientY };
    const passed = placesBetween(event.currentTarget, sweep.current, to).filter((place) => !met.has(place));
    sweep.current = { presses, met: new Set([...met, ...passed]), ...to };
    press(passed.filter((place) => presses === (buttons[place].pressed !== true)));
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const { children } = event.currentTarget;
    const place = [...children].indexOf(event.target as Element) + step.across + step.down * columns;
    (children[place] as HTMLElement | undefined)?.focus();
  };
  return (
    <div
      role="toolbar"
      aria-label={label}
      class={`grid ${kind}`}
      style={{ "--columns": columns }}
      onKeyDown={onKeyDown}
      onPointerDownCapture={() => (sweep.current = undefined)}
      onPointerMove={sweepOn}
      onPointerLeave={(event) => {
        sweepOn(event);
        sweep.current = undefined;
      }}
    >
      {buttons.map((button, place) => (
        <button
          type="button"
          class={button.class}
          aria-pressed={button.pressed}
          aria-disabled={button.isDisabled}
          tabIndex={place === focused ? 0 : -1}
          onFocus={() => setLatest(place)}
          onPointerDown={(event) => startSweep(event, place)}
          onClick={({ detail: clicks }) => (clicks === 0 || sweep.current === undefined) && press([place])}
        >
          {button.content}
        </button>
      ))}
    </div>
  );
}

/** In pixels: less than any button is wide. */
const SWEEP_STEP = 6;

/** A browser reports a mouse once a frame, by when a quick one has passed several buttons. */
function placesBetween(grid: HTMLElement, from: Point, to: Point): number[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SWEEP_STEP);
  const buttons = [...grid.children];
  const places = Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const under = document.elementFromPoint(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    return buttons.findIndex((button) => button.contains(under));
  });
  return [...new Set(places)].filter((place) => place >= 0);
}
