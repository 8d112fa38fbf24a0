import type { ComponentChild } from "preact";
import { hasPays, parsePays, paysText } from "../pays.js";
import { bindField, Field, type Form, TextField } from "./form.js";

/** A field for each rule's pay, in a game that has a pay table. */
export function PayFields({ form }: { form: Form<"hold"> }): ComponentChild {
  const { name, label, value } = bindField(form, "pays");
  const rules = form.game && hasPays(form.game.definition) ? form.game.definition.rules : [];
  if (rules.length === 0 && value === "") return null;
  const fields = rules.map(({ name: rule, score }, line) => {
    const pays = parsePays(value);
    const onChange = (pay: string): void => {
      if (pay === score) pays.delete(rule);
      else pays.set(rule, pay);
      form.set({ pays: paysText(pays) }, `pay ${line}`);
    };
    return (
      <TextField {...{ name, line, onChange }} label={rule} value={pays.get(rule) ?? score!} placeholder={score} />
    );
  });
  return (
    <Field
      name={name}
      label={label}
      flag="--set"
      control={(attributes) => (
        <div {...attributes} class="pays" role="group" aria-label={label}>
          {fields}
          <button type="button" disabled={value === ""} onClick={() => form.set({ pays: "" })}>
            Restore the pays
          </button>
        </div>
      )}
    />
  );
}
