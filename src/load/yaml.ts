import { InputError } from "../errors.js";
import type { KeyPath } from "../game/definition.js";
import { requireNow } from "../require.js";

export interface YamlDocument {
  value: unknown;
  /** The line of a key, or of the nearest enclosing one that is there. */
  lineOf(path: KeyPath): number;
}

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string): YamlDocument {
  const yaml = requireNow("yaml") as typeof import("yaml");
  const lineCounter = new yaml.LineCounter();
  const source = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const document = yaml.parseDocument(source, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // An unknown tag is only a warning to the parser, which then drops it from the text.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw new InputError(`line ${lineAt(fault.pos[0])}: not valid YAML or JSON: ${fault.message}`);

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 1000 });
  } catch (error) {
    throw new InputError(`its YAML aliases cannot be expanded: ${error instanceof Error ? error.message : ""}`);
  }
  return {
    value,
    lineOf(path) {
      let node: unknown = document.contents;
      let offset = document.contents?.range[0] ?? 0;
      for (const part of path) {
        const pair = yaml.isMap(node) ? node.items.find(({ key }) => String(key) === String(part)) : undefined;
        node = pair?.value ?? (yaml.isSeq(node) ? node.items[Number(part)] : undefined);
        const place = pair?.key ?? node;
        if (yaml.isNode(place)) offset = place.range?.[0] ?? offset;
      }
      return lineAt(offset);
    },
  };
}
