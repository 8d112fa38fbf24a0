import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { latin1, utf8 } from "./bytes.js";

export const NOT_TEXT = "this is not UTF-8 or UTF-16 text, nor CP949, Big5 or Windows-1252; save it as UTF-8";

/** A user's name for an encoding, checked. Plain "UTF-16" leaves the byte order to be found. */
export function encodingNamed(name: string): string {
  const unicode = /^utf[-_]?(8|16)[-_]?(le|be|sig|bom)?$/i.exec(name);
  if (unicode) return unicode[1] === "8" ? "UTF-8" : `UTF-16${unicode[2]?.toUpperCase().match(/LE|BE/)?.[0] ?? ""}`;
  if (!/^(?:hex|base64)$/i.test(name) && host.legacyDecoder(name)) return name;
  throw new InputError(`unknown encoding ${quoted(name)}; try utf-8, utf-16, cp949, big5 or windows-1252`);
}

/** What the start of a file gives away: a byte order mark, or the zeros of UTF-16. */
export function markedEncoding(head: Uint8Array): string | undefined {
  const [first, second, third] = head;
  if (first === 0xef && second === 0xbb && third === 0xbf) return "UTF-8";
  if (first === 0xff && second === 0xfe) return "UTF-16LE";
  if (first === 0xfe && second === 0xff) return "UTF-16BE";
  const zeros = [0, 0];
  for (const [place, byte] of head.subarray(0, 1024).entries()) if (byte === 0) zeros[place % 2]++;
  if (Math.max(...zeros) * 16 < Math.min(head.length, 1024) || zeros[0] === zeros[1]) return undefined;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/** The likeliest encoding of unmarked bytes that are not all ASCII. Unless `isWhole`, they may end inside a character. */
export function guessEncoding(bytes: Uint8Array, isWhole: boolean): string {
  const cuts = isWhole ? [0] : [0, 1, 2, 3];
  if (cuts.some((cut) => utf8(bytes.subarray(0, bytes.length - cut)) !== undefined)) return "UTF-8";
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const decodes = (encoding: string): boolean => !host.legacyDecoder(encoding)!(sample, false).includes("\ufffd");
  const text = latin1(sample);
  // Korean bytes are nearly always good Big5 too, but seldom the other way round; so Korean wins a tie.
  const [best] = DOUBLE_BYTE.map(({ name, common }) => ({ name, share: commonShare(text, common) }))
    .filter(({ name, share }) => share > 0.6 && UNLIKE_LATIN.test(text) && decodes(name))
    .sort((a, b) => b.share - a.share);
  if (best) return best.name;
  if (decodes("Windows-1252") && !/[\x80-\xff]{6}/.test(text)) return "Windows-1252";
  throw new InputError(NOT_TEXT);
}

const SAMPLE_BYTES = 1 << 14;

/** The byte pairs of punctuation and everyday characters: Hangul syllables, and Big5's first level. */
const DOUBLE_BYTE = [
  { name: "CP949", common: /^[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]/ },
  { name: "Big5", common: /^[\xa1-\xc6][\x40-\x7e\xa1-\xfe]/ },
];

/**
 * Big5's second byte may be ASCII, so that 姓名 is "©m¦W" in Windows-1252. One such pair may well be "°C" or "Är", but
 * hardly two in a row, or one that starts with a sign as rare as ¦.
 */
const UNLIKE_LATIN = /[\x80-\xff][\x40-\x7e]?[\x80-\xff]|[\xa4\xa6\xa8\xac\xaf\xb8][\x40-\x7e]/;

function commonShare(text: string, common: RegExp): number {
  const pairs = text.match(/[\x80-\xff][^]/g) ?? [];
  return pairs.filter((pair) => common.test(pair)).length / pairs.length;
}
