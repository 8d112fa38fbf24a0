import { readXml } from "./xml.js";
import type { ZipEntry } from "./zip.js";

/** Gathers a cell's text, which comes in several runs where its formatting changes. */
export class TextRuns {
  private text = "";
  /** Japanese text may carry its pronunciation, which the cell does not show. */
  private isPhonetic = false;

  open(name: string): void {
    if (name === "rPh") this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.isPhonetic = false;
    else if (name === "t" && !this.isPhonetic) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return cellString(text);
  }
}

/** Excel writes a character that XML has no place for as its number: a carriage return is `_x000D_`. */
export function cellString(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))).trim();
}

/** The texts that cells refer to by number. */
export function sharedStrings(part: ZipEntry): string[] {
  const strings: string[] = [];
  const runs = new TextRuns();
  readXml(part, {
    open: (name) => runs.open(name),
    close: (name, text) => (name === "si" ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}
