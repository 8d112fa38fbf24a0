import type { ComponentChild, ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export interface GridButton {
  content: ComponentChildren;
  class?: string;
  pressed: boolean | "mixed";
  press(): void;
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
}

/** Buttons that are one stop for the Tab key, with the arrow keys to move among them. A mouse can sweep them. */
export function ButtonGrid({ label, class: kind, columns, buttons }: Props): ComponentChild {
  const [latest, setLatest] = useState(0);
  const focused = Math.min(latest, buttons.length - 1);
  /** Whether the latest sweep presses or releases what it meets. A mouse acts as it goes down, not on its click. */
  const sweep = useRef<boolean | undefined>(undefined);
  const startSweep = (event: PointerEvent, button: GridButton): void => {
    sweep.current = undefined;
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    sweep.current = button.pressed !== true;
    button.press();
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
      onPointerLeave={() => (sweep.current = undefined)}
    >
      {buttons.map((button, place) => (
        <button
          type="button"
          class={button.class}
          aria-pressed={button.pressed}
          tabIndex={place === focused ? 0 : -1}
          onFocus={() => setLatest(place)}
          onPointerDown={(event) => startSweep(event, button)}
          onPointerEnter={({ buttons: down }) =>
            down === 1 && sweep.current === (button.pressed !== true) && button.press()
          }
          onClick={({ detail: clicks }) => (clicks === 0 || sweep.current === undefined) && button.press()}
        >
          {button.content}
        </button>
      ))}
    </div>
  );
}
