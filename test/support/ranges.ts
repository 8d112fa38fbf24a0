import fc from "fast-check";
import { unlessRefused } from "../../src/basics/errors.js";
import { parseShowdown } from "../../src/features/equity/showdown.js";
import { loadGame } from "../../src/formats/game-file/load-game.js";
import { cardNames } from "../../src/model/cards.js";
import type { GameSpec } from "../../src/model/definition.js";
import { richGames } from "./games.js";

/** An entry of a range: two ranks, and two suits or else "s", "o" or "". Its weight is in thousandths. */
export type Entry = { ranks: number[]; suits: number[] | string; weight: number };

export interface RangedTable {
  spec: GameSpec;
  /** A player has known cards, or a range. */
  players: ({ known: number[] } | { entries: Entry[] })[];
  board: number[];
  dead: number[];
}

const RULES = [
  { name: "Suited run", pattern: "abcd", run: true, suited: true },
  { name: "Three", pattern: "aaa" },
  { name: "Flush", pattern: "????", suited: true },
  { name: "Pair", pattern: "aa?" },
  { name: "High", pattern: "??" },
];

/** Small kin of hold'em, in which no two suits matter on one board: what the class counter takes. */
const boardGames = fc
  .record({
    suits: fc.integer({ min: 2, max: 4 }),
    ranks: fc.integer({ min: 4, max: 5 }),
    copies: fc.constantFrom(1, 1, 1, 2),
    board: fc.constantFrom(2, 3, 3),
    rules: fc.shuffledSubarray(RULES, { minLength: 2 }),
    isFlat: fc.boolean(),
  })
  .map(
    ({ board, rules, isFlat, ...deck }): GameSpec => ({
      deck,
      handSize: board + 2,
      board,
      // Flat scores make ties across rules, and leave Nothing above the last.
      rules: rules.map((rule, index) => (isFlat ? { ...rule, score: 2 - (index & 1) - (index >> 1) * 2 } : rule)),
    }),
  )
  .filter((game) => (unlessRefused(() => loadGame({ game }))?.deck.cards.length ?? 99) <= 20);

const twoCardGames = richGames(14, 5)
  .filter(({ handSize }) => handSize >= 2)
  .map((game) => ({ ...game, board: game.handSize - 2 }))
  .filter((game) => unlessRefused(() => loadGame({ game })) !== undefined);

/** Two to four players of a small game with two own cards. Half the tables treat all suits alike. */
export const rangedTables = (isLikeHoldem: boolean) =>
  (isLikeHoldem ? boardGames : twoCardGames)
    .chain((spec) => {
      const { deck, definition } = loadGame({ game: spec });
      const twoBelow = (end: number) => fc.array(fc.nat(end - 1), { minLength: 2, maxLength: 2 });
      return fc.boolean().chain((isEven) => {
        const kinds = fc.constantFrom("", "", "s", "o");
        const entry = fc.record({
          ranks: twoBelow(deck.rankCount),
          suits: isEven ? kinds : fc.oneof(kinds, twoBelow(deck.suitCount)),
          weight: fc.constantFrom(1000, 1000, 500, 125, 999),
        });
        const cards = (most: number) => fc.shuffledSubarray(deck.cards, { maxLength: isEven ? 0 : most });
        const ranged = fc.record({ entries: fc.array(entry, { minLength: 1, maxLength: 4 }) });
        return fc.record<RangedTable>({
          spec: fc.constant(spec),
          players: fc.array(fc.oneof(ranged, ranged, fc.record({ known: cards(2) })), { minLength: 2, maxLength: 4 }),
          board: cards(definition.board),
          dead: cards(1),
        });
      });
    })
    .filter((table) => unlessRefused(() => showdownAt(table)) !== undefined);

export function showdownAt({ spec, players, board, dead }: RangedTable) {
  const game = loadGame({ game: spec });
  const { suits, ranks } = game.definition.deck;
  const written = (entry: Entry) =>
    typeof entry.suits === "string"
      ? entry.ranks.map((rank) => ranks[rank]).join("") + entry.suits
      : entry.ranks.map((rank, card) => suits[entry.suits[card] as number] + ranks[rank]).join("");
  const hands = players.map((player) =>
    "known" in player
      ? cardNames(game.deck, player.known)
      : player.entries.map((entry) => `${written(entry)}:${entry.weight / 1000}`).join(),
  );
  return parseShowdown(game, hands, { board: cardNames(game.deck, board), dead: cardNames(game.deck, dead) });
}
