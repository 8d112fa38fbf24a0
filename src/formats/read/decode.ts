import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { isAscii, joinedBytes, utf8 } from "./bytes.js";
import { guessEncoding, markedEncoding } from "./encoding.js";

/** Text as editors and spreadsheets save it, in whichever encoding it has. */
export function decodeText(bytes: Uint8Array): string {
  return [...new Decoder().decode([bytes])].join("");
}

/** A guess waits for this many bytes, since a pipe may bring them a few at a time. */
const BYTES_TO_GUESS = 1 << 14;

/** Decodes one stream. Without a mark or a name, the encoding is settled at the first byte beyond ASCII. */
export class Decoder {
  /** The legacy encoding that the text was taken to have, if nobody named it. */
  private guess: string | undefined;
  private convert: Convert | undefined;

  /** `named` comes from `encodingNamed`. A byte order mark overrides it, so that one name serves a mixed set of files. */
  constructor(private readonly named?: string) {}

  /** Notes for the user about the text so far. */
  remarks(): string[] {
    return this.guess ? [`read as ${this.guess}; if that is wrong, give --encoding`] : [];
  }

  *decode(chunks: Iterable<Uint8Array>): Generator<string> {
    let held: Uint8Array = new Uint8Array();
    let isStart = true;
    for (const chunk of chunks) {
      held = held.length === 0 ? chunk : joinedBytes([held, chunk]);
      if (!this.convert && held.length < BYTES_TO_GUESS) continue;
      // One character at the end of a chunk is too little to guess from, so it is held back for the next chunk.
      const asciiLength: number = this.convert || isStart || isAscii(held) ? 0 : held.findIndex((byte) => byte > 0x7f);
      const end = asciiLength > 0 ? asciiLength : held.length;
      yield this.text(held.subarray(0, end), isStart, false);
      [held, isStart] = [held.subarray(end), false];
    }
    yield this.text(held, isStart, true);
  }

  private text(bytes: Uint8Array, isStart: boolean, isLast: boolean): string {
    const known = isStart ? (markedEncoding(bytes) ?? this.named) : undefined;
    if (known) this.convert = converter(known === "UTF-16" ? "UTF-16LE" : known);
    if (!this.convert && !isAscii(bytes)) {
      const encoding = guessEncoding(bytes, isLast);
      if (encoding !== "UTF-8") this.guess = encoding;
      this.convert = converter(encoding);
    }
    const text = this.convert ? this.convert(bytes, isLast) : utf8(bytes)!;
    if (text.includes("\0")) throw new InputError("this is not text, or it is damaged: it has a NUL character");
    return text;
  }
}

type Convert = (bytes: Uint8Array, isLast: boolean) => string;

function converter(encoding: string): Convert {
  const invalid = (): InputError => new InputError(`this is not ${encoding} text throughout; save it as UTF-8`);
  if (/^UTF-(?:8|16[LB]E)$/.test(encoding)) {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return (bytes, isLast) => {
      try {
        return decoder.decode(bytes, { stream: !isLast });
      } catch {
        throw invalid();
      }
    };
  }
  const decode = host.legacyDecoder(encoding)!;
  return (bytes, isLast) => {
    const text = decode(bytes, isLast);
    if (text.includes("\ufffd")) throw invalid();
    return text;
  };
}
