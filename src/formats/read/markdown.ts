/** The line under a Markdown header, or a border of a table drawn in boxes. */
export function isBorder(line: string): boolean {
  return /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[-=─━═]/.test(line);
}

/** What a table pasted from a chat or a README is wrapped in. */
export function isFence(line: string): boolean {
  return line.charCodeAt(0) === 0x60 && /^```\w*\s*$/.test(line);
}

/** A row of Markdown, or of a table drawn in boxes. A line of prose is one cell. */
export function splitPiped(line: string): string[] | undefined {
  if (isBorder(line)) return undefined;
  const cells = line.trim().split(/(?<!(?<!\\)(?:\\\\){0,8}\\)[|│┃║]/);
  if (cells.length > 1 && cells[0] === "") cells.shift();
  if (cells.length > 1 && cells.at(-1) === "") cells.pop();
  return cells.map((cell) => withoutMarkup(cell.trim()));
}

function withoutMarkup(cell: string): string {
  if (!/[\\*_`[<&]/.test(cell)) return cell;
  return cell
    .replace(/^([*_])(?!\1)(.*[^\\])\1$/, "$2")
    .replace(
      /\\([!-/:-@[-`{-~])|\[([^[\]]{1,200})\]\([^()]{0,500}\)|<sup>([-−+\d]{1,4})<\/sup>|(<br ?\/?>|&nbsp;)|\*\*|__|`|<\/?(?:b|i|em|strong)>/g,
      (_, escaped?: string, link?: string, power?: string, space?: string) =>
        escaped ?? link ?? (power ? `^${power}` : space ? " " : ""),
    )
    .trim();
}
