import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import type { KeyPath } from "../../model/definition.js";

export interface YamlDocument {
  value: unknown;
  /** The line of a key, or of the nearest enclosing one that is there. */
  lineOf(path: KeyPath): number;
}

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string): YamlDocument {
  const yaml = host.yaml();
  const lineCounter = new yaml.LineCounter();
  const source = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const document = yaml.parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // An unknown tag is only a warning to the parser, which then drops it from the text.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const line = lineAt(fault.pos[0]);
    const hint = /:\s+\?\s*$/.test(source.split("\n")[line - 1]) ? ' (put a lone ? in quotes: "?")' : "";
    throw new InputError(`line ${line}: not valid YAML or JSON: ${fault.message}${hint}`);
  }
  yaml.visit(document, {
    // The parser's own search for repeated keys takes quadratic time.
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const key of items.map((pair) => pair.key).filter(yaml.isScalar)) {
        const name = String(key.value);
        if (seen.has(name))
          throw new InputError(`line ${lineAt(key.range?.[0] ?? 0)}: the key ${quoted(name)} is repeated`);
        seen.add(name);
      }
    },
    // 01, 1.10 and 1e1 stay as they are written: as numbers they would be other names.
    Scalar(_, scalar) {
      const { value, source: written = "" } = scalar;
      if (typeof value === "number" && written.replace(/\.0$/, "") !== String(value)) scalar.value = written;
    },
  });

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
