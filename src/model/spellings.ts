import { folded, quoted } from "../basics/words.js";
import { type DeckDefinition, GameError, type KeyPath } from "./definition.js";

export interface Spelling {
  kind: "suit" | "rank" | "card";
  /** The suit, rank or card number. */
  index: number;
}

/** Every way to write a suit, a rank or a whole card, folded. No spelling has two meanings. */
export type Spellings = ReadonlyMap<string, Spelling>;

/** What may stand between cards, after folding; so no name may contain it. */
export const SEPARATORS = /[\s,;、\u200b]+/;

/** Every spelling of a suit is paired with every spelling of a rank. The limit on aliases keeps that table small. */
export function spellingsOf(deck: DeckDefinition): Spellings {
  const spellings = new Map<string, Spelling>();
  const joker = deck.ranks.length * deck.suits.length;
  const describe = ({ kind, index }: Spelling): string => {
    if (kind !== "card") return `the ${kind} ${quoted(deck[`${kind}s`][index])}`;
    if (index === joker) return "the joker";
    return `rank ${deck.ranks[Math.floor(index / deck.suits.length)]} of suit ${deck.suits[index % deck.suits.length]}`;
  };
  const add = (name: string, meaning: Spelling, path: KeyPath): void => {
    const key = folded(name);
    if (key === "" || SEPARATORS.test(key)) {
      throw new GameError(path, `expected a name without spaces, commas or semicolons, not ${quoted(name)}`);
    }
    const known = spellings.get(key);
    if (known && (known.kind !== meaning.kind || known.index !== meaning.index)) {
      const problem =
        known.kind === meaning.kind && known.kind !== "card" && path[1] !== "aliases"
          ? `${quoted(name)} is repeated (letter case makes no difference)`
          : `${quoted(name)} is ambiguous: it spells both ${describe(known)} and ${describe(meaning)}`;
      throw new GameError(path, problem);
    }
    spellings.set(key, meaning);
  };

  for (const [index, name] of deck.suits.entries()) add(name, { kind: "suit", index }, ["deck", "suits", index]);
  for (const [index, name] of deck.ranks.entries()) add(name, { kind: "rank", index }, ["deck", "ranks", index]);
  // Known even without jokers, so that a joker is refused by name.
  if (deck.jokers > 0 || !spellings.has("joker")) add("joker", { kind: "card", index: joker }, ["deck", "jokers"]);
  const named = new Map(spellings);
  for (const [alias, target] of Object.entries(deck.aliases)) {
    const path = ["deck", "aliases", alias];
    const meaning = findSpelling(named, target);
    if (!meaning)
      throw new GameError(path, `${quoted(target)} is no suit or rank of this deck; delete the alias, or correct it`);
    add(alias, meaning, path);
  }

  const halves = [...spellings];
  for (const [suitText, suit] of halves.filter(([, { kind }]) => kind === "suit")) {
    for (const [rankText, rank] of halves.filter(([, { kind }]) => kind === "rank")) {
      const card: Spelling = { kind: "card", index: rank.index * deck.suits.length + suit.index };
      const path = ["deck", named.has(suitText) && named.has(rankText) ? "suits" : "aliases"];
      add(suitText + rankText, card, path);
      add(rankText + suitText, card, path);
    }
  }
  return spellings;
}

export function findSpelling(spellings: Spellings, name: string): Spelling | undefined {
  return spellings.get(folded(name));
}
