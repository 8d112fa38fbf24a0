import { SaxesParser } from "saxes";
import { markedEncoding } from "../encoding.js";
import { damaged, type ZipEntry } from "./zip.js";

export type Attributes = Record<string, string | undefined>;

/** Hears of each element by its name without a prefix: `<x:row>` is "row". */
export interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stands between the tags of an element without children. */
  close?(name: string, text: string): void;
}

/** Reads a part of a workbook, and pauses after each piece so that the caller can hand on what it has heard. */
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
  let decode: Decode | undefined;
  for (const chunk of part.chunks()) {
    if (chunk.length === 0) continue;
    decode ??= decoderOf(markedEncoding(chunk) ?? "UTF-8");
    parser.write(decode(chunk));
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

type Decode = (bytes: Uint8Array) => string;

function decoderOf(encoding: string): Decode {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: true });
    } catch {
      throw damaged();
    }
  };
}
