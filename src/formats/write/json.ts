import { batchesOfRows, RowStream } from "./output.js";

/** One object, indented, with a line for each row of its tables. JSON.stringify can neither lay that out nor stream it. */
export function* jsonChunks(result: object): Generator<string> {
  let text = "{";
  let separator = "\n";
  for (const [key, value] of Object.entries(result) as [string, unknown][]) {
    if (value === undefined) continue;
    text += `${separator}  ${stringify(key)}: `;
    separator = ",\n";
    if (value instanceof RowStream || (Array.isArray(value) && typeof value[0] === "object")) {
      let opening = "[\n";
      for (const batch of batchesOfRows<unknown>(value)) {
        for (const row of batch) {
          text += `${opening}    ${JSON.stringify(row)}`;
          opening = ",\n";
        }
        yield withoutControls(text);
        text = "";
      }
      text += opening === "[\n" ? "[]" : "\n  ]";
    } else text += stringify(value, "  ");
  }
  yield withoutControls(`${text}\n}\n`);
}

/** Objects are spread over lines; a list's items each stay on one. */
function stringify(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (typeof value[0] !== "object") return JSON.stringify(value);
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(",\n")}\n${indent}]`;
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  if (entries.length === 0) return "{}";
  return `{\n${entries.map(([key, item]) => `${inner}${JSON.stringify(key)}: ${stringify(item, inner)}`).join(",\n")}\n${indent}}`;
}

/** JSON.stringify leaves DEL and the C1 controls raw, and some terminals obey them. */
function withoutControls(text: string): string {
  return text.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
