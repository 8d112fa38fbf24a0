import fc from "fast-check";
import { InputError } from "../../src/basics/errors.js";
import { parseShowdown } from "../../src/features/equity/showdown.js";
import { loadGame } from "../../src/formats/game-file/load-game.js";
import { cardNames } from "../../src/model/cards.js";
import type { GameSpec } from "../../src/model/definition.js";
import { situationOf } from "../../src/model/situation.js";
import { CONDITIONS, ENDINGS } from "./naive.js";

const PATTERNS = "a ? aa ab a? ?? aaa aab abb abc aa? ab? ??? aabb abcd aab? aaab a??? aaabb abc??".split(" ");

const rule = fc.record({
  pattern: fc.constantFrom(...PATTERNS),
  run: fc.boolean(),
  suited: fc.boolean(),
  bounded: fc.integer({ min: 0, max: 9 }),
  base: fc.integer({ min: 60, max: 66 }),
  weights: fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 4, maxLength: 4 }),
});

/** Small games with everything that the format has. Scores are close, so that rules overlap and tie. */
export const smallGames = (maxCards: number, maxHand = 6) =>
  fc
    .record({
      suits: fc.integer({ min: 1, max: 5 }),
      copies: fc.array(fc.constantFrom(1, 1, 1, 2, 3), { minLength: 2, maxLength: 6 }),
      jokers: fc.constantFrom(0, 0, 0, 1, 2),
      wild: fc.constantFrom([], [], [], ["1"], ["2"]),
      aceLow: fc.boolean(),
      ranked: fc.boolean(),
      handSize: fc.integer({ min: 1, max: maxHand }),
      rules: fc.array(rule, { minLength: 1, maxLength: 5 }),
    })
    .map(
      ({ ranked, handSize, rules, ...deck }): GameSpec => ({
        deck: { ...deck, ranks: deck.copies.length },
        handSize,
        rules: rules.map(({ pattern, run, suited, bounded, base, weights }, index) => {
          const letters = [...new Set(pattern.replaceAll("?", ""))];
          const terms = letters.map(
            (letter, at) => `${weights[at] < 0 ? "-" : "+"} ${Math.abs(weights[at])}*${letter}`,
          );
          return {
            name: `Rule ${index + 1}`,
            pattern,
            run: run && letters.length > 0,
            suited,
            ...(bounded < letters.length && { min: { [letters[bounded]]: 2 } }),
            ...(!ranked && { score: [base, ...terms].join(" ") }),
          };
        }),
      }),
    )
    .filter((game) => loadsWithin(game, maxCards));

function loadsWithin(game: GameSpec, maxCards: number) {
  try {
    return loadGame({ game }).deck.cards.length <= maxCards;
  } catch (error) {
    if (error instanceof InputError && /no rule can come up|larger than the deck/.test(error.message)) return false;
    throw error;
  }
}

const sometimes = <T>(...values: T[]) => fc.option(fc.constantFrom(...values), { freq: 2, nil: undefined });
const choice = fc.record({ kind: fc.constantFrom("all", "all", "any", "piles"), own: fc.nat(2), board: fc.nat(3) });
const extras = fc.record({
  when: sometimes(...Object.keys(CONDITIONS)),
  ending: sometimes(...Object.keys(ENDINGS)),
  shift: fc.constantFrom("", "- 63", "- 62.75"),
  isBare: fc.boolean(),
  choice,
});

/** The same, with conditions, choices of cards, low ties, and negative and decimal scores. */
export const richGames = (maxCards: number, maxHand = 6) =>
  fc
    .record({
      game: smallGames(maxCards, maxHand),
      extras: fc.array(extras, { minLength: 5, maxLength: 5 }),
      // Each scorer takes games of one sort, which would be rare if every rule drew freely.
      sort: fc.constantFrom("free", "free", "ranks only", "one use"),
      shared: fc.nat(5),
      isLow: fc.boolean(),
      choice,
    })
    .map(({ game, extras, sort, shared, isLow, ...common }): GameSpec => {
      const board = shared % game.handSize;
      const useOf = ({ kind, own, board: fromBoard }: typeof common.choice) => {
        const piles = { own: Math.min(own + 1, game.handSize - board), board: Math.min(fromBoard, board) };
        return kind === "all" ? undefined : kind === "any" ? piles.own + piles.board : piles;
      };
      const use = useOf(sort === "one use" ? { ...common.choice, kind: "piles" } : common.choice);
      const allowed = (text?: string) => (sort !== "free" && /suit|A|wild/.test(text ?? "") ? undefined : text);
      const rules = game.rules.map((rule, index) => {
        const { shift, isBare, choice } = extras[index];
        const [when, ending] = [allowed(extras[index].when), allowed(extras[index].ending)];
        const own = sort === "one use" ? undefined : useOf(choice);
        const seen = own ?? use ?? game.handSize;
        const size = typeof seen === "number" ? seen : seen.own + seen.board;
        if ((when && isBare) || rule.pattern!.length > size) {
          const score = rule.score && `63 ${shift} ${ending?.includes("a * a") ? "" : (ending ?? "")}`;
          return { name: rule.name, use: own, when: when ?? "max(rank) <= 3", score };
        }
        const pattern = sort === "one use" && rule.suited ? rule.pattern!.padEnd(size, "?") : rule.pattern!;
        const score =
          rule.score &&
          `${rule.score} ${shift} ${pattern.includes("a") || !ending?.includes("a * a") ? (ending ?? "") : ""}`;
        return { ...rule, pattern, use: own, when, score };
      });
      return { ...game, board, use, tieBreak: isLow && !rules[0].score ? "low" : undefined, rules };
    })
    .filter((game) => loadsWithin(game, maxCards));

/** Such a game, with some held and dead cards. */
export const smallSituations = (maxCards: number, maxHand = 6, games = smallGames) =>
  games(maxCards, maxHand).chain((spec) => {
    const game = loadGame({ game: spec });
    const { cards } = game.deck;
    const shuffled = fc.shuffledSubarray(cards, { minLength: cards.length });
    return fc
      .tuple(shuffled, fc.constantFrom(0, 0, 1, 2, 3), fc.constantFrom(0, 0, 1, 2))
      .map(([order, held, dead]) => {
        const hold = order.slice(0, Math.min(held, game.handSize));
        return situationOf(game, hold, order.slice(game.handSize, game.handSize + dead));
      });
  });

/** Two to four players with some cards known, from the top of a shuffled deck. */
export const smallShowdowns = (maxCards: number, maxHand: number, games = smallGames) =>
  fc
    .tuple(games(maxCards, maxHand), fc.nat(4), fc.array(fc.nat(3), { minLength: 4, maxLength: 6 }))
    .map(([spec, board, known]) => ({ rules: loadGame({ game: { board: board % spec.handSize, ...spec } }), known }))
    .filter(({ rules: { deck, handSize, definition }, known }) => {
      return deck.cards.length > definition.board + (known.length - 2) * (handSize - definition.board);
    })
    .chain(({ rules, known: [onBoard, dead, ...held] }) =>
      fc.shuffledSubarray(rules.deck.cards, { minLength: rules.deck.cards.length }).map((order) => {
        const take = (count: number, most: number) => cardNames(rules.deck, order.splice(0, Math.min(count, most)));
        const { board, handSize } = rules.definition;
        return parseShowdown(
          rules,
          held.map((count) => take(count, handSize - board)),
          { board: take(onBoard, board), dead: take(dead, 1) },
        );
      }),
    );
