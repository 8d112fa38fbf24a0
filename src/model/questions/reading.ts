import { type InputError, type Wording, worded } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import type { Card } from "../deck.js";
import { NOTHING } from "../definition.js";
import type { Game } from "../game.js";
import {
  addName,
  type Catalogue,
  type Meaning,
  meaningsOf,
  type Names,
  nameKey,
  otherNumbers,
  propertyNamed,
} from "./catalogue.js";
import { hintFor } from "./name-hints.js";
import { isName, type Syntax } from "./syntax.js";
import { faultAt } from "./tokens.js";

/** What the names in a question may refer to. */
export interface Vocabulary {
  catalogue: Catalogue;
  /** Their names, in order; a lone pile's may be empty. */
  piles: readonly string[];
  /** The most cards that all piles together hold. */
  mostCards: number;
  /** Where `score` and `rule` may be used, the game that gives them; otherwise why not. */
  game: Game | Wording;
  /** Why a name is not among the deck's, where that is known. */
  whyAbsent?: (name: string) => Wording | undefined;
  /** In a rule, its pattern's letters. A score uses them as numbers, and in a condition they are a slip. */
  letters?: { names: readonly string[]; areNumbers: boolean };
}

/** One question while it is being understood: its text, its names, and what its asker should hear. */
export class Reading {
  /** For each name as it was typed, the cards that it matched. */
  readonly matches = new Map<string, Card[]>();
  readonly notes = new Set<string>();
  readonly catalogue: Catalogue;
  /** In the order in which they beat each other. */
  private readonly names: Names[];
  private readonly pileMeanings: Meaning[];

  constructor(
    readonly source: string,
    readonly vocabulary: Vocabulary,
  ) {
    this.catalogue = vocabulary.catalogue;
    this.pileMeanings = vocabulary.piles.map((text) => ({ text, cards: [] }));
    const own = new Map(this.catalogue.ownNames);
    for (const pile of this.pileMeanings) if (pile.text !== "") addName(own, pile);
    this.names = [own, this.catalogue.usualNames];
  }

  fault({ start }: Syntax, problem: Wording): InputError {
    return faultAt(this.source, start, problem);
  }

  /** A part as it was typed, for a hint. */
  typed({ start, end }: Syntax): string {
    return end - start > 60 ? `${this.source.slice(start, start + 57)}...` : this.source.slice(start, end);
  }

  /** The question with some of its parts put right, for a hint. Of a long one, only the stretch around them. */
  rewritten(parts: readonly Syntax[], mended: (typed: string) => string): string {
    const { source } = this;
    const [before, after] = [source.slice(0, parts[0].start), source.slice(parts[parts.length - 1].end)];
    const middle = parts.map(
      (part, index) => source.slice(parts[index - 1]?.end ?? part.start, part.start) + mended(this.typed(part)),
    );
    return `${before.length > 60 ? `...${before.slice(-30)}` : before}${middle.join("")}${after.length > 60 ? `${after.slice(0, 30)}...` : after}`.trim();
  }

  /** A list with an entry for each placed card. */
  byPlacedCard<Entry>(entryOf: (card: Card, pile: number) => Entry): Entry[] {
    return this.vocabulary.piles.flatMap((_, pile) => this.catalogue.cardNames.map((_, card) => entryOf(card, pile)));
  }

  meanings(text: string, property?: string): Meaning[] {
    return meaningsOf(
      this.names,
      text,
      (meaning) => property === undefined || nameKey(meaning.property ?? "") === property,
    );
  }

  /** The pile's place, or -1 if no pile has this name. */
  pileNamed(text: string): number {
    const [pile] = meaningsOf(this.names, text, (meaning) => this.pileMeanings.includes(meaning));
    return this.pileMeanings.indexOf(pile);
  }

  /** The placed cards that have a name, or have it as their value of `property`. */
  named(name: Syntax, property?: string): boolean[] {
    this.assertNoLetter(name);
    const [meaning, ...others] = this.meanings(name.text, property);
    if (!meaning) throw this.unknownName(name, property);
    const rival = others.find(
      (other) =>
        this.pileMeanings.includes(other) ||
        this.pileMeanings.includes(meaning) ||
        other.cards.join() !== meaning.cards.join(),
    );
    if (rival)
      throw this.fault(name, `${quoted(name.text)} fits both ${this.described(meaning)} and ${this.described(rival)}`);
    const place = this.pileMeanings.indexOf(meaning);
    if (place >= 0) return this.byPlacedCard((_, pile) => pile === place);
    this.matches.set(name.text, meaning.cards);
    const cards = new Set(meaning.cards);
    return this.byPlacedCard((card) => cards.has(card));
  }

  /** A card of the one rank that a name stands for, if it does. */
  cardOfRank(name: Syntax): Card | undefined {
    this.assertNoLetter(name);
    const rank = propertyNamed(this.catalogue, "rank");
    const [{ cards } = { cards: [] }] = isName(name) || name.kind === "number" ? this.meanings(name.text, "rank") : [];
    return rank?.places && new Set(cards.map((card) => rank.labels[card])).size === 1 ? cards[0] : undefined;
  }

  /** A rank's name as the value that scores use. */
  rankValue(name: Syntax): number | undefined {
    const card = isName(name) ? this.cardOfRank(name) : undefined;
    return card === undefined ? undefined : propertyNamed(this.catalogue, "rank")!.numbers[card];
  }

  /** For each of the game's rules in order, its name and its aliases. */
  ruleNames(): string[][] {
    const { game } = this.vocabulary;
    if (typeof game !== "object") return [];
    return [...game.rules.map(({ name, definition }) => [name, ...(definition.aliases ?? [])]), [NOTHING]];
  }

  /** The rule's place, or -1. */
  ruleNamed(text: string): number {
    const find = (keys: string[]): number =>
      this.ruleNames().findIndex((names) => names.some((name) => keys.includes(nameKey(name))));
    const key = nameKey(text);
    return find([key]) < 0 ? find(otherNumbers(key)) : find([key]);
  }

  /** With the pattern `aab`, `a <= 4` would count aces. */
  private assertNoLetter(name: Syntax): void {
    const { kind, text } = name;
    if (kind !== "word" || !this.vocabulary.letters?.names.includes(text)) return;
    const cards = this.meanings(text).length > 0 ? `; for the cards, write ${text.toUpperCase()}` : "";
    throw this.fault(
      name,
      `${text} is a letter of the pattern, which cannot be used here: use min, or max(rank) and its like${cards}`,
    );
  }

  unknownName(name: Syntax, property?: string): InputError {
    const known = this.names.flatMap((names) => [...names.values()].flat());
    const choices = known
      .filter((meaning) => meaning.cards.length > 0 || this.pileMeanings.includes(meaning))
      .filter((meaning) => property === undefined || nameKey(meaning.property ?? "") === property);
    const hint = hintFor(this, name, choices);
    return this.fault(name, (option) => `unknown ${property ?? "name"} ${quoted(name.text)}; ${worded(hint, option)}`);
  }

  /** With the way to write it that leaves no doubt. */
  private described(meaning: Meaning): string {
    const { text, property } = meaning;
    if (this.pileMeanings.includes(meaning)) return `the pile, which is count(any in ${text})`;
    return `the ${property} ${quoted(text)}, which is count(${property} = ${quoted(text)})`;
  }
}
