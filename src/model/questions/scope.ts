import type { Wording } from "../../basics/errors.js";
import type { Card } from "../deck.js";
import { NOTHING } from "../definition.js";
import {
  addName,
  type Catalogue,
  type Meaning,
  meaningsOf,
  type Names,
  nameKey,
  propertyNamed,
  singularOrPlural,
} from "./catalogue.js";
import { type Hint, hintsInWords, QuestionError, spliced, type TextSpan } from "./hints.js";
import type { Quantity } from "./quantity.js";
import { fitted, isExtremeRank, isName, type Syntax } from "./syntax.js";
import type { Term } from "./term.js";

/** As much of a game as `score` and `rule` need. */
export interface Scoring {
  rules: readonly { name: string; bound: number; definition: { aliases?: string[] } }[];
  decimals: number;
}

/** A question that has been given a name, or a number that steps keep. */
export interface NamedNumber extends Mentions {
  quantity: Quantity;
  /** It is a rank or a sum of ranks, so beside it a rank's name is a value. */
  isRank: boolean;
  /** Of a `let`: the question, which `subsets` asks anew of each set. */
  text?: string;
}

/** What a question says of the cards, besides its value. */
export interface Mentions {
  /** For each name in it, the cards that it matched. */
  matches: ReadonlyMap<string, Card[]>;
  /** Its choices of cards that name no pile and depend on nothing else, as they were typed. */
  choices: string[];
  /** Its counts, sums and the like, by their text. A strategy tells situations apart by them. */
  measures: ReadonlyMap<string, Quantity>;
  /** What may surprise its asker. */
  notes: string[];
}

export const NO_MENTIONS: Mentions = { matches: new Map(), choices: [], measures: new Map(), notes: [] };

/** What the names in a question may refer to. */
export interface Vocabulary {
  catalogue: Catalogue;
  /** Their names, in order; a lone pile's may be empty. */
  piles: readonly string[];
  /** The most cards that all piles together hold. */
  mostCards: number;
  /** The most of some placed cards that a deal can have, where that is known to be fewer. */
  mostOf?: (isChosen: (placed: number) => boolean) => number;
  /** The `let` of the game. `withLets` adds them to `numbers`. */
  lets?: Readonly<Record<string, string>>;
  /** Where `score` and `rule` may be used, the game that gives them; otherwise why not. */
  game: Scoring | Wording;
  /** Why a name is not among the deck's, where that is known. */
  whyAbsent?: (name: string) => Wording | undefined;
  /** In a rule, its pattern's letters. A score uses them as numbers, and in a condition they are a mistake. */
  letters?: { names: readonly string[]; areNumbers: boolean };
  /** Whether the question may ask what only a game of steps can tell, such as the order of the cards. */
  mayPlay?: boolean;
  /**
   * With steps, a choice of cards that names no pile is about so many of the first piles; 0 if nothing fills those.
   * Without steps it is about all.
   */
  defaultPiles?: number;
  /** By `nameKey`. */
  numbers?: ReadonlyMap<string, () => NamedNumber>;
}

/** Looks up the names of one question while it is compiled, and collects what its asker should be told. */
export class Scope {
  /** For each name as it was typed, the cards that it matched. */
  readonly matches = new Map<string, Card[]>();
  readonly choices = new Set<string>();
  readonly measures = new Map<string, Quantity>();
  readonly notes = new Set<string>();
  /** Its calls of `first` and `last`, which are 0 where no such card is drawn. */
  readonly positions = new Map<string, Term>();
  readonly catalogue: Catalogue;
  /** An earlier table beats a later one. The piles are among the deck's own names. */
  readonly names: Names[];
  readonly piles: Meaning[];

  constructor(
    readonly source: string,
    readonly vocabulary: Vocabulary,
  ) {
    this.catalogue = vocabulary.catalogue;
    this.piles = vocabulary.piles.map((text) => ({ text, cards: [] }));
    const deckNames = new Map(this.catalogue.deckNames);
    const givenPiles: Names = new Map();
    // Nobody chose the names "deck" and "hand" of steps, so a card of such a name beats the pile.
    const isGiven = ({ text }: Meaning): boolean =>
      vocabulary.defaultPiles !== undefined && /^(?:deck|hand)$/.test(text);
    for (const pile of this.piles) if (pile.text !== "") addName(isGiven(pile) ? givenPiles : deckNames, pile);
    this.names = [deckNames, this.catalogue.commonNames, givenPiles];
  }

  mentions(): Mentions {
    return { matches: this.matches, choices: [...this.choices], measures: this.measures, notes: [...this.notes] };
  }

  /** The number that a word names, if any. Its mentions become this question's. */
  namedNumber({ kind, text }: Syntax): NamedNumber | undefined {
    const named = kind === "word" ? this.vocabulary.numbers?.get(nameKey(text))?.() : undefined;
    if (named) this.mention(named);
    return named;
  }

  mention({ matches, choices, measures, notes }: Mentions): void {
    for (const [name, cards] of matches) this.matches.set(name, cards);
    for (const choice of choices) this.choices.add(choice);
    for (const [name, quantity] of measures) this.measures.set(name, quantity);
    for (const note of notes) this.notes.add(note);
  }

  /** Such as `max(rank)`: beside it, a rank's name is a value and no count. */
  holdsRank(syntax: Syntax): boolean {
    return isExtremeRank(syntax) || this.namedNumber(syntax)?.isRank === true;
  }

  /** The piles that a question is about where it names none. */
  defaultPiles(syntax: Syntax): number[] {
    const { defaultPiles = this.piles.length, piles } = this.vocabulary;
    if (defaultPiles > 0) return [...piles.keys()].slice(0, defaultPiles);
    throw this.error(syntax, `${this.typed(syntax)} is about the ${piles[0]}, which nothing fills; name a pile`);
  }

  typed({ start, end }: TextSpan): string {
    return this.source.slice(start, end);
  }

  error({ start }: TextSpan, problem: Wording, ...hints: (Hint | undefined | false)[]): QuestionError {
    const given = hints.flatMap((hint) => hint || []);
    return new QuestionError(this.source, start, problem, given);
  }

  /** The question with `text` in place of one part. */
  hint(lead: Hint["lead"], part: TextSpan & { parent?: Syntax }, text: string): Hint {
    return { lead, text: spliced(this.source, part, fitted(text, part.parent)) };
  }

  /** For a question that is answered as it stands, but may have been meant otherwise. */
  note(problem: string, ...hints: Hint[]): void {
    this.notes.add(`${problem}${hintsInWords(hints)}.`);
  }

  /** A list with an entry for each placed card. */
  byPlacedCard<Entry>(entryOf: (card: Card, pile: number) => Entry): Entry[] {
    const byPile = this.piles.map((_, pile) => this.catalogue.cardNames.map((_, card) => entryOf(card, pile)));
    // Many times faster than flat(), and each name of a question comes here.
    return ([] as Entry[]).concat(...byPile);
  }

  meanings(text: string, property?: string): Meaning[] {
    return meaningsOf(this.names, text, (meaning) => !property || nameKey(meaning.property ?? "") === property);
  }

  knows(text: string, property?: string): boolean {
    return this.meanings(text, property).length > 0;
  }

  /** The pile's index, or -1. */
  pileNamed(text: string): number {
    return this.piles.indexOf(meaningsOf(this.names, text, (meaning) => this.piles.includes(meaning))[0]);
  }

  /** A card of the one rank that a name or a number stands for, if it does. */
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

  /** The rule's index, or -1. */
  ruleNamed(text: string): number {
    const find = (keys: string[]): number =>
      this.ruleNames().findIndex((names) => names.some((name) => keys.includes(nameKey(name))));
    const key = nameKey(text);
    return find([key]) < 0 ? find(singularOrPlural(key)) : find([key]);
  }

  /** With the pattern `aab`, `a <= 4` would count aces. */
  assertNoLetter(name: Syntax): void {
    const { kind, text } = name;
    if (kind !== "word" || !this.vocabulary.letters?.names.includes(text)) return;
    throw this.error(
      name,
      `${text} is a letter of the pattern, which only "min" and "score" know`,
      this.knows(text) && this.hint("for the cards of that name, write", name, text.toUpperCase()),
      this.hint("for the highest rank of all the cards, write", name, "max(rank)"),
    );
  }
}
