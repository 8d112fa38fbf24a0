import type { ComponentChild, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FieldName, Fields, Tab } from "../state.js";
import { type Form, focusField } from "./form.js";

/** Fields that are out of sight until they are wanted. */
export interface Fold<T extends Tab> {
  title: string;
  fields: (keyof Fields<T> & FieldName)[];
  content: ComponentChildren;
}

/** A fold with any text in it is open, so that nothing hidden shapes the answer. The others are a row of buttons. */
export function Folds<T extends Tab>({ form, folds }: { form: Form<T>; folds: Fold<T>[] }): ComponentChild {
  const [wanted, setWanted] = useState<string[]>([]);
  const isOpen = ({ title, fields }: Fold<T>): boolean =>
    wanted.includes(title) || fields.some((name) => form.fields[name] !== "");
  const want = (title: string): void => setWanted((old) => (old.includes(title) ? old : [...old, title]));
  const open = ({ title, fields }: Fold<T>): void => {
    want(title);
    focusField(fields[0]);
  };
  const remove = ({ title, fields }: Fold<T>): void => {
    setWanted(wanted.filter((other) => other !== title));
    form.set(Object.fromEntries(fields.map((name) => [name, ""])) as Partial<Fields<T>>);
    requestAnimationFrame(() => document.getElementById(`add-${fields[0]}`)?.focus());
  };
  const closed = folds.filter((fold) => !isOpen(fold));
  return (
    <>
      {folds.filter(isOpen).map((fold) => (
        // Whoever deletes its last letter is about to type another.
        <div key={fold.title} class="fold" onFocusIn={() => want(fold.title)}>
          {fold.content}
          <button type="button" class="remove" aria-label={`Remove ${fold.title}`} onClick={() => remove(fold)}>
            Remove
          </button>
        </div>
      ))}
      {closed.length > 0 && (
        <div key="closed" class="buttons folded">
          {closed.map((fold) => (
            <button
              key={fold.title}
              type="button"
              id={`add-${fold.fields[0]}`}
              aria-label={`Add ${fold.title}`}
              onClick={() => open(fold)}
            >
              {fold.title}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
