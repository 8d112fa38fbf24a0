import { at, InputError, type Wording } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { counted, grouped } from "../../basics/words.js";
import { parseListedCards } from "../../formats/deck-list/listed-cards.js";
import { type GameOptions, loadGame } from "../../formats/game-file/load-game.js";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../model/built-in.js";
import type { Card } from "../../model/deck.js";
import { cardsIn, compileList, type ListEntry } from "../../model/deck-list.js";
import type { Game } from "../../model/game.js";
import { parseGameCards } from "../../model/hand.js";
import { type Catalogue, meaningsOf, withPips } from "../../model/questions/catalogue.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { QUESTION_LIMITS } from "../../model/questions/limits.js";
import type { KnownCards } from "../../model/situation.js";

export interface DeckOptions extends GameOptions, KnownCards {
  /** A deck list in place of a game: a file's path, a list such as "24 Land, 36 Spell", or the text of a file. Several are joined. */
  deck?: string | readonly string[];
  /** Fills the list up to this many cards, with cards named Other. */
  deckSize?: number;
  /** Each card goes back before the next is drawn. */
  replace?: boolean;
  /** Of the list's file. Default: detected. */
  encoding?: string;
}

/** The deck that questions are about, from a game or from a list. */
export interface QuestionDeck {
  game: Game | undefined;
  catalogue: Catalogue;
  /** The whole deck in dealing order: once, or for each count of a span. */
  versions: { copies: number | null; cards: Card[] }[];
  /** The card whose count is a span. */
  spanned: Card | undefined;
  hold: Card[];
  dead: Card[];
  remarks: string[];
  whyAbsent: (name: string) => Wording | undefined;
}

const FILLER = "Other";
const MOST_VERSIONS = 1001;

export async function loadQuestionDeck(options: DeckOptions): Promise<QuestionDeck> {
  if (options.deck === undefined) {
    if (options.deckSize !== undefined)
      throw new InputError((option) => `${option("deckSize")} goes with ${option("deck")}`);
    // A draw may be larger than any hand of the game, so the game is loaded with its usual hand size.
    const game = loadGame({ ...options, handSize: undefined });
    const { deck } = game;
    const versions = [{ copies: null, cards: deck.cards }];
    return {
      game,
      catalogue: gameCatalogue(deck),
      versions,
      spanned: undefined,
      remarks: [],
      hold: at("hold", () => parseGameCards(game, options.hold ?? "")),
      dead: at("dead", () => parseGameCards(game, options.dead ?? "")),
      whyAbsent: (name) => (options.game === undefined ? notInDefaultGame(name) : undefined),
    };
  }
  const conflicting = (["game", "set"] as const).find((name) => options[name] !== undefined);
  if (conflicting)
    throw new InputError(
      (option) => `${option("deck")} stands in place of a game, so it does not go with ${option(conflicting)}`,
    );
  const { loadDeckList, missingTypeHint } = await import("../../formats/deck-list/load-deck-list.js");
  const { entries, leftOut, remarks } = await loadDeckList(options.deck, options.encoding);
  const game = [options.deck]
    .flat()
    .find((deck) => BUILT_IN_GAMES.has(deck) && entries.some(({ name }) => name === deck));
  if (game) throw new InputError((option) => `${game} is a game, not a deck list: use ${option("game", game)}`);
  const listed = listVersions(entries, options.deckSize);
  const unpicked = { ...listed, left: [...listed.versions[0].cards], remarks };
  const dead = at("dead", () => parseListedCards(unpicked, options.dead ?? ""));
  const hold = at("hold", () => parseListedCards(unpicked, options.hold ?? "", options.replace));
  const whyAbsent = (name: string): Wording | undefined =>
    hasCardsNamed(compileList(leftOut.slice(0, QUESTION_LIMITS.differentCards)).catalogue, name)
      ? "it is only in the sideboard or another part of the list that was left out"
      : missingTypeHint(name, listed.catalogue.cardNames);
  return { game: undefined, ...listed, remarks, hold, dead, whyAbsent };
}

function hasCardsNamed({ deckNames, commonNames }: Catalogue, name: string): boolean {
  return meaningsOf([deckNames, commonNames], name).some(({ cards }) => cards.length > 0);
}

/** Without a game, a user who asks about aces expects ordinary cards, and one who types "poker" means that game. */
function notInDefaultGame(name: string): Wording | undefined {
  if (BUILT_IN_GAMES.has(name)) return (option) => `it is a game, so write ${option("game", name)}`;
  if (!hasCardsNamed(gameCatalogue(loadGame({ game: "poker" }).deck), name)) return undefined;
  return (option) => `the default game, ${DEFAULT_GAME}, has no such cards: add ${option("game", "poker")}`;
}

function listVersions(
  entries: ListEntry[],
  size: number | undefined,
): Pick<QuestionDeck, "catalogue" | "versions" | "spanned"> {
  const [span, ...otherSpans] = entries.filter(({ upTo }) => upTo !== undefined) as (ListEntry | undefined)[];
  if (otherSpans.length > 0) throw new InputError("only one card's count may be a span");
  const counts = span ? span.upTo! - span.count + 1 : 1;
  if (counts > MOST_VERSIONS) throw new InputError(`a span of copies may have up to ${grouped(MOST_VERSIONS)} values`);
  const largest = cardsIn(entries) + counts - 1;
  if (size !== undefined && wholeNumber("the deck's size", size, 1, QUESTION_LIMITS.cards) < largest) {
    throw new InputError(
      (option) =>
        `the list has ${span ? "up to " : ""}${counted(largest, "card")}, more than ${option("deckSize", size)}`,
    );
  }
  const { catalogue, cards } = compileList(size === undefined ? entries : [...entries, { name: FILLER, count: 0 }]);
  const versions = Array.from({ length: counts }, (_, more) => {
    const listed = entries.flatMap((entry, index) =>
      Array<Card>(entry.count + (entry === span ? more : 0)).fill(cards[index]),
    );
    const filler = Array<Card>((size ?? listed.length) - listed.length).fill(cards[entries.length]);
    return { copies: span ? span.count + more : null, cards: [...listed, ...filler] };
  });
  return { catalogue: withPips(catalogue), versions, spanned: span && cards[entries.indexOf(span)] };
}
