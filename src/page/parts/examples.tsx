import type { ComponentChild } from "preact";
import { type Fields, OPENING, type Tab } from "../state.js";
import type { Form } from "./form.js";

/** By title. A field that an example leaves out is emptied. */
export type ExampleList<T extends Tab> = Record<string, Partial<Fields<T>>>;

export function Examples<T extends Tab>(props: { tab: T; form: Form<T>; list: ExampleList<T> }): ComponentChild {
  const empty = Object.fromEntries(Object.keys(OPENING[props.tab]).map((name) => [name, ""]));
  return (
    <div class="examples" role="group" aria-labelledby="examples">
      <span id="examples">Examples</span>
      {Object.entries(props.list).map(([title, fields]) => (
        <button type="button" onClick={() => props.form.set({ ...empty, ...fields })}>
          {title}
        </button>
      ))}
    </div>
  );
}

export function Reference({ title, entries }: { title: string; entries: [string, string][] }): ComponentChild {
  return (
    <details class="reference" open>
      <summary>{title}</summary>
      <dl>
        {entries.map(([written, meaning]) => (
          <>
            <dt>{written}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}
