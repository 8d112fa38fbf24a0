import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { latin1, utf8 } from "./bytes.js";

const GUESSED = ["Windows-1252", "CP949", "Big5", "CP932", "Windows-1251"];
const SAMPLE_BYTES = 1 << 14;

// The commonest cases are settled without the detector. It takes 55 MB of memory, a lone "×" for Russian, and a lone
// Korean "♠" for Chinese.
/** Two bytes beyond ASCII close together, or the start of a Big5 character that would be a sign as rare as ¦. */
const UNLIKE_LATIN = /[\x80-\xff][\x40-\x7e]?[\x80-\xff]|[\xa4\xa6\xa8\xac\xaf\xb8][\x40-\x7e]/;
/** Such as "Größe": Latin letters, with at most two accented ones in a row. */
const LATIN_WORD = /^(?=.*[A-Za-z])(?!.*[\xc0-\xff]{3})«?[A-Za-z\xc0-\xff]+»?$/;
/** Only ASCII, and CP949's signs and everyday syllables. */
const PLAIN_KOREAN = /^(?:[\x40-\x7e]|[\xa1-\xa3\xb0-\xc8][\xa1-\xfe])+$/;
/** Only ASCII, and Big5's signs and first level. Korean bytes are nearly always good Big5 too, so they are tried first. */
const PLAIN_BIG5 = /^(?:[\x40-\x7e]|[\xa1-\xc6][\x40-\x7e\xa1-\xfe])+$/;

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
  if (utf8(bytes, isWhole) !== undefined) return "UTF-8";
  // The detector weighs all that it is given, so a few Korean names among English cards would pass for Western text.
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = latin1(bytes.subarray(Math.max(0, start - 20), start + SAMPLE_BYTES));
  const words = sample.split(/[^\x40-\xff]+/).filter((word) => /[\x80-\xff]/.test(word));
  if (!words.some((word) => UNLIKE_LATIN.test(word) && !LATIN_WORD.test(word))) return "Windows-1252";
  if (words.every((word) => PLAIN_KOREAN.test(word))) return "CP949";
  if (words.every((word) => PLAIN_BIG5.test(word))) return "Big5";
  const encoding = host.detectEncoding([...new Set(words)].join(" "), GUESSED);
  if (encoding === undefined) throw new InputError("cannot tell the encoding of this text; save it as UTF-8");
  return encoding;
}
