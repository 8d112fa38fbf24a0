// Written here, not with a library: it is the hot loop of `score --file`, and it has to pass over title lines and
// stray quotes that strict parsers refuse.

/** Splits CSV and its kin, line by line. A quoted cell may hold separators, doubled quotes and line breaks. */
export class DelimitedSplitter {
  private cells: string[] = [];
  /** The text so far of a quoted cell that is still open. */
  private open: string | undefined;

  constructor(private readonly separator: string) {}

  /** The length of the open cell; undefined between rows. */
  get pending(): number | undefined {
    return this.open?.length;
  }

  split(line: string): string[] | undefined {
    if (this.open === undefined) this.cells = [];
    for (let start = 0; ; ) {
      let quotedText: string | undefined;
      if (this.open === undefined) {
        while (line.charCodeAt(start) === 0x20) start++;
        if (line.charCodeAt(start) === 0x22) [this.open, start] = ["", start + 1];
      }
      if (this.open !== undefined) {
        start = this.readQuoted(line, start);
        if (start < 0) return undefined;
        quotedText = this.open;
        this.open = undefined;
      }
      const end = line.indexOf(this.separator, start);
      const text = end < 0 ? line.slice(start) : line.slice(start, end);
      this.cells.push(quotedText === undefined ? text.trim() : quotedText + text.trimEnd());
      if (end < 0) return this.cells;
      start = end + 1;
    }
  }

  /** Returns the place after the closing quote, or -1 if this line has none. */
  private readQuoted(line: string, from: number): number {
    for (let start = from; ; ) {
      const quote = line.indexOf('"', start);
      if (quote < 0) {
        this.open += `${line.slice(start)}\n`;
        return -1;
      }
      const isDoubled = line[quote + 1] === '"';
      this.open += line.slice(start, isDoubled ? quote + 1 : quote);
      if (!isDoubled) return quote + 1;
      start = quote + 2;
    }
  }
}
