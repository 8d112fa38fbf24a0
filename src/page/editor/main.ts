// CodeMirror, set up for game files and steps. It is a script of its own, which load.ts runs when an editor is first shown.

import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { indentService } from "@codemirror/language";
import { Compartment, type EditorState, type Extension, RangeSet, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";

export interface EditorProps {
  value: string;
  placeholder?: string;
  /** From 1. */
  faultyLine?: number;
  /** Of the element that takes the keys. */
  attributes: Record<string, string>;
  onChange: (text: string) => void;
}

export interface Editor {
  update(props: EditorProps): void;
  destroy(): void;
}

const FAULTY = "faulty-line";

class FaultyNumber extends GutterMarker {
  override elementClass = FAULTY;
}

/** In YAML and in steps, a colon at the end of a line opens a block. Tab is left to move the focus. */
const indentAfterColon = indentService.of((context, position) => {
  const { text, from } = context.lineAt(position, -1);
  return context.lineIndent(from, -1) + (text.trimEnd().endsWith(":") ? context.unit : 0);
});

export function createEditor(parent: HTMLElement): Editor {
  const changing = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      history(),
      indentAfterColon,
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      changing.of([]),
    ],
  });
  let markedLine: number | undefined;
  return {
    update(props) {
      const value = view.state.toText(props.value);
      if (!value.eq(view.state.doc)) {
        const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, annotations });
      }
      view.dispatch({ effects: changing.reconfigure(extensionsOf(props)) });
      // The caret's line must stay in sight for whoever is typing.
      if (props.faultyLine && props.faultyLine !== markedLine && !view.hasFocus)
        view.scrollDOM.scrollTop =
          view.lineBlockAt(startOf(view.state, props.faultyLine)).top - view.dom.clientHeight / 2;
      markedLine = props.faultyLine;
    },
    destroy: () => view.destroy(),
  };
}

function extensionsOf({ placeholder: example, faultyLine, attributes, onChange }: EditorProps): Extension {
  return [
    EditorView.contentAttributes.of(attributes),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((one) => one.annotation(Transaction.remote))) onChange(state.doc.toString());
    }),
    example ? placeholder(example) : [],
    faultyLine ? lineMark(faultyLine) : [],
  ];
}

function lineMark(line: number): Extension {
  return [
    EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(Decoration.line({ class: FAULTY }).range(startOf(state, line))),
    ),
    gutterLineClass.compute(["doc"], (state) => RangeSet.of(new FaultyNumber().range(startOf(state, line)))),
  ];
}

function startOf({ doc }: EditorState, line: number): number {
  return doc.line(Math.min(line, doc.lines)).from;
}
