import { csvChunks } from "./csv.js";
import { jsonChunks } from "./json.js";
import { markdownChunks } from "./markdown.js";
import type { Format, Output } from "./output.js";
import { terminalChunks } from "./terminal.js";

/** The output's text, in pieces. */
export function renderChunks(output: Output, format: Format, color = false): Iterable<string> {
  switch (format) {
    case "csv":
      return csvChunks(output.csv());
    case "json":
      return jsonChunks(output.json());
    case "markdown":
      return markdownChunks(output.view());
    case "table":
      return terminalChunks(output.view(), color);
  }
}
