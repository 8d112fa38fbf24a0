import { type Attributes, readXml } from "./xml.js";
import type { ZipEntry } from "./zip.js";

/** Gathers a cell's text, which comes in several runs where its formatting changes. */
export class TextRuns {
  private text = "";
  private struckText = "";
  /** Japanese text may carry its pronunciation, which the cell does not show. */
  private isPhonetic = false;
  private isStruck = false;

  open(name: string, { val }: Attributes): void {
    if (name === "rPh") this.isPhonetic = true;
    if (name === "strike") this.isStruck = val !== "0" && val !== "false";
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.isPhonetic = false;
    else if (name === "r") this.isStruck = false;
    else if (name === "t" && this.isStruck) this.struckText += text;
    else if (name === "t" && !this.isPhonetic) this.text += text;
  }

  /** Struck-out runs are left out where other text replaces them. */
  take(): string {
    const text = this.text || this.struckText;
    this.text = this.struckText = "";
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
    open: (name, attributes) => runs.open(name, attributes),
    close: (name, text) => (name === "si" ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}
