import { counted } from "../../basics/words.js";

export const STRUCK_OUT = "left out text that is struck out";

/** A warning that may apply to many lines, and is given once. */
export class RepeatedWarning {
  private firstLine = 0;
  private lastLine = 0;
  private count = 0;

  constructor(private readonly message: string) {}

  add(line: number): void {
    if (line === this.lastLine) return;
    if (this.count++ === 0) this.firstLine = line;
    this.lastLine = line;
  }

  remarks(): string[] {
    const more = this.count > 1 ? ` (and ${counted(this.count - 1, "more line")})` : "";
    return this.count === 0 ? [] : [`line ${this.firstLine}${more}: ${this.message}`];
  }
}
