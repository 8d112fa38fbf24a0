import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf, type State, stateOf } from "./state.js";

/** Changes to one field that follow each other more closely than this are one step for Back. */
const STEP_MS = 1500;
/** Safari refuses more than 100 changes of the address in 30 seconds. */
const WRITE_MS = 320;
/** These begin a reload or Back from the keyboard. By "beforeunload", the browser has chosen what to reload. */
const SHORTCUT_KEYS = ["F5", "Control", "Meta", "Alt"];
/** Firefox takes no more. */
const LONGEST_ADDRESS = 1_000_000;

/** `typedIn` names the field, if the change is a keystroke or the like. */
export type Change = (change: (state: State) => State, typedIn?: string) => void;

let current: State;
let latest: { typedIn?: string; time: number } = { time: 0 };
let pending: number | undefined;

/** The state, the way to change it, and whether the address has room for it. */
export function useAddress(): [State, Change, boolean] {
  // Not before the first drawing, since until then nothing hears the address change.
  const [state, setState] = useState(() => (current = stateOf(location.hash)));
  const [fits, setFits] = useState(true);
  useLayoutEffect(() => {
    addEventListener("popstate", () => {
      clearTimeout(pending);
      [pending, latest] = [undefined, { time: 0 }];
      setState((current = stateOf(location.hash)));
      setFits(true);
    });
    // Before the page is left, and before the address is copied.
    for (const event of ["beforeunload", "blur"]) addEventListener(event, flushAddress);
    addEventListener("keydown", ({ key }) => SHORTCUT_KEYS.includes(key) && flushAddress());
  }, []);

  function write(method: "pushState" | "replaceState"): void {
    const address = addressOf(current);
    setFits(address.length <= LONGEST_ADDRESS);
    if (address.length <= LONGEST_ADDRESS && address !== location.hash) history[method](null, "", address);
  }

  function flushAddress(): void {
    if (pending === undefined) return;
    clearTimeout(pending);
    pending = undefined;
    write("replaceState");
  }

  const change: Change = (changed, typedIn) => {
    const time = performance.now();
    const isNewStep = typedIn === undefined || typedIn !== latest.typedIn || time - latest.time > STEP_MS;
    latest = { typedIn, time };
    if (isNewStep) flushAddress();
    setState((current = changed(current)));
    if (isNewStep) write("pushState");
    else pending ??= setTimeout(flushAddress, WRITE_MS);
  };
  return [state, change, fits];
}
