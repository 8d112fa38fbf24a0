// The text of a range, tidied, and cut at the signs that stand outside brackets.

import { InputError, withPlace } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { quoted } from "../../basics/words.js";
import type { Deck } from "../deck.js";
import { SEPARATORS } from "../spellings.js";

/** A part of the text, and where it starts. */
export interface Excerpt {
  text: string;
  offset: number;
}

/** The first of each stand in for tags. */
const [OPENING, CLOSING] = ["⟦{([", "⟧})]"];

/** A character in the name of a rank or a suit is no sign of the notation. */
const charactersInNames = onceEach(({ spellings }: Deck) => new Set([...spellings.keys()].join("")));

export class RangeSource {
  readonly whole: Excerpt;
  private readonly inNames: ReadonlySet<string>;
  /** Brackets group entries if they all have a partner. Otherwise they are punctuation, as a list of cards may have. */
  private readonly arePaired: boolean;

  constructor(deck: Deck, typed: string) {
    this.inNames = charactersInNames(deck);
    const keepNames = (instead: string) => (found: string) => (this.inNames.has(found.trim()) ? found : instead);
    let text = typed
      .normalize("NFKC")
      .replace(/\r\n?/g, "\n")
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/["'`‘’“”]/g, keepNames(""))
      .replace(/[ \t]+/g, " ")
      .replace(/ ?([-:]) ?/g, "$1")
      .replace(/ ?[!@] ?| [%+]/g, (found) => keepNames(found.trim())(found));
    this.whole = { text, offset: 0 };
    this.refuseDecimalComma();
    text = this.tagsAsGroups();
    this.whole = { text, offset: 0 };
    const brackets = text.match(/[()[\]{}⟦⟧]/g) ?? [];
    const open: string[] = [];
    const fits = (bracket: string): boolean =>
      OPENING.includes(bracket) ? open.push(bracket) > 0 : open.pop() === OPENING[CLOSING.indexOf(bracket)];
    this.arePaired = brackets.every((bracket) => !this.inNames.has(bracket) && fits(bracket)) && open.length === 0;
  }

  /** The complaint with its line, if the text has several. */
  placed(error: InputError, offset: number): InputError {
    const { text } = this.whole;
    return text.trim().includes("\n") ? withPlace(`line ${text.slice(0, offset).split("\n").length}`, error) : error;
  }

  *entries({ text, offset }: Excerpt): Generator<Excerpt> {
    const separators = new RegExp(`${SEPARATORS.source}|$`, "g");
    let [start, scanned, depth] = [0, 0, 0];
    for (const { 0: separator, index } of text.matchAll(separators)) {
      for (; scanned < index; scanned++) depth += this.nesting(text[scanned]);
      if (depth > 0) continue;
      if (index > start) yield { text: text.slice(start, index), offset: offset + start };
      start = index + separator.length;
    }
  }

  split(text: string, sign: string): string[] {
    if (!text.includes(sign) || (sign !== ":" && this.inNames.has(sign))) return [text];
    const parts: string[] = [];
    let start = 0;
    for (let index = 0, depth = 0; index < text.length; index++) {
      depth += this.nesting(text[index]);
      if (depth > 0 || text[index] !== sign) continue;
      parts.push(text.slice(start, index));
      start = index + 1;
    }
    return [...parts, text.slice(start)];
  }

  /** What stands between the brackets, if the text is one group. */
  inBrackets(text: string): string | undefined {
    let end = 0;
    for (let depth = 0; end < text.length; end++) if ((depth += this.nesting(text[end])) === 0) break;
    return end > 0 && end === text.length - 1 ? text.slice(1, end) : undefined;
  }

  /** "AA:0,75" would read as no aces, and the hands of a 7 and a 5. */
  private refuseDecimalComma(): void {
    const { text } = this.whole;
    const found = /:0,\d+(?![^\s,;})\]])/.exec(text);
    if (!found) return;
    const entry = /[^\s,;:{([]*$/.exec(text.slice(Math.max(0, found.index - 40), found.index))![0] + found[0];
    const meant = [entry.replace(",", "."), entry.replace(",", ";")];
    const advice =
      found[0].length === ":0,75".length && !found[0].slice(2).includes("0") ? meant.join(" or ") : meant[0];
    throw this.placed(
      new InputError(`${quoted(entry)}: a weight has a point, not a comma; write ${advice}`),
      found.index,
    );
  }

  /** Some tools put a percentage around entries: [25]AKs,AQs[/25] becomes ⟦AKs,AQs⟧:25%. */
  private tagsAsGroups(): string {
    let open: { tag: string; percentage: number; offset: number } | undefined;
    const unpaired = (tag: string, offset: number): InputError =>
      this.placed(new InputError(`${quoted(tag)} has no partner`), offset);
    const text = this.whole.text.replace(
      /\[(\/?)([\d.]+)%?\]/g,
      (tag, slash: string, number: string, offset: number) => {
        const percentage = Number(number);
        if (open?.percentage !== (slash ? percentage : undefined)) throw unpaired(tag, offset);
        open = slash ? undefined : { tag, percentage, offset };
        return slash ? `⟧:${number}% ` : " ⟦";
      },
    );
    if (open) throw unpaired(open.tag, open.offset);
    return text;
  }

  private nesting(character: string): number {
    if (!this.arePaired && character !== OPENING[0] && character !== CLOSING[0]) return 0;
    return OPENING.includes(character) ? 1 : CLOSING.includes(character) ? -1 : 0;
  }
}
