import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadEditor } from "../editor/load.js";
import type { Editor, EditorProps } from "../editor/main.js";
import { type Binding, Field, type FieldProps } from "./form.js";

/** An error in a file or in steps begins with its place: "game.yaml: line 3: ..." or "steps, line 3: ...". */
const LINE_OF_ERROR = /^[^:,]*[:,] line (\d+):/;

/** A field of numbered lines, in which that of an error is marked. */
export function CodeField(props: FieldProps & Binding & { placeholder?: string }): ComponentChild {
  const { value, onChange, placeholder, ...field } = props;
  return (
    <Field
      {...field}
      control={({ id, "aria-describedby": notes }, fault) => (
        <EditorFrame
          value={value}
          onChange={onChange}
          placeholder={placeholder}
          faultyLine={Number(LINE_OF_ERROR.exec(fault?.message ?? "")?.[1]) || undefined}
          attributes={{
            id,
            "aria-labelledby": `${id}-label`,
            "aria-describedby": notes,
            "aria-invalid": String(fault !== undefined),
          }}
        />
      )}
    />
  );
}

/** Until the editor is there, the frame stands in for it and keeps the focus for it. */
function EditorFrame(props: EditorProps): ComponentChild {
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  useLayoutEffect(() => {
    const element = frame.current!;
    const created = loadEditor().then(({ createEditor }) => createEditor(element));
    void created.then(setEditor);
    // A label leads only to the browser's own controls.
    const { id } = props.attributes;
    document.getElementById(`${id}-label`)!.addEventListener("click", () => document.getElementById(id)!.focus());
    return () => void created.then((one) => one.destroy());
  }, []);
  useLayoutEffect(() => {
    editor?.update(props);
    if (editor && document.activeElement === frame.current) document.getElementById(props.attributes.id)!.focus();
  });
  return <div ref={frame} class="editor" id={editor ? undefined : props.attributes.id} tabIndex={-1} />;
}
