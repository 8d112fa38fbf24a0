import { type ComponentChild, type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Pointer } from "../../basics/errors.js";
import { printable } from "../../basics/printable.js";
import type { ShownGame } from "../game-examples.js";
import { LABELS } from "../labels.js";
import type { FieldName, Fields, Tab } from "../state.js";
import type { Fault } from "../worker/messages.js";

/** A tab's share of the state. */
export interface Form<T extends Tab> {
  tab: T;
  fields: Fields<T>;
  file: string;
  /** The chosen game, once it has been read. A deck list is none. */
  game: ShownGame | undefined;
  /** `typedIn` names the field, if the change is a keystroke or the like. */
  set(changes: Partial<Fields<T>> & { file?: string }, typedIn?: string): void;
}

/** The errors of the tab's jobs. Each field shows the one that names it. */
export const FaultContext = createContext<(Fault | undefined)[]>([]);

/** The name, label, text and setter of one field, to spread into its control. */
export function bindField<T extends Tab>(form: Form<T>, name: keyof Fields<T> & FieldName): Binding {
  const value = form.fields[name] as string;
  const label = LABELS[form.tab][name];
  return { name, label, value, onChange: (text) => form.set({ [name]: text } as Partial<Fields<T>>, name) };
}

export interface Binding {
  name: FieldName;
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export interface FieldProps {
  name: FieldName;
  /** For one line of a field whose lines are shown apart. */
  line?: number;
  label: string;
  /** The command's option that does the same. */
  flag?: string;
  hint?: ComponentChildren;
  /** Buttons beside the control. */
  actions?: ComponentChildren;
}

interface ControlAttributes {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

const idOf = (name: FieldName, line?: number): string => `${name}${line ?? ""}`;

/** Puts the caret at the start of a field, once the page has been drawn with it. */
export function focusField(name: FieldName, line?: number): void {
  requestAnimationFrame(() => {
    const control = document.getElementById(idOf(name, line));
    if (control instanceof HTMLInputElement) control.setSelectionRange(0, 0);
    control?.focus();
  });
}

export function Field(
  props: FieldProps & { control: (attributes: ControlAttributes, fault?: Fault) => ComponentChild },
): ComponentChild {
  const { name, line, label, flag, hint, actions, control } = props;
  const fault = useContext(FaultContext).find((one) => one?.field === name && one.line === line);
  const id = idOf(name, line);
  return (
    <div class="field">
      <div class="label-row">
        <label id={`${id}-label`} for={id}>
          {label}
        </label>
        {flag && <code>{flag}</code>}
      </div>
      <div class="control">
        {control({ id, "aria-invalid": fault !== undefined, "aria-describedby": `${id}-notes` }, fault)}
        {actions}
      </div>
      <div id={`${id}-notes`}>
        <div aria-live="polite">
          {fault && (
            <p class="fault">
              {fault.message}
              {fault.pointer && <FaultExcerpt {...fault.pointer} />}
            </p>
          )}
        </div>
        {hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}

/** Characters shown on each side of a fault. */
const CONTEXT = 36;

function FaultExcerpt({ text, offset }: Pointer): ComponentChild {
  const [word] = /^\S*/.exec(text.slice(offset, offset + CONTEXT))!;
  return (
    <code>
      {offset > CONTEXT && "…"}
      {printable(text.slice(Math.max(0, offset - CONTEXT), offset))}
      <mark>{printable(word) || " "}</mark>
      {printable(text.slice(offset + word.length, offset + CONTEXT))}
      {text.length > offset + CONTEXT && "…"}
    </code>
  );
}

/** A phone must not correct what is typed here. */
export const NO_AUTOCORRECT = {
  autocomplete: "off",
  autocapitalize: "off",
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface TextProps extends FieldProps, Binding {
  placeholder?: string;
  /** Makes it a field of several lines. */
  rows?: number;
  onFocus?: () => void;
}

export function TextField({ value, onChange, placeholder, rows, onFocus, ...field }: TextProps): ComponentChild {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => onChange(currentTarget.value);
  const shared = { ...NO_AUTOCORRECT, value, placeholder, onInput, onFocus };
  return (
    <Field
      {...field}
      control={(attributes) =>
        rows ? <textarea {...attributes} {...shared} rows={rows} /> : <input {...attributes} {...shared} type="text" />
      }
    />
  );
}

interface SelectProps extends FieldProps, Binding {
  choices: [value: string, label: string][];
}

/** An address may hold a value that is no choice. It is shown all the same, beside the error that it gets. */
export function SelectField({ value, onChange, choices, ...field }: SelectProps): ComponentChild {
  const all = choices.some(([choice]) => choice === value) ? choices : [...choices, [value, value.slice(0, 60)]];
  return (
    <Field
      {...field}
      control={(attributes) => (
        <select {...attributes} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {all.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function CheckField({ value, onChange, label, flag }: Binding & { flag: string }): ComponentChild {
  return (
    <div class="label-row check">
      <label>
        <input
          type="checkbox"
          checked={value !== ""}
          onChange={({ currentTarget }) => onChange(currentTarget.checked ? "yes" : "")}
        />
        {label}
      </label>
      <code>{flag}</code>
    </div>
  );
}
