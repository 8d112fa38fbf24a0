import { csvChunks } from "./csv.js";
import { jsonChunks } from "./json.js";
import { markdownChunks } from "./markdown.js";
import { type Format, type Output, RowStream } from "./output.js";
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

/** Writers cannot wait for rows. But they yield after every batch, so the next can be fetched before they go on. */
export async function* awaitedChunks<Row>(
  first: readonly Row[],
  others: AsyncIterable<readonly Row[]>,
  render: (rows: RowStream<Row>) => Iterable<string>,
): AsyncGenerator<string> {
  const source = others[Symbol.asyncIterator]();
  const ready = [first];
  function* batches(): Generator<readonly Row[]> {
    while (ready.length > 0) yield ready.shift()!;
  }
  try {
    for (const chunk of render(new RowStream(batches()))) {
      yield chunk;
      if (ready.length > 0) continue;
      const next = await source.next();
      if (!next.done) ready.push(next.value);
    }
  } finally {
    await source.return?.();
  }
}
