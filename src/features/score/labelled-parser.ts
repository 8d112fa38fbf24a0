// Lines that have other text around their cards, as programs print them: "Hand 7: As Ks Qs Js Ts -> royal flush".

import { InputError, unlessRefused } from "../../basics/errors.js";
import { isPlainAscii } from "../../basics/printable.js";
import { counted, quoted } from "../../basics/words.js";
import type { Row } from "../../formats/read/row.js";
import { type CardToken, cardTokensOf } from "../../model/card-words.js";
import { parseCards, unknownCard } from "../../model/cards.js";
import type { Card, Deck } from "../../model/deck.js";
import { looksLikeCard } from "./hand-columns.js";
import { handsOf, isComment, type RowParser, type RowShape } from "./row-parser.js";

/** A mark that ends a label, or a word. */
const TOKEN = /[-=]*[:=>→⇒|]+|[^\s,;:=>→⇒|]+?(?=[\s,;:=>→⇒|]|->|$)/g;
const MARK = /[:=>→⇒|]/;
const LABEL_EDGE = /[\s,;:=>→⇒|–—-]/;
/** A longer line is not from a program's log. */
const LONGEST_LINE = 10_000;

interface Word {
  start: number;
  end: number;
  text: string;
  /** "half" is a suit or a rank alone, and "filler" is punctuation or a word such as "and". */
  kind: "cards" | "half" | "of" | "filler" | "mark" | "other";
  pieces: readonly CardToken[];
}

export interface LabelledParser extends RowParser {
  /** How many of the first rows have a label, and cards enough for a hand. */
  fitting: number;
}

/** `joiner` stands where the reader cut a line into cells. */
export function labelledParser(shape: RowShape, sample: readonly Row[], joiner: string): LabelledParser {
  const { deck, handSize } = shape.game;
  const partsOf = ({ cells }: Row): Parts => splitLine(deck, cells.filter(Boolean).join(joiner), Math.min(2, handSize));
  const labelled = sample
    .flatMap((row) => (isComment(row) ? [] : (unlessRefused(() => partsOf(row)) ?? [])))
    .filter(({ cards, before, after }) => cards.length >= handSize && before + after !== "");
  const hasBoth = labelled.some(({ before }) => before !== "") && labelled.some(({ after }) => after !== "");
  let [skipped, firstSkipped] = [0, 0];
  return {
    extraColumns: hasBoth ? ["label", "note"] : ["label"],
    fitting: labelled.length,
    replaced: [],
    skipsLines: true,
    remarks: ["took the text around the cards for labels"],
    read(row) {
      const { cards, before, after } = isComment(row) ? NOTHING : partsOf(row);
      if (cards.length > 0) {
        return { cards: handsOf(shape, cards), extra: hasBoth ? [before, after] : [`${before} ${after}`.trim()] };
      }
      if (skipped++ === 0) firstSkipped = row.line;
      return undefined;
    },
    lateRemarks: () =>
      skipped === 0
        ? []
        : [`passed over ${counted(skipped, "line")} without a hand; the first is line ${firstSkipped}`],
  };
}

interface Parts {
  cards: Card[];
  /** The text in front of the cards and between them, and that after the last. */
  before: string;
  after: string;
}

const NOTHING: Parts = { cards: [], before: "", after: "" };

/** A run of fewer than `least` cards is part of a label, as in "seat B2" or "Ks high". */
function splitLine(deck: Deck, line: string, least: number): Parts {
  if (line.length > LONGEST_LINE)
    throw new InputError(`longer than the limit of ${counted(LONGEST_LINE, "character")}`);
  const words = Array.from(line.matchAll(TOKEN), ({ 0: text, index }) => wordOf(deck, text, index));
  const [cards, labels]: [Card[], string[]] = [[], []];
  let labelStart = 0;
  for (let first = 0; first < words.length; first++) {
    const end = runEnd(words, first);
    if (end === first) continue;
    const run = parseCards(deck, line.slice(words[first].start, words[end - 1].end));
    if (run.length >= least) {
      refuseAmbiguity(deck, words, first, end);
      cards.push(...run);
      labels.push(trimmed(line.slice(labelStart, words[first].start)));
      labelStart = words[end - 1].end;
    }
    first = end - 1;
  }
  const suspects = cards.length > 0 ? [] : words.filter(({ text, kind }) => kind === "cards" || looksLikeCard(text));
  const typo = suspects.find(({ kind }) => kind === "other");
  if (typo && suspects.length > 2) throw unknownCard(deck, typo.text);
  return { cards, before: labels.filter(Boolean).join(" "), after: trimmed(line.slice(labelStart)) };
}

function wordOf(deck: Deck, text: string, start: number): Word {
  // The "1." of a numbered list is no rank.
  const isMark = MARK.test(text) || (/^\d+[.)]$/.test(text) && start === 0);
  const pieces = isMark
    ? []
    : cardTokensOf(deck, isPlainAscii(text) ? text : text.normalize("NFKC")).filter(({ kind }) => kind !== "filler");
  return { start, end: start + text.length, text, pieces, kind: isMark ? "mark" : kindOf(pieces) };
}

function kindOf(pieces: readonly CardToken[]): Word["kind"] {
  const kinds = pieces.map(({ kind }) => kind).join(" ");
  if (kinds === "") return "filler";
  if (kinds === "of") return "of";
  if (kinds === "suit" || kinds === "rank") return "half";
  return /^(?:(?:card|suit rank|rank (?:of )?suit)(?: |$))+$/.test(kinds) ? "cards" : "other";
}

/** Where the cards that start at a word end. */
function runEnd(words: readonly Word[], first: number): number {
  let end = first;
  for (let next = first; next < words.length; ) {
    const { kind, pieces } = words[next];
    const isJoined = words[next + 1]?.kind === "of" && pieces[0]?.kind === "rank";
    const other = words[next + (isJoined ? 2 : 1)] as Word | undefined;
    if (kind === "cards") end = ++next;
    else if (kind === "half" && other?.kind === "half" && other.pieces[0].kind !== pieces[0].kind) {
      end = next += isJoined ? 3 : 2;
    } else if (kind === "filler" && next > first) next++;
    else break;
  }
  return end;
}

/** A word that touches the cards may be one of them, mistyped; and "7 R 5 B 3" can be paired in two ways. */
function refuseAmbiguity(deck: Deck, words: readonly Word[], first: number, end: number): void {
  const isPaired = words[first].kind === "half" && words[first + 1].kind === "half";
  for (const word of [words[first - 1], words[end]] as (Word | undefined)[]) {
    if (word?.kind === "other" && looksLikeCard(word.text)) throw unknownCard(deck, word.text);
    if (word?.kind === "half" && isPaired) {
      throw new InputError(`${quoted(word.text)} may be part of a card or of a label; put a colon between the two`);
    }
  }
}

function trimmed(label: string): string {
  let [start, end] = [0, label.length];
  // The minus of "-5" stays.
  while (start < end && LABEL_EDGE.test(label[start]) && !/^-\d/.test(label.slice(start, start + 2))) start++;
  while (end > start && LABEL_EDGE.test(label[end - 1])) end--;
  return label.slice(start, end);
}
