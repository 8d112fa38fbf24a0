import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { latin1, utf8 } from "./bytes.js";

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

// jschardet cannot decide alone. On a few words it errs in Korean, Big5 and Western files that releases have read, it
// rules out Shift JIS for a list in katakana, and it takes 55 MB. So it gets the text that these patterns leave open.

/**
 * The byte pairs of punctuation and everyday characters. Korean bytes are nearly always good Big5 and GBK too, so
 * Korean wins a tie, and GBK must lead by more than a few hanja would give it.
 */
const DOUBLE_BYTE = [
  { name: "CP949", common: /^[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]/ },
  { name: "Big5", common: /^[\xa1-\xc6][\x40-\x7e\xa1-\xfe]/ },
  { name: "GBK", common: /^([\xa1-\xa3\xb0-\xd7])(?!\1)[\xa1-\xfe]/, weigh: (count: number) => 0.88 * (count - 1) },
];
/** Two bytes beyond ASCII close together, or the start of a Big5 character that would be a sign as rare as ¦. */
const UNLIKE_LATIN = /[\x80-\xff][\x40-\x7e]?[\x80-\xff]|[\xa4\xa6\xa8\xac\xaf\xb8][\x40-\x7e]/;
const TWO_KANA = /(?:\x82[\x9f-\xf1]|\x83[\x40-\x96]|\x81\x5b){2}/;
/** More than Western text has in a row. */
const LONG_RUN = /[\x80-\xff]{6}/;
/** As a word of its own: a Cyrillic name, two hanzi or two kanji, but no row of signs such as ×××× or ————. */
const SHORT_FOREIGN_WORD =
  /(?<![\x40-\xff])(?!(.)\1)(?:[\xc0-\xdf][\xe0-\xff]{2,}|(?:[\xb0-\xd7][\xa1-\xfe]){2}|(?:[\x88-\x98][\x80-\xfc]){2})(?![\x40-\xff])/;
const SAMPLE_BYTES = 1 << 14;

/** The likeliest encoding of unmarked bytes that are not all ASCII. Unless `isWhole`, they may end inside a character. */
export function guessEncoding(bytes: Uint8Array, isWhole: boolean): string {
  if (utf8(bytes, isWhole) !== undefined) return "UTF-8";
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, start - 1), start + SAMPLE_BYTES);
  const decodes = (encoding: string): boolean => !host.legacyDecoder(encoding)!(sample, false).includes("\ufffd");
  const text = latin1(sample);
  const pairs = text.match(/[\x80-\xff][^]/g) ?? [];
  const [best] = DOUBLE_BYTE.map(({ name, common, weigh = (count: number) => count }) => ({
    name,
    share: weigh(pairs.filter((pair) => common.test(pair)).length) / pairs.length,
  }))
    .filter(({ name, share }) => share > 0.6 && UNLIKE_LATIN.test(text) && decodes(name))
    .sort((a, b) => b.share - a.share);
  if (best) return best.name;
  if (TWO_KANA.test(text) && decodes("CP932")) return "CP932";
  if (!LONG_RUN.test(text) && !SHORT_FOREIGN_WORD.test(text) && decodes("Windows-1252")) return "Windows-1252";
  const detected = host.detectEncoding(sample, ["CP949", "Big5", "GB18030", "CP932", "Windows-1251", "Windows-1252"]);
  if (detected === undefined) throw new InputError("cannot tell the encoding of this text; save it as UTF-8");
  return detected;
}
