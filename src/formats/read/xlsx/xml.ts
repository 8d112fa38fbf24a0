import { SaxesParser } from "saxes";
import { Decoder } from "../decode.js";
import { damaged, type ZipEntry } from "./zip.js";

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefix: `<x:row>` is "row". */
export interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stands between the tags of an element without children. */
  close?(name: string, text: string): void;
}

/** Reads a part of a workbook, and pauses after each piece so that the caller can pass on the rows so far. */
export function* xmlSteps(part: ZipEntry, listener: XmlListener): Generator<void> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let text = "";
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    listener.open?.(withoutPrefix(name), attributes);
  });
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("closetag", ({ name }) => listener.close?.(withoutPrefix(name), text));
  parser.on("error", () => {
    throw damaged();
  });
  for (const piece of textOf(part)) {
    parser.write(piece);
    yield;
  }
  parser.close();
}

export function readXml(part: ZipEntry, listener: XmlListener): void {
  Array.from(xmlSteps(part, listener));
}

export function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function* textOf(part: ZipEntry): Generator<string> {
  try {
    yield* new Decoder("UTF-8").decode(part.chunks());
  } catch {
    throw damaged();
  }
}
