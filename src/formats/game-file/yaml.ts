import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import type { KeyPath } from "../../model/definition.js";

export interface YamlDocument {
  value: unknown;
  /** The line of a key, or of the nearest enclosing one that is there. */
  lineOf(path: KeyPath): number;
}

/** By the look of the line that the parser stopped at. */
const HINTS: [RegExp, string][] = [
  [/:\s+\?\s*$/, 'put a lone ? in quotes: "?"'],
  [/^\s*\/[/*]/, "a comment starts with #, so put that in place of the slashes"],
];

/** The code block of a Markdown text, with the lines above it left blank so that line numbers hold. */
function unfenced(text: string): string {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, index) => (/^(?:```|~~~)[`~]*[ \w]*$/.test(line) ? index : []));
  if (fences.length === 0) return text;
  if (fences.length > 2)
    throw new InputError(`line ${fences[2] + 1}: a second code block starts here; a file holds one game`);
  // A lone fence may be the opening or the closing one.
  if (fences.length === 1) return lines.with(fences[0], "").join("\n");
  return "\n".repeat(fences[0] + 1) + lines.slice(fences[0] + 1, fences[1]).join("\n");
}

/** A `---` with only comments after it, as front matter ends, starts no second document. */
function soleDocument(text: string): string {
  const lines = text.split("\n");
  const last = lines.findLastIndex((line) => !/^(?:---\s*|\s*#.*|\s*)$/.test(line));
  return lines.map((line, index) => (index > last && line.startsWith("---") ? "" : line)).join("\n");
}

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string): YamlDocument {
  const yaml = host.yaml();
  const lineCounter = new yaml.LineCounter();
  const source = soleDocument(unfenced(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ")));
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
    if (fault.code === "MULTIPLE_DOCS")
      throw new InputError(`line ${line}: a second document starts here; a file holds one game`);
    const [, hint] = HINTS.find(([form]) => form.test(source.split("\n")[line - 1])) ?? [];
    throw new InputError(`line ${line}: not valid YAML or JSON: ${fault.message}${hint ? ` (${hint})` : ""}`);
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
