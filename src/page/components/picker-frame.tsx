import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** The choice of the field to pick for. */
  buttons: ComponentChildren;
  onClear: () => void;
  children: ComponentChildren;
}

/** A picker under the fields that it fills, which keeps its place on the screen while it is in use. */
export function PickerFrame({ buttons, onClear, children }: Props): ComponentChild {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepInPlace(frame.current!), []);
  return (
    <div ref={frame} class="picker">
      {buttons}
      {children}
      <div class="buttons">
        <button type="button" onClick={onClear}>
          Clear
        </button>
      </div>
    </div>
  );
}

/**
 * A pick can end an error above the picker, or cause one. So from a press until the next edit elsewhere, a gap makes
 * up for what goes, and the window scrolls by what comes. Returns the function that ends this for good.
 */
function keepInPlace(picker: HTMLElement): () => void {
  const top = (): number => picker.getBoundingClientRect().top + scrollY;
  let keptTop: number | undefined;
  let gap = 0;
  const setGap = (pixels: number): void => void (picker.style.marginTop = `${(gap = pixels)}px`);
  const observer = new ResizeObserver(() => {
    if (keptTop === undefined) return;
    setGap(Math.max(0, gap + keptTop - top()));
    scrollBy(0, top() - keptTop);
    keptTop = top();
  });
  for (const field of picker.parentElement!.children) observer.observe(field);

  const listening = new AbortController();
  const { signal } = listening;
  picker.addEventListener("pointerdown", () => (keptTop = top()), { capture: true, signal });
  const release = ({ target }: Event): void => {
    if (target instanceof Node && picker.contains(target)) return;
    keptTop = undefined;
    setGap(0);
  };
  for (const event of ["input", "click", "popstate", "resize"]) addEventListener(event, release, { signal });
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
