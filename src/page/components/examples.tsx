import type { ComponentChild } from "preact";
import type { Example } from "../game-examples.js";
import type { Tab } from "../state.js";
import type { Form } from "./form.js";

/** By title. */
export type ExampleList<T extends Tab> = Record<string, Example<T>>;

export function Examples<T extends Tab>({ form, list }: { form: Form<T>; list: ExampleList<T> }): ComponentChild {
  const empty = Object.fromEntries(Object.keys(form.fields).map((name) => [name, ""]));
  return (
    <div class="examples" role="group" aria-labelledby="examples">
      <span id="examples">Examples</span>
      {Object.entries(list).map(([title, example]) => {
        const fields = { ...empty, ...example };
        const isShown = JSON.stringify(fields) === JSON.stringify(form.fields);
        return (
          <button type="button" aria-current={isShown} onClick={() => form.set(fields)}>
            {title}
          </button>
        );
      })}
    </div>
  );
}

export function Reference({
  title,
  entries,
  isFolded,
}: {
  title: string;
  entries: [string, string][];
  isFolded?: boolean;
}): ComponentChild {
  return (
    <details class="reference" open={!isFolded}>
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
